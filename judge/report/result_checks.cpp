#include "judge/report/result_checks.hpp"

#include "judge/base/display.hpp"
#include "judge/base/files.hpp"
#include "judge/base/text.hpp"
#include "judge/report/escape.hpp"
#include "judge/report/places.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

Check::Status status_of(Verdict verdict) {
    switch (verdict) {
    case Verdict::accepted:
        return Check::Status::passed;
    case Verdict::skipped:
        return Check::Status::skipped;
    case Verdict::judge_error:
        return Check::Status::error;
    default:
        return Check::Status::failed;
    }
}

std::string with_verdict(Verdict verdict, std::string_view message) {
    return fmt::format("{}{}{}", full_name(verdict), message.empty() ? "" : ": ", message);
}

Check check_of(const std::string& name, Verdict verdict, std::string_view message, std::string details,
               Location where) {
    return {name, status_of(verdict), with_verdict(verdict, message), std::move(details),
            is_failure(verdict) ? std::move(where) : Location()};
}

std::string counterexample_text(const Result& result) {
    const auto& found = result.counterexample;
    return !found ? ""
                  : fmt::format("A small input on which it fails:\n{}\nExpected:\n{}\nActual:\n{}\n",
                                trim_end(found->input), trim_end(found->expected), trim_end(found->actual));
}

// The first test of the group that failed, or else the first that was skipped.
const TestResult* telling_test(const Result& result, const GroupResult& group) {
    const TestResult* found = nullptr;
    for (const auto& test : result.tests) {
        if (test.group == group.name && is_failure(test.verdict)) {
            return &test;
        }
        found = found == nullptr && test.group == group.name && test.verdict == Verdict::skipped ? &test : found;
    }
    return found;
}

// A compile error or a judge error may belong to no test.
bool failed_as_a_whole(const Result& result) {
    return result.verdict == Verdict::compile_error ||
           (is_failure(result.verdict) &&
            std::ranges::find(result.tests, result.verdict, &TestResult::verdict) == result.tests.end());
}

Check whole_check(const Result& result, const std::vector<std::string>& files) {
    return check_of(result.verdict == Verdict::compile_error ? "compilation" : "judging", result.verdict,
                    result.message, details_text(result.details), failure_location(result, files));
}

Check group_check(const Result& result, const GroupResult& group, const std::vector<std::string>& files) {
    auto tally = fmt::format("{} of {} passed.", group.passed, count_of(group.total, "test"));
    const auto* test = telling_test(result, group);
    if (result.verdict == Verdict::compile_error) {
        return {group.name, Check::Status::skipped, "Not run, because the submission does not compile."};
    }
    if (test == nullptr) {
        return check_of(group.name, group.verdict, tally, "", failure_location(Result(), files));
    }
    return check_of(group.name, group.verdict, trim(fmt::format("{} {}: {}", tally, test->name, test->message)),
                    details_text(test->details), failure_location(result, *test, files));
}

void add_counterexample(const Result& result, std::vector<CheckSuite>& suites) {
    for (auto& suite : suites) {
        const auto failed = std::ranges::find(suite.checks, Check::Status::failed, &Check::status);
        if (failed != suite.checks.end() && result.counterexample) {
            failed->details += (failed->details.empty() ? "" : "\n") + counterexample_text(result);
            return;
        }
    }
}

Check class_check(const ClassReport& report, const Grade& grade, const ClassProblem& problem, View view) {
    const auto file = fs::path(report.source) / grade.path;
    std::error_code ignored;
    const auto files = fs::is_regular_file(file, ignored) ? std::vector{file.string()} : std::vector<std::string>();
    if (!grade.mark.verdict || grade.mark.status == HandInStatus::incomplete) {
        const bool missing = grade.mark.status == HandInStatus::missing;
        return {problem.id, missing ? Check::Status::skipped : Check::Status::error, grade.message};
    }
    const auto shown = in_view(report.abridged_result(grade), view);
    auto check = check_of(problem.id, shown.verdict, shown.message, excerpt(details_text(shown.details), 60, 2000),
                          failure_location(shown, files));
    if (grade.mark.score) {
        check.message += fmt::format(" ({} of {})", format_score(*grade.mark.score), format_score(problem.max_score));
    }
    check.seconds = grade.seconds;
    return check;
}

} // namespace

