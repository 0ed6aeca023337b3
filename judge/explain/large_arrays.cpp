#include "judge/explain/large_arrays.hpp"

#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/base/units.hpp"
#include "judge/source/search.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <span>

namespace judge {
namespace {

// `rest` follows the array's name. A size that is no plain number may be any, and an array of zeros takes no room.
bool may_be_large(std::span<const source::Token> rest) {
    constexpr double least_elements = 1e6;
    constexpr size_t most_tokens = 100;
    double elements = 1;
    bool is_in_values = false;
    for (const auto& token : rest.first(std::min(rest.size(), most_tokens))) {
        const bool is_mark = token.kind == source::Token::Kind::symbol && contains("[]={}", token.text);
        is_in_values = is_in_values || token.text == "=" || token.text == "{";
        if (is_in_values && token.text == "}") {
            return false;
        }
        if (is_in_values && !is_mark && token.text != "0" && token.text != ",") {
            return elements >= least_elements;
        }
        if (!is_in_values && !is_mark) {
            const auto size = parse_integer(token.text);
            elements *= size ? static_cast<double>(*size) : least_elements;
        }
    }
    return false;
}

} // namespace

Rejection explain_compiler_limit(const std::string& sentence, const std::string& log, const Sources& sources) {
    constexpr size_t most_named = 3;
    const auto& syntax = sources.language->traits().syntax;
    std::vector<std::string> names;
    std::string places;
    for (const auto& file : sources.files) {
        if (std::ranges::count(sources.compiled, file.name) == 0 &&
            !has_extension(file.name, sources.language->headers)) {
            continue;
        }
        const auto tokens = source::read_tokens(file.content, syntax);
        for (const auto& match : source::Search(tokens, syntax).find(syntax.filled_arrays)) {
            if (names.size() < most_named && may_be_large({match.name + 1, tokens.data() + tokens.size()})) {
                names.push_back(in_quotes(match.name->text));
                places += fmt::format(
                    "{}:{}: error: the array {} has starting values, so all of it is stored in the program\n",
                    file.name, match.name->line, names.back());
            }
        }
    }
    return names.empty()
               ? Rejection(sentence, log)
               : Rejection(fmt::format("{} The initialised array {} may be too large; declare it without values, and "
                                       "fill it when the program runs.",
                                       sentence, join(names, " or ")),
                           places);
}

} // namespace judge
