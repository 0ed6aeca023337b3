#pragma once

#include "judge/language/framework.hpp"
#include "judge/runtime/run.hpp"

// One process of a framework's runner. docs/frameworks.md has the protocol.
namespace judge {

struct SuiteRequest {
    // Those that hold the tests.
    std::vector<std::string> files;
    // None means all.
    std::vector<std::string> tests;
    std::vector<std::string> solution_files;
    bool runs_disabled_tests = false;
};

// What the runner said of one test. The program under test can forge it, if it finds the marker.
struct SuiteRecord {
    std::string id;
    std::vector<std::pair<std::string, std::string>> fields;
    std::string printed;

    // The first with that key, or "".
    [[nodiscard]] std::string field(std::string_view key) const;
    [[nodiscard]] std::vector<std::string> all(std::string_view key) const;
    [[nodiscard]] std::optional<double> number(std::string_view key) const;
    // passed, failed, raised, skipped, time or memory; "" if the process ended first.
    [[nodiscard]] std::string status() const { return field("end"); }
};

struct SuiteProcess {
    sandbox::Outcome outcome;
    std::vector<SuiteRecord> records;
};

std::vector<SuiteRecord> read_suite_records(std::string_view output, const std::string& marker);

// `limits` are those of one test. The process gets the framework's own needs on top.
SuiteProcess run_suite_process(Runtime& runtime, const Framework& framework, const Program& program,
                               const SuiteRequest& request, const sandbox::Limits& limits);

} // namespace judge
