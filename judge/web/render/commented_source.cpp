#include "judge/web/render/commented_source.hpp"

#include "judge/base/display.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/text.hpp"

#include <fmt/format.h>

namespace judge::web {

Fields commented_source(const store::Submissions& submissions, int64_t submission,
                        const std::vector<store::Comment>& comments, const Languages& languages, View view) {
    constexpr size_t longest_line = 2000;
    size_t lines_left = 5000;
    std::map<std::pair<int64_t, int64_t>, std::vector<Fields>> by_place;
    for (const auto& comment : comments) {
        if (comment.submission == submission) {
            by_place[{comment.file, comment.line}].push_back(
                {{"comment_id", comment.id},
                 {"text", comment.text},
                 {"author", view == View::instructor ? comment.author : ""}});
        }
    }
    std::vector<Fields> files;
    for (const auto& file : submissions.files(submission)) {
        const auto number = std::ssize(files) + 1;
        const auto text = decode_text(file.content);
        const auto all_lines = split_lines(trim_end(text));
        std::vector<Fields> lines;
        for (; lines.size() < all_lines.size() && lines_left > 0; --lines_left) {
            const auto line = all_lines[lines.size()];
            auto here = by_place.extract({number, std::ssize(lines) + 1});
            lines.push_back(
                {{"line", lines.size() + 1},
                 {"code", printable(first_bytes(line, longest_line)) + (line.size() > longest_line ? "…" : "")},
                 {"comments", here ? std::move(here.mapped()) : std::vector<Fields>()}});
        }
        const auto* language = languages.of_file(file.name);
        const bool is_cut_short = lines.size() < all_lines.size();
        files.push_back({{"file_name", file.name},
                         {"file", number},
                         {"mode", language != nullptr ? language->traits().editor.mode : ""},
                         {"cut_short", is_cut_short},
                         {"source_lines", std::move(lines)}});
    }
    // Those on the whole, and any on a line that is not shown.
    std::vector<Fields> others;
    for (const auto& [place, here] : by_place) {
        for (const auto& comment : here) {
            others.push_back(comment + Fields{Field("of_line", place.second > 0 ? std::to_string(place.second) : "")});
        }
    }
    return {{"submission", submission}, {"comments", std::move(others)}, {"files", std::move(files)}};
}

} // namespace judge::web
