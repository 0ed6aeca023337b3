#include "judge/language/asked.hpp"

#include "judge/base/text.hpp"
#include "judge/language/language.hpp"
#include "judge/language/suite_layout.hpp"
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
    asked.suite = suite_layout(problem, languages);
    asked.kind = asked.suite ? Asked::Kind::functions : asked.kind;
    const auto has_input = [](const Test& test) {
        const auto* given = std::get_if<InputCase>(&test.content);
        return given != nullptr &&
               (given->generation || !given->input.file.empty() || !trim(given->input.text).empty());
    };
    asked.has_input =
        asked.kind == Asked::Kind::program && std::ranges::any_of(problem.groups, [&](const Group& group) {
            return std::ranges::any_of(group.tests, has_input);
        });
    // A package's included files join by the rules of its own format.
    if (!problem.is_from_contest) {
        asked.provided = problem.provided;
        asked.starter = problem.starter;
        asked.make = problem.build.make;
    }
    return asked;
}

Asked as_one_program(Asked asked) {
    asked.is_called_by_driver = asked.kind == Asked::Kind::functions;
    asked.kind = Asked::Kind::anything;
    asked.functions.clear();
    asked.has_input = false;
    return asked;
}

} // namespace judge
