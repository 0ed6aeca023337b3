#include "judge/explain/wrong_output.hpp"

#include "judge/base/display.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/text.hpp"
#include "judge/base/units.hpp"
#include "judge/explain/near_miss.hpp"
#include "judge/explain/output_slips.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

// Hints compare the outputs again in other ways, which is only worth it for small ones.
constexpr size_t largest_hinted = mebibyte;

// The part of a line around an offset.
struct Spot {
    size_t line = 1;
    size_t column = 1;
    std::string before;
    std::string after;

    Spot(std::string_view text, size_t offset) {
        const auto earlier = text.substr(0, offset);
        const auto start = earlier.substr(earlier.rfind('\n') + 1);
        const auto rest = text.substr(offset, text.find('\n', offset) - offset);
        line += static_cast<size_t>(std::ranges::count(earlier, '\n'));
        column += count_characters(start);
        before = (last_bytes(start, 30).size() < start.size() ? "..." : "") + spelled_out(last_bytes(start, 30));
        after = visible_line(first_bytes(rest, 40)) + (rest.size() > 40 ? "..." : "");
        if (rest.empty()) {
            after = offset == text.size() ? "(end of output)" : "(end of line)";
        }
    }
};

Details pointer_to(const Spot& expected, const Spot& actual) {
    const size_t lead = std::max(display_width(expected.before), display_width(actual.before));
    const auto aligned = [&](const Spot& spot) {
        return std::string(lead - display_width(spot.before), ' ') + spot.before + spot.after;
    };
    const auto title =
        fmt::format("First difference, at line {}, column {} of your output", actual.line, actual.column);
    return line_section(Section::Kind::difference, title, "", Section::Layout::title) +
           line_section(Section::Kind::expected, "expected", aligned(expected), Section::Layout::subline) +
           line_section(Section::Kind::actual, "got", aligned(actual), Section::Layout::subline) +
           line_section(Section::Kind::difference, "", std::string(lead, ' ') + "^", Section::Layout::subline);
}

Explanation name_the_mistake(const Bytes& expected, const Bytes& actual, const Comparison& comparison) {
    if (expected.view().size() > largest_hinted || actual.view().size() > largest_hinted) {
        return {Verdict::wrong_answer};
    }
    if (trim(actual.view()).empty() && !trim(expected.view()).empty()) {
        return {Verdict::wrong_answer, "The program gave no output."};
    }
    const Comparison by_words{Comparison::Mode::tokens, comparison.ignore_case, comparison.tolerance};
    if (!compare_output(expected, actual, by_words) || differs_in_gaps(expected.view(), actual.view())) {
        return named_mistake("spacing", "Only the spaces or line ends differ from the expected output.");
    }
    if (!compare_output(expected, actual, {comparison.mode, true, comparison.tolerance})) {
        return named_mistake("case", "Only upper and lower case differ from the expected output.");
    }
    if (!compare_output(Bytes(composed(expected.view())), Bytes(composed(actual.view())), comparison)) {
        return named_mistake("accents", "Only the encoding of accents differs from the expected output: a letter with "
                                        "an accent can be one character, or the letter and then the accent.");
    }
    if (differs_in_decimals(expected.view(), actual.view())) {
        return named_mistake("rounding",
                             "Only the rounding differs from the expected output; check the number of decimals.");
    }
    if (auto [bare, had_prompt] = without_labels(actual.view());
        !trim(bare).empty() && !compare_output(expected, Bytes(std::move(bare)), by_words)) {
        return had_prompt
                   ? named_mistake(
                         "prompt",
                         "The output holds a prompt; read the input without asking for it, and print only the answer.")
                   : named_mistake("extra_text", "The output holds the right answer, but also a prompt, a label or "
                                                 "other text; print only the answer.");
    }
    return name_the_slip(expected.view(), actual.view());
}

std::string state_difference(std::string_view expected_word, std::string_view actual_word, size_t line) {
    if (actual_word.empty()) {
        return fmt::format("The output ends too soon: {} should follow.", in_quotes(expected_word));
    }
    if (expected_word.empty()) {
        return fmt::format("The output should have ended before {} on line {}.", in_quotes(actual_word), line);
    }
    return fmt::format("Line {} has {} where {} is expected.", line, in_quotes(actual_word), in_quotes(expected_word));
}

} // namespace

Explanation explain_wrong_output(const Bytes& expected, const Bytes& actual, const Difference& difference,
                                 const Comparison& comparison) {
    const auto expected_word = difference.in_spacing ? "" : word_at(expected.view(), difference.expected_at);
    const auto actual_word = difference.in_spacing ? "" : word_at(actual.view(), difference.actual_at);
    const auto agreeing =
        static_cast<size_t>(std::ranges::mismatch(expected_word, actual_word).in1 - expected_word.begin());
    const size_t inside = first_bytes(expected_word, agreeing).size();
    const Spot wanted(expected.view(), difference.expected_at + inside);
    const Spot found(actual.view(), difference.actual_at + inside);

    auto explanation = name_the_mistake(expected, actual, comparison);
    if (explanation.hidden_message.empty()) {
        explanation.hidden_message = "The output differs from the expected output.";
        explanation.message = difference.in_spacing
                                  ? fmt::format("The spacing on line {} is not as expected.", found.line)
                                  : state_difference(expected_word, actual_word, found.line);
    }
    if (const auto remark = spelling_remark(expected_word, actual_word); !remark.empty()) {
        explanation.message = (explanation.message.empty() ? explanation.hidden_message : explanation.message) + remark;
    }
    explanation.details = expected_section(expected.view()) + output_section(actual.view());
    if (!actual.view().empty()) {
        explanation.details += pointer_to(wanted, found);
    }
    return explanation;
}

} // namespace judge
