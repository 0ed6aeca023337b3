#pragma once

#include "judge/language/language.hpp"
#include "judge/source/search.hpp"

#include <unordered_set>

namespace judge::similarity {

// One of a program's files, ready to be searched.
struct SearchedFile {
    const source::Search& search;
    const Language& language;
};

// For each file and each place in it: whether it can never run. That is a block under "if (false)", or a function that
// nothing leads to. Functions only count in a program that reads its input, since tests call those of any other,
// and only if they are less than half of it, since they are otherwise the work itself. `used_outside` has the names
// that other code uses.
std::vector<std::vector<bool>> find_unreachable(const std::vector<SearchedFile>& files,
                                                const std::unordered_set<std::string_view>& used_outside);

} // namespace judge::similarity
