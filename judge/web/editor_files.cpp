#include "judge/web/editor_files.hpp"

#include "judge/base/base64.hpp"
#include "judge/base/encoding.hpp"
#include "judge/language/given_files.hpp"
#include "judge/language/handout.hpp"
#include "judge/language/starter.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge::web {
namespace {

// The first file's field is the one that the form has always had.
std::string code_field(size_t index) {
    return index == 0 ? "code" : fmt::format("code.{}", index);
}

} // namespace

std::vector<SourceFile> starter_files(const Problem& problem, const Language& language, const Languages& languages,
                                      const std::string& locale) {
    std::vector files{
        editor_file(problem, language, languages, starter_code(problem.asked_functions(), language, locale))};
    const auto provided = files_for_language(problem.provided, language, languages);
    for (auto& file : files_for_language(problem.starter, language, languages)) {
        if (file.name != files.front().name && std::ranges::count(provided, file.name, &SourceFile::name) == 0) {
            files.push_back(std::move(file));
        }
    }
    return files;
}

std::optional<std::string> editable_text(const SourceFile& file, const Languages& languages) {
    const bool is_code = languages.is_code(file.name) || is_for_make(file.name);
    auto text = is_code ? decode_text(file.content) : file.content;
    const auto is_control = [](char c) { return static_cast<unsigned char>(c) < ' ' && c != '\n' && c != '\t'; };
    return is_code || (is_utf8(text) && std::ranges::none_of(text, is_control)) ? std::optional(std::move(text))
                                                                                : std::nullopt;
}

std::vector<Fields> file_fields(const std::vector<SourceFile>& files, const Languages& languages) {
    std::vector<Fields> all;
    for (const auto& file : files) {
        const auto text = editable_text(file, languages);
        all.push_back({{"file_name", file.name},
                       {"index", std::to_string(all.size())},
                       {"field", code_field(all.size())},
                       {"is_text", text.has_value()},
                       {"content", text ? *text : to_base64(file.content)}});
    }
    return all;
}

std::vector<SourceFile> files_in_form(const Form& form, const std::string& first_name) {
    std::vector<SourceFile> files;
    const auto name_at = [&](size_t index) { return form[fmt::format("name.{}", index)]; };
    for (size_t i = 0; i == 0 || !name_at(i).empty(); ++i) {
        const auto bytes = form[fmt::format("bytes.{}", i)];
        files.push_back({name_at(i), bytes.empty() ? form[code_field(i)] : from_base64(bytes).value_or("")});
    }
    if (files.front().name.empty() || form["files_language"] != form["language"]) {
        files.front().name = first_name;
    }
    return files;
}

} // namespace judge::web
