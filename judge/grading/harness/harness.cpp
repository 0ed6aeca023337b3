#include "judge/grading/harness/harness.hpp"

#include "judge/base/encoding.hpp"
#include "judge/base/hash.hpp"
#include "judge/base/installation.hpp"
#include "judge/base/text.hpp"
#include "judge/explain/explanation.hpp"
#include "judge/grading/build_faults.hpp"
#include "judge/grading/feedback/counterexample.hpp"
#include "judge/language/framework.hpp"
#include "judge/problem/problem_files.hpp"
#include "judge/runtime/builder.hpp"
#include "sandbox/shortage.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <set>

namespace judge {

void find_reference_in_any_language(const Runtime& runtime, Problem& problem) {
    if (!problem.has_default_reference || problem.files->exists(problem.reference.path)) {
        return;
    }
    std::set<fs::path> found;
    for (const auto& language : runtime.languages().all()) {
        for (const auto& extension : language.extensions) {
            for (const auto& stem : {problem.id, to_lower(problem.id)}) {
                if (auto path = problem.reference.path.parent_path() / (stem + extension); problem.files->add(path)) {
                    found.insert(std::move(path));
                }
            }
        }
    }
    if (found.size() == 1) {
        std::erase_if(problem.programs, [](const AuthorProgram& program) { return program.role == Role::reference; });
        problem.reference.path = *found.begin();
        problem.add_program(problem.reference);
    }
}

// Each kind's folder defines this function for its own type. The linker complains of a kind that has none.
template <typename OneKind>
std::unique_ptr<Harness> harness_of_kind(const OneKind& kind, Runtime& runtime, const Problem& problem) {
    std::unique_ptr<Harness> harness_for(const OneKind&, Runtime&, const Problem&);
    return harness_for(kind, runtime, problem);
}

std::unique_ptr<Harness> make_harness(Runtime& runtime, Problem& problem) {
    check_build_settings(problem, runtime.languages());
    find_reference_in_any_language(runtime, problem);
    return std::visit([&](const auto& kind) { return harness_of_kind(kind, runtime, problem); }, problem.kind);
}

void find_tests(Runtime& runtime, Problem& problem) {
    if (awaits_tests(problem)) {
        make_harness(runtime, problem)->find_tests(problem);
    }
}

bool awaits_maximum(const Problem& problem, const Languages& languages) {
    const auto* kind = std::get_if<SuiteKind>(&problem.kind);
    if (!awaits_tests(problem) || kind->has_points) {
        return false;
    }
    const auto& signs = framework_of(problem, languages)->weight_signs;
    return std::ranges::any_of(kind->files,
                               [&](const SourceFile& file) { return contains_any(decode_text(file.content), signs); });
}

Harness::Harness(Runtime& runtime, const Problem& problem)
    : runtime_(runtime), problem_(problem),
      has_reference_(!problem.reference.path.empty() && problem.files->exists(problem.reference.path)),
      programs_(runtime, problem, [this](BuildSpec plain) { return as_solution(std::move(plain)); }) {}

void Harness::require_reference_for_tests() const {
    if (awaits_tests(problem_) && !has_reference_) {
        throw InputError(problem_.reference.named_at,
                         fmt::format("no test can run: only the reference can tell a suite's tests, and {} is absent",
                                     problem_.reference.path.string()));
    }
}

Program Harness::build_solution(const BuildSpec& spec) {
    return build(runtime_, spec, runtime_.options().reuse);
}

const std::string& Harness::key(const Batch& batch) {
    const auto& problem_key = problem_key_.get([&] {
        const auto& [time, memory, output, source] = problem_.limits;
        const auto& options = runtime_.options();
        return hash_of(build_identity(), options.isolation ? name_of(*options.isolation) : "",
                       fmt::format("{} {} {} {}", time.count(), options.time_scale, memory, output),
                       problem_.kind_name(), settings_key());
    });
    return keys_.get(batch.tests().data(), [&] { return hash_of(problem_key, tests_key(batch)); });
}

std::unique_ptr<CounterexampleSearch> Harness::counterexample_search() {
    return nullptr;
}

Details Harness::shown_case(const Test& test) {
    return text_section("Test", shown_input(test, ""));
}

std::vector<Example> Harness::examples(std::string_view locale, const std::function<void(std::string_view)>& warn) {
    std::vector<Example> shown;
    for (const auto& test : problem_.examples()) {
        auto& example = shown.emplace_back(Example{shown_input(test, locale)});
        add_surroundings(test, example);
        show_or_warn(test, warn, [&] {
            example.output = can_run(test) ? shown_answer(problem_.groups.front(), shown.size() - 1) : std::nullopt;
            if (can_run(test)) {
                add_answer_files(test, example);
            }
        });
    }
    return shown;
}

void Harness::show_or_warn(const Test& test, const std::function<void(std::string_view)>& warn,
                           const std::function<void()>& find_answer) {
    try {
        find_answer();
    } catch (const ProblemChanged&) {
        throw;
    } catch (const std::runtime_error& error) {
        if (sandbox::is_shortage(error)) {
            throw;
        }
        warn(test.name + " is shown without its answer: " + error.what());
    }
}

std::string Harness::reference_key() {
    return has_reference_ ? programs_.spec(problem_.reference).key() : "";
}

Bytes Harness::cached(const std::string& key, const std::function<Bytes()>& make) {
    auto stored = runtime_.cache().read(key);
    const auto make_and_store = [&] {
        stored = make();
        runtime_.cache().write(key, *stored);
        return true;
    };
    if (!stored) {
        // One thread makes it while the others wait. It may also have been made, and evicted, long ago.
        made_.get(key, make_and_store);
        if (!stored && !(stored = runtime_.cache().read(key))) {
            make_and_store();
        }
    }
    return *stored;
}

TestResult measured(const sandbox::Outcome& outcome) {
    return {.verdict = Verdict::accepted,
            .cpu_ms = outcome.cpu_ms,
            .wall_ms = outcome.wall_ms,
            .memory_kib = outcome.memory / kibibyte};
}

TestResult placed(TestResult result, const Group& group, const Test& test) {
    result.name = test.name;
    result.group = group.name;
    result.visible = group.shows(test) || (test.shown_on_failure && is_failure(result.verdict));
    return result;
}

} // namespace judge
