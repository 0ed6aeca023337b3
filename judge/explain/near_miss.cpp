#include "judge/explain/near_miss.hpp"

#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/base/units.hpp"
#include "judge/compare/output.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <fmt/format.h>

namespace judge {
namespace {

std::vector<std::string_view> words_between(std::string_view text, std::string_view gaps) {
    std::vector<std::string_view> words;
    for (size_t at = text.find_first_not_of(gaps); at != std::string_view::npos;) {
        const size_t end = text.find_first_of(gaps, at);
        words.push_back(text.substr(at, end - at));
        at = text.find_first_not_of(gaps, end);
    }
    return words;
}

constexpr std::string_view spaces = " \t\r\n";
constexpr std::string_view spaces_and_punctuation = " \t\r\n()[]{},:='\"";

bool is_same_word(std::string_view expected, std::string_view actual) {
    const auto first = parse_number(expected);
    const auto second = parse_number(actual);
    // Six digits are what C++ prints of a float.
    return to_lower(expected) == to_lower(actual) ||
           (first && second && is_close(*first, *second, contains(expected, ".") ? 1e-5 : 0));
}

bool is_sequence(const Value& value) {
    return value.kind == Value::Kind::list || value.kind == Value::Kind::tuple;
}

size_t decimals_of(std::string_view number) {
    const size_t point = number.find('.');
    return point == std::string_view::npos ? 0 : number.size() - point - 1;
}

bool has_other_decimals(std::string_view expected, std::string_view actual) {
    const auto first = parse_number(expected);
    const auto second = parse_number(actual);
    if (!first || !second || decimals_of(expected) == decimals_of(actual) ||
        expected.find_first_of("eE") != std::string_view::npos ||
        actual.find_first_of("eE") != std::string_view::npos) {
        return false;
    }
    // A whole number or a zero where more is expected is as likely to come from integer division.
    if (*first != *second && (decimals_of(actual) == 0 || *second == 0)) {
        return false;
    }
    const auto fewest = static_cast<double>(std::min(decimals_of(expected), decimals_of(actual)));
    return std::abs(*first - *second) <= 0.5000001 * std::pow(10.0, -fewest);
}

bool asks_for_input(std::string_view text) {
    constexpr std::array requests{"enter ", "input", "give ", "type ", "please ", "geef ", "voer ", "what ", "how "};
    const auto start = to_lower(text.substr(0, 10));
    return std::ranges::any_of(requests, [&](const char* request) { return start.starts_with(request); });
}

} // namespace

std::string misspelling_of(std::string_view name, const std::vector<std::string>& defined) {
    const auto plain = [](std::string_view word) { return replace_all(to_lower(word.substr(0, 80)), "_", ""); };
    const auto wanted = plain(name);
    std::string best;
    size_t best_distance = std::min<size_t>(wanted.size() / 4, 2) + 1;
    for (const auto& candidate : defined) {
        if (const size_t distance = edit_distance(wanted, plain(candidate)); distance < best_distance) {
            best = candidate;
            best_distance = distance;
        }
    }
    return best;
}

bool holds_value(std::string_view printed, const Value& value) {
    const auto text = to_string(value);
    const auto parts = words_between(text, spaces_and_punctuation);
    size_t found = 0;
    for (const auto word : words_between(printed.substr(0, mebibyte), spaces_and_punctuation)) {
        found += found < parts.size() && is_same_word(parts[found], word) ? 1 : 0;
    }
    return !parts.empty() && found == parts.size();
}

bool is_same_but_for_type(const Value& expected, const Value& actual) {
    if ((is_sequence(expected) && is_sequence(actual)) ||
        (expected.kind == Value::Kind::map && actual.kind == Value::Kind::map)) {
        return std::ranges::equal(expected.items, actual.items, is_same_but_for_type);
    }
    if (expected.kind == actual.kind) {
        return expected == actual;
    }
    if (expected.kind == Value::Kind::text || actual.kind == Value::Kind::text) {
        const auto written = [](const Value& value) {
            return replace_all(to_lower(value.kind == Value::Kind::text ? value.text : to_string(value)), " ", "");
        };
        return written(expected) == written(actual);
    }
    if (expected.kind == Value::Kind::integer && actual.kind == Value::Kind::real) {
        constexpr double exact_below = 9e15;
        return std::abs(actual.real) < exact_below && static_cast<double>(expected.integer) == actual.real;
    }
    return expected.kind == Value::Kind::boolean && actual.kind == Value::Kind::integer &&
           expected.integer == actual.integer;
}

bool is_of_another_sort(const Value& expected, const Value& actual) {
    using enum Value::Kind;
    const auto is_plain = [](Value::Kind kind) { return kind != none && kind != other && kind != object; };
    const auto sort = [](Value::Kind kind) { return kind == boolean || kind == real ? integer : kind; };
    return is_plain(expected.kind) && is_plain(actual.kind) && sort(expected.kind) != sort(actual.kind);
}

bool is_rounded(const Value& expected, const Value& actual) {
    if (expected.kind != Value::Kind::real || actual.kind != Value::Kind::real) {
        return expected.items.empty()
                   ? expected == actual
                   : expected.kind == actual.kind && std::ranges::equal(expected.items, actual.items, is_rounded);
    }
    // A whole number is as likely to come from integer division.
    const bool is_whole = actual.real == std::round(actual.real);
    return is_close(expected.real, actual.real, 1e-9) ||
           (!is_whole && std::ranges::any_of(std::array{1e1, 1e2, 1e3, 1e4, 1e5, 1e6}, [&](double scale) {
               return is_close(std::round(expected.real * scale) / scale, actual.real, 1e-12);
           }));
}

bool differs_by_float_error(const Value& expected, const Value& actual) {
    if (expected.kind == Value::Kind::real && actual.kind == Value::Kind::real) {
        return expected.real == actual.real || is_close(expected.real, actual.real, 1e-13);
    }
    return expected.items.empty() ? expected == actual
                                  : expected.kind == actual.kind &&
                                        std::ranges::equal(expected.items, actual.items, differs_by_float_error);
}

std::string spelling_remark(std::string_view expected, std::string_view actual) {
    constexpr size_t context = 12;
    const auto agreeing = static_cast<size_t>(std::ranges::mismatch(expected, actual).in1 - expected.begin());
    const auto is_foreign = [&](std::string_view text) {
        return agreeing < text.size() && (text[agreeing] & 0x80) != 0;
    };
    const auto shown = [&](std::string_view text) {
        return in_ascii_quotes(text.substr(first_bytes(text, agreeing - std::min(agreeing, context)).size()),
                               2 * context);
    };
    if (!is_foreign(expected) && !is_foreign(actual)) {
        return "";
    }
    return fmt::format(" Character by character, that is {} for {}.", shown(actual), shown(expected));
}

bool differs_in_decimals(std::string_view expected, std::string_view actual) {
    return std::ranges::equal(words_between(expected, spaces), words_between(actual, spaces),
                              [](std::string_view first, std::string_view second) {
                                  return first == second || has_other_decimals(first, second);
                              });
}

BareOutput without_labels(std::string_view output) {
    constexpr size_t longest_label = 120;
    BareOutput bare;
    for (auto line : split_lines(output)) {
        while (!(line = trim(line)).empty() && to_lower(line[0]) >= 'a' && to_lower(line[0]) <= 'z') {
            const size_t end = line.substr(0, longest_label).find_first_of(":?>=");
            const bool asks = asks_for_input(line) || (end != std::string_view::npos && line[end] == '?');
            if (end == std::string_view::npos && !asks) {
                break;
            }
            bare.had_prompt = bare.had_prompt || asks;
            line.remove_prefix(end == std::string_view::npos ? line.size() : end + 1);
        }
        bare.text.append(line).append("\n");
    }
    return bare;
}

} // namespace judge
