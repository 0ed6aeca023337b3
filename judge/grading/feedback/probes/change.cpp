#include "judge/grading/feedback/probes/change.hpp"

#include "judge/base/text.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

constexpr size_t most_stand_ins = 8;

struct Splice {
    size_t offset = 0;
    size_t length = 0;
    std::string text;
};

void add_splices(const SourceMap& map, const Change::Part& part, std::vector<Splice>& splices) {
    const auto& site = *part.site;
    const size_t begin = site.extent.begin;
    if (site.kind != Site::Kind::gap) {
        splices.push_back({map.start_of(begin), map.code(site.extent).size(), part.code});
        return;
    }
    const auto& block = map.blocks[site.block];
    const auto new_line = "\n" + map.margin_in(site.block);
    if (!block.is_enclosed && !block.children.empty()) {
        const size_t start = map.start_of(map.blocks[block.children.front()].extent.begin);
        splices.push_back({start, 0, map.rules.blocks.is_indented ? new_line : "{ "});
    }
    const auto code = replace_all(part.code, "\n", new_line);
    const bool is_last = site.position == block.children.size();
    splices.push_back(is_last ? Splice{map.end_of(begin - 1), 0, new_line + code}
                              : Splice{map.start_of(begin), 0, code + new_line});
    if (!block.is_enclosed && !block.children.empty() && !map.rules.blocks.is_indented) {
        splices.push_back({map.end_of(map.blocks[block.children.back()].extent.end - 1), 0, " }"});
    }
}

std::vector<std::string_view> literals_of(const SourceMap& map) {
    std::vector<std::string_view> literals;
    for (const auto& token : map.tokens) {
        const bool is_literal =
            token.kind == source::Token::Kind::number ||
            (token.kind == source::Token::Kind::text && map.rules.blocks.is_typed && token.text[0] == '\'');
        if (is_literal && literals.size() < most_stand_ins && std::ranges::count(literals, token.text) == 0) {
            literals.push_back(token.text);
        }
    }
    return literals;
}

} // namespace

std::vector<const source::Variable*> variables_for(const SourceMap& map, const Site& site) {
    const auto& block = map.blocks[site.block];
    const auto around = map.blocks[block.kind == source::Block::Kind::function ? site.block : block.function].extent;
    // A gap at the end of a block lies just past it.
    const size_t here = site.extent.begin - (site.kind == Site::Kind::gap && site.extent.begin > 0 ? 1 : 0);
    const size_t last_scope = site.kind == Site::Kind::gap ? block.extent.end : here + 1;
    std::vector<const source::Variable*> found;
    for (size_t at = around.begin; at < around.end && found.size() < 2 * most_stand_ins; ++at) {
        const auto* variable = map.variable_at(at);
        if (variable != nullptr && map.variables.find(variable->name, here) == variable &&
            variable->scope.end >= last_scope && !variable->value.holds(site.extent.begin) &&
            (variable->has_value || !map.rules.checks_flow) && std::ranges::count(found, variable) == 0) {
            found.push_back(variable);
        }
    }
    return found;
}

std::vector<std::string> expansions(const SourceMap& map, const Site& site, std::string_view pattern,
                                    std::string_view code) {
    std::vector<std::string_view> names{""};
    if (contains(pattern, "$variable")) {
        names.clear();
        for (const auto* variable : variables_for(map, site)) {
            if (!map.rules.blocks.is_typed || (variable->is_number && !variable->is_array && !variable->is_fixed)) {
                names.push_back(variable->name);
            }
        }
    }
    std::vector<std::string> texts;
    for (const auto literal : contains(pattern, "$literal") ? literals_of(map) : std::vector<std::string_view>{""}) {
        for (const auto name : names) {
            texts.push_back(filled_in(pattern, {{"$code", code}, {"$variable", name}, {"$literal", literal}}));
        }
    }
    return texts;
}

std::string changed_file(const Change& change) {
    std::vector<Splice> splices;
    for (const auto& part : change.parts) {
        add_splices(*change.map, part, splices);
    }
    std::ranges::stable_sort(splices, {}, [](const Splice& splice) { return std::pair(splice.offset, splice.length); });
    const std::string_view content = change.map->file.content;
    std::string changed;
    size_t done = 0;
    for (const auto& [offset, length, text] : splices) {
        changed.append(content.substr(done, offset - done)).append(text);
        done = offset + length;
    }
    return changed.append(content.substr(done));
}

std::string change_text(const Change& change) {
    const auto& map = *change.map;
    const auto& [site, code] = change.parts.back();
    if (site->kind == Site::Kind::gap) {
        const auto& block = map.blocks[site->block];
        const auto where = site->block == 0
                               ? "outside every block"
                               : fmt::format("in the block of line {}", map.token(block.extent.begin).line);
        return fmt::format("{} after line {}, {}: {}", change.parts.size() > 1 ? "Move this to just" : "Add",
                           map.line_of(*site), where, code);
    }
    if (site->kind == Site::Kind::statement && code == map.rules.snippet("nothing")) {
        return fmt::format("Remove from line {}: {}", change.line, map.code(site->extent));
    }
    const auto changed = changed_file(change);
    return fmt::format("Line {} becomes: {}", change.line, trim(split(changed, '\n').at(change.line - 1)));
}

} // namespace judge
