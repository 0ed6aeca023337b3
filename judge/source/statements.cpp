#include "judge/source/statements.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace judge::source {
namespace {

constexpr Term loop_term{"loop"};
constexpr Term one_term{"1", Term::Kind::number};

std::optional<Term> compound_assignment(std::string_view operation) {
    constexpr std::array<std::string_view, 6> all{"+=", "-=", "*=", "/=", "%=", "//="};
    const auto* found =
        std::ranges::find(all, operation, [](std::string_view one) { return one.substr(0, one.size() - 1); });
    return found == all.end() ? std::nullopt : std::optional(Term{*found});
}

void shorten_assignment(std::vector<Term>& terms) {
    const auto is_step = [](const Term& term) { return term.text == "++" || term.text == "--"; };
    if (terms.size() > 1 && is_step(terms.front())) {
        std::ranges::rotate(terms, terms.begin() + 1);
    }
    if (terms.size() > 1 && is_step(terms.back())) {
        terms.back() = {terms.back().text == "++" ? "+=" : "-="};
        terms.push_back(one_term);
        return;
    }
    const auto equals = std::ranges::find(terms, "=", &Term::text);
    const auto target = equals - terms.begin();
    if (target == 0 || terms.end() - equals < target + 3 ||
        !std::ranges::equal(terms.begin(), equals, equals + 1, equals + 1 + target, {}, &Term::text, &Term::text)) {
        return;
    }
    if (const auto compound = compound_assignment(equals[target + 1].text)) {
        *equals = *compound;
        terms.erase(equals + 1, equals + target + 2);
    }
}

class StatementReader {
public:
    StatementReader(const Search& search, const StatementSyntax& syntax, const UsageSyntax& usage)
        : search_(search), places_(search.places()), syntax_(syntax), usage_(usage) {}

    std::vector<Statement> read() && {
        for (size_t at = 0; at < places_.size();) {
            if (begins_line_of_its_own(at)) {
                end_statement();
            }
            take_steps_before(at);
            at = read_from(at);
        }
        end_statement();
        while (!steps_.empty()) {
            take_step();
        }
        return std::move(statements_);
    }

private:
    // The step of a loop, which waits for the end of the body: a place, or a line that is not indented further.
    struct Step {
        Statement statement;
        size_t place = 0;
        uint32_t margin = 0;
    };

    [[nodiscard]] const Token& token(size_t at) const { return *places_[at].token; }
    // "" before the first place, too, as the index wraps around.
    [[nodiscard]] std::string_view text(size_t at) const { return at < places_.size() ? token(at).text : ""; }
    [[nodiscard]] bool is_name(size_t at) const { return at < places_.size() && token(at).kind == Token::Kind::name; }
    [[nodiscard]] bool is_in_list(size_t at) const { return places_[at].depth > 0 && text(places_[at].opening) != "{"; }

    [[nodiscard]] bool begins_line_of_its_own(size_t at) const {
        if (at == 0 || !token(at).starts_line) {
            return false;
        }
        if (token(at).in_directive || token(at - 1).in_directive) {
            return true;
        }
        const auto before = text(at - 1);
        const bool is_unfinished = token(at - 1).kind == Token::Kind::symbol && before != ")" && before != "]" &&
                                   before != "++" && before != "--" && !is_preamble_;
        return syntax_.ends_with_line && !is_in_list(at) && !is_unfinished && !usage_.members.contains(text(at));
    }

    void end_statement() {
        auto& terms = open_.terms;
        const auto only_declares = [](const Term& term) {
            return term.kind == Term::Kind::name || term.text == "," || term.text == "[" || term.text == "*";
        };
        if (!is_preamble_ && !std::ranges::all_of(terms, only_declares)) {
            shorten_assignment(terms);
            statements_.push_back(open_);
        }
        terms.clear();
        is_preamble_ = false;
    }

    void take_step() {
        statements_.push_back(std::move(steps_.back().statement));
        steps_.pop_back();
    }

    void take_steps_before(size_t at) {
        const auto is_due = [&](const Step& step) {
            return at >= step.place && (step.margin == 0 || (token(at).starts_line && token(at).column <= step.margin));
        };
        while (!steps_.empty() && open_.terms.empty() && is_due(steps_.back())) {
            take_step();
        }
    }

    void add(Term term, size_t at) {
        open_.first_line = open_.terms.empty() ? token(at).line : std::min(open_.first_line, token(at).line);
        open_.last_line = open_.terms.empty() ? token(at).line : std::max(open_.last_line, token(at).line);
        open_.terms.push_back(term);
    }

    // These give the place after what they have read.
    size_t read_from(size_t at) {
        const auto word = text(at);
        if (word == ";" || word == "{" || word == "}" || (!is_in_list(at) && syntax_.ends.contains(word))) {
            end_statement();
            return at + 1;
        }
        if (open_.terms.empty() && syntax_.preamble.contains(text(token(at).in_directive ? at + 1 : at))) {
            is_preamble_ = true;
        }
        if (!conditions_.empty() && at >= conditions_.back()) {
            conditions_.pop_back();
            end_statement();
        }
        if (syntax_.loops.contains(word)) {
            if (const auto next = text(at + 1) == "(" ? read_three_part_loop(at) : read_range_loop(at)) {
                return *next;
            }
        }
        if (syntax_.conditions.contains(word) && text(at + 1) == "(" && places_[at + 1].partner > 0) {
            end_statement();
            conditions_.push_back(places_[at + 1].partner);
        }
        return read_term(at);
    }

