// The changes to the code of one statement or expression.
#include "judge/base/text.hpp"
#include "judge/grading/feedback/probes/site_editor.hpp"
#include "judge/source/numbers.hpp"

#include <algorithm>

namespace judge {
namespace {

// A change that does not compile spoils the build for all others, so what is doubtful is left out.
class CodeEditor : public SiteEditor {
public:
    using SiteEditor::SiteEditor;

    void run() {
        for (; rank_ < rules_.changes.size(); ++rank_) {
            apply(rules_.changes[rank_]);
        }
        for (size_t at = code_.begin; at < code_.end; ++at) {
            change_number(at);
            change_variable(at);
            change_member(at);
            exchange_items(at);
        }
        exchange_sides();
        shorten();
    }

private:
    using Target = ChangeRule::Target;

    [[nodiscard]] bool can_swap(size_t at, const ChangeRule& rule) const {
        const auto text = word(at);
        if (rule.target == Target::test_token) {
            return site_.kind == Site::Kind::condition;
        }
        if (rules_.blocks.loop_jumps.contains(text)) {
            return map_.loop_around(site_.block) != 0 && !rules_.checks_flow;
        }
        if (is_binding(at) || (is_kind(at, Kind::name) && (word(at + 1) != "(" || map_.variable_at(at) != nullptr))) {
            return false;
        }
        if (rules_.blocks.assignments.contains(text) &&
            (sides_.size() != 2 || sides_[0].end != at ||
             source::split_at(map_.search, sides_[0], {",", ":"}).size() > 1)) {
            return false;
        }
        if (!is_kind(at, Kind::symbol) || is_name_character(text[0]) || text == "&&" || text == "||" || text == "++" ||
            text == "--") {
            return true;
        }
        const bool has_left = word(at - 1) == ")" || word(at - 1) == "]" || is_kind(at - 1, Kind::name) ||
                              is_kind(at - 1, Kind::number) || is_kind(at - 1, Kind::text);
        const bool is_equality = text.ends_with("==") || text == "!=";
        return has_left && (!is_typed() || joins_numbers(at) || (is_equality && rule.to.size() == 2));
    }

    // Brackets are left out where the neighbours bind loosely.
    void offer_operand(const ChangeRule& rule, Extent operand) {
        static const source::Words loose{"",  "(",  ")",  "[",  "]",  ",",  ":",  "=",   "+=", "-=",    "<",
                                         ">", "<=", ">=", "==", "!=", "&&", "||", "and", "or", "return"};
        const bool is_loose = loose.contains(word(operand.begin - 1)) && loose.contains(word(operand.end));
        for (const auto& pattern : rule.to) {
            for (const auto& text : expansions(map_, site_, pattern, map_.code(operand))) {
                offer(rule.sort, operand, is_loose || pattern.ends_with(')') ? text : "(" + text + ")");
            }
        }
    }

    void offer_whole(const ChangeRule& rule, Extent part) {
        for (const auto& pattern : rule.to) {
            for (const auto& text : expansions(map_, site_, pattern, map_.code(part))) {
                offer(rule.sort, part, text);
            }
        }
    }

    void apply_at(const ChangeRule& rule, size_t at) {
        if (rule.target == Target::token || rule.target == Target::test_token) {
            size_t end = at;
            const auto fits = [&](const std::string& text) { return word(end++) == text; };
            if (std::ranges::all_of(rule.from, fits) && can_swap(at, rule)) {
                offer_whole(rule, {at, end});
            }
        } else if ((rule.target == Target::number || rule.target == Target::variable) && is_kind(at, Kind::name) &&
                   !map_.is_member(at)) {
            const auto operand = operand_at(at);
            const bool is_known = map_.variable_at(at) != nullptr;
            const bool fits = rule.target == Target::number
                                  ? is_number(operand) && (is_known || rules_.counts.contains(word(at)))
                                  : is_known && operand.end == at + 1;
            // To change a value as it is read would point away from the place where it is used wrongly.
            const bool takes_input = operand.end > at + 2 && rules_.printers.contains(word(at + 2));
            // `if n + 1` only switches the test off; a truth value is never one off.
            const bool is_truth_value = rule.target == Target::number && site_.kind == Site::Kind::condition &&
                                        operand.begin == code_.begin && operand.end == code_.end;
            if (fits && is_read(operand) && !takes_input && !is_truth_value) {
                offer_operand(rule, operand);
            }
        }
    }

