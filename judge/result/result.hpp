#pragma once

#include "judge/result/details.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

enum class Verdict {
    accepted,
    wrong_answer,
    time_limit,
    memory_limit,
    output_limit,
    runtime_error,
    compile_error,
    judge_error,
    skipped
};

// "AC", and "Accepted".
std::string_view code(Verdict verdict);
std::string_view full_name(Verdict verdict);
std::optional<Verdict> verdict_with_code(std::string_view text);

constexpr bool is_failure(Verdict verdict) {
    return verdict != Verdict::accepted && verdict != Verdict::skipped;
}

// All text in a result is valid UTF-8 without control characters, apart from line feeds and tabs.

// What came of one test.
struct TestResult {
    std::string name;
    std::string group;
    Verdict verdict = Verdict::skipped;
    double cpu_ms = 0;
    double wall_ms = 0;
    uint64_t memory_kib = 0;
    // One sentence, and the input, outputs or traceback that go with it.
    std::string message;
    Details details;
    // What stands for both in the student's view of a hidden test: the judge's own words, without data.
    std::string hidden_message;
    bool visible = false;
    // What a checker gave, in a problem that is scored by its checker.
    std::optional<double> score;
    std::optional<double> score_multiplier;
    // A word such as "prompt", for a mistake that the judge knows by name.
    std::string mistake;
    // Where the program crashed.
    std::vector<Note> notes;
    // "ValueError", where one was raised and not caught.
    std::string exception;
};

// The verdict and the points of one group of tests.
struct GroupResult {
    std::string name;
    Verdict verdict = Verdict::skipped;
    double score = 0;
    double max_score = 0;
    size_t passed = 0;
    size_t total = 0;
    bool visible = false;
};

// A small case that the submission fails. It is no test, so a student may see it.
struct Counterexample {
    std::string input;
    std::string expected;
    std::string actual;
    // "ValueError", where one was raised and not caught.
    std::string exception;
};

// A fault that showed itself when the program was run again on a case that it fails, or run with a small change.
struct Diagnosis {
    // A word such as "index", and the one sentence that belongs to it.
    std::string kind;
    std::string message;
    // A test's name, or "" for the counterexample.
    std::string test;
    // The test is hidden, so the student's view has nothing below this.
    bool hidden = false;
    // Line 0 where the place is not known.
    std::string file;
    size_t line = 0;
    std::string source;
    // In the words of the sanitizer or the exception.
    std::string particulars;
    // The small change that makes every test pass. Students do not see it.
    std::string change;
};

constexpr std::string_view small_change_kind = "small_change";

// The place, the sentence and the line of source, as they stand at the start of a result's details.
Details diagnosis_section(const Diagnosis& diagnosis);
// What is left of it in the student's view.
Diagnosis for_student(const Diagnosis& diagnosis);

// Which of a submission's files was taken for the main one.
struct Start {
    std::string file;
    // The others that could be meant. With any, the choice is a guess.
    std::vector<std::string> rivals;
    // The other source files that are no part of the program.
    std::vector<std::string> left_out;

    [[nodiscard]] bool is_guess() const { return !rivals.empty(); }
};

// "The main file is sum.py. Left out: test_sum.py."
std::string start_text(const Start& start);

// All that is known of one submission to one problem.
struct Result {
    std::string problem;
    std::string language;
    Verdict verdict = Verdict::judge_error;
    // Absent for a judge error.
    std::optional<double> score;
    double max_score = 0;
    // False when tests were skipped for want of an answer.
    bool complete = true;
    std::string message;
    Details details;
    // Set when `message` and `details` come from a hidden test: what a student sees instead.
    std::optional<std::string> hidden_message;
    Details hidden_details;
    std::vector<GroupResult> groups;
    std::vector<TestResult> tests;
    std::optional<Counterexample> counterexample;
    std::optional<Diagnosis> diagnosis;
    double time_scale = 1;
    // Where it was judged. Students do not see it.
    std::string machine;
    // Set for a JE that another host would give too. It is not stored.
    bool is_fault_of_problem = false;
    // Set for a JE that came of a full disk, or of too few descriptors or processes: worth another try. Not stored.
    bool is_host_shortage = false;
    // The compiler's, and those of the one test that `message` and `details` come from.
    std::vector<Note> notes;
    // Set where there was a choice between files.
    std::optional<Start> start;
};

enum class View { student, instructor };

// Grading gives the instructor's view. The student's has nothing left of the hidden tests' data.
Result in_view(Result result, View view);

// Rounds down to two decimals.
double round_score(double score);
// "40", "33.33".
std::string format_score(double score);

} // namespace judge
