#pragma once

#include <string>
#include <utility>
#include <vector>

// What the runners of C++ frameworks share. docs/frameworks.md has the protocol.
namespace judge_report {

using Fields = std::vector<std::pair<std::string, std::string>>;

struct Request {
    // None means all.
    std::vector<std::string> tests;
    bool runs_disabled_tests = false;
};

const Request& request();

void begin_test(const std::string& id, const Fields& description);
void say(const Fields& fields);
void end_test(const std::string& status);

// The type of the last exception that was thrown, and the calls that led there.
void say_last_throw();
// For a signal handler: the calls that are under way.
void say_calls();

} // namespace judge_report
