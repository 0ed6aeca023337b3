#include "judge/problem/localized.hpp"

namespace judge {

std::string best_locale(const Localized& texts, std::string_view locale) {
    for (const std::string_view candidate : {locale, std::string_view(), std::string_view("en")}) {
        if (const auto found = find_locale(texts, candidate); found != texts.end()) {
            return found->first;
        }
    }
    return texts.empty() ? "" : texts.begin()->first;
}

std::string in_locale(const Localized& texts, std::string_view locale) {
    return texts.empty() ? "" : texts.at(best_locale(texts, locale));
}

} // namespace judge
