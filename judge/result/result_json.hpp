#pragma once

#include "judge/base/json.hpp"
#include "judge/result/result.hpp"

namespace judge {

// The published format. It holds no view of its own: call in_view first.
Json to_json(const TestResult& test);
Json to_json(const GroupResult& group);
Json to_json(const Counterexample& found);
Json to_json(const Diagnosis& diagnosis);
// Sections repeat a test's details, so they may be kept to the first tests of each group that have any.
Json to_json(const Result& result, size_t most_with_sections = SIZE_MAX);

// For results that are stored and read back: it adds what in_view needs, and has an outline in place of the sections.
Json to_stored_json(const TestResult& test);
Json to_stored_json(const Result& result);

// These read both forms, and throw std::runtime_error for anything else.
TestResult test_result_from_json(const Json& json);
Counterexample counterexample_from_json(const Json& json);
Diagnosis diagnosis_from_json(const Json& json);
Result result_from_json(const Json& json);

} // namespace judge
