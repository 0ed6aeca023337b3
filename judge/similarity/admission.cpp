#include "judge/similarity/admission.hpp"

#include "judge/base/encoding.hpp"
#include "judge/base/names.hpp"
#include "judge/base/text.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <utility>

namespace judge::similarity {
namespace {

// "" for a file that can be.
std::string why_not_compared(const SourceFile& file, size_t bytes_before) {
    if (bytes_before + file.content.size() > most_code_bytes) {
        return too_much_code();
    }
    if (file.content.find('\0') != std::string::npos) {
        return "it is not text";
    }
    if (extension_of(stem_of(file.name)) == ".min" ||
        std::ranges::any_of(split_lines(file.content), [](auto line) { return line.size() > longest_line; })) {
        return fmt::format("it is minified or generated: it is named so, or has a line of more than {} bytes",
                           longest_line);
    }
    return "";
}

} // namespace

std::string too_much_code() {
    return "it is too large: at most " + format_size(most_code_bytes) + " of a submission's code is compared";
}

void admit_files(Work& work, const Languages& languages, std::vector<SkippedFile>& skipped) {
    auto files = std::exchange(work.files, {});
    const auto paths = std::exchange(work.file_paths, {});
    size_t bytes = 0;
    for (size_t i = 0; i < files.size(); ++i) {
        auto& file = files[i];
        const auto& path = paths.at(i);
        if (!languages.is_code(file.name) && (work.language.empty() || files.size() > 1)) {
            skipped.push_back({path, "it is not a source file in a known language", true});
            continue;
        }
        file.content = decode_text(file.content);
        if (auto reason = why_not_compared(file, bytes); !reason.empty()) {
            skipped.push_back({path, std::move(reason)});
            continue;
        }
        bytes += file.content.size();
        work.files.push_back(std::move(file));
        work.file_paths.push_back(path);
    }
}

std::vector<CodeText> code_of(const Work& work, const Exercise& exercise, const Languages& languages) {
    const auto* said = languages.find(work.language);
    std::vector<CodeText> code;
    for (const auto& file : work.files) {
        code.push_back({file.content, said != nullptr ? said : languages.of_code(file.name, exercise.languages)});
    }
    return code;
}

std::string family_of(const std::vector<CodeText>& code) {
    std::map<std::string, size_t> bytes;
    for (const auto& [text, language] : code) {
        const auto& family = language->traits().similarity.family;
        bytes[family.empty() ? language->id : family] += text.size();
    }
    return std::ranges::max_element(bytes, {}, [](const auto& one) { return one.second; })->first;
}

} // namespace judge::similarity
