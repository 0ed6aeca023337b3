#include "judge/source/variables.hpp"

#include <algorithm>

namespace judge::source {

Variables::Variables(const Search& search, const std::vector<Block>& blocks, const BlockSyntax& syntax)
    : search_(search), blocks_(blocks), syntax_(syntax) {
    for (size_t index = 1; index < blocks.size(); ++index) {
        const auto& block = blocks[index];
        if (block.kind == Block::Kind::loop || block.kind == Block::Kind::function) {
            read_heading(index);
        } else if (syntax.is_indented && block.kind == Block::Kind::simple) {
            auto parts = split_at(search, block.extent, syntax.assignments);
            parts.pop_back();
            std::ranges::for_each(parts, [&](Extent targets) { read_assigned(targets, index, block.function); });
        } else if (!syntax.is_indented && (block.kind == Block::Kind::simple || block.kind == Block::Kind::inert)) {
            const auto& around = blocks[block.parent];
            const size_t end = block.extent.end - (text(block.extent.end - 1) == ";" ? 1 : 0);
            read_declaration({block.extent.begin, end}, index, around.extent.end, !around.runs);
        } else if (block.kind == Block::Kind::branch && !syntax.is_indented) {
            read_declaration(split_at(search, block.heading, {";"}).front(), index, block.extent.end, true);
        }
    }
}

std::string_view Variables::text(size_t at) const {
    return at < search_.places().size() ? search_.places()[at].token->text : "";
}

bool Variables::is_name(size_t at) const {
    return at < search_.places().size() && search_.places()[at].token->kind == Token::Kind::name;
}

const Variable* Variables::find(std::string_view name, size_t at) const {
    const Variable* found = nullptr;
    for (const auto& variable : variables_) {
        if (variable.name == name && variable.scope.holds(at) &&
            (found == nullptr || variable.scope.begin >= found->scope.begin)) {
            found = &variable;
        }
    }
    return found;
}

Variables::TypeName Variables::type_at(Extent extent) const {
    TypeName type{extent.begin};
    bool has_base = false;
    for (size_t& at = type.end; at < extent.end; ++at) {
        const auto word = text(at);
        const bool is_number = syntax_.number_types.contains(word);
        const bool is_base = is_number || syntax_.other_types.contains(word);
        type.is_fixed = type.is_fixed || syntax_.fixed.contains(word);
        if (!is_base && (syntax_.fixed.contains(word) || syntax_.modifiers.contains(word))) {
            continue;
        }
        const bool joins = word == "::" || word == ".";
        const bool goes_on = at > extent.begin && (text(at - 1) == "::" || text(at - 1) == ".");
        const size_t last = word == "[" && text(at + 1) == "]" ? at + 1 : has_base ? search_.end_of_angles(at) : 0;
        if (!is_base && !(syntax_.is_typed && (joins || last > 0 || (is_name(at) && (!has_base || goes_on))))) {
            break;
        }
        for (; at < last; ++at) {
            type.text += text(at);
        }
        type.text += text(at);
        type.is_number = is_number;
        has_base = true;
    }
    return type;
}

// `is_given` is for parameters, members and globals, which have a value without being assigned one.
void Variables::read_declaration(Extent extent, size_t block, size_t scope_end, bool is_given) {
    const auto type = type_at(extent);
    const auto first = text(extent.begin);
    if (syntax_.number_types.contains(first) || syntax_.other_types.contains(first) || syntax_.fixed.contains(first) ||
        syntax_.modifiers.contains(first)) {
        declarations_.insert(extent.begin);
    }
    if (type.text.empty() || type.end >= extent.end) {
        return;
    }
    for (const auto part : split_at(search_, {type.end, extent.end}, {","})) {
        size_t at = part.begin;
        auto full_type = syntax_.is_typed ? type.text : "";
        for (; at < part.end && (text(at) == "*" || text(at) == "&"); ++at) {
            full_type += text(at) == "*" ? "*" : "";
        }
        static const Words followers{"=", "[", "(", "{", ":", "of", "in"};
        const bool is_alone = at + 1 == part.end;
        if (at >= part.end || !is_name(at) || (!is_alone && !followers.contains(text(at + 1)))) {
            return;
        }
        declarations_.insert(extent.begin);
        if (!is_alone && text(at + 1) == "(" && is_given) {
            return;
        }
        Variable variable{.name = text(at),
                          .at = at,
                          .scope = {at, scope_end},
                          .block = block,
                          .is_number = type.is_number && !full_type.ends_with('*'),
                          .is_fixed = type.is_fixed || text(at - 1) == "&"};
        for (++at; at < part.end && text(at) == "["; at = std::max(at, search_.places()[at].partner) + 1) {
            variable.is_array = true;
            full_type += "[]";
        }
        variable.type = full_type;
        variable.has_value = is_given || type.is_fixed || at < part.end;
        variable.value = at < part.end && text(at) == "=" ? Extent{at + 1, part.end} : Extent();
        variables_.push_back(std::move(variable));
    }
}

void Variables::read_assigned(Extent targets, size_t block, size_t function) {
    const auto scope = blocks_[function].extent;
    for (auto part : split_at(search_, targets, {","})) {
        if (part.begin < part.end && text(part.begin) == "(" && search_.places()[part.begin].partner + 1 == part.end) {
            read_assigned({part.begin + 1, part.end - 1}, block, function);
            continue;
        }
        const bool is_whole = part.begin + 1 == part.end || text(part.begin + 1) == ":" || text(part.begin + 1) == "=";
        const auto* known = find(text(part.begin), scope.begin);
        if (part.begin < part.end && is_whole && is_name(part.begin) &&
            (known == nullptr || known->scope.begin != scope.begin || known->scope.end != scope.end)) {
            variables_.push_back({.name = text(part.begin), .at = part.begin, .scope = scope, .block = block});
        }
    }
}

void Variables::read_heading(size_t block) {
    const auto& [kind, extent, word, heading, is_sequel, runs, is_enclosed, parent, function, children] =
        blocks_[block];
    if (kind == Block::Kind::function && !syntax_.is_typed) {
        read_assigned(heading, block, block);
    } else if (kind == Block::Kind::function) {
        for (size_t begin = heading.begin, at = begin; at <= heading.end; ++at) {
            if (at == heading.end || text(at) == ",") {
                read_declaration({begin, at}, block, extent.end, true);
                begin = at + 1;
            } else {
                at = std::max({at, search_.places()[at].partner, search_.end_of_angles(at)});
            }
        }
    } else if (const auto parts = split_at(search_, heading, {syntax_.is_indented ? "in" : ";"}); word != "for") {
        return;
    } else if (syntax_.is_indented) {
        read_assigned(parts.front(), block, function);
    } else {
        read_declaration(parts.front(), block, extent.end, false);
    }
}

} // namespace judge::source
