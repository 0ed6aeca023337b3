// The changes to the texts in quotes of one statement or expression.
#include "judge/base/text.hpp"
#include "judge/grading/feedback/probes/site_editor.hpp"

#include <algorithm>

namespace judge {
namespace {

constexpr size_t longest_edited_text = 80;

class TextEditor : public SiteEditor {
public:
    TextEditor(const SourceMap& map, const Site& site, const std::vector<std::string>& wanted,
               std::vector<Change>& changes)
        : SiteEditor(map, site, changes), wanted_(wanted) {}

    void run() {
        for (; rank_ < rules_.changes.size(); ++rank_) {
            const auto& rule = rules_.changes[rank_];
            for (size_t at = code_.begin; at < code_.end && rule.target == ChangeRule::Target::text; ++at) {
                for (const auto& to : rule.to) {
                    replace_in_text(rule.sort, at, rule.from[0], to);
                }
            }
        }
        for (size_t at = code_.begin; at < code_.end; ++at) {
            change_text(at);
        }
    }

private:
    // Neither one character nor a regular expression.
    [[nodiscard]] bool is_plain_text(size_t at) const {
        return is_kind(at, Kind::text) && !is_character(at) && !word(at).starts_with('/') &&
               word(at).size() <= longest_edited_text;
    }

    void offer_text(size_t sort, size_t at, std::string_view content) {
        const auto& token = map_.token(at);
        offer(sort, {at, at + 1},
              std::string(token.text.substr(0, token.opening))
                  .append(content)
                  .append(token.text.substr(token.text.size() - token.closing)));
    }

    // Each occurrence alone, and all at once. A $ stands for the end of the text, and a ^ for its start.
    void replace_in_text(size_t sort, size_t at, std::string_view from, std::string_view to) {
        if (!is_plain_text(at)) {
            return;
        }
        const std::string content(map_.token(at).content());
        if (from == "^" || from == "$") {
            if (map_.prints(site_)) {
                offer_text(sort, at, from == "^" ? std::string(to) + content : content + std::string(to));
            }
            return;
        }
        offer_text(sort, at, replace_all(content, from, to));
        for (size_t found = content.find(from); found != std::string::npos; found = content.find(from, found + 1)) {
            offer_text(sort, at, std::string(content).replace(found, from.size(), to));
        }
    }

    // One of its words goes, or becomes one that is expected; or a sign goes or comes.
    void change_text(size_t at) {
        if (!is_plain_text(at)) {
            return;
        }
        const auto sort = change_sort("text");
        const std::string content(map_.token(at).content());
        for (size_t start = 0, end = 0; start < content.size(); start = end) {
            // An escape, a format and a field stay whole.
            if (content[start] == '\\' || content[start] == '%' || content[start] == '{' || content[start] == '}' ||
                content[start] == '$') {
                end = content[start] == '%'
                          ? std::min(content.find_first_not_of("0123456789.-+l", start + 1), content.size()) + 1
                          : start + (content[start] == '\\' ? 2 : 1);
                insert_signs(at, content, std::min(end, content.size()));
                continue;
            }
            const auto is_letter = [](char c) { return is_name_character(c) || (c & 0x80) != 0; };
            for (end = start + 1; end < content.size() && is_letter(content[start]) && is_letter(content[end]);) {
                ++end;
            }
            if (content[start] == '"' || content[start] == '\'') {
                continue;
            }
            offer_text(sort, at, std::string(content).erase(start, end - start));
            for (const auto& other : wanted_) {
                if (is_letter(other[0]) == is_letter(content[start])) {
                    offer_text(sort, at, std::string(content).replace(start, end - start, other));
                }
            }
            insert_signs(at, content, end);
        }
    }

    void insert_signs(size_t at, const std::string& content, size_t offset) {
        for (const auto& sign : wanted_) {
            if (!is_name_character(sign[0]) && map_.prints(site_) && !contains(content, "{")) {
                offer_text(change_sort("text"), at, std::string(content).insert(offset, sign));
            }
        }
    }

    const std::vector<std::string>& wanted_;
};

std::map<std::string, int> pieces_of(std::string_view text) {
    std::map<std::string, int> pieces;
    const auto is_letter = [](char c) { return (is_name_character(c) && !is_digit(c)) || (c & 0x80) != 0; };
    for (size_t at = 0, end = 0; at < text.size(); at = end) {
        for (end = at + 1; end < text.size() && is_letter(text[at]) && is_letter(text[end]);) {
            ++end;
        }
        if (is_letter(text[at]) || contains(" .,:;!?-=()*#|", text.substr(at, 1))) {
            ++pieces[std::string(text.substr(at, end - at))];
        }
    }
    return pieces;
}

} // namespace

std::vector<std::string> missing_words(std::string_view expected, std::string_view actual) {
    constexpr size_t most_words = 4;
    auto found = pieces_of(actual);
    std::vector<std::string> words;
    for (const auto& [word, count] : pieces_of(expected)) {
        if (count > found[word] && words.size() < most_words) {
            words.push_back(word);
        }
    }
    return words;
}

void add_text_edits(const SourceMap& map, const std::vector<std::string>& wanted, std::vector<Change>& changes) {
    for (const auto& site : map.sites()) {
        if (SiteEditor::can_edit(map, site)) {
            TextEditor(map, site, wanted, changes).run();
        }
    }
}

} // namespace judge
