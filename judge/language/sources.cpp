#include "judge/language/sources.hpp"

#include "judge/base/display.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/hash.hpp"
#include "judge/base/text.hpp"
#include "judge/language/data_files.hpp"
#include "judge/language/given_files.hpp"
#include "judge/language/own_includes.hpp"
#include "judge/language/program_choice.hpp"
#include "judge/language/suite_answer.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <set>

namespace judge {
namespace {

void check_names(const std::vector<SourceFile>& files) {
    std::set<std::string_view> names;
    for (const auto& file : files) {
        if (!is_usable_name(file.name)) {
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

const Language& language_of_start(const std::vector<SourceFile>& handed, const Languages& languages,
                                  const Asked& asked) {
    std::vector<CodeFile> files;
    for (const auto& file : handed) {
        if (const auto* language = languages.of_file(file.name, asked.languages)) {
            files.push_back(read_code_file(file.name, decode_text(file.content), *language));
        }
    }
    const ProgramFinder finder(std::move(files), asked.name);
    const auto starts = finder.starts();
    const auto choice = choose_program(finder, asked);
    const auto& main = *choice.files.front();
    std::set<std::string> rivals{main.language->name};
    for (const auto* rival : choice.rivals) {
        if (rival->is_named_main() == main.is_named_main() && std::ranges::count(starts, rival) > 0) {
            rivals.insert(rival->language->name);
        }
    }
    if (rivals.size() > 1) {
        throw Rejection(
            fmt::format("The files are in {}; hand in one language.", join({rivals.begin(), rivals.end()}, " and ")));
    }
    return *main.language;
}

// Files in another language can be rivals. They get the origin `others`.
std::vector<CodeFile> code_files_of(const Sources& sources, const Languages& languages, const Asked& asked,
                                    CodeFile::Origin others) {
    std::vector<CodeFile> files;
    for (const auto& file : sources.files) {
        const bool is_source = std::ranges::count(sources.compiled, file.name) > 0;
        if (is_source || has_extension(file.name, sources.language->headers)) {
            files.push_back(read_code_file(file.name, file.content, *sources.language));
            files.back().is_header = !is_source;
            files.back().origin = is_source ? CodeFile::Origin::own : CodeFile::Origin::unnamed;
        } else if (const auto* other = languages.of_file(file.name, asked.languages)) {
            files.push_back(read_code_file(file.name, decode_text(file.content), *other));
            files.back().origin = others;
        }
    }
    return files;
}

// Sets `entry` and `rivals`, and moves what is no part of an answer from `compiled` to `left_out`.
void choose_files(Sources& sources, const Languages& languages, const Asked& asked) {
    sources.entry = sources.compiled.front();
    if (sources.files.size() == 1) {
        return;
    }
    const auto is_compiled = [&](const CodeFile* file) { return std::ranges::count(sources.compiled, file->name) > 0; };
    ProgramFinder finder(code_files_of(sources, languages, asked, CodeFile::Origin::own), asked.name);
    auto choice = choose_program(finder, asked);
    if (!is_compiled(choice.files.front())) {
        // The language was given, and is not that of the likeliest file.
        finder = ProgramFinder(code_files_of(sources, languages, asked, CodeFile::Origin::unnamed), asked.name);
        choice = choose_program(finder, asked);
    }
    sources.entry = (*std::ranges::find_if(choice.files, is_compiled))->name;
    if (asked.kind == Asked::Kind::anything) {
        return;
    }
    for (const auto& file : finder.files()) {
        const bool is_part = std::ranges::count(choice.files, &file) > 0;
        if (std::ranges::count(choice.rivals, &file) > 0) {
            sources.rivals.push_back(file.name);
        } else if (!is_part && !file.is_header) {
            sources.left_out.push_back(file.name);
        }
        if (!is_part) {
            std::erase(sources.compiled, file.name);
        }
    }
}

// Headers or a Makefile can be a whole answer, where the problem or a driver supplies the sources.
bool answers_without_source(const Submission& submission, const Language& language, const Languages& languages,
                            const Asked& asked) {
    const auto is_part = [&](const SourceFile& file) {
        return has_extension(file.name, language.headers) ||
               (is_built_by_make(language, asked) && is_for_make(file.name));
    };
    const auto is_source = [&](const SourceFile& file) {
        return languages.of_file(file.name, {language.id}) == &language;
    };
    return std::ranges::any_of(submission.files, is_part) &&
           (asked.wants_functions() || std::ranges::any_of(for_language(asked.provided, language), is_source));
}

// Decodes the code among the files, and lists the sources as compiled.
void list_sources(Sources& sources, const Languages& languages, const Asked& asked) {
    const auto& language = *sources.language;
    std::vector<std::string> headers;
    for (auto& file : sources.files) {
        const bool is_source = languages.of_file(file.name, {language.id}) == &language;
        if (is_source || has_extension(file.name, language.headers)) {
            (is_source ? sources.compiled : headers).push_back(file.name);
            file.content = decode_text(file.content);
        }
    }
    if (sources.compiled.empty() && asked.wants_functions()) {
        sources.compiled = headers;
    }
}

size_t size_of_own_code(const Sources& sources, const Languages& languages) {
    size_t size = 0;
    for (const auto& file : sources.files) {
        size += is_own_code(sources, file.name, languages) ? file.content.size() : 0;
    }
    return size;
}

} // namespace

bool Sources::is_provided(std::string_view name) const {
    return std::ranges::find(provided, name) != provided.end();
}

bool is_own_code(const Sources& sources, const std::string& name, const Languages& languages) {
    // By id, since the sources may be in a variant of their language.
    const auto& language = languages.at(sources.language->id);
    return (languages.of_file(name, {language.id}) == &language || has_extension(name, language.headers)) &&
           !sources.is_provided(name) && std::ranges::count(sources.left_out, name) == 0 &&
           (std::ranges::count(sources.rivals, name) == 0 || std::ranges::count(sources.compiled, name) > 0);
}

const Language& language_of(const Submission& submission, const Languages& languages, const Asked& asked) {
    if (!submission.refusal.empty() || submission.files.empty()) {
        throw Rejection(submission.refusal.empty() ? "The submission has no source file." : submission.refusal);
    }
    if (!submission.language.empty()) {
        return languages.at(submission.language);
    }
    std::set<const Language*> found;
    for (const auto& file : submission.files) {
        found.insert(languages.of_file(file.name, asked.languages));
    }
    found.erase(nullptr);
    if (asked.suite && found.contains(&languages.at(asked.languages.front()))) {
        return languages.at(asked.languages.front());
    }
    for (size_t i = 0; found.empty() && i < asked.languages.size(); ++i) {
        if (const auto& language = languages.at(asked.languages[i]);
            answers_without_source(submission, language, languages, asked)) {
            return language;
        }
    }
    if (found.empty()) {
        throw Rejection("No file has the extension of a known language.");
    }
    return found.size() == 1 ? **found.begin() : language_of_start(submission.files, languages, asked);
}

Sources read_answer(const Submission& submission, const Languages& languages, const Asked& asked) {
    const auto& language = language_of(submission, languages, asked);
    const auto is_source = [&](const SourceFile& file) {
        return languages.of_file(file.name, {language.id}) == &language;
    };
    const bool names_tell = std::ranges::any_of(submission.files, is_source) ||
                            answers_without_source(submission, language, languages, asked);

    Sources sources{.language = &language, .files = submission.files};
    std::ranges::sort(sources.files, natural_less, &SourceFile::name);
    for (auto& file : sources.files) {
        if (!names_tell && !has_extension(file.name, language.headers)) {
            file.name += language.extensions.front();
        }
    }
    check_names(sources.files);
    const auto provided = files_for_language(asked.provided, language, languages);
    const bool meets_suite = asked.suite && asked.languages.front() == language.id;
    if (meets_suite) {
        arrange_for_suite(sources, asked);
    }
    make_room_for_provided(sources, provided, languages, asked);
    list_sources(sources, languages, asked);
    if (!sources.compiled.empty()) {
        meets_suite ? choose_for_suite(sources, *asked.suite) : choose_files(sources, languages, asked);
    }
    join_provided(sources, provided, languages, asked);
    check_names(sources.files);
    if (sources.compiled.empty()) {
        throw Rejection("The submission has only header files.");
    }
    sources.size = size_of_own_code(sources, languages);
    respell_includes(sources);
    compile_included_once(sources);
    sources.data = place_data_files(sources, languages, asked.kind == Asked::Kind::anything);
    Hasher hasher;
    for (const auto& file : sources.files) {
        hasher.add(file.name).add(file.content);
    }
    for (const auto& file : sources.data) {
        hasher.add(file.name);
    }
    hasher.add(sources.makefile).add(join(sources.provided, "\n"));
    sources.hash = hasher.add(sources.entry).add(join(sources.compiled, "\n")).add(language.id).hex();
    return sources;
}

Sources read_sources(const Submission& submission, const Languages& languages, std::string_view main_name,
                     const std::vector<std::string>& preferred_languages) {
    return read_answer(
        submission, languages,
        {.name = std::string(main_name), .kind = Asked::Kind::anything, .languages = preferred_languages});
}

} // namespace judge
