#include "judge/grading/feedback/probes/source_map.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace judge {

using source::Block;
using source::Extent;

SourceMap::SourceMap(const SourceFile& source_file, const Language& language, const ProbeRules& probe_rules,
                     size_t first_site, bool with_top_level)
    : file(source_file), syntax(language.traits().syntax), rules(probe_rules),
      tokens(source::read_tokens(file.content, syntax)), search(tokens, syntax),
      blocks(source::read_blocks(search, rules.blocks)), variables(search, blocks, rules.blocks),
      first_site_(first_site) {
    for (size_t index = 0; index < blocks.size(); ++index) {
        const auto& block = blocks[index];
        if (!with_top_level && block.function == 0 && block.kind != Block::Kind::function) {
            continue;
        }
        if (block.kind == Block::Kind::simple && variables.is_declaration(block.extent.begin)) {
            add_values(index);
        } else if (block.kind == Block::Kind::simple) {
            add_site(Site::Kind::statement, block.extent, index);
        } else if (block.runs && (block.kind == Block::Kind::branch || block.kind == Block::Kind::loop)) {
            add_heading(index);
        }
        if (block.runs) {
            add_gaps(index);
        }
    }
}

void SourceMap::add_site(Site::Kind kind, Extent extent, size_t block, size_t position) {
    static const std::array<std::string_view, 5> choices{"statement", "condition", "value", "effect", "statement"};
    const auto inside = std::span(search.places()).subspan(extent.begin, extent.end - extent.begin);
    const bool has_directive = std::ranges::any_of(inside, [](const auto& place) { return place.token->in_directive; });
    if ((kind == Site::Kind::gap || !inside.empty()) && !has_directive &&
        rules.choices.contains(choices.at(static_cast<size_t>(kind)))) {
        sites_.push_back({kind, first_site_ + sites_.size(), extent, block, position});
    }
}

void SourceMap::add_values(size_t block) {
    for (const auto& variable : variables.all()) {
        const bool is_plain = !rules.blocks.is_typed || (variable.is_number && !variable.is_array &&
                                                         !variable.is_fixed && word(variable.value.begin) != "{");
        if (variable.block == block && is_plain) {
            add_site(Site::Kind::value, variable.value, block);
        }
    }
}

void SourceMap::add_heading(size_t block) {
    const auto heading = blocks[block].heading;
    const bool counts = blocks[block].word == "for";
    const auto parts = source::split_at(search, heading, {counts && rules.blocks.is_indented ? "in" : ";"});
    const auto add_condition = [&](Extent condition) {
        // A compiler that follows the flow has to see that such a loop has no other way out.
        const bool is_constant =
            condition.end == condition.begin + 1 && token(condition.begin).kind == source::Token::Kind::keyword;
        if (!variables.is_declaration(condition.begin) && !(is_constant && rules.checks_flow)) {
            add_site(Site::Kind::condition, condition, block);
        }
    };
    const auto add_effects = [&](Extent effects) {
        for (const auto effect : source::split_at(search, effects, {","})) {
            add_site(Site::Kind::effect, effect, block);
        }
    };
    if (!counts && parts.size() == 1) {
        add_condition(heading);
    } else if (counts && rules.blocks.is_indented && parts.size() > 1) {
        add_site(Site::Kind::value, {parts[1].begin, heading.end}, block);
    } else if (counts && parts.size() == 3) {
        variables.is_declaration(heading.begin) ? add_values(block) : add_effects(parts[0]);
        add_condition(parts[1]);
        add_effects(parts[2]);
    }
}

void SourceMap::add_gaps(size_t block) {
    const auto& children = blocks[block].children;
    if (blocks[block].extent.begin == blocks[block].extent.end) {
        return;
    }
    for (size_t position = 0; position <= children.size(); ++position) {
        const auto* next = position < children.size() ? &blocks[children[position]] : nullptr;
        const auto* last = position > 0 ? &blocks[children[position - 1]] : nullptr;
        const bool is_reached = last == nullptr || !is_jump(children[position - 1]);
        const bool is_whole = next == nullptr
                                  ? !rules.checks_flow || last == nullptr
                                  : !next->is_sequel && (last == nullptr || word(last->extent.begin) != "@") &&
                                        (next->kind != Block::Kind::inert || last != nullptr) &&
                                        (next->kind != Block::Kind::label || (last != nullptr && !rules.checks_flow));
        const bool has_cases =
            std::ranges::any_of(children, [&](size_t child) { return blocks[child].word == "case"; });
        // Between its cases a statement may have nothing, or arrows that take one statement each.
        const bool takes_statements = !has_cases || (!rules.blocks.is_indented && !rules.checks_flow);
        const bool is_early = block == 0 && next != nullptr && next->kind == Block::Kind::inert;
        if (is_reached && is_whole && takes_statements && !is_early &&
            (next != nullptr || last != nullptr || !rules.blocks.is_indented)) {
            // The place is that of the next token. That of an empty body is its closing brace.
            size_t at = next != nullptr   ? next->extent.begin
                        : last != nullptr ? last->extent.end
                                          : blocks[block].extent.end - 1;
            if (children.empty() && (word(at) != "}" || block == 0)) {
                return;
            }
            gaps_[{block, position}] = sites_.size();
            add_site(Site::Kind::gap, {at, at}, block, position);
        }
    }
}

