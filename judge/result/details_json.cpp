#include "judge/result/details_json.hpp"

#include "judge/base/text.hpp"
#include "judge/base/units.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

// A kind or a layout that only a later version knows reads as plain text.
Section blank_section(std::string_view kind, std::string_view layout, std::string_view heading) {
    return {kind_with_name(kind).value_or(Section::Kind::text),
            layout_with_name(layout).value_or(Section::Layout::verbatim), std::string(heading)};
}

Details read_sections(const Json& sections) {
    Details details;
    for (const auto& json : sections.items()) {
        details.push_back(blank_section(json["kind"].text(), json["layout"].text(), json["heading"].text()));
        details.back().text = json["text"].text();
    }
    return details;
}

Details read_outline(std::string_view outline, std::string_view text) {
    Details details;
    for (const auto line : split_lines(outline)) {
        const auto fields = split(line, '\t');
        if (fields.size() < 4) {
            return {};
        }
        const auto shown = text.substr(0, static_cast<size_t>(parse_integer(fields[3]).value_or(0)));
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
    std::string outline;
    for (const auto& section : details) {
        outline += fmt::format("{}\t{}\t{}\t{}\n", kind_name(section.kind), layout_name(section.layout),
                               section.heading, section_text(section).size());
    }
    return outline;
}

Details details_from_json(const std::string& text, const Json& sections, const Json& outline) {
    auto details = !outline.is_null()    ? read_outline(outline.text(), text)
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
        notes.push_back({note["file"].text(),
                         static_cast<size_t>(std::clamp(note["line"].number(), 0.0, double{INT32_MAX})),
                         note["message"].text(), note["origin"].text()});
    }
    return notes;
}

} // namespace judge
