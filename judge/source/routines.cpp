#include "judge/source/routines.hpp"

#include <algorithm>

namespace judge::source {
namespace {

// Between a name and its body, brackets counted as one. It keeps the work for each definition constant.
constexpr size_t longest_heading = 200;

class RoutineReader {
public:
    RoutineReader(const Search& search, const Syntax& syntax, const UsageSyntax& usage)
        : search_(search), places_(search.places()), syntax_(syntax), usage_(usage), margins_(places_.size()),
          callers_(places_.size()) {
        for (size_t at = 0; at < places_.size(); ++at) {
            margins_[at] = at == 0 || places_[at].token->starts_line ? places_[at].token->column : margins_[at - 1];
        }
    }

    Routines read() && {
        read_definitions();
        read_calls();
        return std::move(found_);
    }

private:
    // A function or a type that is open at the place being read.
    struct Region {
        Extent body;
        std::string_view type;
        std::optional<size_t> routine;
    };

    // "" before the first place, too, as the index wraps around.
    [[nodiscard]] std::string_view text(size_t at) const { return at < places_.size() ? places_[at].token->text : ""; }

    [[nodiscard]] std::set<size_t> names_at(const std::vector<Pattern>& patterns) const {
        std::set<size_t> names;
        for (const auto& match : search_.find(patterns)) {
            names.insert(match.name_at);
        }
        return names;
    }

    [[nodiscard]] bool is_assigned(size_t name) const { return text(name + 1) == "=" || text(name + 1) == ":"; }

    [[nodiscard]] Extent body_of(size_t name, bool is_value) const {
        const bool by_margin = usage_.is_indented && !is_value;
        const bool is_macro = places_[name].token->in_directive;
        size_t at = name + 1;
        for (size_t steps = 0; at < places_.size() && (by_margin || steps < longest_heading); ++steps) {
            const auto& token = *places_[at].token;
            const bool is_outdented = token.starts_line && token.column <= margins_[name] && token.text != "{";
            if (is_macro ? token.starts_line : (by_margin || is_value) && is_outdented) {
                break;
            }
            if (!by_margin && !is_macro) {
                if (places_[at].depth < places_[name].depth || token.text == ";" || (is_value && token.text == ",")) {
                    return {name, is_value ? at : name};
                }
                if (token.text == "{" && !usage_.is_indented) {
                    return {name, places_[at].partner > 0 ? places_[at].partner : places_.size()};
                }
            }
            at = std::max(at, places_[at].partner) + 1;
        }
        return {name, at};
    }

    // Of the list that opens at a place; none if there is no list, or it stands for any number.
    [[nodiscard]] std::optional<size_t> count_items(size_t open) const {
        if (text(open) != "(" || places_[open].partner == 0) {
            return std::nullopt;
        }
        const size_t close = places_[open].partner;
        size_t count = close == open + 1 || (close == open + 2 && text(open + 1) == "void") ? 0 : 1;
        for (size_t at = open + 1; at < close;
             at = std::max({at, places_[at].partner, search_.end_of_angles(at)}) + 1) {
            if (text(at) == "...") {
                return std::nullopt;
            }
            count += text(at) == "," ? 1 : 0;
        }
        return count;
    }

    [[nodiscard]] bool is_static(size_t name) const {
        constexpr size_t most_words = 24;
        for (size_t at = name - 1; at < name && name - at < most_words; --at) {
            if (text(at) == ";" || text(at) == "{" || text(at) == "}") {
                break;
            }
            if (usage_.static_marks.contains(text(at))) {
                return true;
            }
        }
        return false;
    }

    // A lambda that is given as a keyword argument, or a macro that stands for a loop, is part of its function.
    [[nodiscard]] bool is_no_definition(size_t name, const Region& around) const {
        if (is_assigned(name)) {
            return places_[name].depth > 0 && text(places_[name].opening) != "{";
        }
        const auto before = text(name - 1);
        return usage_.is_typed && around.routine &&
               (before == ";" || before == "{" || before == "}" || before == ")" || before == "else");
    }

