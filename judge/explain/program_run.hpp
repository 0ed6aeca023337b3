#pragma once

#include "judge/explain/explanation.hpp"

// What a program is run with besides its input, and what it leaves besides its output.
namespace judge {

// As they would be typed in a shell.
std::string arguments_text(const std::vector<std::string>& arguments);
// Empty where there are none.
Details arguments_section(const std::vector<std::string>& arguments);

Explanation explain_exit_code(int expected, int actual);

// Each of these keeps the file's name from the sentence for a hidden test, as the name is part of the test.
Explanation explain_missing_file(std::string_view name, std::string_view expected);
Explanation explain_irregular_file(std::string_view name);
Explanation explain_huge_file(std::string_view name, size_t limit);
// Turns what was said of an output into the same of a file.
Explanation about_file(std::string_view name, Explanation of_output, bool is_empty);

// Adds what was taken for prompts to the explanation of a wrong output.
Explanation beside_prompts(Explanation explanation, const std::vector<std::string>& prompts);

} // namespace judge
