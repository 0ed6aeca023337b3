#include "judge/compare/output.hpp"

#include "judge/base/encoding.hpp"
#include "judge/base/text.hpp"
#include "judge/base/units.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace judge {
namespace {

// Reading mapped files this far, and then letting the pages go, keeps memory constant.
constexpr size_t stretch = 4 * mebibyte;

size_t common_length(const char* left, const char* right, size_t limit) {
    constexpr size_t short_run = 32;
    constexpr size_t block = 4096;
    size_t length = 0;
    while (length < std::min(limit, short_run) && left[length] == right[length]) {
        ++length;
    }
    if (length < short_run) {
        return length;
    }
    while (length + block <= limit && std::memcmp(left + length, right + length, block) == 0) {
        length += block;
    }
    return static_cast<size_t>(std::mismatch(left + length, left + limit, right + length).first - left);
}

std::string_view gap_at(std::string_view text, size_t offset) {
    size_t end = offset;
    while (end < text.size() && is_space(text[end])) {
        ++end;
    }
    return text.substr(offset, end - offset);
}

bool gaps_agree(std::string_view expected, std::string_view actual, Comparison::Mode mode) {
    if (mode == Comparison::Mode::tokens || expected == actual) {
        return true;
    }
    if (mode == Comparison::Mode::exact) {
        return replace_all(expected, "\r\n", "\n") == replace_all(actual, "\r\n", "\n");
    }
    const auto after_last_line_end = [](std::string_view gap) { return gap.substr(gap.rfind('\n') + 1); };
    return std::ranges::count(expected, '\n') == std::ranges::count(actual, '\n') &&
           after_last_line_end(expected) == after_last_line_end(actual);
}

bool words_agree(std::string_view expected, std::string_view actual, const Comparison& comparison) {
    if (expected == actual || (comparison.ignore_case && fold_case(expected) == fold_case(actual))) {
        return true;
    }
    const auto wanted = comparison.tolerance ? parse_number(expected) : std::nullopt;
    const auto found = wanted ? parse_number(actual) : std::nullopt;
    return found && is_close(*wanted, *found, *comparison.tolerance);
}

bool is_word_end(std::string_view text, size_t offset) {
    return offset == text.size() || is_space(text[offset]);
}

} // namespace

std::string_view word_at(std::string_view text, size_t offset) {
    size_t end = offset;
    while (!is_word_end(text, end)) {
        ++end;
    }
    return text.substr(offset, end - offset);
}

bool is_close(double expected, double actual, double tolerance) {
    // Neither 0.1 nor its neighbours are exact in binary, and an error of just the tolerance has to pass.
    const double rounding = tolerance > 0 ? 4e-16 * std::abs(expected) : 0;
    return std::isfinite(expected) && std::isfinite(actual) &&
           std::abs(expected - actual) <= tolerance * std::max(1.0, std::abs(expected)) + rounding;
}

// Both texts are gaps and words in turn. Equal stretches are skipped whole; at a difference, one gap and one word are
// compared by the rules.
std::optional<Difference> compare_output(const Bytes& expected_bytes, const Bytes& actual_bytes,
                                         const Comparison& comparison) {
    const auto expected = expected_bytes.view();
    const auto actual = actual_bytes.view();
    for (size_t e = 0, a = 0, released = 0;;) {
        const size_t limit = std::min({expected.size() - e, actual.size() - a, stretch});
        size_t same = common_length(expected.data() + e, actual.data() + a, limit);
        if (!is_word_end(expected, e + same) || !is_word_end(actual, a + same)) {
            while (same > 0 && !is_space(expected[e + same - 1])) {
                --same;
            }
        }
        while (same > 0 && is_space(expected[e + same - 1])) {
            --same;
        }
        e += same;
        a += same;

        const auto expected_gap = gap_at(expected, e);
        const auto actual_gap = gap_at(actual, a);
        const auto expected_word = word_at(expected, e + expected_gap.size());
        const auto actual_word = word_at(actual, a + actual_gap.size());
        if (!words_agree(expected_word, actual_word, comparison)) {
            return Difference{e + expected_gap.size(), a + actual_gap.size()};
        }
        const bool is_ignored = expected_word.empty() && comparison.mode != Comparison::Mode::exact;
        if (!is_ignored && !gaps_agree(expected_gap, actual_gap, comparison.mode)) {
            const size_t agreed =
                common_length(expected_gap.data(), actual_gap.data(), std::min(expected_gap.size(), actual_gap.size()));
            return Difference{e + agreed, a + agreed, true};
        }
        if (expected_word.empty()) {
            return std::nullopt;
        }
        e += expected_gap.size() + expected_word.size();
        a += actual_gap.size() + actual_word.size();
        if (e + a - released > stretch) {
            expected_bytes.release_pages();
            actual_bytes.release_pages();
            released = e + a;
        }
    }
}

} // namespace judge
