#include "judge/language/data_files.hpp"

#include "judge/base/encoding.hpp"
#include "judge/base/names.hpp"
#include "judge/base/text.hpp"
#include "judge/language/code_file.hpp"
#include "judge/source/tokens.hpp"

#include <algorithm>
#include <ranges>

namespace judge {
namespace {

// What the strings of a program say of the files that it opens.
class PathsInCode {
public:
    PathsInCode(const std::vector<SourceFile>& files, const Languages& languages) {
        constexpr size_t longest_path = 200;
        for (const auto& file : files) {
            const auto* language = languages.of_code(file.name);
            if (language == nullptr) {
                continue;
            }
            const auto text = decode_text(file.content);
            for (const auto& token : source::read_tokens(text, language->traits().syntax)) {
                if (token.kind == source::Token::Kind::text && token.content().size() <= longest_path) {
                    add(replace_all(token.content(), "\\\\", "\\"));
                }
            }
        }
    }

    // The strings that end in the file's name, in any letter case.
    [[nodiscard]] const source::Words& spellings_of(std::string_view path) const {
        static const source::Words none;
        const auto found = by_last_part_.find(include_key(path));
        return found == by_last_part_.end() ? none : found->second;
    }

    // A name may also be put together as the program runs, from a stem, a folder or an extension.
    [[nodiscard]] bool may_name(std::string_view path) const {
        const auto lower = to_lower(path);
        const auto is_written = [&](std::string_view part) { return !part.empty() && by_last_part_.contains(part); };
        return !spellings_of(path).empty() || open_extensions_.contains(extension_of(lower)) ||
               (!contains(stem_of(lower), ".") && is_written(stem_of(lower))) ||
               std::ranges::any_of(split(folder_of(lower), '/'), is_written);
    }

private:
    void add(const std::string& text) {
        const auto last = include_key(text);
        by_last_part_[last].insert(text);
        const size_t dot = last.rfind('.');
        const bool is_pattern = last.empty() || dot == 0 || last.find_first_of("*%{") != std::string::npos;
        if (is_pattern && dot != std::string::npos) {
            open_extensions_.insert(last.substr(dot));
        } else if (is_pattern && last.size() < text.size()) {
            by_last_part_.try_emplace(include_key(text.substr(0, text.size() - last.size() - 1)));
        }
    }

    std::map<std::string, source::Words, std::less<>> by_last_part_;
    source::Words open_extensions_;
};

// Many spellings of one file must not fill a sandbox's folder.
class Placement {
public:
    void add(const std::string& name, const Bytes& content) {
        constexpr size_t most_parts = 2000;
        const size_t parts = split(name, '/').size();
        if (is_usable_name(name) && parts_ + parts <= most_parts &&
            bytes_ + content.view().size() <= 2 * most_submission_bytes &&
            std::ranges::none_of(files_, [&](const DataFile& file) { return paths_clash(file.name, name); })) {
            files_.push_back({name, content});
            parts_ += parts;
            bytes_ += content.view().size();
        }
    }

    [[nodiscard]] const std::vector<DataFile>& files() const { return files_; }

private:
    std::vector<DataFile> files_;
    size_t parts_ = 0;
    size_t bytes_ = 0;
};

} // namespace

std::vector<size_t> choose_data_files(const std::vector<SourceFile>& code, const std::vector<FoundFile>& others,
                                      const Languages& languages) {
    std::vector<size_t> chosen;
    if (others.empty()) {
        return chosen;
    }
    const PathsInCode paths(code, languages);
    uint64_t bytes = 0;
    for (const auto& file : code) {
        bytes += file.content.size();
    }
    for (const bool by_whole_name : {true, false}) {
        for (size_t i = 0; i < others.size() && code.size() + chosen.size() < most_submission_files; ++i) {
            const auto& [name, size] = others[i];
            if (paths.spellings_of(name).empty() != by_whole_name && paths.may_name(name) && is_usable_name(name) &&
                is_utf8(name) && size <= most_submission_bytes && bytes + size <= most_submission_bytes) {
                chosen.push_back(i);
                bytes += size;
            }
        }
    }
    return chosen;
}

std::vector<DataFile> place_data_files(const Sources& sources, const Languages& languages, bool only_named) {
    if (sources.files.size() == 1) {
        return {};
    }
    const PathsInCode paths(sources.files, languages);
    const bool runs_text = sources.language->traits().files.parts == FileRules::Parts::imported;
    std::vector<DataFile> data;
    for (const auto& [name, content] : sources.files) {
        if (languages.is_code(name) ? runs_text && !paths.spellings_of(name).empty()
                                    : !only_named || paths.may_name(name) || sources.is_provided(name)) {
            data.push_back({name, Bytes(content)});
        }
    }
    // The first to claim a name has it.
    Placement placement;
    for (const auto& [name, content] : data) {
        placement.add(name, content);
    }
    const auto home = std::string(folder_of(sources.entry)) + "/";
    for (const auto& [name, content] : data) {
        if (name.starts_with(home)) {
            placement.add(name.substr(home.size()), content);
        }
    }
    constexpr size_t most_spellings = 20;
    for (const bool by_folder_too : {true, false}) {
        for (const auto& [name, content] : data) {
            for (const auto& spelling : paths.spellings_of(name) | std::views::take(most_spellings)) {
                const auto path = to_lower(replace_all(spelling, "\\", "/"));
                if (!by_folder_too || to_lower(base_name(folder_of(name))) == base_name(folder_of(path))) {
                    placement.add(fs::path(spelling).lexically_normal(), content);
                }
            }
        }
    }
    return placement.files();
}

std::optional<Submission> without_surroundings(const Submission& submission, const Languages& languages) {
    Submission bare{.language = submission.language};
    std::vector<FoundFile> others;
    bool looks_for_mark = false;
    for (const auto& [name, content] : submission.files) {
        if (!languages.is_code(name)) {
            others.push_back({name});
            continue;
        }
        const auto text = decode_text(content);
        looks_for_mark = looks_for_mark || mentions_word(text, "ONLINE_JUDGE");
        bare.files.push_back({name, replace_all(text, "ONLINE_JUDGE", "ONLINE_JUDG_")});
    }
    return looks_for_mark || !choose_data_files(bare.files, others, languages).empty() ? std::optional(bare)
                                                                                       : std::nullopt;
}

bool paths_clash(std::string_view one, std::string_view other) {
    if (one.size() > other.size()) {
        std::swap(one, other);
    }
    return other.starts_with(one) && (one.size() == other.size() || other[one.size()] == '/');
}

} // namespace judge
