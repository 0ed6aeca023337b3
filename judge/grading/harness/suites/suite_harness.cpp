#include "judge/grading/harness/suites/suite_harness.hpp"

#include "judge/base/hash.hpp"
#include "judge/base/names.hpp"
#include "judge/base/text.hpp"
#include "judge/explain/notes.hpp"
#include "judge/grading/harness/inspector.hpp"
#include "judge/grading/harness/suites/framework_check.hpp"
#include "judge/grading/harness/suites/suite_build.hpp"
#include "judge/runtime/limits.hpp"
#include "judge/source/tokens.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

std::string some_names(const std::vector<std::string>& names) {
    constexpr size_t most = 3;
    return names.size() <= most
               ? join(names, ", ")
               : fmt::format("{} and {} more", join({names.begin(), names.begin() + most}, ", "), names.size() - most);
}

bool has_test_that_is(bool visible, const Problem& problem) {
    return std::ranges::any_of(problem.groups, [&](const Group& group) {
        return std::ranges::any_of(group.tests, [&](const Test& test) { return group.shows(test) == visible; });
    });
}

} // namespace

std::unique_ptr<Harness> harness_for(const SuiteKind& kind, Runtime& runtime, const Problem& problem) {
    return std::make_unique<SuiteHarness>(kind, runtime, problem);
}

SuiteHarness::SuiteHarness(const SuiteKind& kind, Runtime& runtime, const Problem& problem)
    : Harness(runtime, problem), kind_(kind), layout_(suite_layout(problem, runtime.languages())) {}

BuildSpec SuiteHarness::as_solution(BuildSpec plain) const {
    return in_framework(runtime(), std::move(plain), framework());
}

const source::Words& SuiteHarness::public_names() {
    return public_names_.get([&] {
        source::Words names;
        for (const auto& [name, content] :
             has_reference() ? programs().spec(problem().reference).sources.files : std::vector<SourceFile>()) {
            if (!framework().is_code(name)) {
                continue;
            }
            names.insert({std::string(stem_of(name)), extension_of(name).substr(1)});
            for (const auto& token : source::read_tokens(content, framework().variant.traits().syntax)) {
                if (token.kind == source::Token::Kind::name) {
                    names.emplace(token.text);
                }
            }
        }
        return names;
    });
}

// An error that lies in the solution's own code, or in what it lacks, cannot be the host's.
void SuiteHarness::rule_out_host(const Rejection& rejection, const Sources& solution) {
    if (compiler_notes(rejection.details(), solution).empty() &&
        missing_public_names(rejection.details(), framework(), public_names()).empty()) {
        require_working_framework(runtime(), framework());
    }
}

Program SuiteHarness::build_solution(const BuildSpec& spec) {
    const auto& visible_files = kind_.found.value().visible_files;
    const auto attempt = [&](const auto& step) {
        try {
            return step();
        } catch (const Rejection& rejection) {
            rule_out_host(rejection, spec.sources);
            throw;
        }
    };
    const auto build =
        attempt([&] { return SuiteBuild(runtime(), framework(), spec, kind_.libraries, runtime().options().reuse); });
    const auto with_visible = [&] {
        try {
            return attempt([&] { return build.with(*visible_files); });
        } catch (const Rejection& rejection) {
            throw in_terms_of_visible_tests(rejection, framework());
        }
    };
    const auto with_hidden = [&] {
        try {
            return attempt([&] { return build.with(layout_->files); });
        } catch (const Rejection& rejection) {
            build.check_alone();
            throw in_terms_of_hidden_tests(rejection, framework(), public_names());
        }
    };
    if (!visible_files || !has_test_that_is(true, problem())) {
        return with_hidden();
    }
    if (!has_test_that_is(false, problem())) {
        return with_visible();
    }
    if (auto both = build.with_both(*visible_files, layout_->files)) {
        return *both;
    }
    auto program = with_visible();
    program.with_hidden_tests = std::make_shared<const Program>(with_hidden());
    return program;
}

