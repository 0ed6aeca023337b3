#pragma once

#include "judge/base/json.hpp"

// Reads JSON that others wrote, in which anything may be absent or of another type.
namespace judge::federation {

// Null for text that is no JSON, or is nested too deeply to be copied.
Json parse_document(std::string_view text);

// A string, or the digits of a whole number, since some servers write ids so. Otherwise "".
std::string text_of(const Json& value);
std::optional<double> number_of(const Json& value);
// None unless it is an array.
std::vector<Json> items_of(const Json& value);
// The texts of an array, or the one text that stands in its place.
std::vector<std::string> texts_of(const Json& value);
bool lists(const Json& value, std::string_view text);
// Some providers put the word in quotes.
bool is_true(const Json& value);

} // namespace judge::federation
