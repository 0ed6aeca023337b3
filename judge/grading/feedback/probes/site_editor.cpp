#include "judge/grading/feedback/probes/site_editor.hpp"

#include <algorithm>

namespace judge {

SiteEditor::SiteEditor(const SourceMap& map, const Site& site, std::vector<Change>& changes)
    : map_(map), rules_(map.rules), site_(site), code_(map.bare(site.extent)),
      sides_(source::split_at(map.search, code_, rules_.blocks.assignments)), changes_(changes),
      known_{std::string(map.code(site.extent))} {}

bool SiteEditor::can_edit(const SourceMap& map, const Site& site) {
    constexpr size_t most_tokens = 150;
    const auto code = map.bare(site.extent);
    return code.begin < code.end && code.end - code.begin <= most_tokens;
}

void SiteEditor::offer(size_t sort, Extent part, std::string_view text) {
    auto code = std::string(map_.code(site_.extent));
    code.replace(map_.start_of(part.begin) - map_.start_of(site_.extent.begin), map_.code(part).size(), text);
    if (known_.insert(code).second) {
        changes_.push_back({&map_, sort, rank_, map_.token(part.begin).line, {{&site_, std::move(code)}}});
    }
}

source::Extent SiteEditor::operand_at(size_t at) const {
    size_t end = std::max(at, place(at).partner) + 1;
    while (end < code_.end) {
        if ((word(end) == "(" || word(end) == "[") && place(end).partner > 0) {
            end = place(end).partner + 1;
        } else if (map_.is_member(end + 1) && is_kind(end + 1, Kind::name)) {
            end += 2;
        } else {
            break;
        }
    }
    return {at, end};
}

std::optional<source::Extent> SiteEditor::operand_before(size_t at) const {
    for (size_t start = code_.begin; start < at; ++start) {
        const bool can_start = map_.token(start).kind != Kind::symbol || place(start).partner > 0;
        if (can_start && !map_.syntax.keywords.contains(word(start)) && operand_at(start).end == at) {
            return operand_at(start);
        }
    }
    return std::nullopt;
}

bool SiteEditor::is_number(Extent operand) const {
    const auto* variable = map_.variable_at(operand.begin);
    const size_t call = word(operand.end - 1) == ")" ? place(operand.end - 2).opening : 0;
    const auto called = word(word(operand.end - 2) == "(" ? operand.end - 3 : call - 1);
    if (!is_typed() || is_kind(operand.begin, Kind::number) || is_character(operand.begin)) {
        return is_typed() || !is_kind(operand.begin, Kind::text);
    }
    if (rules_.counts.contains(word(operand.end - 1) == ")" ? called : word(operand.end - 1))) {
        return true;
    }
    const bool is_bare = operand.end == operand.begin + 1;
    return variable != nullptr &&
           (variable->is_number ? variable->is_array != is_bare && (is_bare || word(operand.end - 1) == "]")
                                : word(operand.end - 1) == "]" && has_numbers(*variable));
}

// As in vector<int> and int[].
bool SiteEditor::has_numbers(const source::Variable& variable) const {
    return std::ranges::any_of(rules_.blocks.number_types, [&](const std::string& type) {
        return variable.type.ends_with(type + ">") || variable.type == type + "[]" || variable.type == type + "*";
    });
}

bool SiteEditor::joins_numbers(size_t at) const {
    const auto left = operand_before(at);
    const auto right = at + 1 < code_.end ? std::optional(operand_at(at + 1)) : std::nullopt;
    const auto is_other = [&](const std::optional<Extent>& operand) {
        const bool is_bare = operand && operand->end == operand->begin + 1;
        return is_bare && !is_number(*operand) &&
               (is_kind(operand->begin, Kind::text) || map_.variable_at(operand->begin) != nullptr);
    };
    const auto is_sure = [&](const std::optional<Extent>& operand) { return operand && is_number(*operand); };
    const bool has_brackets = word(at - 1) == ")" && left && word(left->begin) == "(";
    return !is_other(left) && !is_other(right) && (is_sure(left) || is_sure(right) || has_brackets) &&
           !(word(at) == "+" && joins_text(at));
}

bool SiteEditor::joins_text(size_t at) const {
    for (size_t other = code_.begin; other < code_.end; ++other) {
        if (is_kind(other, Kind::text) && !is_character(other) && place(other).opening == place(at).opening &&
            (word(other - 1) == "+" || word(other + 1) == "+")) {
            return true;
        }
    }
    return false;
}

bool SiteEditor::is_binding(size_t at) const {
    for (size_t before = at - 1; code_.holds(before) && word(before) != "in" && word(before) != ":"; --before) {
        if (word(before) == "for" || word(before) == "lambda") {
            return true;
        }
    }
    return word(at + 1) == "=>" || word(at + 1) == ":=" ||
           (word(at + 1) == "=" && !is_outer(at) && rules_.blocks.is_indented);
}

bool SiteEditor::is_read(Extent operand) const {
    static const source::Words changers{"++", "--", "&", "del", "delete", "new"};
    const bool is_target = sides_.size() > 1 && operand.end < sides_.back().begin &&
                           (is_outer(operand.begin) || word(place(operand.begin).opening - 1).empty());
    return !is_target && !is_binding(operand.begin) && !changers.contains(word(operand.begin - 1)) &&
           !changers.contains(word(operand.end)) && !rules_.readers.contains(word(operand.begin - 1)) &&
           !rules_.blocks.assignments.contains(word(operand.end)) &&
           (site_.kind != Site::Kind::statement || operand.begin != code_.begin);
}

} // namespace judge
