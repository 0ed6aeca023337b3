#pragma once

#include "judge/explain/explanation.hpp"
#include "judge/grading/harness/harness.hpp"

namespace judge {

// What was decided about one run.
struct Ruling {
    Explanation explanation;
    // From a checker or an interactor that gives them.
    std::optional<double> score;
    std::optional<double> score_multiplier;
};

// What the kinds whose tests are InputCases share: inputs, written answers, and how a program is started on them.
class InputHarness : public Harness {
public:
    using Harness::Harness;

    Bytes input(const InputCase& test);
    Bytes load(const TestData& data);
    Bytes load(const InputCase::File& file);
    // Not from the cache.
    Bytes run_generator(const Generation& generation);

    // How a submission is run on a test, for a verdict and for any other purpose.
    RunSpec run_spec(const Program& program, const InputCase& test, const sandbox::Limits& limits);
    void add_files(const InputCase& test, RunSpec& spec);
    // The arguments, the input and the files that it is then given.
    Details given_sections(const InputCase& test);

protected:
    std::string tests_key(const Batch& batch) override;
    std::string shown_input(const Test& test, std::string_view locale) override;
    void add_surroundings(const Test& test, Example& example) override;

    std::string input_key(const InputCase& test);
    // Covers all that a run is given, and how it has to end; but no answer.
    std::string run_key(const InputCase& test);
    std::string validator_key(const AuthorProgram& validator);
    // With its input and the files that it is given as text.
    InputCase with_written_input(const InputCase& test);

private:
    std::string data_key(const TestData& data);
};

// The result of a test that was run and ruled on.
TestResult judged(const sandbox::Outcome& outcome, const Ruling& ruling, const Sources& sources);

} // namespace judge
