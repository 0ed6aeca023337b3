// The changes that stay inside one statement or expression.
#include "judge/base/text.hpp"
#include "judge/grading/feedback/probes/change.hpp"
#include "judge/source/numbers.hpp"

#include <algorithm>

namespace judge {
namespace {

constexpr size_t longest_site = 150;
constexpr size_t longest_edited_text = 80;

// A change that does not compile spoils the build for all others, so what is doubtful is left out.
class SiteEditor {
public:
    SiteEditor(const SourceMap& map, const Site& site, const std::vector<std::string>& wanted,
               std::vector<Change>& changes)
        : map_(map), rules_(map.rules), site_(site), code_(map.bare(site.extent)), wanted_(wanted), changes_(changes),
          sides_(source::split_at(map.search, code_, rules_.blocks.assignments)),
          others_(variables_for(map, site)), known_{std::string(map.code(site.extent))} {}

    void run() {
        for (; rank_ < rules_.changes.size(); ++rank_) {
            apply(rules_.changes[rank_]);
        }
        for (size_t at = code_.begin; at < code_.end; ++at) {
            change_number(at);
            change_variable(at);
            change_member(at);
            exchange_items(at);
            change_text(at);
        }
        exchange_sides();
        shorten();
    }

private:
    using Extent = source::Extent;
    using Kind = source::Token::Kind;
    using Target = ChangeRule::Target;

    [[nodiscard]] std::string_view word(size_t at) const { return code_.holds(at) ? map_.word(at) : ""; }
    [[nodiscard]] const source::Search::Place& place(size_t at) const { return map_.search.places()[at]; }
    [[nodiscard]] bool is_kind(size_t at, Kind kind) const { return code_.holds(at) && map_.token(at).kind == kind; }
    [[nodiscard]] bool is_typed() const { return rules_.blocks.is_typed; }
    [[nodiscard]] bool is_outer(size_t at) const { return place(at).depth == place(code_.begin).depth; }
    [[nodiscard]] bool is_character(size_t at) const { return is_typed() && word(at).starts_with('\''); }

    void offer(size_t sort, Extent part, std::string_view text) {
        auto code = std::string(map_.code(site_.extent));
        code.replace(map_.start_of(part.begin) - map_.start_of(site_.extent.begin), map_.code(part).size(), text);
        if (known_.insert(code).second) {
            changes_.push_back({&map_, sort, rank_, map_.token(part.begin).line, {{&site_, std::move(code)}}});
        }
    }

