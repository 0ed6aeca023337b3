#pragma once

#include "judge/problem/kinds/functions.hpp"
#include "judge/problem/kinds/interactive.hpp"
#include "judge/problem/kinds/output.hpp"
#include "judge/problem/kinds/suite.hpp"

// The one list of the kinds of problem. The loader and the choice of a harness both follow from it.
namespace judge {

// A file is of the first kind whose selector it has, and else of the kind that has no selector.
using ProblemKind = std::variant<OutputKind, FunctionKind, InteractiveKind, SuiteKind>;

// What one test holds. Kinds may share a type.
using TestCase = std::variant<InputCase, CallCase, SessionCase, SuiteCase>;

} // namespace judge
