#include "judge/language/notation.hpp"

#include "judge/base/text.hpp"
#include "judge/problem/kinds/doctest.hpp"

namespace judge {
namespace {

std::string with_words(std::string_view text, const Starter::Spellings& words) {
    const auto code = bare_code(text);
    std::string respelt;
    for (size_t at = 0, end = 0; at < text.size(); at = end) {
        for (end = at + 1; is_name_character(code[at]) && end < code.size() && is_name_character(code[end]);) {
            ++end;
        }
        const auto word = words.find(std::string_view(code).substr(at, end - at));
        respelt += word != words.end() ? word->second : text.substr(at, end - at);
    }
    return respelt;
}

} // namespace

std::string in_notation_of(const Language& language, std::string_view text) {
    const auto& words = language.traits().starter.constants;
    return words.empty() ? std::string(text) : with_words(text, words);
}

std::string in_python_notation(std::string_view text) {
    return with_words(text, {{"null", "None"}, {"true", "True"}, {"false", "False"}});
}

} // namespace judge
