#include "judge/language/given_files.hpp"

#include "judge/base/encoding.hpp"
#include "judge/base/names.hpp"
#include "judge/language/data_files.hpp"
#include "judge/language/provided_start.hpp"

#include <algorithm>
#include <array>
#include <fmt/format.h>

namespace judge {
namespace {

// In the order in which make looks for them.
constexpr std::array<std::string_view, 3> makefile_names{"gnumakefile", "makefile", "makefile.txt"};

bool is_code_in(const Language& language, std::string_view name, const Languages& languages) {
    return languages.of_file(name, {language.id}) == &language || has_extension(name, language.headers);
}

// make would take such a file for up to date, and leave the sources unread.
bool is_left_by_make(const SourceFile& file, const std::string& program) {
    return base_name(file.name) == base_name(program) || file.content.starts_with("\177ELF") ||
           has_extension(file.name, {".o", ".obj", ".a", ".so", ".d", ".gch", ".exe"});
}

// make runs where the student's Makefile lies.
void enter_folder_of_makefile(std::vector<SourceFile>& files) {
    const auto makefile = find_makefile(files);
    const auto home = makefile.substr(0, makefile.size() - base_name(makefile).size());
    std::erase_if(files, [&](const SourceFile& file) { return !file.name.starts_with(home); });
    for (auto& file : files) {
        file.name.erase(0, home.size());
    }
}

// A copy of a provided file may lie in another folder, or come from a system that ignores letter case.
bool replaces(const SourceFile& given, const SourceFile& own, const Language& language, bool by_path) {
    const bool is_package = stem_of(own.name) == language.traits().files.package;
    return paths_clash(given.name, own.name) ||
           (by_path || is_package ? to_lower(given.name) == to_lower(own.name)
                                  : to_lower(base_name(given.name)) == to_lower(base_name(own.name)));
}

// Platforms and editors name a student's only file as they please, and a reference is named after its problem.
void name_as_the_starter(Sources& sources, const std::vector<SourceFile>& provided, const Languages& languages,
                         const Asked& asked) {
    const auto& language = *sources.language;
    const auto is_asked_for = [&](const std::string& name) {
        return std::ranges::any_of(provided,
                                   [&](const SourceFile& file) { return mentions_word(file.content, stem_of(name)); });
    };
    const bool names_matter =
        is_built_by_make(language, asked) || language.traits().files.parts == FileRules::Parts::imported;
    auto starter = files_for_language(asked.starter, language, languages);
    for (const auto* extensions : {&language.extensions, &language.headers}) {
        const auto fits = [&](const SourceFile& file) {
            return has_extension(file.name, *extensions) &&
                   std::ranges::count(provided, file.name, &SourceFile::name) == 0;
        };
        const auto wanted = std::ranges::find_if(starter, fits);
        const bool is_alone = std::ranges::count_if(sources.files, fits) == 1;
        // Other files of its own may include a header by the name that it has.
        const bool may_rename = extensions == &language.headers ? sources.files.size() == 1 : names_matter;
        if (!may_rename || std::ranges::count_if(starter, fits) != 1 || !is_asked_for(wanted->name) ||
            std::ranges::count(sources.files, wanted->name, &SourceFile::name) > 0) {
            continue;
        }
        const auto own = std::ranges::find_if(sources.files, [&](const SourceFile& file) {
            return fits(file) && (is_alone || stem_of(file.name) == asked.name);
        });
        if (own != sources.files.end()) {
            own->name = wanted->name;
        }
    }
}

} // namespace

std::vector<SourceFile> files_for_language(const ByLanguage<SourceFile>& lists, const Language& language,
                                           const Languages& languages) {
    auto files = for_language(lists, language);
    if (lists.contains(language.id) || lists.contains(to_lower(language.name))) {
        return files;
    }
    const bool has_makefile = language.program.make && !find_makefile(files).empty();
    std::erase_if(files, [&](const SourceFile& file) {
        return !has_makefile &&
               (is_for_make(file.name) ? !language.program.make
                                       : languages.is_code(file.name) && !is_code_in(language, file.name, languages));
    });
    return files;
}

bool is_for_make(std::string_view path) {
    return std::ranges::count(makefile_names, to_lower(base_name(path))) > 0 || path.ends_with(".mk");
}

std::string find_makefile(const std::vector<SourceFile>& files) {
    const auto rank = [](const SourceFile& file) {
        const auto* place = std::ranges::find(makefile_names, to_lower(base_name(file.name)));
        return std::tuple(place == makefile_names.end(), std::ranges::count(file.name, '/'), place);
    };
    const auto best = std::ranges::min_element(files, {}, rank);
    return best == files.end() || std::get<0>(rank(*best)) ? "" : best->name;
}

bool is_built_by_make(const Language& language, const Asked& asked) {
    return !asked.make.empty() && language.program.make;
}

void make_room_for_provided(Sources& sources, const std::vector<SourceFile>& provided, const Languages& languages,
                            const Asked& asked) {
    const auto& language = *sources.language;
    auto& files = sources.files;
    const bool is_made = is_built_by_make(language, asked);
    if (is_made) {
        std::erase_if(files, [&](const SourceFile& file) {
            return !languages.is_code(file.name) && is_left_by_make(file, asked.make);
        });
        if (find_makefile(provided).empty()) {
            enter_folder_of_makefile(files);
        }
    }
    std::vector<std::string> replaced;
    std::erase_if(files, [&](const SourceFile& own) {
        const bool is_code = is_code_in(language, own.name, languages);
        const bool gives_way = std::ranges::any_of(
            provided, [&](const SourceFile& given) { return replaces(given, own, language, is_made || !is_code); });
        if (gives_way && is_code) {
            replaced.push_back(own.name);
        }
        return gives_way;
    });
    const auto is_work = [&](const SourceFile& file) {
        return is_code_in(language, file.name, languages) || (is_made && is_for_make(file.name));
    };
    if (!replaced.empty() && std::ranges::none_of(files, is_work)) {
        const auto starter = files_for_language(asked.starter, language, languages);
        throw Rejection(fmt::format("The problem provides {}, which replaces yours, and no other code was handed in. "
                                    "Put your code in {}.",
                                    join(replaced, " and "),
                                    starter.empty() ? "a file of another name" : starter.front().name));
    }
    if (!provided.empty()) {
        name_as_the_starter(sources, provided, languages, asked);
    }
}

void join_provided(Sources& sources, const std::vector<SourceFile>& provided, const Languages& languages,
                   const Asked& asked) {
    const auto& language = *sources.language;
    const bool is_made = is_built_by_make(language, asked);
    if (is_made) {
        sources.makefile = find_makefile(find_makefile(provided).empty() ? sources.files : provided);
        if (sources.makefile.empty()) {
            throw Rejection("This problem is built with make, but there is no Makefile; hand one in with the sources.");
        }
    }
    for (const auto& file : provided) {
        sources.provided.push_back(file.name);
        sources.files.push_back(file);
        if (is_code_in(language, file.name, languages)) {
            sources.files.back().content = decode_text(file.content);
        }
    }
    if (!provided.empty()) {
        choose_among_provided(sources, languages, asked);
    }
    if (is_made) {
        // The Makefile decides which files are the program.
        sources.rivals.clear();
        sources.left_out.clear();
        for (auto& file : sources.files) {
            if (is_for_make(file.name)) {
                file.content = decode_text(file.content);
            }
        }
    }
}

} // namespace judge
