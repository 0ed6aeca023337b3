#pragma once

#include "judge/language/sources.hpp"
#include "judge/result/result.hpp"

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
};

// For the log of a sanitized build. Nothing for a report that cannot be the reason for the verdict.
std::optional<Diagnosis> read_sanitizer_report(const Evidence& evidence, const Sources& sources);

// For a language that prints a traceback.
std::optional<Diagnosis> read_traceback(const Evidence& evidence, const Sources& sources);

// The one kind that does not end the run, and so may be harmless.
constexpr std::string_view overflow_kind = "overflow";
// Whether a sanitized run overflowed at the place of `diagnosis`.
bool overflows_at(const Diagnosis& diagnosis, std::string_view log);

// Whether an exception says that the program read on after its input had ended.
bool is_end_of_input(std::string_view exception, const Language& language);

// The last line that names an exception, from that name on.
std::string_view exception_line(std::string_view errors, const Language& language);

} // namespace judge
