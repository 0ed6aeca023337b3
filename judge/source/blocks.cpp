#include "judge/source/blocks.hpp"

#include <algorithm>
#include <span>

namespace judge::source {
namespace {

constexpr size_t deepest_block = 60;

class BlockReader {
public:
    BlockReader(const Search& search, const BlockSyntax& syntax) : places_(search.places()), syntax_(syntax) {}

    std::vector<Block> read() && {
        blocks_.push_back({.extent = {0, places_.size()}, .runs = !syntax_.is_typed});
        read_all(0, {0, places_.size()});
        return is_too_deep_ ? std::vector<Block>() : std::move(blocks_);
    }

private:
    using Kind = Block::Kind;

    [[nodiscard]] std::string_view text(size_t at) const { return at < places_.size() ? places_[at].token->text : ""; }
    [[nodiscard]] size_t after(size_t at) const { return std::max(at, places_[at].partner) + 1; }
    [[nodiscard]] bool opens(size_t at, std::string_view bracket) const {
        return text(at) == bracket && places_[at].partner > 0;
    }

    size_t add(size_t parent, Kind kind, size_t at) {
        const auto function = blocks_[parent].kind == Kind::function ? parent : blocks_[parent].function;
        blocks_.push_back({.kind = kind,
                           .extent = {at, at},
                           .word = text(at),
                           .is_sequel = syntax_.sequels.contains(text(at)),
                           .runs = kind >= Kind::branch && kind != Kind::type,
                           .parent = parent,
                           .function = function});
        blocks_[parent].children.push_back(blocks_.size() - 1);
        return blocks_.size() - 1;
    }

    size_t finish(size_t block, size_t end) { return blocks_[block].extent.end = end; }

    [[nodiscard]] std::optional<Kind> compound_kind(std::string_view word) const {
        if (syntax_.branches.contains(word)) {
            return Kind::branch;
        }
        if (syntax_.loops.contains(word)) {
            return Kind::loop;
        }
        const bool encloses = syntax_.sequels.contains(word) || syntax_.enclosing.contains(word);
        return encloses ? std::optional(Kind::enclosing) : std::nullopt;
    }

    void read_all(size_t parent, Extent extent) {
        for (size_t at = extent.begin; at < extent.end;) {
            at = read_one(parent, {at, extent.end});
        }
    }

    size_t read_one(size_t parent, Extent rest) {
        is_too_deep_ = is_too_deep_ || depth_ == deepest_block;
        if (is_too_deep_) {
            return rest.end;
        }
        ++depth_;
        const size_t end = syntax_.is_indented ? read_indented(parent, rest) : read_braced(parent, rest);
        --depth_;
        return std::max(end, rest.begin + 1);
    }

    [[nodiscard]] size_t end_of_line(Extent rest) const {
        size_t at = after(rest.begin);
        while (at < rest.end && !places_[at].token->starts_line) {
            at = after(at);
        }
        return std::min(at, rest.end);
    }

    size_t read_indented(size_t parent, Extent rest) {
        const size_t line_end = end_of_line(rest);
        const size_t first = rest.begin + (syntax_.modifiers.contains(text(rest.begin)) ? 1 : 0);
        auto kind = syntax_.functions.contains(text(first)) ? Kind::function
                    : syntax_.types.contains(text(first))   ? Kind::type
                                                            : compound_kind(text(first));
        size_t colon = line_end - 1;
        if (text(colon) != ":") {
            for (colon = first; colon < line_end && text(colon) != ":";) {
                colon = after(colon);
            }
        } else if (!kind) {
            kind = Kind::enclosing;
        }
        if (!kind || colon >= line_end) {
            const bool is_text = line_end == first + 1 && places_[first].token->kind == Token::Kind::text;
            const bool is_inert = is_text || syntax_.announcements.contains(text(first)) || !blocks_[parent].runs;
            return finish(add(parent, is_inert ? Kind::inert : Kind::simple, rest.begin), line_end);
        }
        const size_t block = add(parent, *kind, rest.begin);
        blocks_[block].heading = {first + 1, colon};
        if (kind == Kind::function && opens(first + 2, "(")) {
            blocks_[block].word = text(first + 1);
            blocks_[block].heading = {first + 3, places_[first + 2].partner};
        }
        blocks_[block].runs = blocks_[block].runs && (kind == Kind::function || blocks_[parent].runs);
        blocks_[block].is_enclosed = colon + 1 == line_end;
        size_t end = line_end;
        while (end < rest.end && places_[end].token->column > places_[rest.begin].token->column) {
            end = end_of_line({end, rest.end});
        }
        read_all(block, {colon + 1, end});
        return finish(block, end);
    }

