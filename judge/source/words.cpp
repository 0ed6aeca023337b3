#include "judge/source/words.hpp"

#include "judge/base/text.hpp"

#include <algorithm>

namespace judge::source {

std::vector<std::string> split_words(std::string_view text) {
    std::vector<std::string> words;
    for (text = trim(text); !text.empty(); text = trim(text.substr(words.back().size()))) {
        words.emplace_back(text.begin(), std::ranges::find_if(text, is_space));
    }
    return words;
}

bool overlap(const Words& few, const Words& many) {
    return std::ranges::any_of(few, [&](const std::string& word) { return many.contains(word); });
}

} // namespace judge::source
