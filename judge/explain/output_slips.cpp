#include "judge/explain/output_slips.hpp"

#include "judge/base/text.hpp"

#include <algorithm>
#include <span>

namespace judge {
namespace {

using Pieces = std::vector<std::string_view>;

bool is_in_word(char c) {
    return is_name_character(c) || (c & 0x80) != 0;
}

Pieces words_of(std::string_view text) {
    Pieces words;
    for (size_t at = 0, end = 0; at < text.size(); at = end + 1) {
        for (end = at; end < text.size() && !is_space(text[end]);) {
            ++end;
        }
        if (end > at) {
            words.push_back(text.substr(at, end - at));
        }
    }
    return words;
}

// The numbers, each with its sign and its decimals, and if `with_words` the runs of letters too.
Pieces values_of(std::string_view text, bool with_words) {
    const auto digit_at = [&](size_t at) { return at < text.size() && is_digit(text[at]); };
    Pieces values;
    for (size_t at = 0, end = 0; at < text.size(); at = end) {
        end = at + 1;
        if (digit_at(at) || ((text[at] == '-' || text[at] == '.') && digit_at(end))) {
            while (digit_at(end) || (digit_at(end + 1) && text[end] == '.')) {
                ++end;
            }
            values.push_back(text.substr(at, end - at));
        } else if (with_words && is_in_word(text[at])) {
            while (end < text.size() && is_in_word(text[end]) && !digit_at(end)) {
                ++end;
            }
            values.push_back(text.substr(at, end - at));
        }
    }
    return values;
}

// Without white space and the signs that only set values apart.
std::string without_punctuation(std::string_view text) {
    std::string rest(text);
    std::erase_if(rest, [](char c) { return is_space(c) || contains(".,:;!?'\"()[]", {&c, 1}); });
    return rest;
}

// Where the words end, counted without the white space.
std::vector<size_t> word_ends(const Pieces& words) {
    std::vector<size_t> ends;
    for (const auto word : words) {
        ends.push_back((ends.empty() ? 0 : ends.back()) + word.size());
    }
    return ends;
}

// "first" or "last" if `longer` is `shorter` with one more word there; else "".
std::string_view side_of_extra(const Pieces& shorter, const Pieces& longer) {
    if (shorter.empty() || longer.size() != shorter.size() + 1) {
        return "";
    }
    const bool is_last = std::ranges::equal(shorter, std::span(longer).first(shorter.size()));
    return is_last ? "last" : std::ranges::equal(shorter, std::span(longer).last(shorter.size())) ? "first" : "";
}

} // namespace

bool differs_in_gaps(std::string_view expected, std::string_view actual) {
    const auto is_visible = [](char c) { return !is_space(c); };
    std::string first;
    std::string second;
    std::ranges::copy_if(expected, std::back_inserter(first), is_visible);
    std::ranges::copy_if(actual, std::back_inserter(second), is_visible);
    if (first != second) {
        return false;
    }
    // "1 23" for "12 3" is more likely to be two wrong numbers.
    const auto wanted = word_ends(words_of(expected));
    const auto found = word_ends(words_of(actual));
    // So may "12" for "1 2" be one.
    return std::max(wanted.size(), found.size()) > 2 &&
           (std::ranges::includes(wanted, found) || std::ranges::includes(found, wanted));
}

std::string_view needless_word(std::string_view expected, std::string_view actual, size_t offset) {
    const auto wanted = values_of(expected, true);
    const auto rest = actual.substr(offset, actual.find('\n', offset) - offset);
    const auto words = words_of(rest);
    const auto is_foreign = [&](std::string_view word) {
        return is_in_word(word[0]) && !is_digit(word[0]) && !contains(to_lower(expected), to_lower(word));
    };
    const size_t numbers = values_of(expected, false).size();
    if (words.size() < 2 || !is_foreign(words[0]) || numbers == 0 || values_of(actual, false).size() < numbers ||
        values_of(actual, true).size() < wanted.size() + 2) {
        return "";
    }
    return words[0];
}

Explanation name_the_slip(std::string_view expected, std::string_view actual) {
    const auto wanted = words_of(expected);
    auto found = words_of(actual);
    std::string cleaned(actual);
    if (std::erase_if(cleaned, [](char c) { return c == '\xff' || (c >= 0 && c < ' ' && !is_space(c)); }) > 0 &&
        words_of(cleaned) == wanted) {
        return named_mistake("stray_character", "The output is right but for a character that is no text, such as EOF "
                                                "or the zero that ends a string.");
    }
    const auto values = values_of(expected, true);
    if (!values.empty() && values == values_of(actual, true) &&
        without_punctuation(expected) == without_punctuation(actual)) {
        return named_mistake("punctuation", "Only the punctuation differs from the expected output.");
    }
    const auto is_number = [](std::string_view word) { return values_of(word, false) == Pieces{word}; };
    if (!wanted.empty() && std::ranges::all_of(wanted, is_number) && values_of(actual, false) == wanted &&
        std::ranges::any_of(actual, [](char c) { return is_in_word(c) && !is_digit(c); })) {
        return named_mistake("extra_text",
                             "The output holds the right numbers, but also other text; print only the answer.");
    }
    if (const auto side = side_of_extra(found, wanted); !side.empty()) {
        return named_mistake("missing_value",
                             "The output is right, except that its " + std::string(side) + " value is missing.");
    }
    // Of two answers where one is due, one may be right by chance.
    if (const auto side = side_of_extra(wanted, found); !side.empty() && wanted.size() > 1) {
        return named_mistake("extra_value",
                             "The output is right, except that its " + std::string(side) + " value is one too many.");
    }
    auto sorted = wanted;
    std::ranges::sort(sorted);
    std::ranges::sort(found);
    // In a drawing, or among a few answers that repeat, the same pieces come by chance.
    const bool are_distinct = std::ranges::adjacent_find(sorted) == sorted.end();
    return sorted == found && are_distinct && wanted != words_of(actual)
               ? named_mistake("order", "The output has the right values, but in another order.")
               : Explanation{Verdict::wrong_answer};
}

} // namespace judge
