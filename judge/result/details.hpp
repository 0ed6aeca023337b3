#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

// One part of an explanation, such as a test's input. The functions below make its text printable.
struct Section {
    // What it holds, for a page that shows some parts in a way of their own. No student sees one of the kind `jury`.
    enum class Kind { text, gap, input, expected, actual, data, call, log, transcript, difference, diagnosis, jury };
    // How it reads as plain text.
    enum class Layout {
        // The text as it is, without a heading.
        verbatim,
        // The heading, and under it the text's lines, indented.
        block,
        // The heading, and the text beside it.
        line,
        // The heading alone, above sublines.
        title,
        // A line that is indented under a title.
        subline
    };

    Kind kind = Kind::text;
    Layout layout = Layout::verbatim;
    std::string heading;
    std::string text;

    bool operator==(const Section&) const = default;
};

// What goes with the one sentence of a verdict. It becomes text or HTML only where it is shown.
using Details = std::vector<Section>;

Details& operator+=(Details& details, Details more);
Details operator+(Details first, Details second);

// Empty for empty text.
Details plain_section(std::string_view text);
// It is not cut: explain/explanation.hpp has the sections for text of any length.
Details block_section(Section::Kind kind, std::string_view heading, std::string_view text);
Details line_section(Section::Kind kind, std::string_view heading, std::string_view text,
                     Section::Layout layout = Section::Layout::line);
// The parts that are not empty, with a blank line between them.
Details paragraphs(std::initializer_list<Details> parts);

std::string section_text(const Section& section);
std::string details_text(const Details& details);

// The inverse of section_text: puts back the text of a section that was stored without it, from `shown`.
void restore_text(Section& section, std::string_view shown);

// "input", "block": the words of the JSON.
std::string_view kind_name(Section::Kind kind);
std::string_view layout_name(Section::Layout layout);
std::optional<Section::Kind> kind_with_name(std::string_view name);
std::optional<Section::Layout> layout_with_name(std::string_view name);

// A remark on one line of a submission.
struct Note {
    // By its name in the submission.
    std::string file;
    size_t line = 0;
    std::string message;
    // One of the words below.
    std::string origin;

    bool operator==(const Note&) const = default;
};

constexpr std::string_view compiler_origin = "compiler";
constexpr std::string_view crash_origin = "crash";
constexpr std::string_view memory_origin = "memory";
constexpr std::string_view mistake_origin = "mistake";
constexpr std::string_view rule_origin = "rule";

} // namespace judge
