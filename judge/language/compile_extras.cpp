#include "judge/language/compile_extras.hpp"

#include "judge/source/search.hpp"

#include <algorithm>

namespace judge {

Command with_extras(Command command, const Sources& sources) {
    auto place = std::ranges::find(command, "{extras}");
    if (place == command.end()) {
        return command;
    }
    const auto& syntax = sources.language->traits().syntax;
    Command extras;
    for (const auto& extra : sources.language->compile_extras) {
        const auto fits = [&](const SourceFile& file) {
            if (std::ranges::count(sources.compiled, file.name) == 0) {
                return false;
            }
            const auto tokens = source::read_tokens(file.content, syntax);
            return !source::Search(tokens, syntax).find(extra.when).empty();
        };
        if (std::ranges::any_of(sources.files, fits)) {
            extras.insert(extras.end(), extra.arguments.begin(), extra.arguments.end());
        }
    }
    command.insert(command.erase(place), extras.begin(), extras.end());
    return command;
}

} // namespace judge
