#pragma once

#include "judge/cli/command.hpp"
#include "judge/problem/course.hpp"
#include "judge/report/style.hpp"
#include "judge/runtime/runtime.hpp"

// What several commands share.
namespace judge::cli {

Option course_option();
Option format_option(std::vector<std::string> formats);
Option language_option();
Option view_option();
Option isolation_option();
Option data_option();
// --jobs, --isolation, --time-scale and --no-cache, after a command's own options.
std::vector<Option> with_grading_options(std::vector<Option> options);

// --course, or else the current folder.
Course given_course(const Arguments& arguments);
// The same, but the starter course where there is no --course and no problems/ here.
Course course_or_starter(const Arguments& arguments);

RuntimeOptions runtime_options(const Arguments& arguments, const Course& course);
size_t jobs(const Arguments& arguments);
View view(const Arguments& arguments, View otherwise);

// The files of a submission, as `run` takes them from FILE and --language.
// Without `needs_source`, headers or a Makefile may be all of it.
Submission given_submission(const Arguments& arguments, const Languages& languages, bool needs_source = false);

// Says why there will be a wait, if a package's time limit is still to be derived.
void announce_timing(Runtime& runtime, const Problem& problem);

ExitStatus exit_status(Verdict verdict);

// Results go to standard output, and the rest to standard error. `print` throws if the output cannot be written.
void print(std::string_view text);
Style output_style();
void warn(std::string_view message);
void report(const Diagnostic& diagnostic);

} // namespace judge::cli
