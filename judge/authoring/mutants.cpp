#include "judge/authoring/mutants.hpp"

#include "judge/authoring/mutants_source.hpp"
#include "judge/base/display.hpp"
#include "judge/base/parallel.hpp"
#include "judge/base/text.hpp"
#include "judge/grading/feedback/counterexample.hpp"
#include "judge/grading/grader.hpp"

namespace judge {
namespace {

constexpr size_t most_mutants = 200;

struct Mutant {
    size_t file = 0;
    Mutation mutation;
    Verdict verdict = Verdict::skipped;
    std::optional<Counterexample> exposed_by;
};

// A long reference gets an even spread of them.
std::vector<Mutant> choose_mutants(const Sources& sources, const Languages& languages) {
    std::vector<Mutant> all;
    for (size_t file = 0; file < sources.files.size(); ++file) {
        const auto* language = languages.of_code(sources.files[file].name);
        if (language != nullptr && !sources.is_provided(sources.files[file].name)) {
            for (auto& mutation : mutations_of(sources.files[file].content, *language)) {
                all.push_back({file, std::move(mutation)});
            }
        }
    }
    std::vector<Mutant> chosen(std::min(all.size(), most_mutants));
    for (size_t i = 0; i < chosen.size(); ++i) {
        chosen[i] = std::move(all[i * all.size() / chosen.size()]);
    }
    return chosen;
}

void try_mutant(Grader& grader, const BuildSpec& reference, Mutant& mutant) {
    auto& harness = grader.harness();
    Submission submission{reference.sources.files, reference.sources.language->id};
    auto& content = submission.files[mutant.file].content;
    content = mutated(content, mutant.mutation);
    const GradeOptions options{
        .schedule = {.stop_at_first_failure = true}, .explain = false, .entry_point = reference.sources.entry};
    const auto result = grader.grade(submission, options);
    if (result.verdict == Verdict::judge_error && !result.is_fault_of_problem) {
        throw std::runtime_error(result.message);
    }
    mutant.verdict = result.verdict;
    if (result.verdict != Verdict::accepted) {
        return;
    }
    auto spec = reference;
    auto asked = as_one_program(asked_by(grader.problem(), harness.runtime().languages()));
    asked.name = fs::path(reference.sources.entry).stem();
    spec.sources = read_answer(submission, harness.runtime().languages(), asked);
    Attempt attempt(harness, std::move(spec));
    if (const auto found = find_counterexample(attempt, {})) {
        mutant.exposed_by = found->shown;
    }
}

} // namespace

MutantReport try_mutants(Runtime& runtime, const Problem& problem, size_t jobs) {
    // The reference need not keep to the students' languages, or to their limit on source.
    auto lenient = problem;
    lenient.languages.clear();
    lenient.rules.clear();
    lenient.limits.source = most_submission_bytes;
    Grader grader(runtime, std::move(lenient));
    const auto& reference = grader.harness().programs().spec(problem.reference);
    auto mutants = choose_mutants(reference.sources, runtime.languages());
    parallel_for(mutants.size(), jobs, [&](size_t i) { try_mutant(grader, reference, mutants[i]); });

    const auto& path = problem.reference.path;
    MutantReport report;
    for (const auto& [file, mutation, verdict, exposed_by] : mutants) {
        report.judged += verdict == Verdict::compile_error || verdict == Verdict::judge_error ? 0 : 1;
        if (verdict == Verdict::accepted) {
            const auto& source = reference.sources.files[file];
            report.survivors.push_back({{((fs::is_directory(path) ? path : path.parent_path()) / source.name).string(),
                                         static_cast<int>(mutation.line), static_cast<int>(mutation.column)},
                                        printable_line(mutation.from),
                                        printable_line(mutation.to),
                                        printable_line(trim(split_lines(source.content).at(mutation.line - 1))),
                                        exposed_by});
        }
    }
    return report;
}

} // namespace judge
