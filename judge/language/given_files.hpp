#pragma once

#include "judge/base/text.hpp"
#include "judge/language/sources.hpp"

// The files that a problem gives to students, and how the provided ones join a submission.
namespace judge {

template <typename Item>
const std::vector<Item>& for_language(const ByLanguage<Item>& lists, const Language& language) {
    static const std::vector<Item> none;
    for (const auto& key : {language.id, to_lower(language.name), std::string(any_language)}) {
        if (const auto found = lists.find(key); found != lists.end()) {
            return found->second;
        }
    }
    return none;
}

// As for_language, without the code of other languages that a list for all of them holds.
std::vector<SourceFile> files_for_language(const ByLanguage<SourceFile>& lists, const Language& language,
                                           const Languages& languages);

// A Makefile, or a file that one includes.
bool is_for_make(std::string_view path);
// The name of the one nearest to the top, or "".
std::string find_makefile(const std::vector<SourceFile>& files);
bool is_built_by_make(const Language& language, const Asked& asked);

// Takes out of a student's files those that provided ones replace, and what an earlier make left. An only file gets the
// name by which the provided code asks for it. Throws Rejection if no code is left.
void make_room_for_provided(Sources& sources, const std::vector<SourceFile>& provided, const Languages& languages,
                            const Asked& asked);

// Adds the provided files to sources whose own files have been chosen, and chooses again where the program starts in a
// provided one. Throws Rejection if make has no Makefile.
void join_provided(Sources& sources, const std::vector<SourceFile>& provided, const Languages& languages,
                   const Asked& asked);

} // namespace judge
