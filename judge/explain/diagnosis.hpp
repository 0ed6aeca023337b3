#pragma once

#include "judge/language/sources.hpp"
#include "judge/result/result.hpp"
#include "sandbox/request.hpp"

// From what a failed run left behind to a line of the student's source and a plain sentence. Only the kind and its
// sentence are the judge's own; the program can forge all the rest.
namespace judge {

struct Evidence {
    // Standard error, or a call's traceback.
    std::string log;
    // Its type and message, if a call raised one.
    std::string exception;
    // What the case got when it was judged.
    Verdict verdict = Verdict::runtime_error;
    // How the run ended, and how the test wants it to. The memory check needs these.
    std::optional<sandbox::Outcome> outcome;
    int expected_exit_code = 0;
};

// For the log of a sanitized build. Nothing for a report that cannot be the reason for the verdict.
std::optional<Diagnosis> read_sanitizer_report(const Evidence& evidence, const Sources& sources);

// For a language that prints a traceback.
std::optional<Diagnosis> read_traceback(const Evidence& evidence, const Sources& sources);

// The last report in a memory checker's log, which nothing of the program's can follow; or "".
std::string last_memory_report(std::string_view log, const MemoryReports& reports);
std::optional<Diagnosis> read_memory_report(std::string_view log, const MemoryReports& reports, const Sources& sources);
constexpr std::string_view leak_kind = "leak";

// A fault of a known kind, at the place of a note.
Diagnosis diagnosis_at(std::string_view kind, const Note& place, const Sources& sources);

// The one kind that does not end the run, and so may be harmless.
constexpr std::string_view overflow_kind = "overflow";
// Whether a sanitized run overflowed at the place of `diagnosis`.
bool overflows_at(const Diagnosis& diagnosis, std::string_view log);

// Whether an exception says that the program read on after its input had ended.
bool is_end_of_input(std::string_view exception, const Language& language);

// An exception's type and message, and what its traceback adds to them, such as ". Did you mean: 'total'?".
std::string with_suggestion(const std::string& exception, std::string_view traceback);

// The last line that names an exception, from that name on.
std::string_view exception_line(std::string_view errors, const Language& language);

} // namespace judge
