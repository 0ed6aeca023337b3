#pragma once

#include "judge/base/diagnostic.hpp"
#include "judge/base/submission.hpp"

#include <map>

namespace judge {

// By the id or the name of a language, in lower case. What stands under `any_language` serves all others.
template <typename Item>
using ByLanguage = std::map<std::string, std::vector<Item>>;

constexpr auto any_language = "default";

// How the instructor wants a solution built.
struct BuildSettings {
    // They follow the language's own.
    ByLanguage<std::string> flags;
    // The program that make is to build; "" where the judge compiles by itself.
    std::string make;

    Location flags_at;
    Location make_at;
    Location provided_at;
    // Each language that `flags`, `provided` or `starter` names. The loader cannot tell whether they exist.
    std::map<std::string, Location> named_languages;
};

} // namespace judge
