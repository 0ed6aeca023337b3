#include "judge/language/sources.hpp"

#include "judge/base/display.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/hash.hpp"
#include "judge/base/text.hpp"
#include "judge/language/program_finder.hpp"
#include "judge/problem/function.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <set>

namespace judge {
namespace {

constexpr size_t longest_name = 200;
constexpr size_t most_folders_deep = 16;

void check_names(const std::vector<SourceFile>& files) {
    std::set<std::string_view> names;
    for (const auto& file : files) {
        const auto parts = split(file.name, '/');
        const bool is_odd =
            std::ranges::any_of(parts, [](auto part) { return part.empty() || part == "." || part == ".."; });
        const bool has_controls = std::ranges::any_of(file.name, [](char c) { return (c & 0xE0) == 0; });
        if (is_odd || has_controls || file.name.size() > longest_name || parts.size() > most_folders_deep) {
            throw Rejection(
                fmt::format("The file name {} cannot be used; give it a short, plain one.", in_quotes(file.name)));
        }
        if (!names.insert(file.name).second) {
            throw Rejection(fmt::format("Two files are both named {}.", in_quotes(file.name)));
        }
    }
    for (const auto name : names) {
        const auto folder = std::string(name) + "/";
        if (const auto below = names.lower_bound(folder); below != names.end() && below->starts_with(folder)) {
            throw Rejection(fmt::format("{} names both a file and a folder.", in_quotes(name)));
        }
    }
}

const Language& detect_language(const Submission& submission, const Languages& languages, std::string_view main_name) {
    std::set<const Language*> found;
    for (const auto& file : submission.files) {
        found.insert(languages.of_file(file.name));
    }
    found.erase(nullptr);
    if (found.empty()) {
        throw Rejection("No file has the extension of a known language.");
    }
    if (found.size() == 1) {
        return **found.begin();
    }
    std::vector<CodeFile> files;
    for (const auto& file : submission.files) {
        if (const auto* language = languages.of_file(file.name)) {
            files.push_back(read_code_file(file.name, decode_text(file.content), *language));
        }
    }
    const ProgramFinder finder(std::move(files), main_name);
    const auto starts = finder.starts();
    std::set<std::string> rivals;
    for (const auto* start : starts) {
        if (start->is_named_main() == starts.front()->is_named_main()) {
            rivals.insert(start->language->name);
        }
    }
    if (rivals.size() > 1) {
        throw Rejection(
            fmt::format("The files are in {}; hand in one language.", join({rivals.begin(), rivals.end()}, " and ")));
    }
    return *starts.front()->language;
}

// Sets `entry`, and moves what is no part of an answer from `compiled` to `left_out`.
void choose_files(Sources& sources, std::string_view main_name, const Asked& asked) {
    sources.entry = sources.compiled.front();
    if (sources.compiled.size() == 1) {
        return;
    }
    std::vector<CodeFile> files;
    for (const auto& file : sources.files) {
        const bool is_source = std::ranges::count(sources.compiled, file.name) > 0;
        if (is_source || has_extension(file.name, sources.language->headers)) {
            files.push_back(read_code_file(file.name, file.content, *sources.language));
            files.back().is_header = !is_source;
        }
    }
    const ProgramFinder finder(std::move(files), main_name);
    const auto program = finder.whole_program(asked);
    sources.entry = program.front()->name;
    std::erase_if(sources.compiled, [&](const std::string& name) {
        const bool is_left_out = std::ranges::count(program, name, &CodeFile::name) == 0;
        if (is_left_out) {
            sources.left_out.push_back(name);
        }
        return is_left_out;
    });
}

Sources prepare_sources(const Submission& submission, const Languages& languages, std::string_view main_name,
                        const Asked& asked) {
    if (!submission.refusal.empty() || submission.files.empty()) {
        throw Rejection(submission.refusal.empty() ? "The submission has no source file." : submission.refusal);
    }
    const auto& language = submission.language.empty() ? detect_language(submission, languages, main_name)
                                                       : languages.at(submission.language);
    const auto is_source = [&](const SourceFile& file) {
        const auto* named = languages.of_file(file.name);
        return named == &language || has_extension(file.name, language.extensions, true);
    };
    const bool names_tell = std::ranges::any_of(submission.files, is_source);

    Sources sources{.language = &language, .files = submission.files};
    std::ranges::sort(sources.files, natural_less, &SourceFile::name);
    Hasher hasher;
    for (auto& file : sources.files) {
        const bool is_header = has_extension(file.name, language.headers);
        if (!names_tell && !is_header) {
            file.name += language.extensions.front();
        }
        if (is_source(file)) {
            sources.compiled.push_back(file.name);
        }
        if (is_source(file) || is_header) {
            file.content = decode_text(file.content);
            sources.size += file.content.size();
        }
        hasher.add(file.name).add(file.content);
    }
    check_names(sources.files);
    if (sources.compiled.empty()) {
        throw Rejection("The submission has only header files.");
    }
    choose_files(sources, main_name, asked);
    sources.hash = hasher.add(sources.entry).add(join(sources.left_out, "\n")).add(language.id).hex();
    return sources;
}

} // namespace

Sources read_sources(const Submission& submission, const Languages& languages, std::string_view main_name) {
    return prepare_sources(submission, languages, main_name, {});
}

Sources read_answer(const Submission& submission, const Languages& languages, std::string_view problem,
                    const std::vector<Function>& functions) {
    Asked asked{functions.empty() ? Asked::Kind::program : Asked::Kind::functions};
    for (const auto& function : functions) {
        asked.functions.push_back(function.names());
    }
    return prepare_sources(submission, languages, problem, asked);
}

} // namespace judge
