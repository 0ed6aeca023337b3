#pragma once

#include "judge/result/details.hpp"
#include "judge/runtime/execution.hpp"

namespace judge {

// The problem is at fault: a JE. Students may see the sentence, but never the details.
class ProblemFault : public std::runtime_error {
public:
    ProblemFault(Location where, const std::string& sentence, std::string details = "")
        : std::runtime_error(sentence), where_(std::move(where)), details_(std::move(details)) {}
    ProblemFault(Location where, const std::string& sentence, const Details& details)
        : ProblemFault(std::move(where), sentence, details_text(details)) {}

    [[nodiscard]] const Location& where() const { return where_; }
    [[nodiscard]] const std::string& details() const { return details_; }

private:
    Location where_;
    std::string details_;
};

enum class Role { reference, generator, checker, interactor, grader, input_validator };

// "the checker check.cpp".
std::string describe(Role role, const AuthorProgram& program);

// What a problem's tests are made of: its programs, inputs and answers, each made when it is first needed and then
// cached. Any thread may use it. It throws ProblemFault for what the author got wrong.
class Materials {
public:
    // Both must outlive it.
    Materials(Runtime& runtime, const Problem& problem);

    [[nodiscard]] Runtime& runtime() const { return runtime_; }
    [[nodiscard]] const Problem& problem() const { return problem_; }
    [[nodiscard]] bool has_reference() const { return has_reference_; }
    // False for a test whose answer would have to come from a reference that is absent.
    [[nodiscard]] bool can_run(const Test& test) const;

    const BuildSpec& spec(Role role, const AuthorProgram& source);
    const Program& program(Role role, const AuthorProgram& source);

    Bytes input(const Test& test);
    // The written answer, or else the reference's. An interactive test needs none, and may get an empty one.
    Bytes answer(const Test& test);
    Bytes reference_output(const Test& test);

    // The same for all calls of a group. A call that cannot run has no value.
    std::vector<std::optional<Value>> answers(const Group& group);
    const std::vector<Value>& reference_values(const Group& group);

    // These run each time, and cache nothing.
    Bytes run_generator(const Generation& generation);
    Execution run_reference(std::string_view input);
    std::vector<Value> call_reference(const std::vector<const Test*>& tests);

    // Covers all that the problem and the judge contribute to the result of a test, or of a group of calls.
    const std::string& key(const Test& test);
    const std::string& key(const Group& group);

private:
    Bytes load(const TestData& data) const;
    std::string data_key(const TestData& data) const;
    std::string input_key(const Test& test);
    const std::string& problem_key();
    Bytes cached(const std::string& key, const std::function<Bytes()>& make);
    Execution run_to_success(Role role, const AuthorProgram& source, const std::vector<std::string>& arguments,
                             std::string_view input);

    Runtime& runtime_;
    const Problem& problem_;
    bool has_reference_;
    OnceEach<std::pair<fs::path, bool>, BuildSpec> specs_;
    OnceEach<const BuildSpec*, Program> programs_;
    OnceEach<const Group*, std::vector<Value>> reference_values_;
    OnceEach<const void*, std::string> keys_;
    OnceEach<const Test*, std::string> input_keys_;
    OnceEach<std::string, bool> made_;
    Once<std::string> problem_key_;
};

} // namespace judge