    size_t read_body(size_t block, Extent rest) {
        if (opens(rest.begin, "{")) {
            read_all(block, {rest.begin + 1, places_[rest.begin].partner});
            return after(rest.begin);
        }
        blocks_[block].is_enclosed = false;
        size_t at = rest.begin < rest.end ? read_one(block, rest) : rest.end;
        // An `else` belongs to the nearest `if` that has none yet, and a `catch` to the `try`.
        while (at < rest.end && syntax_.sequels.contains(text(at)) && takes_sequel(block, at)) {
            at = read_one(block, {at, rest.end});
        }
        return at;
    }

    [[nodiscard]] bool takes_sequel(size_t parent, size_t at) const {
        if (blocks_[parent].children.empty()) {
            return false;
        }
        const auto& last = blocks_[blocks_[parent].children.back()];
        return text(at) == "else" ? last.kind == Kind::branch : last.kind == Kind::enclosing;
    }

    size_t read_compound(size_t parent, Kind kind, Extent rest, size_t word) {
        const size_t block = add(parent, kind, rest.begin);
        blocks_[block].word = text(word);
        const auto take_heading = [&](size_t at) {
            const size_t open = text(at) == "constexpr" || text(at) == "await" ? at + 1 : at;
            if (!opens(open, "(")) {
                return at;
            }
            blocks_[block].heading = open == at ? Extent{open + 1, places_[open].partner} : Extent();
            return after(open);
        };
        const bool has_heading = text(word) != "else" && text(word) != "do";
        size_t at = read_body(block, {has_heading ? take_heading(word + 1) : word + 1, rest.end});
        if (text(word) == "do" && at < rest.end) {
            at = take_heading(at + 1);
            at += text(at) == ";" ? 1 : 0;
        }
        return finish(block, at);
    }

    size_t read_braced(size_t parent, Extent rest) {
        const size_t first = rest.begin;
        if (places_[first].token->in_directive) {
            return end_of_line(rest);
        }
        const bool runs = blocks_[parent].runs;
        const bool is_named = text(first + 1) == ":" && !syntax_.labels.contains(text(first));
        // The name of a loop has to stay right before it.
        const size_t word = is_named && syntax_.loops.contains(text(first + 2)) ? first + 2 : first;
        if (const auto kind = runs ? compound_kind(text(word)) : std::nullopt) {
            return read_compound(parent, *kind, rest, word);
        }
        if (runs && opens(first, "{")) {
            const size_t block = add(parent, Kind::enclosing, first);
            return finish(block, read_body(block, rest));
        }
        if (is_named || (runs && syntax_.labels.contains(text(first)))) {
            size_t at = first;
            while (at < rest.end && text(at) != ":" && !syntax_.arrows.contains(text(at))) {
                at = after(at);
            }
            return finish(add(parent, Kind::label, first), std::min(at + 1, rest.end));
        }
        return read_plain(parent, rest);
    }

    [[nodiscard]] bool line_ends_before(size_t at) const {
        const auto& last = *places_[at - 1].token;
        const auto& next = *places_[at].token;
        static const Words closers{")", "]", "}", "++", "--"};
        return syntax_.ends_with_line && next.starts_line && next.kind != Token::Kind::symbol &&
               (last.kind != Token::Kind::symbol || closers.contains(last.text));
    }

    // The opening bracket of the parameters, if the brace at `at` begins the body of a function.
    [[nodiscard]] std::optional<size_t> parameters_before(size_t first, size_t at, bool is_declared) const {
        const bool has_arrow = syntax_.arrows.contains(text(at - 1));
        std::optional<size_t> open;
        const size_t start = places_[at].depth > places_[first].depth ? places_[at].opening + 1 : first;
        for (size_t before = start; before < at; before = after(before)) {
            if (is_declared && !open && text(before) == "=" && syntax_.is_typed && text(before - 1) != "operator") {
                return std::nullopt;
            }
            const bool is_next_to_it = after(before) == at - (has_arrow ? 1 : 0);
            if (opens(before, "(") && (is_declared ? !open : is_next_to_it) && text(before - 2) != "@") {
                open = before;
            }
        }
        const bool is_object = open && !is_declared && text(*open - 2) == "new";
        return has_arrow && !open ? at - 2 : is_object ? std::nullopt : open;
    }