    void apply(const ChangeRule& rule) {
        const bool is_statement = site_.kind == Site::Kind::statement;
        const bool returns = is_statement && rules_.blocks.returns.contains(word(code_.begin));
        const bool drops_a_value = is_statement && !map_.is_jump(site_.block) &&
                                   map_.blocks[site_.block].function != 0 && sides_.size() == 1 &&
                                   !map_.syntax.keywords.contains(word(code_.begin));
        if ((rule.target == Target::condition && site_.kind == Site::Kind::condition) ||
            (rule.target == Target::expression && drops_a_value)) {
            offer_whole(rule, code_);
        } else if (rule.target == Target::result && returns && code_.end > code_.begin + 1) {
            offer_whole(rule, {code_.begin + 1, code_.end});
        }
        for (size_t at = code_.begin; at < code_.end && rule.target <= Target::variable; ++at) {
            apply_at(rule, at);
        }
    }

    void change_number(size_t at) {
        const auto sort = change_sort("number");
        const bool is_constant = is_typed() && is_kind(at, Kind::name) && is_macro(word(at));
        if (is_kind(at, Kind::number)) {
            for (const auto& other : source::neighbouring_numbers(word(at), map_.syntax)) {
                offer(sort, {at, at + 1}, other);
            }
        }
        if (is_kind(at, Kind::number) || is_character(at)) {
            for (const auto& other : expansions(map_, site_, "$literal", "")) {
                if (other.starts_with('\'') == is_character(at) && contains(other, ".") == contains(word(at), ".")) {
                    offer(change_sort("value"), {at, at + 1}, other);
                }
            }
            const bool is_dividend = word(at - 1) == "%" || word(at + 1) == "%" || word(at - 1) == "[";
            for (const auto* other : others_) {
                if (!is_typed() ||
                    (other->is_number && !other->is_array && (!is_dividend || contains(other->type, "int")))) {
                    offer(change_sort("value"), {at, at + 1}, other->name);
                }
            }
        }
        for (size_t other = 0; is_constant && other < map_.search.places().size(); ++other) {
            if (map_.word(other - 1) == "define" && is_macro(map_.word(other))) {
                offer(sort, {at, at + 1}, map_.word(other));
            }
        }
    }

    // A name that a directive gives to a number.
    [[nodiscard]] bool is_macro(std::string_view name) const {
        for (size_t at = 1; at + 1 < map_.search.places().size(); ++at) {
            if (map_.token(at).in_directive && map_.word(at) == name && map_.word(at - 1) == "define") {
                return map_.token(at + 1).kind == Kind::number;
            }
        }
        return false;
    }

    void change_variable(size_t at) {
        const auto* variable = map_.variable_at(at);
        const bool is_changed = !is_read({at, at + 1});
        if (variable == nullptr || is_binding(at) || (is_changed && rules_.checks_flow && !variable->has_value)) {
            return;
        }
        for (const auto* other : others_) {
            // Assigning to an outer variable may declare a new one.
            const bool is_as_local = !rules_.blocks.is_indented || other->scope.begin == variable->scope.begin;
            if (other->type == variable->type && (!is_changed || (!other->is_fixed && is_as_local))) {
                offer(change_sort("variable"), {at, at + 1}, other->name);
            }
        }
    }

    // Another of the object's own members.
    void change_member(size_t at) {
        const auto owner = word(at - 2);
        if (is_typed() || !map_.is_member(at) || (owner != "self" && owner != "this") || word(at + 1) == "(") {
            return;
        }
        for (size_t other = 2; other < map_.search.places().size(); ++other) {
            if (map_.is_member(other) && map_.word(other - 2) == owner && map_.word(other + 1) == "=") {
                offer(change_sort("variable"), {at, at + 1}, map_.word(other));
            }
        }
    }

    [[nodiscard]] bool are_alike(Extent first, Extent second) const {
        const auto is_plain = [&](Extent item) {
            return item.begin < item.end && !is_binding(item.begin) && word(item.begin) != "*" &&
                   word(item.begin) != "**" && source::split_at(map_.search, item, {"for", "lambda"}).size() == 1;
        };
        const auto type_of = [&](Extent item) {
            const size_t at = item.begin + (word(item.begin) == "&" || word(item.begin) == "(" ? 1 : 0);
            const auto* variable = code_.holds(at) ? map_.variable_at(at) : nullptr;
            return variable == nullptr
                       ? ""
                       : variable->type + (at + 1 == item.end ? std::string(word(at - 1) == "&" ? "&" : "") : "...");
        };
        return is_plain(first) && is_plain(second) &&
               (!is_typed() ||
                (!type_of(first).empty() && type_of(first) == type_of(second) && word(first.end - 1) != ")") ||
                (word(first.begin) == "(" && word(second.begin) == "("));
    }

