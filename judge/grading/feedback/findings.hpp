#pragma once

#include "judge/grading/feedback/failed_case.hpp"
#include "judge/grading/feedback/probes/probed_program.hpp"

// What a probed program can show about a case that it fails. Each gives a diagnosis without its test, or nothing. They
// need that the program `is_possible`, and build it only where there is something to look for.
namespace judge {

// The print, the return or the end of a function that made a named mistake, or that prints needless text.
std::optional<Diagnosis> locate_mistake(ProbedProgram& probed, const FailedCase& failed);

// The loop that is still going round when a small case meets a limit. `finished` are the visible tests to which the
// program gave an answer.
std::optional<Diagnosis> find_endless_loop(ProbedProgram& probed, const FailedCase& failed,
                                           const std::vector<const Test*>& finished);

// A local variable whose first value decides what the program does, though the program gives it none.
std::optional<Diagnosis> find_unset_variable(ProbedProgram& probed, const FailedCase& failed);
// The same for members and allocated memory, through the memory checker, which is slow.
std::optional<Diagnosis> find_unset_memory(ProbedProgram& probed, const FailedCase& failed);

constexpr std::string_view uninitialised_kind = "uninitialised";

} // namespace judge