    [[nodiscard]] bool holds_statements(size_t open) const {
        const auto inside = std::span(places_).subspan(open, places_[open].partner - open);
        return std::ranges::any_of(inside, [](const Search::Place& place) { return place.token->text == ";"; });
    }

    // A statement without a keyword that has a body, or the definition of a function or a type.
    size_t read_plain(size_t parent, Extent rest) {
        const size_t first = rest.begin;
        const bool runs = blocks_[parent].runs;
        const size_t block = add(parent, runs ? Kind::simple : Kind::inert, first);
        // A macro may stand for the head of a loop.
        bool is_definition = !runs || (opens(first + 1, "(") && text(after(first + 1)) == "{");
        bool names_type = false;
        size_t at = first;
        while (at < rest.end) {
            const bool is_outer = places_[at].depth == places_[first].depth;
            if (is_outer &&
                (text(at) == ";" || (at > first && text(at).find_first_of(")]}") != 0 && line_ends_before(at)))) {
                at += text(at) == ";" ? 1 : 0;
                break;
            }
            names_type = names_type || (is_outer && syntax_.types.contains(text(at)));
            is_definition = is_definition || (at <= first + 2 && text(at - 1) != "=" && is_outer &&
                                              (names_type || syntax_.functions.contains(text(at))));
            if (!opens(at, "{")) {
                ++at;
                continue;
            }
            const bool has_body = read_inner(block, {first, at}, !runs && is_outer, names_type && is_outer);
            at = after(at);
            if (has_body && is_outer && is_definition) {
                break;
            }
        }
        const bool is_text = places_[first].token->kind == Token::Kind::text && at <= first + 2;
        if (blocks_[block].kind == Kind::simple && (is_text || syntax_.announcements.contains(text(first)))) {
            blocks_[block].kind = Kind::inert;
        }
        return finish(block, std::min(at, rest.end));
    }

    // For the brace at the end of `before`. False if it holds mere values.
    bool read_inner(size_t holder, Extent before, bool is_declared, bool names_type) {
        const size_t open = before.end;
        const auto parameters = parameters_before(before.begin, open, is_declared);
        const bool is_member_value = is_declared && (text(after(open)) == "," || text(after(open)) == "{");
        const bool is_function =
            parameters && !is_member_value && (is_declared || !syntax_.is_typed || holds_statements(open));
        if (!is_function && (!names_type || text(open - 1) == "=")) {
            blocks_[holder].kind = holds_statements(open) ? Kind::holder : blocks_[holder].kind;
            return false;
        }
        blocks_[holder].kind = Kind::holder;
        const size_t block = add(holder, is_function ? Kind::function : Kind::type, parameters.value_or(open));
        blocks_[block].is_sequel = false;
        if (is_function) {
            const size_t close = places_[*parameters].partner;
            blocks_[block].word = text(*parameters - (text(*parameters - 1) == "=" ? 2 : 1));
            blocks_[block].heading = close > 0 ? Extent{*parameters + 1, close} : Extent{*parameters, *parameters + 1};
        }
        finish(block, read_body(block, {open, after(open)}));
        return true;
    }

    const std::vector<Search::Place>& places_;
    const BlockSyntax& syntax_;
    std::vector<Block> blocks_;
    size_t depth_ = 0;
    bool is_too_deep_ = false;
};

} // namespace

std::vector<Block> read_blocks(const Search& search, const BlockSyntax& syntax) {
    return BlockReader(search, syntax).read();
}

std::vector<Extent> split_at(const Search& search, Extent extent, const Words& separators) {
    const auto& places = search.places();
    std::vector<Extent> parts{{extent.begin, extent.end}};
    for (size_t at = extent.begin; at < extent.end; at = std::max(at, places[at].partner) + 1) {
        if (separators.contains(places[at].token->text)) {
            parts.back().end = at;
            parts.push_back({at + 1, extent.end});
        }
    }
    return parts;
}

} // namespace judge::source
