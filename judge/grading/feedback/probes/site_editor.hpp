#pragma once

#include "judge/grading/feedback/probes/change.hpp"

namespace judge {

// What the editors of one statement or expression share: how they read it, and how they offer a change to it.
class SiteEditor {
public:
    // All three must outlive it.
    SiteEditor(const SourceMap& map, const Site& site, std::vector<Change>& changes);

    static bool can_edit(const SourceMap& map, const Site& site);

protected:
    using Extent = source::Extent;
    using Kind = source::Token::Kind;

    [[nodiscard]] std::string_view word(size_t at) const { return code_.holds(at) ? map_.word(at) : ""; }
    [[nodiscard]] const source::Search::Place& place(size_t at) const { return map_.search.places()[at]; }
    [[nodiscard]] bool is_kind(size_t at, Kind kind) const { return code_.holds(at) && map_.token(at).kind == kind; }
    [[nodiscard]] bool is_typed() const { return rules_.blocks.is_typed; }
    [[nodiscard]] bool is_outer(size_t at) const { return place(at).depth == place(code_.begin).depth; }
    [[nodiscard]] bool is_character(size_t at) const { return is_typed() && word(at).starts_with('\''); }

    void offer(size_t sort, Extent part, std::string_view text);
    // A name or a literal, with the calls, indexes and members that follow it.
    [[nodiscard]] Extent operand_at(size_t at) const;
    [[nodiscard]] std::optional<Extent> operand_before(size_t at) const;
    [[nodiscard]] bool is_number(Extent operand) const;
    // Whether the compiler can be expected to take another operator here.
    [[nodiscard]] bool joins_numbers(size_t at) const;
    // Among the names that a comprehension or a lambda binds.
    [[nodiscard]] bool is_binding(size_t at) const;
    [[nodiscard]] bool is_read(Extent operand) const;

    const SourceMap& map_;
    const ProbeRules& rules_;
    const Site& site_;
    Extent code_;
    // Around its equals signs.
    std::vector<Extent> sides_;
    // That of the rule at hand, for the changes that are offered.
    size_t rank_ = 0;

private:
    [[nodiscard]] bool has_numbers(const source::Variable& variable) const;
    [[nodiscard]] bool joins_text(size_t at) const;

    std::vector<Change>& changes_;
    std::set<std::string> known_;
};

} // namespace judge
