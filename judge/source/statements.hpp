#pragma once

#include "judge/source/search.hpp"
#include "judge/source/statement_syntax.hpp"
#include "judge/source/usage_syntax.hpp"

namespace judge::source {

// A word of a statement. Its text points into the program, into the syntax, or at a constant.
struct Term {
    // A `name` is one that is not called.
    enum class Kind : uint8_t { name, call, number, text, other };

    std::string_view text;
    Kind kind = Kind::other;
};

struct Statement {
    std::vector<Term> terms;
    uint32_t first_line = 0;
    uint32_t last_line = 0;
};

// A program's statements, with one spelling for what can be written in several ways. Layout, comments, imports, types,
// modifiers and brackets that only group are left out. "x++" and "x = x + 1" become "x += 1". Every loop becomes "loop"
// and its condition, with its start before it and its step after its body. It takes linear time, and the program need
// not compile.
std::vector<Statement> read_statements(const Search& search, const StatementSyntax& syntax, const UsageSyntax& usage);

} // namespace judge::source