    void exchange(Extent first, Extent second) {
        const auto between =
            std::string_view(map_.file.content)
                .substr(map_.end_of(first.end - 1), map_.start_of(second.begin) - map_.end_of(first.end - 1));
        offer(change_sort("order"), {first.begin, second.end},
              std::string(map_.code(second)).append(between).append(map_.code(first)));
    }

    void exchange_items(size_t at) {
        // Reading three values in another order suits a few tests by chance more often than it mends a program.
        const size_t most_items = rules_.readers.contains(word(code_.end - 3)) ? 3 : 5;
        if (word(at) == "(" && place(at).partner > 0) {
            const auto items = source::split_at(map_.search, {at + 1, place(at).partner}, {","});
            for (size_t second = 1; second < items.size() && items.size() <= most_items; ++second) {
                for (size_t first = 0; first < second; ++first) {
                    if (are_alike(items[first], items[second])) {
                        exchange(items[first], items[second]);
                    }
                }
            }
        }
        static const source::Words ordered{"-", "/", "//", "%"};
        const auto left = ordered.contains(word(at)) ? operand_before(at) : std::nullopt;
        if (left && (is_kind(at + 1, Kind::name) || is_kind(at + 1, Kind::number)) &&
            (!is_typed() || joins_numbers(at))) {
            exchange(*left, operand_at(at + 1));
        }
    }

    // The two sides of an assignment.
    void exchange_sides() {
        if (sides_.size() != 2 || word(sides_[0].end) != "=" || sides_[0].begin == sides_[0].end ||
            sides_[1].begin == sides_[1].end) {
            return;
        }
        const auto* source = map_.variable_at(sides_[1].begin);
        const auto* target = map_.variable_at(sides_[0].begin);
        if (source != nullptr && target != nullptr && source->type == target->type && !source->is_fixed &&
            !rules_.checks_flow && sides_[0].end == sides_[0].begin + 1 && sides_[1].end == sides_[1].begin + 1 &&
            (!rules_.blocks.is_indented || source->scope.begin == target->scope.begin)) {
            exchange(sides_[0], sides_[1]);
        }
    }

    // Without one clause of a condition, a negation, a call around a value, or the variable that a method's result is
    // given to.
    void shorten() {
        const auto sort = change_sort("extra");
        const auto clauses = source::split_at(map_.search, code_, {"&&", "||", "and", "or"});
        for (size_t i = 0; site_.kind == Site::Kind::condition && clauses.size() > 1 && i < clauses.size(); ++i) {
            offer(change_sort("condition"),
                  i == 0 ? Extent{code_.begin, clauses[1].begin} : Extent{clauses[i - 1].end, clauses[i].end}, "");
        }
        for (size_t at = code_.begin; at < code_.end; ++at) {
            if ((word(at) == "not" || word(at) == "!") && word(at - 1) != "is" && !is_kind(at + 1, Kind::text) &&
                (word(at) == "not" || !rules_.blocks.is_indented)) {
                offer(change_sort("condition"), {at, at + 1}, "");
            }
            if (!is_typed() && is_kind(at, Kind::name) && !map_.is_member(at) && word(at + 1) == "(" &&
                place(at + 1).partner > at + 2 &&
                source::split_at(map_.search, {at + 2, place(at + 1).partner}, {",", "for", "=", "*", "**", "..."})
                        .size() == 1 &&
                (at != code_.begin || site_.kind != Site::Kind::statement) &&
                (sides_.size() <= 1 || at >= sides_.back().begin)) {
                offer(sort, {at, place(at + 1).partner + 1}, map_.code({at + 1, place(at + 1).partner + 1}));
            }
        }
        if (!is_typed() && site_.kind == Site::Kind::statement && sides_.size() == 2 && word(code_.end - 1) == ")") {
            offer(sort, code_, map_.code(sides_[1]));
        }
    }

    std::vector<const source::Variable*> others_ = variables_for(map_, site_);
};

} // namespace

void add_code_edits(const SourceMap& map, std::vector<Change>& changes) {
    for (const auto& site : map.sites()) {
        if (SiteEditor::can_edit(map, site)) {
            CodeEditor(map, site, changes).run();
        }
    }
}

} // namespace judge
