#pragma once

#include "judge/base/json.hpp"
#include "judge/result/details.hpp"

namespace judge {

// The published list of sections, each with its text.
Json sections_json(const Details& details);

// A stored result has to hold its details as plain text, for earlier versions to read. So as not to hold the text
// twice, it adds only an outline: a line for each section with its kind, layout, heading and length in that text,
// between tabs. That is one string, because a result may have thousands of outlines and a string is quick to read.
Json outline_json(const Details& details);

// Either JSON may be null. Where neither gives back exactly `text`, as for a result of an earlier or a later version,
// the text is one plain section.
Details details_from_json(const std::string& text, const Json& sections, const Json& outline);

Json notes_json(const std::vector<Note>& notes);
// None for null.
std::vector<Note> notes_from_json(const Json& json);

} // namespace judge
