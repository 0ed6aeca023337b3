#include "judge/authoring/labels.hpp"

#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/grading/scoring/package_scorers.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

using Objection = std::optional<std::string>;

bool is_course_label(const std::string& label) {
    return std::ranges::find(course_labels(), label) != course_labels().end();
}

bool counts_as(Verdict ours, Verdict theirs) {
    // Some contest systems end a program that prints too much, which looks like a crash. Others let it print on until
    // its time is up.
    return ours == theirs || in_package_terms(ours) == theirs ||
           (ours == Verdict::output_limit && (theirs == Verdict::runtime_error || theirs == Verdict::time_limit));
}

bool is_among(Verdict ours, const std::vector<std::string>& codes) {
    return std::ranges::any_of(codes, [&](const auto& text) { return counts_as(ours, *verdict_with_code(text)); });
}

bool some_test_gets(const Result& result, Verdict verdict) {
    return std::ranges::any_of(result.tests, [&](const TestResult& test) { return counts_as(test.verdict, verdict); });
}

// The legacy version asks these of some test, whatever the others get.
bool is_asked_of_any_test(const std::string& label) {
    return label == "time_limit_exceeded" || label == "run_time_error";
}

Objection check_partial(const Problem& problem, const Result& result) {
    const auto& package = *problem.package;
    const bool is_graded = package.scoring == icpc::Package::Scoring::graded;
    if (is_graded ? result.verdict != Verdict::accepted : result.score <= 0) {
        return fmt::format("expected a part of the score, but got {} and none", code(result.verdict));
    }
    const double best = package.minimize ? problem.tree.grading.lowest : problem.max_score;
    if ((package.minimize || best > 0) && result.score == round_score(best)) {
        return "expected a part of the score, but got all of it";
    }
    return std::nullopt;
}

Objection check_label(const Problem& problem, const std::string& label, const Result& result) {
    if (label == "partially_accepted") {
        return check_partial(problem, result);
    }
    if (label == "rejected" || label == "brute_force") {
        const bool is_too_wrong = label == "brute_force" && result.verdict == Verdict::wrong_answer;
        return result.verdict == Verdict::accepted || is_too_wrong
                   ? Objection(
                         fmt::format("expected {}, but got {}", replace_all(label, "_", " "), code(result.verdict)))
                   : std::nullopt;
    }
    const auto wanted = verdict_of_label(label);
    const bool crashes_instead =
        wanted == Verdict::time_limit && std::ranges::any_of(result.tests, [](const TestResult& test) {
            return in_package_terms(test.verdict) == Verdict::runtime_error;
        });
    if (counts_as(result.verdict, wanted) ||
        (is_asked_of_any_test(label) && some_test_gets(result, wanted) && !crashes_instead)) {
        return std::nullopt;
    }
    return fmt::format("expected {}, but got {}", code(wanted), code(result.verdict));
}

Objection check_score(const icpc::Expectation& rule, const std::string& name, double score) {
    const auto [least, most] = *rule.score;
    if (score >= round_score(least) && score <= most) {
        return std::nullopt;
    }
    return fmt::format("expected a score of {}{}{}, but got {}", least,
                       least == most ? "" : fmt::format(" to {}", most), name.empty() ? "" : " in " + name,
                       format_score(score));
}

Objection check_rule(const icpc::Expectation& rule, const Result& result) {
    bool has_required = rule.required.empty();
    bool has_message = rule.message.empty();
    for (const auto& test : result.tests) {
        if (test.verdict == Verdict::skipped || !icpc::selects_test(rule.tests, test.name)) {
            continue;
        }
        if (!rule.permitted.empty() && !is_among(test.verdict, rule.permitted)) {
            return fmt::format("expected only {}, but got {} on {}", join(rule.permitted, " or "), code(test.verdict),
                               test.name);
        }
        has_required |= is_among(test.verdict, rule.required);
        has_message |= std::ranges::any_of(test.details, [&](const Section& section) {
            return section.kind == Section::Kind::jury && contains(section.text, printable(trim(rule.message)));
        });
    }
    if (!has_required || !has_message) {
        return fmt::format("expected {} on some test{}",
                           has_required ? "the message " + in_quotes(rule.message) : join(rule.required, " or "),
                           rule.tests.empty() ? "" : " of " + printable_line(rule.tests));
    }
    if (rule.score && (rule.tests.empty() || rule.tests == "secret")) {
        return check_score(rule, "", result.score.value_or(0));
    }
    for (const auto& group : result.groups) {
        const bool applies = rule.score && icpc::matches_pattern(rule.tests, group.name);
        if (auto objection = applies ? check_score(rule, group.name, group.score) : std::nullopt) {
            return objection;
        }
    }
    return std::nullopt;
}

bool is_known_label(const std::string& label) {
    return is_course_label(label) || label == "partially_accepted" || label == "rejected" || label == "brute_force";
}

} // namespace

const std::vector<std::string>& course_labels() {
    // In the order of Verdict.
    static const std::vector<std::string> labels{
        "accepted",       "wrong_answer", "time_limit_exceeded", "memory_limit_exceeded", "output_limit_exceeded",
        "run_time_error", "compile_error"};
    return labels;
}

Verdict verdict_of_label(const std::string& label) {
    return static_cast<Verdict>(std::ranges::find(course_labels(), label) - course_labels().begin());
}

bool has_expectation(const icpc::Solution& solution) {
    return !solution.expectations.empty() || is_known_label(solution.label);
}

bool needs_every_test(const icpc::Solution& solution, const Result& result) {
    if (result.verdict == Verdict::compile_error || result.verdict == Verdict::judge_error ||
        std::ranges::find(result.tests, Verdict::skipped, &TestResult::verdict) == result.tests.end()) {
        return false;
    }
    if (solution.expectations.empty()) {
        return is_asked_of_any_test(solution.label) && !some_test_gets(result, verdict_of_label(solution.label));
    }
    return std::ranges::any_of(solution.expectations, [&](const icpc::Expectation& rule) {
        return !rule.permitted.empty() || check_rule(rule, result);
    });
}

std::string later_test_that_agrees(const icpc::Solution& solution, const Result& result) {
    if (!is_asked_of_any_test(solution.label) || counts_as(result.verdict, verdict_of_label(solution.label))) {
        return "";
    }
    const auto test = std::ranges::find_if(
        result.tests, [&](const TestResult& one) { return counts_as(one.verdict, verdict_of_label(solution.label)); });
    return test == result.tests.end() ? "" : fmt::format("{} on {}", code(test->verdict), test->name);
}

std::optional<std::string> disagreement(const Problem& problem, const icpc::Solution& solution, const Result& result) {
    if (result.verdict == Verdict::judge_error ||
        (result.verdict == Verdict::compile_error && solution.label != "compile_error")) {
        return fmt::format("got {}", code(result.verdict));
    }
    for (const auto& rule : solution.expectations) {
        if (auto objection = check_rule(rule, result)) {
            return objection;
        }
    }
    const bool label_decides = solution.expectations.empty() || solution.label == "partially_accepted";
    return label_decides ? check_label(problem, solution.label, result) : std::nullopt;
}

std::optional<std::string> disagreement(const std::vector<std::string>& verdict_codes, const Result& result) {
    if (is_among(result.verdict, verdict_codes)) {
        return std::nullopt;
    }
    return fmt::format("expected {}, but got {}", join(verdict_codes, " or "), code(result.verdict));
}

} // namespace judge
