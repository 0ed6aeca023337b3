#include "judge/explain/program_run.hpp"

#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/base/units.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {

std::string arguments_text(const std::vector<std::string>& arguments) {
    const auto needs_no_quotes = [](char c) { return is_name_character(c) || contains("-+=.,/:@%", {&c, 1}); };
    std::vector<std::string> words;
    for (const auto& argument : arguments) {
        const bool is_plain = !argument.empty() && std::ranges::all_of(argument, needs_no_quotes);
        words.push_back(is_plain ? argument : "'" + replace_all(argument, "'", "'\\''") + "'");
    }
    return printable_line(join(words, " "));
}

Details arguments_section(const std::vector<std::string>& arguments) {
    return arguments.empty() ? Details() : text_section("Arguments", arguments_text(arguments));
}

Explanation explain_exit_code(int expected, int actual) {
    return named_mistake("exit_code", "The program ended with the wrong exit code.",
                         fmt::format("The program ended with exit code {}; it must end with {}.", actual, expected));
}

Explanation explain_missing_file(std::string_view name, std::string_view expected) {
    auto explanation = named_mistake("missing_file", "The program did not write a file that it has to write.",
                                     fmt::format("The program did not write the file {}.", name));
    explanation.details = data_section(fmt::format("Expected in {}", name), expected);
    return explanation;
}

Explanation explain_irregular_file(std::string_view name) {
    return named_mistake("missing_file", "What the program had to write is not an ordinary file that can be read.",
                         fmt::format("{} is not an ordinary file that can be read; a link, a pipe or a folder does "
                                     "not count.",
                                     name));
}

Explanation explain_huge_file(std::string_view name, size_t limit) {
    const auto sentence = [&](std::string_view file) {
        return fmt::format("The program wrote more to {} than the {} that it may; look for a loop that never ends.",
                           file, format_size(limit));
    };
    return {Verdict::output_limit, sentence("a file"), sentence(name)};
}

Explanation about_file(std::string_view name, Explanation of_output, bool is_empty) {
    const auto& said = of_output.message.empty() ? of_output.hidden_message : of_output.message;
    of_output.message =
        is_empty ? fmt::format("The file {} is empty.", name) : fmt::format("The file {} is wrong. {}", name, said);
    of_output.hidden_message = "A file that the program has to write is wrong.";
    for (auto& section : of_output.details) {
        if (section.layout == Section::Layout::title) {
            section.heading = replace_all(section.heading, "your output", name);
        } else if (section.layout == Section::Layout::block && section.kind == Section::Kind::expected) {
            section.heading = fmt::format("Expected in {}", name);
        } else if (section.layout == Section::Layout::block && section.kind == Section::Kind::actual) {
            section.heading = fmt::format("Your {}", name);
        }
    }
    return of_output;
}

Explanation beside_prompts(Explanation explanation, const std::vector<std::string>& prompts) {
    if (explanation.mistake == "prompt" || explanation.mistake == "extra_text") {
        explanation.mistake = "extra_text";
        explanation.hidden_message = "The output holds the right answer, but also other text. A prompt is left out "
                                     "only if it is printed just before the program reads; end it with ':' or '?'.";
    }
    std::string lines;
    for (const auto& prompt : prompts) {
        lines.append(trim_end(prompt)).append("\n");
    }
    if (!prompts.empty()) {
        explanation.details += data_section("Left out as prompts", lines);
    }
    return explanation;
}

} // namespace judge
