#pragma once

#include "judge/compare/behaviour.hpp"
#include "judge/explain/wrong_call.hpp"

namespace judge {

// A statement that has run, and what it had to do.
struct SessionStep {
    const Statement* statement = nullptr;
    Behaviour expected;
};

// With its value as the submission's language spells it. What it printed stays as it is.
Behaviour spelt(const CallSetting& setting, Behaviour behaviour);

// The statements up to the last one, which failed, with what each showed. A long session loses its beginning.
Details session_section(const CallSetting& setting, std::span<const SessionStep> steps);

// What a statement had to show, and what it showed.
Details behaviour_sections(const Behaviour& expected, const Behaviour& actual);

// For a record of the kind `value` or `raised`, which `actual` was made from.
Explanation explain_statement(const CallSetting& setting, const SessionStep& step, const Behaviour& actual,
                              const Record& record, Mismatch mismatch);

} // namespace judge
