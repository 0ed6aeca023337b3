#include "judge/result/details.hpp"

#include "judge/base/display.hpp"
#include "judge/base/text.hpp"

#include <algorithm>
#include <array>
#include <fmt/format.h>

namespace judge {
namespace {

constexpr auto kind_names =
    std::to_array<std::string_view>({"text", "gap", "input", "expected", "actual", "data", "call", "log", "transcript",
                                     "difference", "diagnosis", "jury"});
constexpr auto layout_names = std::to_array<std::string_view>({"verbatim", "block", "line", "title", "subline"});

constexpr std::string_view section_indent = "  ";

template <typename Enum, size_t count>
std::optional<Enum> value_with_name(const std::array<std::string_view, count>& names, std::string_view name) {
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
}

// What stands before the text of a line. It is padded, so that the values of a call stand under each other.
std::string line_label(const Section& section) {
    return fmt::format("{}{:<9} ", section.layout == Section::Layout::subline ? section_indent : "",
                       section.heading.empty() ? "" : section.heading + ":");
}

} // namespace

Details& operator+=(Details& details, Details more) {
    details.insert(details.end(), std::move_iterator(more.begin()), std::move_iterator(more.end()));
    return details;
}

Details operator+(Details first, Details second) {
    first += std::move(second);
    return first;
}

Details plain_section(std::string_view text) {
    return text.empty() ? Details() : Details{Section{.text = printable(text)}};
}

Details block_section(Section::Kind kind, std::string_view heading, std::string_view text) {
    return {{kind, Section::Layout::block, printable_line(heading),
             printable(text) + (text.empty() || text.ends_with('\n') ? "" : "\n")}};
}

Details line_section(Section::Kind kind, std::string_view heading, std::string_view text, Section::Layout layout) {
    return {{kind, layout, printable_line(heading), printable(text)}};
}

Details paragraphs(std::initializer_list<Details> parts) {
    Details all;
    for (const auto& part : parts) {
        if (!all.empty() && !part.empty()) {
            all.push_back({.kind = Section::Kind::gap, .text = "\n"});
        }
        all += part;
    }
    return all;
}

std::string section_text(const Section& section) {
    switch (section.layout) {
    case Section::Layout::verbatim:
        return section.text;
    case Section::Layout::title:
        return section.heading + ":\n";
    case Section::Layout::block: {
        auto text = section.heading + (section.text.empty() ? ": nothing\n" : ":\n");
        for (const auto line : split_lines(section.text)) {
            text.append(line.empty() ? "" : section_indent).append(line).append("\n");
        }
        return text;
    }
    default:
        return line_label(section) + section.text + "\n";
    }
}

std::string details_text(const Details& details) {
    std::string text;
    for (const auto& section : details) {
        text += section_text(section);
    }
    return text;
}

void restore_text(Section& section, std::string_view shown) {
    const auto after = [](std::string_view text, size_t length) { return text.substr(std::min(length, text.size())); };
    section.text.clear();
    if (section.layout == Section::Layout::verbatim) {
        section.text = shown;
    } else if (section.layout == Section::Layout::block) {
        for (const auto line : split_lines(after(shown, shown.find('\n', section.heading.size()) + 1))) {
            section.text.append(after(line, section_indent.size())).append("\n");
        }
    } else if (section.layout != Section::Layout::title) {
        section.text = after(shown.substr(0, shown.size() - 1), line_label(section).size());
    }
}

std::string_view kind_name(Section::Kind kind) {
    return kind_names.at(static_cast<size_t>(kind));
}

std::string_view layout_name(Section::Layout layout) {
    return layout_names.at(static_cast<size_t>(layout));
}

std::optional<Section::Kind> kind_with_name(std::string_view name) {
    return value_with_name<Section::Kind>(kind_names, name);
}

std::optional<Section::Layout> layout_with_name(std::string_view name) {
    return value_with_name<Section::Layout>(layout_names, name);
}

} // namespace judge
