#include "judge/report/style.hpp"

#include "judge/base/display.hpp"
#include "judge/base/text.hpp"

#include <cstdlib>
#include <fmt/format.h>
#include <unistd.h>

namespace judge {
namespace {

std::string_view variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

size_t width_without_colour(std::string_view text) {
    size_t width = 0;
    for (size_t escape = 0; (escape = text.find('\x1b')) != std::string_view::npos;) {
        width += display_width(text.substr(0, escape));
        text.remove_prefix(std::min(text.find('m', escape), text.size() - 1) + 1);
    }
    return width + display_width(text);
}

} // namespace

bool is_terminal(int descriptor) {
    return isatty(descriptor) == 1 && variable("TERM") != "dumb";
}

Style Style::for_descriptor(int descriptor) {
    return Style(is_terminal(descriptor) && variable("NO_COLOR").empty());
}

std::string Style::paint(std::string_view code, std::string_view text) const {
    return colour_ && !text.empty() ? fmt::format("\x1b[{}m{}\x1b[0m", code, text) : std::string(text);
}

std::string Style::as(Verdict verdict, std::string_view text) const {
    switch (verdict) {
    case Verdict::accepted:
        return paint("32", text);
    case Verdict::skipped:
        return dim(text);
    case Verdict::judge_error:
        return paint("1;35", text);
    case Verdict::wrong_answer:
    case Verdict::runtime_error:
        return paint("31", text);
    default:
        return paint("33", text);
    }
}

std::string format_table(const std::vector<std::vector<std::string>>& rows, std::string_view alignment,
                         std::string_view indentation) {
    std::vector<size_t> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (size_t i = 0; i < row.size(); ++i) {
            widths[i] = std::max(widths[i], width_without_colour(row[i]));
        }
    }
    std::string table;
    for (const auto& row : rows) {
        std::string line(indentation);
        for (size_t i = 0; i < row.size(); ++i) {
            const std::string padding(widths[i] - width_without_colour(row[i]), ' ');
            line += (i < alignment.size() && alignment[i] == 'r' ? padding + row[i] : row[i] + padding) + "  ";
        }
        table.append(trim_end(line)).push_back('\n');
    }
    return table;
}

std::string indented(std::string_view text, std::string_view indentation) {
    std::string lines;
    for (const auto line : split_lines(text)) {
        lines.append(line.empty() ? "" : indentation).append(line).push_back('\n');
    }
    return lines;
}

} // namespace judge
