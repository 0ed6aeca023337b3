#pragma once

#include "judge/language/language.hpp"

namespace judge {

// One small change to a source file.
struct Mutation {
    size_t offset = 0;
    size_t line = 0;
    size_t column = 0;
    std::string from;
    std::string to;
};

// Boundaries, operators, constants and types, in the order of the file. Not every one compiles.
std::vector<Mutation> mutations_of(std::string_view program, const Language& language);

std::string mutated(std::string content, const Mutation& mutation);

} // namespace judge
