#pragma once

#include "judge/explain/explanation.hpp"
#include "judge/grading/harness/harness.hpp"
#include "judge/grading/trial/trial.hpp"

// One function for each kind of trial. Each builds the program, fills in `tried`, and throws as a harness does. Nothing
// of the author's runs on what the student wrote: a reference, a checker or an interactor would give answers away.
namespace judge {

// The examples, or where there are none, the tests that students may see.
void try_on_examples(Harness& harness, const BuildSpec& spec, TrialResult& tried);
void try_on_input(Harness& harness, const BuildSpec& spec, const Trial& trial, TrialResult& tried);
void try_on_call(Harness& harness, BuildSpec spec, const Trial& trial, TrialResult& tried);

// Throws InputError for a trial that does not fit the problem, or a call that cannot be read. It runs nothing.
void check_trial(const Problem& problem, const Languages& languages, const Trial& trial);
// The part of it for a call.
void check_call(const Problem& problem, const std::string& text);

// Whether `check_trial` takes a trial of this kind.
bool can_try(const Problem& problem, const Languages& languages, Trial::Kind kind);

// The start of what a program printed or wrote.
std::string shown_part(std::string_view text, const Trial& trial, TrialOutput& output);
void note_ending(const sandbox::Outcome& outcome, const Explanation& explanation, TrialResult& tried);

} // namespace judge
