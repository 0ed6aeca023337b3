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

} // namespace judge::source
