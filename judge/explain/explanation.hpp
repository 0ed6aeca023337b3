#pragma once

#include "judge/result/result.hpp"

namespace judge {

// Why a test failed, in a student's words.
struct Explanation {
    Verdict verdict = Verdict::accepted;
    // One sentence that holds nothing of the test, nor of what the program made of it.
    std::string hidden_message;
    // One sentence with the particulars; empty where there are none.
    std::string message;
    Details details;
    // A word for the mistake, if it has a name.
    std::string mistake;
    std::vector<Note> notes;
    // The type of an exception that nothing caught.
    std::string exception;
};

// A wrong answer with a name; docs/feedback.md lists them.
Explanation named_mistake(std::string mistake, std::string hidden_message, std::string message = "");

// Puts an explanation into a test's result, as safe text.
void record(const Explanation& explanation, TestResult& test);

// A heading and indented lines, cut to a readable length. Data also shows its invisible characters.
Details input_section(std::string_view data);
Details expected_section(std::string_view data);
Details output_section(std::string_view data);
Details data_section(std::string_view heading, std::string_view data);
Details text_section(std::string_view heading, std::string_view text);
// The same for a log, whose end matters most. Empty when the log is.
Details log_section(std::string_view heading, std::string_view log);

// Spelled out, and with a dot for each space at its end.
std::string visible_line(std::string_view line);

} // namespace judge
