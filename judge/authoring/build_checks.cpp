#include "judge/authoring/build_checks.hpp"

#include "judge/grading/build_faults.hpp"
#include "judge/grading/rule_checks.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {

void check_instructors_build(Grader& grader, Findings& findings) {
    auto& harness = grader.harness();
    for (const auto* language : grader.languages()) {
        if (harness.runtime().toolchain(*language).missing.empty()) {
            findings.attempt([&] { require_sound_build(harness, *language); });
        }
    }
}

void check_rules(Grader& grader, Findings& findings) {
    const auto& problem = grader.problem();
    const auto rules = all_rules(problem);
    for (const auto* rule : rules) {
        for (const auto* language : grader.languages()) {
            if (rule->is_required && rule->subject == Rule::Subject::construct &&
                !has_construct(*language, rule->name)) {
                findings.warn(rule->where, fmt::format("no {} program can {}; leave {} out of 'languages'",
                                                       language->name, act_of(*rule), language->id));
            }
        }
    }
    if (rules.empty() || !grader.harness().has_reference()) {
        return;
    }
    findings.attempt([&] {
        const auto& sources = grader.harness().programs().spec(problem.reference).sources;
        const RuleCheck check(problem, sources, grader.harness().runtime().languages());
        const bool is_students_language =
            std::ranges::count(grader.languages(), sources.language->id, &Language::id) > 0;
        for (const auto* rule : rules) {
            // Another language need not have the function or the module that students are to use.
            const bool applies =
                is_students_language || !rule->is_required ||
                (rule->subject == Rule::Subject::construct && has_construct(*sources.language, rule->name));
            if (const auto result = check.judge(*rule); applies && result.verdict != Verdict::accepted) {
                findings.error(rule->where,
                               fmt::format("{} breaks a rule: it {} {}", describe(problem.reference),
                                           rule->is_required ? "has to" : "may not", act_of(*rule)),
                               details_text(result.details));
            }
        }
    });
}

} // namespace judge
