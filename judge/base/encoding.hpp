#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace judge {

// Takes one character off the front of non-empty text. A byte that is not UTF-8 is taken alone, and gives nothing.
std::optional<char32_t> take_character(std::string_view& text);
void append_utf8(std::string& text, char32_t character);
bool is_utf8(std::string_view text);
size_t count_characters(std::string_view text);

// Lower case for every script, not only ASCII. Bytes that are not UTF-8 stay as they are. Sites store these as keys,
// so it must go on mapping one character at a time: Unicode's full folding would change "ß", "İ" and a final "ς".
std::string fold_case(std::string_view text);

// Latin letters as ASCII spells them: "Łødź" gives "Lodz", and "ß" gives "ss". All else stays, combining marks too.
std::string without_accents(std::string_view text);

// Unicode's normal form C, in which an accented letter is one character where there is one for it.
std::string composed(std::string_view text);

// `encoding` is one of ICU's names, such as "cp437". What is not valid in it becomes U+FFFD.
std::string to_utf8(std::string_view bytes, const char* encoding);

// Whatever an editor saved, as UTF-8 with LF line ends and no byte-order mark. It may have been UTF-8, UTF-16,
// UTF-32 or Windows-1252, with CRLF or CR.
std::string decode_text(std::string_view bytes);

// The same for test data, which is touched less: other single-byte encodings and a lone CR stay, and so does
// everything in binary data. Gives nothing when the bytes are right as they are.
std::optional<std::string> decode_test_data(std::string_view bytes);

} // namespace judge
