#pragma once

#include "judge/base/diagnostic.hpp"
#include "judge/result/result.hpp"

// Where a failure lies. A result names a file as its compiler knew it; `files` are the submission's paths as the user
// gave them. These hold no view of their own: call in_view first.
namespace judge {

// Null where none of them is that file.
const std::string* given_path(const std::string& name, const std::vector<std::string>& files);

// The line of the first note, or else of the diagnosis, or else the first file as a whole.
Location failure_location(const Result& result, const std::vector<std::string>& files);
// The same for one of the result's own tests.
Location failure_location(const Result& result, const TestResult& test, const std::vector<std::string>& files);

// A compiler's remark on a program that compiles, which is not the place of a failure.
bool is_warning(const Note& note, const Result& result);

} // namespace judge
