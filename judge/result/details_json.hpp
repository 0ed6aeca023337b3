#pragma once

#include "judge/base/json.hpp"
#include "judge/result/details.hpp"

namespace judge {

// The published list of sections, each with its text.
Json sections_json(const Details& details);

// A stored result has to hold its details as plain text, for earlier versions to read. So as not to hold the text
// twice, it adds only an outline: the kind, layout and heading of each section, and its length in that text.
Json outline_json(const Details& details);

// Either list may be null. Where neither gives back exactly `text`, as for a result of an earlier or a later version,
// the text is one plain section.
Details details_from_json(const std::string& text, const Json& sections, const Json& outline);

Json notes_json(const std::vector<Note>& notes);
// None for null.
std::vector<Note> notes_from_json(const Json& json);

} // namespace judge
