#pragma once

#include "judge/language/language.hpp"

namespace judge {

// A statement at the top of a file or directly in a class, with the comments above it: a test, a helper or a table.
struct Declaration {
    // What it defines or imports.
    std::vector<std::string> names;
    size_t first_line = 0;
    size_t last_line = 0;
    // The names of the classes around it, from the outermost on.
    std::vector<std::string> classes;
    bool is_class = false;
    bool is_import = false;
    // GoogleTest joins a TEST_P to its parameters by the name of a fixture.
    std::string takes_parameters_of;
    std::string gives_parameters_to;

    [[nodiscard]] bool holds(const Declaration& other) const {
        return first_line <= other.first_line && other.last_line <= last_line;
    }
};

// A class comes before its members.
std::vector<Declaration> declarations_in(std::string_view code, const Language& language);

} // namespace judge
