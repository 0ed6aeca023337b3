#pragma once

#include "judge/base/diagnostic.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace judge {

// What a CI system is told, whatever was checked. Any text is safe in any field.
struct Check {
    // A warning passes, but is pointed out. An error is a fault of the judge or the problem, not of what was checked.
    enum class Status { passed, warning, failed, error, skipped };

    std::string name;
    Status status = Status::passed;
    std::string message;
    std::string details;
    Location where;
    double seconds = 0;
};

struct CheckSuite {
    std::string name;
    std::vector<Check> checks;
};

std::string junit_xml(std::string_view title, const std::vector<CheckSuite>& suites);

// Workflow commands for standard output: a line for each warning, failure and error, or for as many of the most telling
// as GitHub shows.
std::string github_annotations(const std::vector<CheckSuite>& suites);

// Markdown: a table of the suites, and then what went wrong.
std::string github_summary(std::string_view title, const std::vector<CheckSuite>& suites);

// Adds Markdown to the file that GITHUB_STEP_SUMMARY names. Does nothing outside GitHub Actions.
void append_job_summary(std::string_view markdown);

} // namespace judge