std::optional<Program> SuiteHarness::build_for_visible_tests(const BuildSpec& spec) {
    const auto& visible_files = kind_.found.value().visible_files;
    if (!visible_files) {
        return std::nullopt;
    }
    const SuiteBuild build(runtime(), framework(), spec, kind_.libraries, runtime().options().reuse);
    try {
        return build.with(*visible_files);
    } catch (const Rejection& rejection) {
        rule_out_host(rejection, spec.sources);
        throw in_terms_of_visible_tests(rejection, framework());
    }
}

std::string SuiteHarness::build_key() {
    return build_key_.get([&] {
        const auto& visible_files = kind_.found.value().visible_files;
        return hash_of(discovery_key("build", layout_->files), visible_files ? hash_of_files(*visible_files) : "",
                       fmt::format("{} {}", has_test_that_is(true, problem()), has_test_that_is(false, problem())));
    });
}

Batch SuiteHarness::batch_of(const Group& group, size_t test) const {
    const auto is_visible = [&](const Test& one) { return group.shows(one); };
    const auto visible = static_cast<size_t>(std::ranges::count_if(group.tests, is_visible));
    return test < visible ? Batch{group, 0, visible} : Batch{group, visible, group.tests.size() - visible};
}

std::vector<Batch> SuiteHarness::batches_in(const std::vector<Group>& groups) const {
    std::vector<Batch> batches;
    for (const auto& group : groups) {
        for (size_t test = 0; test < group.tests.size(); test += batches.back().count) {
            batches.push_back(batch_of(group, test));
        }
    }
    return batches;
}

std::string SuiteHarness::tests_key(const Batch& batch) {
    Hasher hasher;
    hasher.add(batch.group.shows(batch.tests().front()) ? "visible" : "hidden");
    for (const auto& test : batch.tests()) {
        const auto& content = test.as<SuiteCase>();
        hasher.add(content.id).add(content.file).add(content.part);
    }
    return hasher.hex();
}

SuiteRequest SuiteHarness::blank_request() const {
    return {.solution_files = layout_->solution_files, .runs_disabled_tests = kind_.runs_disabled_tests};
}

std::vector<TestResult> SuiteHarness::run(const Program& program, const Sources& sources, const Batch& batch) {
    const auto& visible_files = kind_.found.value().visible_files;
    const bool is_visible = batch.group.shows(batch.tests().front());
    // A forged frame must not lead to a line of a hidden test.
    const std::vector<SourceFile> none;
    const auto& quotable = !is_visible ? layout_->files : visible_files ? *visible_files : none;
    return run_suite_tests(
        runtime(), !is_visible && program.with_hidden_tests ? *program.with_hidden_tests : program, batch.tests(),
        blank_request(),
        {framework(), sources, quotable, public_names(), submission_limits(runtime(), problem().limits)});
}

void SuiteHarness::inspect(Inspector& inspector) {
    const auto& found = kind_.found.value();
    if (!found.skipped.empty()) {
        inspector.warn(kind_.where, fmt::format("{} left out, as disabled, skipped or expected to fail: {}",
                                                count_of(found.skipped.size(), "test"), some_names(found.skipped)));
    }
    if (!found.unselected.empty()) {
        inspector.warn(kind_.where,
                       fmt::format("{} left out, as no group selects them: {}",
                                   count_of(found.unselected.size(), "test"), some_names(found.unselected)));
    }
    for (const auto& [where, cause] : found.idle_patterns) {
        inspector.warn(where, cause);
    }
    if (!found.visible_files && has_test_that_is(true, problem())) {
        inspector.warn(kind_.where, "the visible tests cannot run without the hidden ones, so a submission can read "
                                    "those, and `export` leaves out both; put the hidden tests in a file of their own");
    }
    const auto batches = has_reference() ? batches_in(problem().groups) : std::vector<Batch>();
    inspector.for_each(batches.size(), [&](size_t i) {
        for (const auto& result : inspector.judge_reference(batches[i])) {
            inspector.note_reference(result);
        }
    });
}

} // namespace judge
