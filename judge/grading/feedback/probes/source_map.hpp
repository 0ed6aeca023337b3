#pragma once

#include "judge/language/probe_rules.hpp"
#include "judge/source/variables.hpp"

namespace judge {

// A place in a program where a probe counts that it was reached, and where other code can stand in.
struct Site {
    // An `effect` is the start or the step of a counting loop. A `gap` lies between statements, and has no tokens.
    enum class Kind { statement, condition, value, effect, gap };

    Kind kind = Kind::statement;
    // Unique in the whole program.
    size_t number = 0;
    source::Extent extent;
    // For a gap: the block that it is in, and how many of that block's children come before it.
    size_t block = 0;
    size_t position = 0;
};

// One file of a submission, with its statements, variables and sites.
class SourceMap {
public:
    // The file and the rules must outlive it. Code outside functions has sites only `with_top_level`.
    SourceMap(const SourceFile& source_file, const Language& language, const ProbeRules& probe_rules, size_t first_site,
              bool with_top_level);
    SourceMap(const SourceMap&) = delete;
    SourceMap& operator=(const SourceMap&) = delete;

    const SourceFile& file;
    const source::Syntax& syntax;
    const ProbeRules& rules;
    const std::vector<source::Token> tokens;
    const source::Search search;
    const std::vector<source::Block> blocks;
    const source::Variables variables;

    [[nodiscard]] const std::vector<Site>& sites() const { return sites_; }
    // Each is null where there is no such site.
    [[nodiscard]] const Site* site(size_t number) const;
    [[nodiscard]] const Site* gap(size_t block, size_t position) const;
    [[nodiscard]] const Site* gap_before(size_t block) const;
    // After the block and its sequels.
    [[nodiscard]] const Site* gap_after(size_t block) const;
    [[nodiscard]] const Site* last_gap(size_t block) const { return gap(block, blocks[block].children.size()); }

    [[nodiscard]] const source::Token& token(size_t at) const { return *search.places()[at].token; }
    // "" where there is no such place.
    [[nodiscard]] std::string_view word(size_t at) const;
    [[nodiscard]] size_t start_of(size_t at) const;
    [[nodiscard]] size_t end_of(size_t at) const { return start_of(at) + token(at).text.size(); }
    [[nodiscard]] std::string_view code(source::Extent extent) const;
    // Without the semicolon at its end.
    [[nodiscard]] source::Extent bare(source::Extent extent) const;
    // The white space that a statement on a line of its own has in this block.
    [[nodiscard]] std::string margin_in(size_t block) const;
    // That of its first token; for a gap, that of the token before it.
    [[nodiscard]] size_t line_of(const Site& site) const;

    // The variable that the token stands for, or null.
    [[nodiscard]] const source::Variable* variable_at(size_t at) const;
    [[nodiscard]] bool is_member(size_t at) const;
    [[nodiscard]] bool is_jump(size_t block) const;
    [[nodiscard]] bool prints(const Site& site) const;
    // The innermost loop around a block in the same function, or 0.
    [[nodiscard]] size_t loop_around(size_t block) const;
    // Whether the probes give it a value where the program does not.
    [[nodiscard]] bool is_unset(const source::Variable& variable) const;

private:
    void add_site(Site::Kind kind, source::Extent extent, size_t block, size_t position = 0);
    void add_values(size_t block);
    void add_heading(size_t block);
    void add_gaps(size_t block);
    [[nodiscard]] size_t position_of(size_t block) const;

    size_t first_site_;
    std::vector<Site> sites_;
    std::map<std::pair<size_t, size_t>, size_t> gaps_;
};

// Puts the values in for the $names of a language's template. A value is not searched for further names.
std::string filled_in(std::string_view pattern, const std::map<std::string_view, std::string_view>& values);

} // namespace judge
