#pragma once

#include "judge/explain/diagnosis.hpp"
#include "judge/grading/author_programs.hpp"
#include "judge/grading/harness/example.hpp"

#include <span>

namespace judge {

class CounterexampleSearch;
class Inspector;

constexpr size_t most_time_outs = 3;
constexpr auto after_time_outs = "Skipped after three time-outs in this group.";

// The results of a problem's tests, by group.
using TestResults = std::vector<std::vector<TestResult>>;

// Tests of one group that are run, and stored, as one.
struct Batch {
    const Group& group;
    size_t first = 0;
    size_t count = 1;

    [[nodiscard]] std::span<const Test> tests() const { return std::span(group.tests).subspan(first, count); }
};

// All that depends on a problem's kind: how to build a solution, and how to key, run and show a test. Each kind has
// one, in a folder of its own. Any thread may use it. It throws ProblemFault for what the author got wrong, and
// ProblemChanged.
class Harness {
public:
    // Both must outlive it.
    Harness(Runtime& runtime, const Problem& problem);
    Harness(const Harness&) = delete;
    Harness& operator=(const Harness&) = delete;
    virtual ~Harness() = default;

    [[nodiscard]] Runtime& runtime() const { return runtime_; }
    [[nodiscard]] const Problem& problem() const { return problem_; }
    AuthorPrograms& programs() { return programs_; }
    [[nodiscard]] bool has_reference() const { return has_reference_; }

    // For a kind whose tests only a run of the reference can tell: fills the groups of its own problem. Nothing else
    // may use the harness meanwhile.
    virtual void find_tests(Problem& /*problem*/) {}
    // Throws InputError where that has to be done, and cannot.
    void require_reference_for_tests() const;

    // Adds what a solution of this kind is built with. Both throw Rejection.
    [[nodiscard]] virtual BuildSpec as_solution(BuildSpec plain) const { return plain; }
    virtual Program build_solution(const BuildSpec& spec);
    // The same with nothing of the hidden tests in it. Nothing where the visible ones cannot do without those.
    virtual std::optional<Program> build_for_visible_tests(const BuildSpec& spec) { return build_solution(spec); }
    // What that depends on besides the spec.
    virtual std::string build_key() { return ""; }

    // False for a test whose answer would have to come from a reference that is absent.
    [[nodiscard]] virtual bool can_run(const Test& test) const = 0;
    // The batch that holds a test. By default each test is one.
    [[nodiscard]] virtual Batch batch_of(const Group& group, size_t test) const { return {group, test}; }
    // Covers all that the problem and the judge contribute to the results of a batch.
    const std::string& key(const Batch& batch);
    // One result for each test, without its name or group yet.
    virtual std::vector<TestResult> run(const Program& program, const Sources& sources, const Batch& batch) = 0;

    // Runs one test with none of the care that a verdict takes, for what the program leaves behind.
    virtual Evidence rerun(const Program& program, const Test& test, const sandbox::Limits& limits) = 0;
    // The same for tests that share a process. It has to give the outcome.
    virtual Evidence rerun_batch(const Program& program, const Batch& batch, const sandbox::Limits& limits) {
        return rerun(program, batch.tests().front(), limits);
    }
    // What a failure that is found outside the harness shows of its test.
    virtual Details shown_case(const Test& test);
    // Null for a problem in which no small failing case can be looked for.
    virtual std::unique_ptr<CounterexampleSearch> counterexample_search();

    // An answer that is not written comes from the reference. Where that fails it is left out, and `warn` hears why.
    virtual std::vector<Example> examples(std::string_view locale, const std::function<void(std::string_view)>& warn);
    // A test that needs no file, generator or reference any more. It must be one that can run.
    virtual TestCase written_out(const Group& group, size_t test) = 0;
    // For `verify`: holds the author's programs and written answers to each other.
    virtual void inspect(Inspector& inspector) = 0;

protected:
    // The kind's own part of every key, and that of one batch.
    virtual std::string settings_key() = 0;
    virtual std::string tests_key(const Batch& batch) = 0;

    virtual std::string shown_input(const Test& test, std::string_view locale) = 0;
    virtual std::optional<std::string> shown_answer(const Group& group, size_t test) = 0;
    // What an example has besides those two. The second may need the reference.
    virtual void add_surroundings(const Test& /*test*/, Example& /*example*/) {}
    virtual void add_answer_files(const Test& /*test*/, Example& /*example*/) {}

    static void show_or_warn(const Test& test, const std::function<void(std::string_view)>& warn,
                             const std::function<void()>& find_answer);

    // "" where there is no reference.
    std::string reference_key();
    // Data that takes a run to make, such as a generated input. It is made once, and then comes from the cache.
    Bytes cached(const std::string& key, const std::function<Bytes()>& make);

private:
    Runtime& runtime_;
    const Problem& problem_;
    bool has_reference_;
    AuthorPrograms programs_;
    Once<std::string> problem_key_;
    OnceEach<const Test*, std::string> keys_;
    OnceEach<std::string, bool> made_;
};

// The one place where a problem's kind decides anything.
std::unique_ptr<Harness> make_harness(Runtime& runtime, Problem& problem);

// Fills the groups of a problem that `awaits_tests`. Throws as a harness does.
void find_tests(Runtime& runtime, Problem& problem);
// Whether only that can tell its maximum: a suite may give its tests weights, where its groups have no points.
bool awaits_maximum(const Problem& problem, const Languages& languages);

// Where there is no reference/<id>.cpp. The loader cannot do this, as it knows no languages; make_harness does.
void find_reference_in_any_language(const Runtime& runtime, Problem& problem);

// The figures of a run, as an accepted test.
TestResult measured(const sandbox::Outcome& outcome);
// Gives a result its place in the problem.
TestResult placed(TestResult result, const Group& group, const Test& test);

} // namespace judge
