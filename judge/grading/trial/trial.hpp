#pragma once

#include "judge/base/json.hpp"
#include "judge/base/submission.hpp"
#include "judge/result/result.hpp"

namespace judge {

struct Problem;

// What a student wants their program run on, without a grade.
struct Trial {
    enum class Kind { examples, input, call };

    Kind kind = Kind::input;
    // The standard input, or else a call or a session.
    std::string text;
    // These two go with an input.
    std::vector<std::string> arguments;
    std::vector<SourceFile> files;
    // Of each thing that the program prints or writes.
    size_t most_shown_bytes = size_t{64} << 10;
};

// What a program did on a student's own input or call. The texts are the program's own bytes.
struct TrialOutput {
    struct Step {
        std::string source;
        std::string printed;
        // As a session shows it; "" where it shows none.
        std::string value;
        std::string exception;
    };

    // All of it, so also what the steps printed.
    std::string printed;
    std::string errors;
    // Set if it ended by itself.
    std::optional<int> exit_code;
    std::vector<SourceFile> written;
    // One for each statement that ended.
    std::vector<Step> steps;
    double cpu_ms = 0;
    uint64_t memory_kib = 0;
    bool is_cut = false;
};

struct TrialResult {
    // In the student's view, and without a score. It has tests only for a trial on the examples.
    Result result;
    TrialOutput output;
};

// What a problem's programs are usually tried on: its examples, if it has no input of the student's own.
Trial::Kind usual_trial(const Problem& problem);

// The published format.
Json to_json(const TrialResult& tried, Trial::Kind kind);

// For the way to and from a worker. Reading throws std::runtime_error.
Json to_stored_json(const Trial& trial);
Json to_stored_json(const TrialOutput& output);
Trial trial_from_json(const Json& json);
TrialOutput trial_output_from_json(const Json& json);

} // namespace judge
