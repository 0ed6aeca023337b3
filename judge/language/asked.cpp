#include "judge/language/asked.hpp"

#include "judge/base/text.hpp"
#include "judge/language/language.hpp"
#include "judge/problem/problem.hpp"

#include <algorithm>

namespace judge {

Asked asked_by(const Problem& problem, const Languages& languages) {
    Asked asked{.name = problem.id, .languages = preferred_languages(problem, languages)};
    for (const auto& function : problem.asked_functions()) {
        asked.kind = Asked::Kind::functions;
        // A method is found with its class.
        if (function.role != Function::Role::method && function.name != any_module_name) {
            asked.functions.push_back(function.names());
        }
    }
    const auto has_input = [](const Test& test) {
        const auto* given = std::get_if<InputCase>(&test.content);
        return given != nullptr &&
               (given->generation || !given->input.file.empty() || !trim(given->input.text).empty());
    };
    asked.has_input =
        asked.kind == Asked::Kind::program && std::ranges::any_of(problem.groups, [&](const Group& group) {
            return std::ranges::any_of(group.tests, has_input);
        });
    return asked;
}

} // namespace judge
