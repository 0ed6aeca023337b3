#pragma once

#include "judge/source/blocks.hpp"

namespace judge::source {

struct Variable {
    std::string_view name;
    // The place of its name, where it is declared or first assigned.
    size_t at = 0;
    Extent scope;
    // The block that declares it.
    size_t block = 0;
    // The same for variables that can stand in for each other; "" in a language without types.
    std::string type;
    // It holds one number, or an array of them.
    bool is_number = false;
    bool is_array = false;
    bool is_fixed = false;
    // False where it is declared in a function without one.
    bool has_value = true;
    // What follows its equals sign.
    Extent value;
};

// The variables that one file declares or, in a language without declarations, assigns. It misses what it cannot tell.
class Variables {
public:
    // All three must outlive it.
    Variables(const Search& search, const std::vector<Block>& blocks, const BlockSyntax& syntax);

    [[nodiscard]] const std::vector<Variable>& all() const { return variables_; }
    // The one that a name means at a place, or null.
    [[nodiscard]] const Variable* find(std::string_view name, size_t at) const;
    // Whether a declaration begins at this place.
    [[nodiscard]] bool is_declaration(size_t at) const { return declarations_.contains(at); }

private:
    // The words before the first name that a declaration declares.
    struct TypeName {
        size_t end = 0;
        std::string text;
        bool is_number = false;
        bool is_fixed = false;
    };

    [[nodiscard]] std::string_view text(size_t at) const;
    [[nodiscard]] bool is_name(size_t at) const;
    [[nodiscard]] TypeName type_at(Extent extent) const;
    void read_declaration(Extent extent, size_t block, size_t scope_end, bool is_given);
    void read_assigned(Extent targets, size_t block, size_t function);
    void read_heading(size_t block);

    const Search& search_;
    const std::vector<Block>& blocks_;
    const BlockSyntax& syntax_;
    std::vector<Variable> variables_;
    std::set<size_t> declarations_;
};

} // namespace judge::source