const Site* SourceMap::site(size_t number) const {
    return number >= first_site_ && number - first_site_ < sites_.size() ? &sites_[number - first_site_] : nullptr;
}

const Site* SourceMap::gap(size_t block, size_t position) const {
    const auto found = gaps_.find({block, position});
    return found == gaps_.end() ? nullptr : &sites_[found->second];
}

size_t SourceMap::position_of(size_t block) const {
    const auto& siblings = blocks[blocks[block].parent].children;
    return static_cast<size_t>(std::ranges::lower_bound(siblings, block) - siblings.begin());
}

const Site* SourceMap::gap_before(size_t block) const {
    return gap(blocks[block].parent, position_of(block));
}

const Site* SourceMap::gap_after(size_t block) const {
    const auto& parent = blocks[blocks[block].parent];
    // An `else if` ends where its whole chain does.
    if (parent.is_sequel && !parent.is_enclosed && !rules.blocks.is_indented &&
        blocks[block].kind != Block::Kind::simple) {
        return gap_after(blocks[block].parent);
    }
    size_t position = position_of(block) + 1;
    while (position < parent.children.size() && blocks[parent.children[position]].is_sequel) {
        ++position;
    }
    return gap(blocks[block].parent, position);
}

std::string_view SourceMap::word(size_t at) const {
    return at < search.places().size() ? token(at).text : "";
}

size_t SourceMap::start_of(size_t at) const {
    return static_cast<size_t>(token(at).text.data() - file.content.data());
}

std::string_view SourceMap::code(Extent extent) const {
    if (extent.begin >= extent.end) {
        return "";
    }
    return std::string_view(file.content)
        .substr(start_of(extent.begin), end_of(extent.end - 1) - start_of(extent.begin));
}

Extent SourceMap::bare(Extent extent) const {
    return {extent.begin, extent.end - (extent.begin < extent.end && word(extent.end - 1) == ";" ? 1 : 0)};
}

std::string SourceMap::margin_in(size_t block) const {
    const auto& children = blocks[block].children;
    const bool has_own_line = !children.empty() && token(blocks[children.front()].extent.begin).starts_line;
    const auto before = std::string_view(file.content)
                            .substr(0, start_of(blocks[has_own_line ? children.front() : block].extent.begin));
    const auto line = before.substr(before.rfind('\n') + 1);
    return std::string(line.substr(0, line.find_first_not_of(" \t"))) + (has_own_line ? "" : "    ");
}

size_t SourceMap::line_of(const Site& site) const {
    if (site.kind != Site::Kind::gap || site.extent.begin == 0) {
        return token(site.extent.begin).line;
    }
    const auto& before = token(site.extent.begin - 1);
    return before.line + static_cast<size_t>(std::ranges::count(before.text, '\n'));
}

bool SourceMap::is_member(size_t at) const {
    return word(at - 1) == "." || word(at - 1) == "->" || word(at - 1) == "::";
}

const source::Variable* SourceMap::variable_at(size_t at) const {
    return token(at).kind != source::Token::Kind::name || is_member(at) ? nullptr : variables.find(word(at), at);
}

bool SourceMap::is_jump(size_t block) const {
    const auto first = blocks[block].word;
    return blocks[block].kind == Block::Kind::simple &&
           (rules.blocks.returns.contains(first) || rules.blocks.loop_jumps.contains(first) ||
            rules.blocks.other_jumps.contains(first));
}

bool SourceMap::prints(const Site& site) const {
    for (size_t at = site.extent.begin; site.kind == Site::Kind::statement && at < site.extent.end; ++at) {
        if (rules.printers.contains(word(at))) {
            return true;
        }
    }
    return false;
}

size_t SourceMap::loop_around(size_t block) const {
    do {
        block = blocks[block].parent;
    } while (block != 0 && blocks[block].kind != Block::Kind::loop && blocks[block].kind != Block::Kind::function);
    return blocks[block].kind == Block::Kind::loop ? block : 0;
}

bool SourceMap::is_unset(const source::Variable& variable) const {
    const auto& block = blocks[variable.block];
    const auto& siblings = blocks[block.parent].children;
    // No jump may pass a declaration that has a value.
    const bool has_labels =
        std::ranges::any_of(siblings, [&](size_t other) { return blocks[other].kind == Block::Kind::label; });
    return !variable.has_value && variable.is_number && !has_labels &&
           (variable.is_array ? !rules.snippet("fill").empty() && block.kind == Block::Kind::simple
                              : !rules.snippet("unset").empty());
}

std::string filled_in(std::string_view pattern, const std::map<std::string_view, std::string_view>& values) {
    std::string text;
    while (!pattern.empty()) {
        const auto named =
            std::ranges::find_if(values, [&](const auto& value) { return pattern.starts_with(value.first); });
        text += named == values.end() ? pattern.substr(0, 1) : named->second;
        pattern.remove_prefix(named == values.end() ? 1 : named->first.size());
    }
    return text;
}

} // namespace judge
