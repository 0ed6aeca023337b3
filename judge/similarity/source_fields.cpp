#include "judge/similarity/source_fields.hpp"

#include "judge/base/text.hpp"
#include "judge/report/escape.hpp"

#include <algorithm>
#include <numeric>

namespace judge::similarity {
namespace {

constexpr size_t most_lines_shown = 4000;
constexpr size_t most_bytes_shown = 200'000;
// As many as similarity.css has.
constexpr int colour_count = 6;

// What a line is part of: a match by its number from 1, or one of these.
constexpr int plain_line = 0;
constexpr int given_line = -1;

struct MarkedFile {
    std::vector<std::string_view> lines;
    std::vector<int> marks;

    void mark(const Passage& passage, int with) {
        const size_t end = std::min<size_t>(passage.last_line, marks.size());
        for (size_t line = passage.first_line - 1; line < end; ++line) {
            marks[line] = with;
        }
    }

    // A blank line or a lone brace between two lines of one match belongs to it.
    void close_gaps() {
        for (size_t line = 0, last = 0; line < lines.size(); ++line) {
            if (marks[line] != plain_line && marks[line] == marks[last]) {
                std::fill(&marks[last], &marks[line], marks[line]);
            }
            const auto text = trim(lines[line]);
            const bool is_bare = text.find_first_not_of("{}(); \t") == std::string_view::npos ||
                                 contains("} else {", text) || text == "else:";
            last = marks[line] != plain_line || !is_bare ? line : last;
        }
    }
};

// A template's section for each line would take longer than the comparison does.
std::string numbered_lines(const MarkedFile& file, size_t begin, size_t end) {
    std::string html;
    for (size_t line = begin; line < end; ++line) {
        html += "<i>" + markup_text(trim_end(file.lines[line])) + "</i>";
    }
    return html;
}

std::vector<Fields> runs_of(const MarkedFile& file, size_t shown) {
    std::vector<Fields> runs;
    for (size_t begin = 0, end = 0; begin < shown; begin = end) {
        const int mark = file.marks[begin];
        while (end < shown && file.marks[end] == mark) {
            ++end;
        }
        runs.push_back({{"match", mark > 0 ? std::to_string(mark) : ""},
                        {"colour", mark % colour_count},
                        {"is_given", mark == given_line},
                        {"lines", numbered_lines(file, begin, end)}});
    }
    return runs;
}

} // namespace

Fields source_fields(const Work& work, const std::vector<Match>& matches, Match::Side Match::* side,
                     const std::vector<Passage>& given) {
    std::vector<MarkedFile> marked;
    for (const auto& file : work.files) {
        const auto lines = split_lines(file.content);
        marked.push_back({lines, std::vector(lines.size(), plain_line)});
    }
    for (const auto& passage : given) {
        marked[passage.file].mark(passage, given_line);
    }
    for (size_t i = 0; i < matches.size(); ++i) {
        for (const auto& passage : (matches[i].*side).parts) {
            marked[passage.file].mark(passage, static_cast<int>(i + 1));
        }
    }
    std::vector<size_t> order(marked.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_partition(
        order, [&](size_t file) { return std::ranges::any_of(marked[file].marks, [](int mark) { return mark > 0; }); });
    std::vector<Fields> files;
    size_t lines = 0;
    size_t bytes = 0;
    for (const size_t place : order) {
        auto& file = marked[place];
        file.close_gaps();
        size_t shown = 0;
        for (; shown < file.lines.size() && lines < most_lines_shown && bytes < most_bytes_shown; ++shown, ++lines) {
            bytes += file.lines[shown].size();
        }
        const size_t cut = file.lines.size() - shown;
        files.push_back({{"file", work.files[place].name},
                         {"runs", runs_of(file, shown)},
                         {"cut", cut > 0 ? count_of(cut, "more line") : ""}});
    }
    return {{"authors", work.authors()}, {"files", std::move(files)}};
}

} // namespace judge::similarity
