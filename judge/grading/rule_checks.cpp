#include "judge/grading/rule_checks.hpp"

#include "judge/base/display.hpp"
#include "judge/base/names.hpp"
#include "judge/base/text.hpp"
#include "judge/grading/scoring/summary.hpp"
#include "judge/language/code_file.hpp"
#include "judge/source/usage.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

using source::Usage;

constexpr size_t most_lines_of_a_rule = 5;
constexpr size_t most_broken_rules = 10;

// A comprehension is a loop too, unless it is what the problem asks for instead of one.
std::vector<Usage::Use> loops_in(const Usage& usage, const Problem& problem, Usage::Proof proof) {
    const bool wants_comprehension = std::ranges::any_of(all_rules(problem), [](const Rule* rule) {
        return rule->is_required && rule->subject == Rule::Subject::construct && rule->name == "comprehension";
    });
    std::vector<Usage::Use> uses;
    for (const std::string_view kind : {"for", "while", "loop", "comprehension"}) {
        if (kind != "comprehension" || !wants_comprehension) {
            std::ranges::copy(usage.uses_of(kind, proof), std::back_inserter(uses));
        }
    }
    std::ranges::sort(uses);
    uses.erase(std::unique(uses.begin(), uses.end()), uses.end());
    return uses;
}

std::vector<Usage::Use> uses_ruled_by(const Rule& rule, const Usage& usage, const Problem& problem) {
    const auto proof = rule.is_required ? Usage::Proof::possible : Usage::Proof::sure;
    if (rule.subject != Rule::Subject::construct) {
        return rule.subject == Rule::Subject::call ? usage.calls_of(rule.name, proof)
                                                   : usage.imports_of(rule.name, proof);
    }
    return rule.name == "recursion" ? usage.recursion(proof)
           : rule.name == "loop"    ? loops_in(usage, problem, proof)
                                    : usage.uses_of(rule.name, proof);
}

} // namespace

std::vector<const Rule*> all_rules(const Problem& problem) {
    std::vector<const Rule*> rules;
    const auto add = [&](const Rule& rule) { rules.push_back(&rule); };
    std::ranges::for_each(problem.rules, add);
    for (const auto& group : problem.groups) {
        std::ranges::for_each(group.rules, add);
    }
    return rules;
}

bool has_construct(const Language& language, std::string_view construct) {
    const auto& usage = language.traits().usage;
    return construct == "recursion" || construct == "loop" || usage.constructs.contains(construct) ||
           (construct == "global" && !usage.globals.unless.empty());
}

RuleCheck::RuleCheck(const Problem& problem, const Sources& sources, const Languages& languages) : problem_(problem) {
    if (all_rules(problem).empty()) {
        return;
    }
    const auto& traits = sources.language->traits();
    std::vector<Usage::File> files;
    for (const auto& file : sources.files) {
        const bool is_test_beside_makefile = !sources.makefile.empty() && is_test_name(file.name) &&
                                             std::ranges::count(sources.compiled, file.name) == 0;
        if (is_own_code(sources, file.name, languages) && !is_test_beside_makefile) {
            const bool is_module = traits.files.parts == FileRules::Parts::imported;
            files_.push_back(&file);
            files.push_back({std::string(is_module ? stem_of(file.name) : ""), file.content});
        }
    }
    auto standard = traits.files.standard_headers;
    standard.insert(sources.language->precompiled_headers.begin(), sources.language->precompiled_headers.end());
    usage_ = std::make_unique<Usage>(files, traits.syntax, traits.usage, std::move(standard));
}

RuleCheck::~RuleCheck() = default;

TestResult RuleCheck::judge(const Rule& rule) const {
    const auto uses = uses_ruled_by(rule, *usage_, problem_);
    // The statement lists the rules, and the rest is the student's own code.
    TestResult result{.verdict = uses.empty() == rule.is_required ? Verdict::wrong_answer : Verdict::accepted,
                      .visible = true};
    if (result.verdict == Verdict::accepted) {
        return result;
    }
    result.message = rule.is_required
                         ? fmt::format("The program does not {}, which this problem requires.", act_of(rule))
                         : fmt::format("Line {} of {} breaks a rule: do not {}.", uses.front().line,
                                       printable_line(files_[uses.front().file]->name), act_of(rule));
    result.hidden_message =
        rule.is_required ? result.message : fmt::format("The program breaks a rule: do not {}.", act_of(rule));
    result.mistake = "rule";
    std::string lines;
    for (size_t i = 0; i < std::min(uses.size(), most_lines_of_a_rule); ++i) {
        const auto& [name, content] = *files_[uses[i].file];
        const auto code = first_bytes(trim(split(content, '\n').at(uses[i].line - 1)), 200);
        lines += fmt::format("{0}:{1}: {2}\n{1:>5} | {3}\n", name, uses[i].line, rule_sentence(rule), code);
        result.notes.push_back({printable_line(name), uses[i].line, rule_sentence(rule), std::string(rule_origin)});
    }
    result.details = plain_section(lines);
    return result;
}

bool RuleCheck::disqualifies(Result& result) const {
    size_t broken = 0;
    for (const auto& rule : problem_.rules) {
        const auto test = judge(rule);
        if (test.verdict == Verdict::accepted || ++broken > most_broken_rules) {
            continue;
        }
        result.message = broken == 1 ? test.message : result.message;
        result.details += rule.is_required && broken > 1 ? plain_section(test.message + "\n") : test.details;
        result.notes.insert(result.notes.end(), test.notes.begin(), test.notes.end());
    }
    if (broken > 0) {
        result.verdict = Verdict::wrong_answer;
        result.score = 0;
        list_skipped_groups(problem_, result);
    }
    return broken > 0;
}

void RuleCheck::add_tests(Scorer& scorer, Tally& tally) const {
    bool has_added = false;
    for (const auto& node : problem_.tree.members) {
        if (!node.group || problem_.groups[*node.group].rules.empty()) {
            continue;
        }
        const auto& group = problem_.groups[*node.group];
        auto& tests = tally.tests[*node.group];
        for (const auto& rule : group.rules) {
            auto& test = tests.emplace_back(judge(rule));
            test.name = group.name + "/" + rule_name(rule);
            test.group = group.name;
        }
        std::vector<NodeGrade> grades(tests.size());
        std::ranges::transform(tests, grades.begin(),
                               [&](TestResult& test) { return scorer.grade_test(node.members.front(), node, test); });
        tally.groups[*node.group] = scorer.grade_group(node, grades);
        has_added = true;
    }
    if (has_added) {
        tally.total = scorer.grade_group(problem_.tree, tally.groups);
    }
}

} // namespace judge
