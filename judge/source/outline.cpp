#include "judge/source/outline.hpp"

#include "judge/source/search.hpp"

namespace judge::source {
namespace {

std::vector<Definition> definitions_in(const Search& search, const std::vector<Pattern>& patterns) {
    std::vector<Definition> definitions;
    for (const auto& match : search.find(patterns)) {
        definitions.push_back({std::string(match.name->text), match.name->line, match.depth});
    }
    return definitions;
}

} // namespace

Outline read_outline(const std::vector<Token>& tokens, const Syntax& syntax) {
    const Search search(tokens, syntax);
    const auto guards = search.find(syntax.main_guards);
    const auto reads = search.find(syntax.input);
    Outline outline{.functions = definitions_in(search, syntax.functions),
                    .types = definitions_in(search, syntax.types),
                    .has_entry_point = !search.find(syntax.entry_points).empty(),
                    .has_main_guard = !guards.empty(),
                    .reads_input = !reads.empty(),
                    .reads_only_when_started =
                        !guards.empty() && !reads.empty() && reads[0].first > guards.back().first};
    for (auto& match : search.find(syntax.imports)) {
        for (auto& module : match.modules) {
            outline.imports.push_back({std::move(module), {}, match.first->line});
        }
        if (!match.modules.empty()) {
            outline.imports.back().members = std::move(match.members);
        }
    }
    return outline;
}

} // namespace judge::source
