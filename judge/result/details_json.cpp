#include "judge/result/details_json.hpp"

#include <algorithm>
#include <stdexcept>

namespace judge {
namespace {

// A kind or a layout that only a later version knows reads as plain text.
Section blank_section(const Json& kind, const Json& layout, const Json& heading) {
    return {kind_with_name(kind.text()).value_or(Section::Kind::text),
            layout_with_name(layout.text()).value_or(Section::Layout::verbatim), heading.text()};
}

size_t stored_count(const Json& json) {
    return static_cast<size_t>(std::clamp(json.number(), 0.0, 1e15));
}

Details read_sections(const Json& sections) {
    Details details;
    for (const auto& json : sections.items()) {
        details.push_back(blank_section(json["kind"], json["layout"], json["heading"]));
        details.back().text = json["text"].text();
    }
    return details;
}

Details read_outline(const Json& outline, std::string_view text) {
    Details details;
    for (const auto& json : outline.items()) {
        const auto fields = json.items();
        if (fields.size() < 4) {
            throw std::runtime_error("a section of a stored result is cut short");
        }
        const auto shown = text.substr(0, stored_count(fields[3]));
        text.remove_prefix(shown.size());
        details.push_back(blank_section(fields[0], fields[1], fields[2]));
        restore_text(details.back(), shown);
    }
    return details;
}

} // namespace

Json sections_json(const Details& details) {
    return Json::array(details, [](const Section& section) {
        return Json::object({{"kind", kind_name(section.kind)},
                             {"layout", layout_name(section.layout)},
                             {"heading", section.heading},
                             {"text", section.text}});
    });
}

Json outline_json(const Details& details) {
    return Json::array(details, [](const Section& section) {
        auto fields = Json::array();
        fields.push(kind_name(section.kind));
        fields.push(layout_name(section.layout));
        fields.push(section.heading);
        fields.push(section_text(section).size());
        return fields;
    });
}

Details details_from_json(const std::string& text, const Json& sections, const Json& outline) {
    auto details = !outline.is_null()    ? read_outline(outline, text)
                   : !sections.is_null() ? read_sections(sections)
                                         : Details();
    if (details_text(details) != text) {
        return plain_section(text);
    }
    return details;
}

Json notes_json(const std::vector<Note>& notes) {
    return Json::array(notes, [](const Note& note) {
        return Json::object(
            {{"file", note.file}, {"line", note.line}, {"message", note.message}, {"origin", note.origin}});
    });
}

std::vector<Note> notes_from_json(const Json& json) {
    std::vector<Note> notes;
    for (const auto& note : json.is_null() ? std::vector<Json>() : json.items()) {
        notes.push_back(
            {note["file"].text(), stored_count(note["line"]), note["message"].text(), note["origin"].text()});
    }
    return notes;
}

} // namespace judge
