#include "judge/authoring/time_margins.hpp"

#include "judge/base/display.hpp"
#include "judge/grading/time_limit.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

double slowest_ms_on(const std::string& pattern, const Result& result) {
    double slowest = 0;
    for (const auto& test : result.tests) {
        slowest = std::max(slowest, icpc::selects_test(pattern, test.name) ? test.cpu_ms : 0);
    }
    return slowest;
}

// The tests on which it was not seen to end by itself; first those on which it was seen not to.
std::vector<std::string> unfinished_tests(const std::string& pattern, const Result& result) {
    std::vector<std::string> names;
    for (const auto verdict : {Verdict::output_limit, Verdict::time_limit, Verdict::skipped}) {
        for (const auto& test : result.tests) {
            if (test.verdict == verdict && icpc::selects_test(pattern, test.name)) {
                names.push_back(test.name);
            }
        }
    }
    return names;
}

void check_fast_margin(const Harness& harness, const JudgedSolution& judged, Findings& findings) {
    const auto& problem = harness.problem();
    const auto limit = harness.runtime().scaled(problem.limits.time);
    const double multiplier = problem.package->ac_to_time_limit;
    double slowest = 0;
    for (const auto& pattern : judged.solution.fast_on) {
        slowest = std::max(slowest, slowest_ms_on(pattern, judged.result));
    }
    if (slowest * multiplier > static_cast<double>(limit.count())) {
        findings.warn(
            {judged.solution.path.string()},
            fmt::format("this takes {:.0f} ms, so ac_to_time_limit asks for a time limit of {} times that; it is {}",
                        slowest, multiplier, format_duration(limit)));
    }
}

// Why the solution is not slow enough on these tests, or "".
std::string lack_of_slow_margin(const Harness& harness, const JudgedSolution& judged, const std::string& pattern) {
    const auto& problem = harness.problem();
    const auto& package = *problem.package;
    const auto least = std::chrono::round<std::chrono::milliseconds>(problem.limits.time * package.time_limit_to_tle);
    const auto slowest = slowest_within(least, harness.runtime(), problem, unfinished_tests(pattern, judged.result),
                                        judged.submission, judged.solution.entry_point);
    if (!slowest) {
        return "";
    }
    return fmt::format("this takes only {:.0f} ms{}, but {} asks for {} times the time limit of {}",
                       *slowest > 0 ? *slowest : slowest_ms_on(pattern, judged.result),
                       pattern.empty() ? "" : " on " + printable_line(pattern),
                       package.version == icpc::Version::legacy ? "time_safety_margin" : "time_limit_to_tle",
                       package.time_limit_to_tle, format_duration(harness.runtime().scaled(problem.limits.time)));
}

} // namespace

void check_time_margins(const Harness& harness, bool is_limit_derived, const JudgedSolution& judged,
                        Findings& findings) {
    const bool is_legacy = harness.problem().package->version == icpc::Version::legacy;
    if (!is_legacy && !is_limit_derived) {
        check_fast_margin(harness, judged, findings);
    }
    const Location where{judged.solution.path.string()};
    for (const auto& pattern : judged.solution.slow_on) {
        const auto lack = lack_of_slow_margin(harness, judged, pattern);
        // A limit that is given was chosen for the jury's machines, which may be slower than this one.
        if (!lack.empty() && is_limit_derived && !is_legacy) {
            findings.error(where, "no time limit fits all solutions: " + lack);
        } else if (!lack.empty()) {
            findings.warn(where, lack);
        }
    }
}

} // namespace judge
