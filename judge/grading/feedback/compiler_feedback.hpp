#pragma once

#include "judge/grading/attempt.hpp"

// What the one compilation of a submission said. None of it takes a further run.
namespace judge {

constexpr std::string_view warnings_heading = "The compiler warns";

// Those that point to real mistakes, in the compiler's words.
std::vector<Note> warnings_of(Attempt& attempt);

// Adds those to a result that has been scored, for both views.
void add_warnings(Attempt& attempt, Result& result);
// The same for a program that is only tried.
void add_warnings(const Program& program, const Sources& sources, const Languages& languages, Result& result);

// The first warning that proves a fault of a known kind.
std::optional<Diagnosis> warned_fault(Attempt& attempt);

// The same, with a sentence above the compiler's text for an error that beginners often make.
Rejection with_advice(const Rejection& rejection, const std::vector<Note>& errors, const Language& language);

} // namespace judge
