#pragma once

#include <string>
#include <string_view>
#include <vector>

// Tells what a program prints to ask for input from what it answers. docs/programs.md has the rule.
namespace judge {

// What a language's support code prints, when it is told to, each time that the program reads its standard input.
constexpr std::string_view read_mark = "\x1e\x05\x1f";
// It stops after so many.
constexpr size_t most_read_marks = 50'000;

std::string without_read_marks(std::string_view marked);

// One way to split an output: there is a prompt between each two answers, and an answer may be empty.
struct PromptReading {
    std::vector<std::string> answers{""};
    std::vector<std::string> prompts;

    [[nodiscard]] std::string text() const;
};

// For the reference. What is in doubt stays an answer, since all that is taken out here is no longer tested.
PromptReading strict_reading(std::string_view marked);

// For a submission, which passes if one of them does. They differ from each other, the likeliest comes first, and the
// whole output is among them.
std::vector<PromptReading> possible_readings(std::string_view marked);

// For text in which no reads are marked: takes out only requests such as "Enter a number:" at the starts of lines.
PromptReading reading_by_wording(std::string_view text);

// Whether a written answer is the reference's, with prompts in any words wherever that has one.
bool holds_other_prompts(std::string_view written, const PromptReading& reference);

} // namespace judge
