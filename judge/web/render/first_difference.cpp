#include "judge/web/render/first_difference.hpp"

#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/base/units.hpp"

#include <algorithm>
#include <cmath>

namespace judge::web {
namespace {

bool is_in_a_word(char c) {
    return is_name_character(c) || c == '.' || static_cast<unsigned char>(c) >= 0x80;
}

bool are_nearly_equal(std::string_view one, std::string_view other) {
    const auto first = parse_number(one);
    const auto second = parse_number(other);
    return first && second && contains(one, ".") &&
           std::abs(*first - *second) <= 1e-6 * std::max(1.0, std::abs(*first));
}

std::optional<std::pair<Stretch, Stretch>> first_other_word(std::string_view expected, std::string_view actual,
                                                            bool is_lenient) {
    const auto next = [&](std::string_view text, Stretch last) {
        const size_t start = last.start + last.size;
        return word_from(text, is_lenient ? std::min(text.find_first_not_of(" \n", start), text.size()) : start);
    };
    for (auto wanted = next(expected, {}), found = next(actual, {}); wanted.size + found.size > 0;
         wanted = next(expected, wanted), found = next(actual, found)) {
        const auto one = expected.substr(wanted.start, wanted.size);
        const auto other = actual.substr(found.start, found.size);
        if (one != other && !(is_lenient && are_nearly_equal(one, other))) {
            // In a long word, the eye needs the place itself.
            constexpr size_t longest_marked_whole = 12;
            const auto agreeing = static_cast<size_t>(std::ranges::mismatch(one, other).in1 - one.begin());
            const size_t skipped = agreeing > longest_marked_whole ? first_bytes(one, agreeing).size() : 0;
            return std::pair(Stretch{wanted.start + skipped, wanted.size - skipped},
                             Stretch{found.start + skipped, found.size - skipped});
        }
    }
    return std::nullopt;
}

} // namespace

Stretch word_from(std::string_view text, size_t start) {
    size_t end = std::min(start + 1, text.size());
    while (end < text.size() && is_in_a_word(text[start]) && is_in_a_word(text[end])) {
        ++end;
    }
    return {start, end - start};
}

std::optional<std::pair<Stretch, Stretch>> first_difference(std::string_view expected, std::string_view actual) {
    const auto found = first_other_word(expected, actual, true);
    return found ? found : first_other_word(expected, actual, false);
}

} // namespace judge::web
