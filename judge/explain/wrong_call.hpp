#pragma once

#include "judge/explain/explanation.hpp"
#include "judge/language/driver.hpp"
#include "judge/language/sources.hpp"
#include "judge/problem/kinds/functions.hpp"

namespace judge {

struct CallSetting {
    const FunctionKind& kind;
    // The language in which the submission named its functions.
    std::string locale;
    // Where to look for a misspelt name, if anywhere.
    const Sources* sources = nullptr;
};

// Explanations use the names under which the sources define the functions.
CallSetting setting_for(const FunctionKind& kind, const Sources& sources);
// A value or a call, with None, True and False as the submission's language spells them.
std::string spelt(const CallSetting& setting, std::string_view text);
std::string function_name(const CallSetting& setting, size_t index);

// The verdict and the reason for a record that is not the expected value, and not `memory`.
Explanation explain_record(const CallSetting& setting, const Value& call, const Value& expected, const Record& record);
// The same, with the call and the values in its details.
Explanation explain_call(const CallSetting& setting, const Value& call, const Value& expected, const Record& record);

// For an exception while the submission was being loaded.
Explanation explain_failed_load(const Record& record);

// What came of a call, in a few words: "(1, 0)", "raises ZeroDivisionError: division by zero".
std::string describe_record(const Record& record);
std::string describe_record(const CallSetting& setting, const Record& record);

// The call, the expected value and what the call printed.
Details call_details(const CallSetting& setting, const Value& call, const Value& expected, std::string_view got,
                     std::string_view printed);

// Adds what a driver said of top-level code that it could not run, if anything.
Explanation with_skipped_code(Explanation explanation, std::string_view skipped);

} // namespace judge
