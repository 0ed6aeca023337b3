#include "judge/base/encoding.hpp"

#include "judge/base/text.hpp"
#include "judge/base/utf8_locale.hpp"

#include <algorithm>
#include <array>
#include <iconv.h>
#include <stdexcept>
#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>
#include <unicode/uscript.h>
#include <unicode/utf8.h>

namespace judge {
namespace {

using namespace std::literals;

constexpr auto utf8_mark = "\xEF\xBB\xBF"sv;

// Gives nothing unless the bytes begin with the byte-order mark of UTF-16 or UTF-32.
std::optional<std::string> from_marked_encoding(std::string_view bytes) {
    const auto start = bytes.substr(0, 4);
    int32_t unit = 0;
    UErrorCode status = U_ZERO_ERROR;
    const char* encoding =
        ucnv_detectUnicodeSignature(start.data(), static_cast<int32_t>(start.size()), &unit, &status);
    // ICU knows other marks too, but ordinary data can begin with those: UTF-7's is "+/v8".
    if (encoding == nullptr || !(contains(encoding, "UTF-16") || contains(encoding, "UTF-32"))) {
        return std::nullopt;
    }
    // A tool that appends a line end to such a file leaves part of a character.
    return to_utf8(bytes.substr(0, bytes.size() - bytes.size() % unit), encoding);
}

// Gives nothing unless every other byte is mostly zero, which is how UTF-16 without a mark shows itself.
std::optional<std::string> from_unmarked_utf16(std::string_view bytes) {
    const auto sample = bytes.substr(0, 512);
    std::array<size_t, 2> zeros{};
    for (size_t i = 0; i < sample.size(); ++i) {
        zeros[i % 2] += sample[i] == 0 ? 1 : 0;
    }
    const auto [fewer, more] = std::minmax(zeros[0], zeros[1]);
    if (bytes.size() % 2 != 0 || more <= sample.size() / 4 || fewer > more / 16) {
        return std::nullopt;
    }
    return to_utf8(bytes, zeros[0] > zeros[1] ? "UTF-16BE" : "UTF-16LE");
}

// Keeps what already is UTF-8, for files that two editors have had a go at.
std::string from_windows_1252(std::string_view bytes) {
    std::array<std::string, 256> converted;
    std::string text;
    while (!bytes.empty()) {
        const auto byte = bytes.substr(0, 1);
        if (const auto character = take_character(bytes)) {
            append_utf8(text, *character);
            continue;
        }
        auto& known = converted[static_cast<unsigned char>(byte.front())];
        if (known.empty()) {
            known = to_utf8(byte, "windows-1252");
        }
        text += known;
    }
    return text;
}

// The C library's spelling of a character in ASCII, or "?". ICU has one too, in a library that is slow to load.
std::string spelling_in_ascii(std::string character) {
    const Utf8Locale with_its_spellings;
    std::array<char, 16> spelling{};
    char* from = character.data();
    char* to = spelling.data();
    size_t from_size = character.size();
    size_t to_size = spelling.size();
    const iconv_t converter = iconv_open("ASCII//TRANSLIT", "UTF-8");
    iconv(converter, &from, &from_size, &to, &to_size);
    iconv_close(converter);
    return from_size == 0 ? std::string(spelling.data(), to) : "?";
}

std::string without_mark_and_crlf(std::string_view text) {
    while (text.starts_with(utf8_mark)) {
        text.remove_prefix(utf8_mark.size());
    }
    auto unix_text = replace_all(text, "\r\n", "\n");
    // CRLF that was converted to CRLF once more.
    return contains(unix_text, "\r\n") ? replace_all(unix_text, "\r\n", "\n") : unix_text;
}

} // namespace

std::optional<char32_t> take_character(std::string_view& text) {
    const auto* bytes = reinterpret_cast<const uint8_t*>(text.data());
    size_t length = 0;
    UChar32 character = 0;
    U8_NEXT(bytes, length, text.size(), character);
    text.remove_prefix(character < 0 ? 1 : length);
    return character < 0 ? std::nullopt : std::optional<char32_t>(character);
}

void append_utf8(std::string& text, char32_t character) {
    std::array<uint8_t, U8_MAX_LENGTH> bytes{};
    size_t length = 0;
    U8_APPEND_UNSAFE(bytes, length, character);
    for (size_t i = 0; i < length; ++i) {
        text += static_cast<char>(bytes[i]);
    }
}

bool is_utf8(std::string_view text) {
    while (!text.empty()) {
        if (!take_character(text)) {
            return false;
        }
    }
    return true;
}

size_t count_characters(std::string_view text) {
    size_t count = 0;
    for (; !text.empty(); ++count) {
        take_character(text);
    }
    return count;
}

std::string fold_case(std::string_view text) {
    std::string folded;
    while (!text.empty()) {
        const char byte = text.front();
        const auto character = take_character(text);
        if (!character || *character < 0x80) {
            folded += to_lower(byte);
        } else {
            append_utf8(folded, u_tolower(static_cast<UChar32>(*character)));
        }
    }
    return folded;
}

std::string without_accents(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const auto before = text;
        const auto character = static_cast<UChar32>(take_character(text).value_or(0));
        const auto bytes = before.substr(0, before.size() - text.size());
        const bool is_latin = character >= 0x80 && uscript_hasScript(character, USCRIPT_LATIN) && u_isalpha(character);
        const auto spelling = is_latin ? spelling_in_ascii(std::string(bytes)) : "?";
        plain += spelling == "?" ? bytes : spelling;
    }
    return plain;
}

std::string composed(std::string_view text) {
    std::string normal;
    icu::StringByteSink<std::string> sink(&normal);
    UErrorCode status = U_ZERO_ERROR;
    // ICU makes it once too, but ThreadSanitizer cannot see how, and would report a race.
    static const auto* const normalizer = icu::Normalizer2::getNFCInstance(status);
    normalizer->normalizeUTF8(0, {text.data(), static_cast<int32_t>(text.size())}, sink, nullptr, status);
    return normal;
}

std::string to_utf8(std::string_view bytes, const char* encoding) {
    // ICU counts in 32 bits, and the text may grow threefold.
    if (bytes.size() > INT32_MAX / 3) {
        throw std::length_error("a text in "s + encoding + " is too large to convert; save it as UTF-8");
    }
    const icu::UnicodeString decoded(bytes.data(), static_cast<int32_t>(bytes.size()), encoding);
    if (decoded.isBogus()) {
        throw std::runtime_error("cannot convert text from "s + encoding);
    }
    std::string text;
    decoded.toUTF8String(text);
    return text;
}

std::string decode_text(std::string_view bytes) {
    auto wide = from_marked_encoding(bytes);
    if (!wide) {
        wide = from_unmarked_utf16(bytes);
    }
    auto text = without_mark_and_crlf(wide ? *wide : from_windows_1252(bytes));
    std::ranges::replace(text, '\r', '\n');
    if (text.ends_with('\x1A')) { // the end-of-file character of DOS
        text.pop_back();
    }
    return text;
}

std::optional<std::string> decode_test_data(std::string_view bytes) {
    if (const auto wide = from_marked_encoding(bytes)) {
        return without_mark_and_crlf(*wide);
    }
    const bool from_windows = bytes.starts_with(utf8_mark) || contains(bytes, "\r\n");
    if (!from_windows || contains(bytes, "\0"sv)) {
        return std::nullopt;
    }
    return without_mark_and_crlf(bytes);
}

} // namespace judge
