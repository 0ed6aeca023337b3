#include "judge/base/display.hpp"

#include "judge/base/encoding.hpp"
#include "judge/base/text.hpp"

#include <fmt/format.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

namespace judge {
namespace {

bool within(char32_t c, char32_t first, char32_t last) {
    return c >= first && c <= last;
}

bool is_unsafe(char32_t c) {
    return (c < 0x20 && c != '\n' && c != '\t') || within(c, 0x7F, 0x9F) || within(c, 0x2028, 0x202E) ||
           within(c, 0x2066, 0x2069) || within(c, 0xFFFE, 0xFFFF);
}

bool is_unsafe_on_a_line(char32_t c) {
    return c < 0x20 || is_unsafe(c);
}

bool is_hard_to_see(char32_t c) {
    return is_unsafe(c) || c == '\t' || c == 0xA0 || c == 0xAD || within(c, 0x2000, 0x200F) || c == 0x202F ||
           within(c, 0x205F, 0x2064) || c == 0x3000 || c == 0xFEFF;
}

std::string escape(std::string_view text, bool (*needs_escape)(char32_t)) {
    std::string shown;
    shown.reserve(text.size());
    while (!text.empty()) {
        const auto byte = static_cast<unsigned char>(text.front());
        const auto character = take_character(text);
        if (character && !needs_escape(*character)) {
            append_utf8(shown, *character);
        } else if (byte == '\n' || byte == '\r' || byte == '\t') {
            shown += byte == '\n' ? "\\n" : byte == '\r' ? "\\r" : "\\t";
        } else if (character && *character >= 0x80) {
            shown += fmt::format("\\u{:04x}", static_cast<unsigned>(*character));
        } else {
            shown += fmt::format("\\x{:02x}", byte);
        }
    }
    return shown;
}

size_t columns_of(UChar32 c) {
    // Everything before the combining accents takes one, even the soft hyphen.
    if (c < 0x300) {
        return 1;
    }
    const auto jamo = u_getIntPropertyValue(c, UCHAR_HANGUL_SYLLABLE_TYPE);
    if ((U_GET_GC_MASK(c) & (U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CF_MASK)) != 0 || jamo == U_HST_VOWEL_JAMO ||
        jamo == U_HST_TRAILING_JAMO) {
        return 0;
    }
    const auto width = u_getIntPropertyValue(c, UCHAR_EAST_ASIAN_WIDTH);
    return width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2 : 1;
}

} // namespace

std::string printable(std::string_view text) {
    return escape(text, is_unsafe);
}

std::string printable_line(std::string_view text) {
    return escape(text, is_unsafe_on_a_line);
}

std::string spelled_out(std::string_view text) {
    return escape(text, is_hard_to_see);
}

std::string_view first_bytes(std::string_view text, size_t limit) {
    for (int i = 0; i < 3 && limit > 0 && limit < text.size() && U8_IS_TRAIL(text[limit]); ++i) {
        --limit;
    }
    return text.substr(0, limit);
}

std::string_view last_bytes(std::string_view text, size_t limit) {
    return text.size() <= limit ? text : text.substr(first_bytes(text, text.size() - limit).size());
}

std::string excerpt(std::string_view text, size_t most_lines, size_t most_bytes) {
    auto kept = first_bytes(text, most_bytes);
    size_t lines = 0;
    for (size_t at = 0; at < kept.size(); ++at) {
        if (kept[at] == '\n' && ++lines == most_lines) {
            kept = kept.substr(0, at + 1);
        }
    }
    if (kept.size() == text.size()) {
        return std::string(text);
    }
    return fmt::format("{}{}[{} more]\n", kept, kept.ends_with('\n') ? "" : "\n",
                       count_of(text.size() - kept.size(), "byte"));
}

std::string in_quotes(std::string_view text, size_t limit) {
    const auto kept = first_bytes(text, limit);
    return fmt::format("'{}{}'", printable_line(spelled_out(kept)), kept.size() < text.size() ? "..." : "");
}

std::string in_ascii_quotes(std::string_view text, size_t limit) {
    return escape(in_quotes(text, limit), [](char32_t c) { return c >= 0x80; });
}

size_t display_width(std::string_view text) {
    size_t width = 0;
    while (!text.empty()) {
        width += columns_of(static_cast<UChar32>(take_character(text).value_or('?')));
    }
    return width;
}

} // namespace judge