    size_t read_term(size_t at) {
        const auto& one = token(at);
        if (one.kind == Token::Kind::number || one.kind == Token::Kind::text) {
            add({one.content(), one.kind == Token::Kind::number ? Term::Kind::number : Term::Kind::text}, at);
            return at + 1;
        }
        if (usage_.selves.contains(one.text) && usage_.members.contains(text(at + 1))) {
            return at + 2;
        }
        if (one.text == "(" || one.text == ")" || one.text == "]" || syntax_.ignored.contains(one.text)) {
            return at + 1;
        }
        if (syntax_.loops.contains(one.text)) {
            add(loop_term, at);
        } else if (const auto same = syntax_.same.find(one.text); same != syntax_.same.end()) {
            add({same->second}, at);
        } else if (one.kind == Token::Kind::name) {
            return read_name(at);
        } else {
            add({one.text}, at);
        }
        return at + 1;
    }

    size_t read_name(size_t at) {
        size_t next = at + 1;
        if (usage_.is_typed) {
            next = text(next) == "<" ? std::max(next, search_.end_of_angles(next) + 1) : next;
            const bool is_type = is_name(next) && !token(at).in_directive;
            if (is_type || usage_.scopes.contains(text(next))) {
                return is_type ? next : next + 1;
            }
        }
        add({text(at), text(next) == "(" ? Term::Kind::call : Term::Kind::name}, at);
        return next;
    }

    void read_terms(size_t begin, size_t end) {
        while (begin < end) {
            begin = read_term(begin);
        }
    }

    // The places of an opening bracket, of each separator directly inside it, and of its partner.
    [[nodiscard]] std::vector<size_t> bounds_of_parts(size_t open, std::string_view separator) const {
        std::vector<size_t> bounds{open};
        for (size_t at = open + 1; at < places_[open].partner; at = std::max(at, places_[at].partner) + 1) {
            if (text(at) == separator) {
                bounds.push_back(at);
            }
        }
        bounds.push_back(places_[open].partner);
        return bounds;
    }

    void postpone_statement(size_t place, uint32_t margin) {
        if (!open_.terms.empty()) {
            shorten_assignment(open_.terms);
            steps_.push_back({open_, place, margin});
            open_.terms.clear();
        }
    }

    std::optional<size_t> read_three_part_loop(size_t at) {
        const auto bounds = bounds_of_parts(at + 1, ";");
        if (bounds.size() != 4) {
            return std::nullopt;
        }
        end_statement();
        read_terms(bounds[0], bounds[1]);
        end_statement();
        add(loop_term, at);
        read_terms(bounds[1] + 1, bounds[2]);
        end_statement();
        read_terms(bounds[2] + 1, bounds[3]);
        const size_t body = bounds[3] + 1;
        postpone_statement(text(body) == "{" ? places_[body].partner : body + 1, 0);
        return body;
    }

    std::optional<size_t> read_range_loop(size_t at) {
        if (!token(at).starts_line || is_in_list(at) || !is_name(at + 1) || !syntax_.ranges.contains(text(at + 3)) ||
            text(at + 4) != "(" || places_[at + 4].partner == 0) {
            return std::nullopt;
        }
        const auto bounds = bounds_of_parts(at + 4, ",");
        const size_t parts = bounds.size() - 1;
        const auto add_part = [&](std::string_view operation, size_t part, std::optional<Term> instead) {
            add({text(at + 1), Term::Kind::name}, at);
            add({operation}, at);
            instead ? add(*instead, at) : read_terms(bounds[part] + 1, bounds[part + 1]);
        };
        add_part("=", 0, parts > 1 ? std::nullopt : std::optional(Term{"0", Term::Kind::number}));
        end_statement();
        add(loop_term, at);
        add_part("<", parts > 1 ? 1 : 0, std::nullopt);
        end_statement();
        add_part("+=", 2, parts > 2 ? std::nullopt : std::optional(one_term));
        postpone_statement(bounds.back(), token(at).column);
        return bounds.back() + 1;
    }

    const Search& search_;
    const std::vector<Search::Place>& places_;
    const StatementSyntax& syntax_;
    const UsageSyntax& usage_;
    std::vector<Statement> statements_;
    Statement open_;
    bool is_preamble_ = false;
    // The places of the brackets that close the conditions being read.
    std::vector<size_t> conditions_;
    std::vector<Step> steps_;
};

} // namespace

std::vector<Statement> read_statements(const Search& search, const StatementSyntax& syntax, const UsageSyntax& usage) {
    return StatementReader(search, syntax, usage).read();
}

} // namespace judge::source
