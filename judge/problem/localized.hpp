#pragma once

#include "judge/base/text.hpp"

#include <map>

namespace judge {

// Text by language code. The code is "" where the author gave none.
using Localized = std::map<std::string, std::string>;

// In a map by language code: the entry of `locale` itself, or else of its base ("nl" for "nl_BE").
template <typename ByLocale>
auto find_locale(const ByLocale& entries, std::string_view locale) {
    const auto wanted = replace_all(to_lower(locale), "_", "-");
    const auto exact = entries.find(wanted);
    return exact != entries.end() ? exact : entries.find(wanted.substr(0, wanted.find_first_of("-.")));
}

// The language that serves `locale` best: itself, its base, the unnamed one, English, any.
std::string best_locale(const Localized& texts, std::string_view locale);
std::string in_locale(const Localized& texts, std::string_view locale = "");

} // namespace judge