    Region add_routine(size_t name, const Region& around, bool is_marked_as_method) {
        const bool is_scoped = usage_.scopes.contains(text(name - 1));
        const bool is_attached = usage_.members.contains(text(name - 1)) && usage_.selves.contains(text(name - 2));
        const Routine routine{.name = text(name),
                              .body = body_of(name, is_assigned(name)),
                              .scope = around.body,
                              .owner = is_scoped ? text(name - 2) : around.type,
                              .is_method = is_scoped || is_attached || is_marked_as_method || !around.type.empty(),
                              .is_static = is_static(name),
                              .parameters = count_items(name + 1)};
        found_.routines.push_back(routine);
        return {routine.body, "", found_.routines.size() - 1};
    }

    void read_definitions() {
        definitions_ = names_at(syntax_.functions);
        definitions_.merge(names_at(usage_.functions));
        auto types = names_at(syntax_.types);
        types.merge(names_at(usage_.types));
        const auto methods = names_at(usage_.methods);
        std::vector<Region> open{{{0, places_.size()}}};
        for (size_t at = 0; at < places_.size(); ++at) {
            while (!open.back().body.holds(at)) {
                open.pop_back();
            }
            callers_[at] = open.back().routine;
            if (types.contains(at)) {
                found_.types.emplace(text(at));
                definitions_.insert(at);
                open.push_back({body_of(at, false), text(at)});
            } else if (definitions_.contains(at) && is_no_definition(at, open.back())) {
                definitions_.erase(at);
            } else if (definitions_.contains(at)) {
                open.push_back(add_routine(at, open.back(), methods.contains(at)));
            }
        }
    }

    // A name that is also used in any other way may be a variable.
    [[nodiscard]] std::set<size_t> references(const std::set<size_t>& calls) const {
        auto found = names_at(usage_.references);
        std::set<std::string_view> variables;
        for (size_t at = 0; !found.empty() && at < places_.size(); ++at) {
            if (!found.contains(at) && !calls.contains(at) && !definitions_.contains(at)) {
                variables.insert(text(at));
            }
        }
        std::erase_if(found, [&](size_t at) { return variables.contains(text(at)); });
        return found;
    }

    [[nodiscard]] Call call_at(size_t at) const {
        Call call{.name = text(at),
                  .at = at,
                  .line = places_[at].token->line,
                  .arguments = count_items(at + 1),
                  .passes_itself = text(at + 1) == "(" && text(at + 2) == text(at) && text(at + 3) == ",",
                  .caller = callers_[at]};
        if (usage_.members.contains(text(at - 1))) {
            call.way = Call::Way::member;
            call.receiver = text(at - 2) == ")" && text(at - 3) == "(" ? text(at - 4) : text(at - 2);
        } else if (at >= 2 && usage_.scopes.contains(text(at - 1)) &&
                   places_[at - 2].token->kind == Token::Kind::name) {
            call.way = Call::Way::scope;
            call.receiver = text(at - 2);
        }
        return call;
    }

    void read_calls() {
        auto calls = names_at(usage_.calls);
        for (const size_t at : names_at(usage_.declarations)) {
            if (!places_[at].token->in_directive && !places_[at].token->starts_line) {
                calls.erase(at);
            }
        }
        calls.merge(references(calls));
        for (const size_t at : calls) {
            if (!definitions_.contains(at)) {
                found_.calls.push_back(call_at(at));
            }
        }
    }

    const Search& search_;
    const std::vector<Search::Place>& places_;
    const Syntax& syntax_;
    const UsageSyntax& usage_;
    // For each place: the column in which its line begins, and the routine that it is in.
    std::vector<uint32_t> margins_;
    std::vector<std::optional<size_t>> callers_;
    std::set<size_t> definitions_;
    Routines found_;
};

} // namespace

Routines read_routines(const Search& search, const Syntax& syntax, const UsageSyntax& usage) {
    return RoutineReader(search, syntax, usage).read();
}

} // namespace judge::source
