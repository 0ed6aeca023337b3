#include "judge/batch/program.hpp"

#include "judge/base/encoding.hpp"
#include "judge/base/names.hpp"
#include "judge/base/text.hpp"
#include "judge/language/program_finder.hpp"

#include <algorithm>

namespace judge::batch {
namespace {

CodeFile read_candidate(const Inventory& inventory, const Source& source, const Languages& languages) {
    const bool is_too_large = source.entry->span.size > most_submission_bytes;
    const auto text = is_too_large ? "" : decode_text(inventory.read(*source.entry));
    auto file = read_code_file(source.name, text, *languages.of_code(source.name));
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

// `sources` has one for each of the finder's files.
Program settle_rivals(const ProgramFinder& finder, const std::vector<Source>& sources) {
    const auto source_of = [&](const CodeFile* file) {
        return &sources[static_cast<size_t>(file - finder.files().data())];
    };
    Program program;
    const auto take = [&](const ProgramFinder::Files& starts) {
        for (const auto* file : finder.with_parts(starts)) {
            program.files.push_back(*source_of(file));
        }
    };
    const auto starts = finder.starts();
    if (ProgramFinder::complement_each_other(starts)) {
        take(starts);
        return program;
    }
    std::vector<const Source*> rivals;
    for (const auto* start : starts) {
        if (start != starts[0] && start->hash == starts[0]->hash && start->goes_with(*starts[0])) {
            program.copies.push_back(*source_of(start));
        } else {
            rivals.push_back(source_of(start));
        }
    }
    std::ranges::transform(finder.versions_of(starts), std::back_inserter(rivals), source_of);
    const auto* chosen = latest_version(rivals);
    for (const auto* rival : rivals) {
        if (rival != chosen) {
            (chosen == nullptr ? program.rivals : program.replaced).push_back(*rival);
        }
    }
    if (chosen != nullptr) {
        take({&finder.files()[static_cast<size_t>(chosen - sources.data())]});
    }
    return program;
}

} // namespace

Program find_program(const Inventory& inventory, const Candidates& candidates, const Languages& languages) {
    // Too many files are refused when they are loaded, and one that is alone needs no reading.
    if (candidates.own.size() > most_submission_files ||
        candidates.own.size() + candidates.unnamed.size() + candidates.foreign.size() == 1) {
        return {candidates.own};
    }
    std::vector<Source> sources;
    std::vector<CodeFile> files;
    const auto add = [&](std::vector<Source> some, CodeFile::Origin origin) {
        // A name that needed no restoring is the original, and goes first.
        std::ranges::sort(some, {}, [](const Source& source) {
            return std::pair(!source.entry->path.ends_with(base_name(source.name)), source.entry);
        });
        for (size_t i = 0; i < std::min(some.size(), most_submission_files); ++i) {
            sources.push_back(some[i]);
            files.push_back(read_candidate(inventory, some[i], languages));
            files.back().origin = origin;
        }
    };
    add(candidates.own, CodeFile::Origin::own);
    add(candidates.unnamed, CodeFile::Origin::unnamed);
    // Reading every other answer for each problem would be slow, and few programs name one.
    const auto is_named = [&](const Source& other) {
        const auto stem = stem_of(other.name);
        return std::ranges::any_of(files, [&](const CodeFile& file) {
            return file.is_linked() &&
                   (file.stem == stem || file.words.contains(stem) || file.imports.contains(base_name(other.name)));
        });
    };
    if (std::ranges::any_of(candidates.foreign, is_named)) {
        add(candidates.foreign, CodeFile::Origin::foreign);
    }
    return settle_rivals(ProgramFinder(std::move(files), candidates.problem), sources);
}

} // namespace judge::batch
