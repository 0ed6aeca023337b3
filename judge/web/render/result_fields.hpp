#pragma once

#include "judge/report/templates.hpp"
#include "judge/result/result.hpp"

namespace judge::web {

// A result, for the submission's page. It shows all that the result holds: call in_view first.
Fields result_fields(const Result& result);

} // namespace judge::web
