#include "judge/web/render/detail_lines.hpp"

#include "judge/base/display.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/text.hpp"
#include "judge/web/render/first_difference.hpp"

#include <algorithm>
#include <span>

namespace judge::web {
namespace {

// A section as it is shown, where its own text starts in that, and what is marked there.
struct ShownSection {
    const Section& section;
    std::string text = section_text(section);
    std::optional<Stretch> mark;

    [[nodiscard]] size_t body_start() const {
        if (section.layout == Section::Layout::block) {
            return text.find('\n') + 1;
        }
        return std::min(text.rfind(section.text), text.size());
    }
    [[nodiscard]] std::string_view body() const { return trim_end(std::string_view(text).substr(body_start())); }
    [[nodiscard]] bool is_pointer() const {
        return section.kind == Section::Kind::difference && section.layout == Section::Layout::subline;
    }
    void mark_body(Stretch part) { mark = {body_start() + part.start, part.size}; }
};

std::string_view line_style(const Section& section, bool is_first_line) {
    const bool has_heading = section.layout == Section::Layout::block || section.layout == Section::Layout::title;
    if (has_heading && is_first_line) {
        return "heading";
    }
    if (section.kind == Section::Kind::expected) {
        return has_heading ? "plain" : "expected";
    }
    return section.kind == Section::Kind::actual && !has_heading ? "got" : "plain";
}

void mark_at_column(ShownSection& shown, size_t column) {
    const auto body = shown.body();
    auto rest = body;
    while (!rest.empty() && display_width(body.substr(0, body.size() - rest.size())) < column) {
        take_character(rest);
    }
    shown.mark_body(word_from(body, body.size() - rest.size()));
}

// The judge's own pointer knows the problem's way of comparing, so a mark elsewhere has to agree with it.
void mark_differences(std::vector<ShownSection>& all) {
    const ShownSection* pointed = nullptr;
    for (size_t i = all.size(); i-- > 1;) {
        auto& expected = all[i - 1];
        auto& actual = all[i];
        if (expected.section.kind != Section::Kind::expected || actual.section.kind != Section::Kind::actual) {
            continue;
        }
        if (i + 1 < all.size() && all[i + 1].is_pointer()) {
            mark_at_column(expected, all[i + 1].section.text.size() - 1);
            mark_at_column(actual, all[i + 1].section.text.size() - 1);
            pointed = &expected;
        } else if (const auto found = first_difference(expected.body(), actual.body())) {
            const auto word = first_bytes(expected.body().substr(found->first.start, found->first.size), 20);
            if (pointed == nullptr || contains(pointed->text, word)) {
                expected.mark_body(found->first);
                actual.mark_body(found->second);
            }
        }
    }
}

Fields line_fields(std::string_view text, std::string_view line, std::string_view style, std::optional<Stretch> mark) {
    Fields fields{{"line", line}, {"kind", style}};
    const auto start = static_cast<size_t>(line.data() - text.data());
    const bool is_marked = mark && mark->start >= start && mark->start <= start + line.size();
    const auto before = line.substr(0, is_marked ? mark->start - start : 0);
    const auto marked = line.substr(before.size(), is_marked ? mark->size : 0);
    return fields + Fields{{"is_marked", is_marked},
                           {"before", before},
                           {"marked", marked},
                           {"after", is_marked ? line.substr(before.size() + marked.size()) : ""}};
}

std::vector<Fields> marked_lines(std::string_view text, std::optional<Stretch> mark) {
    std::vector<Fields> lines;
    for (const auto line : split_lines(text)) {
        lines.push_back(line_fields(text, line, "plain", mark));
    }
    return lines;
}

std::vector<ShownSection> shown_sections(const Details& details) {
    std::vector<ShownSection> all;
    all.reserve(details.size());
    for (const auto& section : details) {
        all.push_back({section});
    }
    mark_differences(all);
    return all;
}

std::vector<Fields> lines_of(std::span<const ShownSection> sections) {
    std::vector<Fields> lines;
    for (const auto& shown : sections) {
        // Its ^ would stand under the wrong place in a line that wraps.
        for (const auto line : split_lines(shown.is_pointer() ? std::string_view() : shown.text)) {
            const auto style = line_style(shown.section, line.data() == shown.text.data());
            lines.push_back(line_fields(shown.text, line, style, shown.mark));
        }
    }
    return lines;
}

bool is_side(const ShownSection& shown) {
    using enum Section::Kind;
    const auto kind = shown.section.kind;
    return shown.section.layout == Section::Layout::block && (kind == input || kind == expected || kind == actual);
}

// A block under its heading, without the indentation that it has as plain text.
Fields side_fields(const ShownSection& shown) {
    const std::string_view text = shown.text;
    std::vector<Fields> lines;
    for (const auto indented : split_lines(text.substr(shown.body_start()))) {
        const auto line = indented.substr(std::min<size_t>(indented.size(), 2));
        const auto start = static_cast<size_t>(line.data() - text.data());
        const bool is_in_indentation =
            shown.mark && shown.mark->start < start && start - shown.mark->start <= indented.size() - line.size();
        lines.push_back(line_fields(text, line, "plain", is_in_indentation ? Stretch{start, 0} : shown.mark));
    }
    const auto kind = shown.section.kind;
    return {{"label", shown.section.heading},
            {"is_input", kind == Section::Kind::input},
            {"side", kind == Section::Kind::expected ? "expected" : "got"},
            {"lines", std::move(lines)}};
}

} // namespace

std::vector<Fields> detail_lines(const Details& details) {
    return lines_of(shown_sections(details));
}

std::vector<Fields> detail_parts(const Details& details) {
    const auto all = shown_sections(details);
    const auto is_gap = [](const ShownSection& shown) { return shown.section.kind == Section::Kind::gap; };
    std::vector<Fields> parts;
    for (auto first = all.begin(); (first = std::find_if_not(first, all.end(), is_gap)) != all.end();) {
        auto end = std::find_if_not(first, all.end(), is_side);
        std::vector<Fields> sides;
        std::transform(first, end, std::back_inserter(sides), side_fields);
        if (sides.empty()) {
            end = std::find_if(first, all.end(), [&](const ShownSection& one) { return is_gap(one) || is_side(one); });
        }
        parts.push_back({{"lines", sides.empty() ? lines_of({first, end}) : std::vector<Fields>()}, {"sides", sides}});
        first = end;
    }
    return parts;
}

std::pair<std::vector<Fields>, std::vector<Fields>> compared_lines(const std::string& expected,
                                                                   const std::string& actual) {
    const auto found = first_difference(trim_end(expected), trim_end(actual));
    return {marked_lines(expected, found ? std::optional(found->first) : std::nullopt),
            marked_lines(actual, found ? std::optional(found->second) : std::nullopt)};
}

} // namespace judge::web
