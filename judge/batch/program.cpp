#include "judge/batch/program.hpp"

#include "judge/base/display.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/names.hpp"
#include "judge/base/text.hpp"
#include "judge/language/data_files.hpp"
#include "judge/language/given_files.hpp"
#include "judge/language/program_choice.hpp"
#include "judge/language/suite_layout.hpp"

#include <algorithm>

namespace judge::batch {
namespace {

CodeFile read_candidate(const Inventory& inventory, const Source& source, const Language& language) {
    const bool is_too_large = source.entry->span.size > most_submission_bytes;
    const auto text = is_too_large ? "" : decode_text(inventory.read(*source.entry));
    auto file = read_code_file(source.name, text, language);
    if (is_too_large) {
        file.hash = source.entry->path;
    }
    return file;
}

// The last upload, if its name says that it is a new version of each of the others. Otherwise none.
const Source* latest_version(const std::vector<const Source*>& rivals) {
    const auto bare_name = [](const Source* source) {
        static const source::Words marks{"v",   "version",   "fix",     "fixed",  "final",
                                         "new", "corrected", "updated", "revised"};
        auto words = plain_words(stem_of(source->name));
        for (auto& word : words) {
            word.erase(word.find_last_not_of("0123456789") + 1);
        }
        std::erase_if(words, [](const std::string& word) { return marks.contains(word); });
        return join(words, "");
    };
    const auto* last = std::ranges::max(rivals, natural_less, &Source::upload);
    const auto is_replaced = [&](const Source* source) {
        return source == last || (source->upload != last->upload && bare_name(source) == bare_name(last));
    };
    return std::ranges::all_of(rivals, is_replaced) ? last : nullptr;
}

std::optional<Start> start_among(const ProgramFinder& finder, const ProgramChoice& choice) {
    const auto home = std::string(folder_of(choice.files[0]->name)) + "/";
    const auto shown = [&](const CodeFile& file) {
        return printable_line(file.name.starts_with(home) ? file.name.substr(home.size()) : file.name);
    };
    Start start{shown(*choice.files[0])};
    for (const auto& file : finder.files()) {
        if (file.origin == CodeFile::Origin::own && !file.is_header && std::ranges::count(choice.files, &file) == 0) {
            start.left_out.push_back(shown(file));
        }
    }
    std::ranges::sort(start.left_out, natural_less);
    return start.left_out.empty() ? std::nullopt : std::optional(start);
}

// `sources` has one for each of the finder's files.
Program settle_rivals(const ProgramFinder& finder, const Asked& asked, const std::vector<Source>& sources) {
    const auto sources_of = [&](const ProgramFinder::Files& files) {
        std::vector<Source> some(files.size());
        std::ranges::transform(files, some.begin(), [&](const CodeFile* file) { return sources[finder.index(*file)]; });
        return some;
    };
    auto choice = choose_program(finder, asked);
    auto versions = choice.rivals;
    versions.insert(versions.begin(), choice.files[0]);
    std::vector<const Source*> uploads(versions.size());
    std::ranges::transform(versions, uploads.begin(),
                           [&](const CodeFile* file) { return &sources[finder.index(*file)]; });
    const auto* latest = latest_version(uploads);
    if (latest == nullptr) {
        return {.rivals = sources_of(versions), .copies = sources_of(choice.copies)};
    }
    if (latest != uploads[0]) {
        choice = choose_rival(finder, asked, choice, finder.files()[static_cast<size_t>(latest - sources.data())]);
    }
    return {.files = sources_of(choice.files),
            .copies = sources_of(choice.copies),
            .replaced = sources_of(choice.rivals),
            .start = start_among(finder, choice)};
}

Program find_code(const Inventory& inventory, const Candidates& candidates, const Languages& languages,
                  const Asked& asked) {
    std::vector<Source> sources;
    std::vector<CodeFile> files;
    const auto add = [&](std::vector<Source> some, CodeFile::Origin origin) {
        // A name that needed no restoring is the original, and goes first.
        std::ranges::sort(some, {}, [](const Source& source) {
            return std::pair(!source.entry->path.ends_with(base_name(source.name)), source.entry);
        });
        for (size_t i = 0; i < std::min(some.size(), most_submission_files); ++i) {
            sources.push_back(some[i]);
            files.push_back(read_candidate(inventory, some[i], *languages.of_code(some[i].name, asked.languages)));
            files.back().origin = origin;
        }
    };
    add(candidates.own, CodeFile::Origin::own);
    add(candidates.unnamed, CodeFile::Origin::unnamed);
    // Reading every other answer for each problem would be slow, and few programs name one.
    const auto is_named = [&](const Source& other) {
        const auto stem = stem_of(other.name);
        return std::ranges::any_of(files, [&](const CodeFile& file) {
            return file.is_linked() ? file.stem == stem || file.words.contains(stem) ||
                                          file.imports.contains(include_key(other.name))
                                    : file.imports.contains(stem);
        });
    };
    if (std::ranges::any_of(candidates.foreign, is_named)) {
        add(candidates.foreign, CodeFile::Origin::foreign);
    }
    return settle_rivals(ProgramFinder(std::move(files), candidates.problem), asked, sources);
}

// Provided code and Makefiles decide which files are the program, and only the grader puts them together. So it gets
// all that are for this problem, and those of the others that any of them names.
Program leave_choice_to_grader(const Inventory& inventory, const Candidates& candidates, const Languages& languages,
                               const Asked& asked) {
    Program program;
    std::string code;
    const auto add = [&](const Source& source) {
        const bool is_copy = std::ranges::any_of(program.files, [&](const Source& earlier) {
            return earlier.name == source.name && earlier.entry->span.size == source.entry->span.size &&
                   source.entry->span.size <= most_submission_bytes &&
                   inventory.read(*earlier.entry) == inventory.read(*source.entry);
        });
        (is_copy ? program.copies : program.files).push_back(source);
        if (code.size() + source.entry->span.size <= most_submission_bytes) {
            code += inventory.read(*source.entry) + "\n";
        }
    };
    std::ranges::for_each(candidates.own, add);
    for (const auto& file : for_language(asked.provided, *languages.of_code(program.files[0].name, asked.languages))) {
        code += file.content + "\n";
    }
    if (asked.suite) {
        code += join(asked.suite->solution_files, "\n") + "\n";
    }
    for (const auto& source : candidates.data) {
        const auto is_below = [&](const Source& own) { return own.name.starts_with(folder_of(source.name)); };
        if (!asked.make.empty() && is_for_make(source.name) && std::ranges::any_of(candidates.own, is_below)) {
            add(source);
        }
    }
    for (size_t i = 0; i < std::min(candidates.unnamed.size(), most_submission_files); ++i) {
        if (mentions_word(code, stem_of(candidates.unnamed[i].name))) {
            add(candidates.unnamed[i]);
        }
    }
    return program;
}

bool is_built_by_instructor(const Source& source, const Languages& languages, const Asked& asked) {
    const auto& language = *languages.of_code(source.name, asked.languages);
    return !asked.make.empty() || asked.suite ||
           std::ranges::any_of(files_for_language(asked.provided, language, languages),
                               [&](const SourceFile& file) { return languages.is_code(file.name); });
}

// Of namesakes, the one beside the program or below it is meant.
std::vector<Source> find_data(const Inventory& inventory, const std::vector<Source>& program, std::vector<Source> data,
                              const Languages& languages) {
    uint64_t bytes = 0;
    for (const auto& source : program) {
        bytes += source.entry->span.size;
    }
    if (data.empty() || program.empty() || program.size() > most_submission_files || bytes > most_submission_bytes) {
        return {};
    }
    std::vector<SourceFile> code;
    code.reserve(program.size());
    for (const auto& source : program) {
        code.push_back({source.name, inventory.read(*source.entry)});
    }
    const auto home = std::string(folder_of(program[0].name));
    const auto is_at_home = [&](const Source& source) { return home.empty() || source.name.starts_with(home + "/"); };
    std::ranges::stable_partition(data, is_at_home);
    source::Words taken;
    std::erase_if(data, [&](const Source& source) {
        const bool is_shadowed = !is_at_home(source) && taken.contains(base_name(source.name));
        if (is_at_home(source)) {
            taken.emplace(base_name(source.name));
        }
        return is_shadowed;
    });
    std::vector<FoundFile> others;
    others.reserve(data.size());
    for (const auto& source : data) {
        others.push_back({is_at_home(source) && !home.empty() ? source.name.substr(home.size() + 1) : source.name,
                          source.entry->span.size});
    }
    std::vector<Source> chosen;
    for (const size_t index : choose_data_files(code, others, languages)) {
        const auto clashes = [&](const Source& other) { return paths_clash(other.name, data[index].name); };
        if (is_usable_name(data[index].name) && std::ranges::none_of(chosen, clashes) &&
            std::ranges::none_of(program, clashes)) {
            chosen.push_back(data[index]);
        }
    }
    return chosen;
}

} // namespace

Program find_program(const Inventory& inventory, const Candidates& candidates, const Languages& languages,
                     const AskedOf& asked_of) {
    // Too many files are refused when they are loaded, and one that is alone needs no reading.
    const bool has_choice = candidates.own.size() <= most_submission_files &&
                            candidates.own.size() + candidates.unnamed.size() + candidates.foreign.size() > 1;
    const bool may_need_make = candidates.own.size() <= most_submission_files &&
                               std::ranges::any_of(candidates.data, is_for_make, &Source::name);
    const auto asked = has_choice || may_need_make ? asked_of(candidates.problem) : Asked();
    auto program = (has_choice || may_need_make) && !candidates.own.empty() &&
                           is_built_by_instructor(candidates.own.front(), languages, asked)
                       ? leave_choice_to_grader(inventory, candidates, languages, asked)
                   : has_choice ? find_code(inventory, candidates, languages, asked)
                                : Program{candidates.own};
    program.data = find_data(inventory, program.files, candidates.data, languages);
    return program;
}

} // namespace judge::batch
