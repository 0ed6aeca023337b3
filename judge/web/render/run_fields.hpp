#pragma once

#include "judge/report/templates.hpp"
#include "judge/service/runs.hpp"

namespace judge::web {

// For parts/run.
Fields run_fields(const service::Runs::State& state);

} // namespace judge::web