    // A name or a literal, with the calls, indexes and members that follow it.
    [[nodiscard]] Extent operand_at(size_t at) const {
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

    [[nodiscard]] std::optional<Extent> operand_before(size_t at) const {
        for (size_t start = code_.begin; start < at; ++start) {
            const bool can_start = map_.token(start).kind != Kind::symbol || place(start).partner > 0;
            if (can_start && !map_.syntax.keywords.contains(word(start)) && operand_at(start).end == at) {
                return operand_at(start);
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] bool is_number(Extent operand) const {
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
        return variable != nullptr && (variable->is_number ? variable->is_array != is_bare && (is_bare || word(operand.end - 1) == "]")
                                                           : word(operand.end - 1) == "]" && has_numbers(*variable));
    }

    // As in vector<int> and int[].
    [[nodiscard]] bool has_numbers(const source::Variable& variable) const {
        return std::ranges::any_of(rules_.blocks.number_types, [&](const std::string& type) {
            return variable.type.ends_with(type + ">") || variable.type == type + "[]" || variable.type == type + "*";
        });
    }

    // Whether the compiler can be expected to take another operator here.
    [[nodiscard]] bool joins_numbers(size_t at) const {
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

    [[nodiscard]] bool joins_text(size_t at) const {
        for (size_t other = code_.begin; other < code_.end; ++other) {
            if (is_kind(other, Kind::text) && !is_character(other) && place(other).opening == place(at).opening &&
                (word(other - 1) == "+" || word(other + 1) == "+")) {
                return true;
            }
        }
        return false;
    }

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
            (sides_.size() != 2 || sides_[0].end != at || source::split_at(map_.search, sides_[0], {",", ":"}).size() > 1)) {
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

    // Among the names that a comprehension or a lambda binds.
    [[nodiscard]] bool is_binding(size_t at) const {
        for (size_t before = at - 1; code_.holds(before) && word(before) != "in" && word(before) != ":"; --before) {
            if (word(before) == "for" || word(before) == "lambda") {
                return true;
            }
        }
        return word(at + 1) == "=>" || word(at + 1) == ":=" || (word(at + 1) == "=" && !is_outer(at) && rules_.blocks.is_indented);
    }

    [[nodiscard]] bool is_read(Extent operand) const {
        static const source::Words changers{"++", "--", "&", "del", "delete", "new"};
        const bool is_target = sides_.size() > 1 && operand.end < sides_.back().begin &&
                               (is_outer(operand.begin) || word(place(operand.begin).opening - 1).empty());
        return !is_target && !is_binding(operand.begin) && !changers.contains(word(operand.begin - 1)) &&
               !changers.contains(word(operand.end)) && !rules_.readers.contains(word(operand.begin - 1)) &&
               !rules_.blocks.assignments.contains(word(operand.end)) &&
               (site_.kind != Site::Kind::statement || operand.begin != code_.begin);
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
        } else if (rule.target == Target::text && is_kind(at, Kind::text)) {
            std::ranges::for_each(rule.to, [&](const std::string& to) { replace_in_text(rule.sort, at, rule.from[0], to); });
        } else if ((rule.target == Target::number || rule.target == Target::variable) && is_kind(at, Kind::name) &&
                   !map_.is_member(at)) {
            const auto operand = operand_at(at);
            const bool is_known = map_.variable_at(at) != nullptr;
            const bool fits = rule.target == Target::number ? is_number(operand) && (is_known || rules_.counts.contains(word(at)))
                                                            : is_known && operand.end == at + 1;
            if (fits && is_read(operand)) {
                offer_operand(rule, operand);
            }
        }
    }

    void apply(const ChangeRule& rule) {
        const bool is_statement = site_.kind == Site::Kind::statement;
        const bool returns = is_statement && rules_.blocks.returns.contains(word(code_.begin));
        if (rule.target == Target::condition && site_.kind == Site::Kind::condition) {
            offer_whole(rule, code_);
        } else if (rule.target == Target::result && returns && code_.end > code_.begin + 1) {
            offer_whole(rule, {code_.begin + 1, code_.end});
        } else if (rule.target == Target::expression && is_statement && !map_.is_jump(site_.block) &&
                   map_.blocks[site_.block].function != 0 && sides_.size() == 1 &&
                   !map_.syntax.keywords.contains(word(code_.begin))) {
            offer_whole(rule, code_);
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
                if (!is_typed() || (other->is_number && !other->is_array && (!is_dividend || contains(other->type, "int")))) {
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
            return item.begin < item.end && !is_binding(item.begin) && word(item.begin) != "*" && word(item.begin) != "**" &&
                   source::split_at(map_.search, item, {"for", "lambda"}).size() == 1;
        };
        const auto type_of = [&](Extent item) {
            const size_t at = item.begin + (word(item.begin) == "&" || word(item.begin) == "(" ? 1 : 0);
            const auto* variable = code_.holds(at) ? map_.variable_at(at) : nullptr;
            return variable == nullptr ? "" : variable->type + (at + 1 == item.end ? std::string(word(at - 1) == "&" ? "&" : "") : "...");
        };
        return is_plain(first) && is_plain(second) &&
               (!is_typed() || (!type_of(first).empty() && type_of(first) == type_of(second) && word(first.end - 1) != ")") ||
                (word(first.begin) == "(" && word(second.begin) == "("));
    }

    void exchange(Extent first, Extent second) {
        const auto between = std::string_view(map_.file.content).substr(map_.end_of(first.end - 1), map_.start_of(second.begin) - map_.end_of(first.end - 1));
        offer(change_sort("order"), {first.begin, second.end},
              std::string(map_.code(second)).append(between).append(map_.code(first)));
    }

    void exchange_items(size_t at) {
        constexpr size_t most_items = 5;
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
        if (left && (is_kind(at + 1, Kind::name) || is_kind(at + 1, Kind::number)) && (!is_typed() || joins_numbers(at))) {
            exchange(*left, operand_at(at + 1));
        }
    }

    // The two sides of an assignment.
    void exchange_sides() {
        if (sides_.size() != 2 || word(sides_[0].end) != "=" || sides_[0].begin == sides_[0].end || sides_[1].begin == sides_[1].end) {
            return;
        }
        const auto* source = map_.variable_at(sides_[1].begin);
        const auto* target = map_.variable_at(sides_[0].begin);
        if (source != nullptr && target != nullptr && source->type == target->type && !source->is_fixed && !rules_.checks_flow &&
            sides_[0].end == sides_[0].begin + 1 && sides_[1].end == sides_[1].begin + 1 &&
            (!rules_.blocks.is_indented || source->scope.begin == target->scope.begin)) {
            exchange(sides_[0], sides_[1]);
        }
    }

    // Without one clause of a condition, a negation, a call around a value, or the variable that a method's result is given to.
    void shorten() {
        const auto sort = change_sort("extra");
        const auto clauses = source::split_at(map_.search, code_, {"&&", "||", "and", "or"});
        for (size_t i = 0; site_.kind == Site::Kind::condition && clauses.size() > 1 && i < clauses.size(); ++i) {
            offer(change_sort("condition"), i == 0 ? Extent{code_.begin, clauses[1].begin} : Extent{clauses[i - 1].end, clauses[i].end}, "");
        }
        for (size_t at = code_.begin; at < code_.end; ++at) {
            if ((word(at) == "not" || word(at) == "!") && word(at - 1) != "is" && !is_kind(at + 1, Kind::text) &&
                (word(at) == "not" || !rules_.blocks.is_indented)) {
                offer(change_sort("condition"), {at, at + 1}, "");
            }
            if (!is_typed() && is_kind(at, Kind::name) && !map_.is_member(at) && word(at + 1) == "(" && place(at + 1).partner > at + 2 &&
                source::split_at(map_.search, {at + 2, place(at + 1).partner}, {",", "for", "=", "*", "**", "..."}).size() == 1 &&
                (at != code_.begin || site_.kind != Site::Kind::statement) && !(sides_.size() > 1 && at < sides_.back().begin)) {
                offer(sort, {at, place(at + 1).partner + 1}, map_.code({at + 1, place(at + 1).partner + 1}));
            }
        }
        if (!is_typed() && site_.kind == Site::Kind::statement && sides_.size() == 2 && word(code_.end - 1) == ")") {
            offer(sort, code_, map_.code(sides_[1]));
        }
    }

    void offer_text(size_t sort, size_t at, std::string_view content) {
        const auto& token = map_.token(at);
        offer(sort, {at, at + 1},
              std::string(token.text.substr(0, token.opening)).append(content).append(token.text.substr(token.text.size() - token.closing)));
    }

    // Each occurrence alone, and all at once. A $ stands for the end of the text, and a ^ for its start.
    void replace_in_text(size_t sort, size_t at, std::string_view from, std::string_view to) {
        const std::string content(map_.token(at).content());
        if (is_character(at) || content.size() > longest_edited_text || word(at).starts_with('/')) {
            return;
        }
        if (from == "^" || from == "$") {
            if (map_.prints(site_)) {
                offer_text(sort, at, from == "^" ? std::string(to) + content : content + std::string(to));
            }
            return;
        }
        offer_text(sort, at, replace_all(content, from, to));
        for (size_t found = content.find(from); found != std::string::npos; found = content.find(from, found + 1)) {
            offer_text(sort, at, std::string(content).replace(found, from.size(), to));
        }
    }

    // One of its words goes, or becomes one that is expected; or a sign goes or comes.
    void change_text(size_t at) {
        if (!is_kind(at, Kind::text) || is_character(at) || word(at).starts_with('/') || word(at).size() > longest_edited_text) {
            return;
        }
        const auto sort = change_sort("text");
        const std::string content(map_.token(at).content());
        for (size_t start = 0, end = 0; start < content.size(); start = end) {
            // An escape, a format and a field stay whole.
            if (content[start] == '\\' || content[start] == '%' || content[start] == '{' || content[start] == '}' || content[start] == '$') {
                end = content[start] == '%' ? std::min(content.find_first_not_of("0123456789.-+l", start + 1), content.size()) + 1
                                            : start + (content[start] == '\\' ? 2 : 1);
                insert_signs(at, content, std::min(end, content.size()));
                continue;
            }
            const auto is_letter = [](char c) { return is_name_character(c) || (c & 0x80) != 0; };
            for (end = start + 1; end < content.size() && is_letter(content[start]) && is_letter(content[end]);) {
                ++end;
            }
            if (content[start] == '"' || content[start] == '\'') {
                continue;
            }
            offer_text(sort, at, std::string(content).erase(start, end - start));
            for (const auto& other : wanted_) {
                if (is_letter(other[0]) == is_letter(content[start])) {
                    offer_text(sort, at, std::string(content).replace(start, end - start, other));
                }
            }
            insert_signs(at, content, end);
        }
    }

    void insert_signs(size_t at, const std::string& content, size_t offset) {
        for (const auto& sign : wanted_) {
            if (!is_name_character(sign[0]) && map_.prints(site_) && !contains(content, "{")) {
                offer_text(change_sort("text"), at, std::string(content).insert(offset, sign));
            }
        }
    }

    const SourceMap& map_;
    const ProbeRules& rules_;
    const Site& site_;
    Extent code_;
    const std::vector<std::string>& wanted_;
    std::vector<Change>& changes_;
    // Around its equals signs.
    std::vector<Extent> sides_;
    std::vector<const source::Variable*> others_;
    std::set<std::string> known_;
    size_t rank_ = 0;
};

} // namespace

void add_edits(const SourceMap& map, const std::vector<std::string>& wanted, std::vector<Change>& changes) {
    for (const auto& site : map.sites()) {
        if (const auto code = map.bare(site.extent); code.begin < code.end && code.end - code.begin <= longest_site) {
            SiteEditor(map, site, wanted, changes).run();
        }
    }
}

} // namespace judge
