#pragma once

#include "judge/source/search.hpp"
#include "judge/source/usage_syntax.hpp"

#include <optional>

// The functions that one file defines, and the calls in them. All text points into the file.
namespace judge::source {

// The places of a Search from `begin` up to `end`.
struct Extent {
    size_t begin = 0;
    size_t end = 0;

    [[nodiscard]] bool holds(size_t at) const { return begin <= at && at < end; }
};

struct Routine {
    std::string_view name;
    // From its name through its body; empty for a mere declaration.
    Extent body;
    // That of the function or type around it.
    Extent scope;
    // The type that it belongs to, where that is known.
    std::string_view owner;
    bool is_method = false;
    bool is_static = false;
    // None for any number.
    std::optional<size_t> parameters;
};

struct Call {
    enum class Way { plain, member, scope };

    std::string_view name;
    size_t at = 0;
    uint32_t line = 0;
    Way way = Way::plain;
    // The token before the member's symbol: "items" in self.items.sort().
    std::string_view receiver;
    // None where the function is only handed on.
    std::optional<size_t> arguments;
    // As in self(self, n - 1), which is how a lambda calls itself.
    bool passes_itself = false;
    // The index of the routine that it stands in.
    std::optional<size_t> caller;
};

struct Routines {
    std::vector<Routine> routines;
    std::vector<Call> calls;
    Words types;
};

Routines read_routines(const Search& search, const Syntax& syntax, const UsageSyntax& usage);

} // namespace judge::source