std::vector<CheckSuite> checks_by_test(const Result& result, const std::vector<std::string>& files) {
    std::vector<CheckSuite> suites;
    if (failed_as_a_whole(result)) {
        suites.push_back({result.problem, {whole_check(result, files)}});
    }
    for (const auto& group : result.groups) {
        CheckSuite suite{result.problem + "." + group.name};
        size_t listed_passes = 0;
        for (const auto& test : result.tests) {
            if (test.group == group.name) {
                suite.checks.push_back(check_of(test.name, test.verdict, test.message, details_text(test.details),
                                                failure_location(result, test, files)));
                suite.checks.back().seconds = test.wall_ms / 1000;
                listed_passes += test.verdict == Verdict::accepted ? 1 : 0;
            }
        }
        if (group.passed > listed_passes) {
            suite.checks.push_back({fmt::format("{}: {}", group.name, count_of(group.passed - listed_passes, "call"))});
        }
        if (suite.checks.empty()) {
            suite.checks.push_back(group_check(result, group, files));
        }
        suites.push_back(std::move(suite));
    }
    add_counterexample(result, suites);
    return suites;
}

std::vector<CheckSuite> checks_by_group(const Result& result, const std::vector<std::string>& files) {
    std::vector<CheckSuite> suites{{result.problem}};
    if (failed_as_a_whole(result)) {
        suites[0].checks.push_back(whole_check(result, files));
    }
    for (const auto& group : result.groups) {
        suites[0].checks.push_back(group_check(result, group, files));
    }
    add_counterexample(result, suites);
    return suites;
}

Json gradescope_results(const Result& result) {
    const auto* caveat = result.complete ? ""
                                         : "This score is incomplete: tests that need the absent reference solution "
                                           "were skipped, and earn nothing here.\n\n";
    const auto start = result.start ? start_text(*result.start) + "\n\n" : "";
    const auto output = fmt::format("{}{}{}\n\n{}\n{}", caveat, start, with_verdict(result.verdict, result.message),
                                    details_text(result.details), counterexample_text(result));
    auto json = Json::object({{"output", trim(output)}, {"output_format", "text"}, {"visibility", "visible"}});
    if (!result.score) {
        return json;
    }
    json.set("score", result.score);
    json.set("tests", Json::array(result.groups, [&](const GroupResult& group) {
                 const auto check = group_check(result, group, {});
                 return Json::object({{"name", group.name},
                                      {"score", group.score},
                                      {"max_score", group.max_score},
                                      {"status", group.verdict == Verdict::accepted ? "passed" : "failed"},
                                      {"output", trim(check.message + "\n\n" + check.details)},
                                      {"output_format", "text"},
                                      {"visibility", "visible"}});
             }));
    return json;
}

std::vector<CheckSuite> class_checks(const ClassReport& report, View view) {
    std::vector<CheckSuite> suites;
    for (const auto& row : report.students) {
        suites.push_back({name_and_id(row.student)});
        for (size_t i = 0; i < row.grades.size(); ++i) {
            suites.back().checks.push_back(class_check(report, row.grades[i], report.problems[i], view));
        }
    }
    return suites;
}

std::string class_markdown(const ClassReport& report) {
    // GitHub drops the whole summary of a step that writes more than 1 MiB.
    constexpr size_t most_bytes = 900'000;
    auto markdown =
        fmt::format("## Grades for {}\n\n{} earned {}% of the points.\n\n| Student |", markdown_text(report.source),
                    count_of(report.students.size(), "student"), format_score(class_percentage(report)));
    std::string rule = "|---|";
    for (const auto& problem : report.problems) {
        markdown += fmt::format(" {} |", markdown_text(problem.id));
        rule += "---|";
    }
    markdown += fmt::format(" Total of {} |\n{}--:|\n", format_score(report.max_total()), rule);
    for (size_t i = 0; i < report.students.size(); ++i) {
        if (markdown.size() > most_bytes) {
            return fmt::format("{}\n{} more did not fit here.\n", markdown, report.students.size() - i);
        }
        const auto& row = report.students[i];
        markdown += fmt::format("| {} |", markdown_text(name_and_id(row.student)));
        for (const auto& grade : row.grades) {
            const auto* sign = grade.mark.verdict == Verdict::accepted ? "✅ " : grade.mark.verdict ? "❌ " : "";
            markdown += fmt::format(" {}{} |", grade.needs_attention() ? "⚠️ " : sign, mark_text(grade.mark));
        }
        markdown += fmt::format(" {} |\n", row.total() ? format_score(*row.total()) : "needs attention");
    }
    return markdown;
}

} // namespace judge
