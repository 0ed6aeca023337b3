#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

namespace yaml {
class Node;
}

// A way in which a program can break. The kinds and their sentences are the judge's own, so a hidden test may show
// them.
struct FaultKind {
    std::string_view name;
    std::string_view sentence;
};

// Of two that fit, the earlier counts. The last is any exception.
const std::vector<FaultKind>& fault_kinds();

// The text around something in a line of a log, written as "before*after".
struct Surroundings {
    std::string before;
    std::string after;

    // What stands between them the last time that they occur, or "".
    [[nodiscard]] std::string_view last_in(std::string_view log) const;
};

// Throws InputError.
Surroundings read_surroundings(const yaml::Node& node);

// How a runtime lists the calls that were under way.
struct TracebackShape {
    // The frames are all those after the last heading. Without one, they are the first unbroken run.
    std::string heading;
    // What the line of a frame begins with, after its indentation.
    std::string frame;
    // What stands between a file's name and its line number.
    std::string gap = ":";
    bool has_folders = true;
    bool innermost_is_last = false;
};

// How to read what a language's failed programs leave on standard error: `faults` in docs/language-data.md.
struct FaultSigns {
    // The reports of the sanitized build.
    struct Reports {
        // A line that holds one of these begins a report.
        std::vector<std::string> openings;
        TracebackShape traceback;
        Surroundings figures;
        // Stands before the frames of an exception that is being thrown.
        std::string thrown;
    };

    // For each kind's name, the texts that tell it.
    std::map<std::string, std::vector<std::string>, std::less<>> signs;
    std::vector<TracebackShape> tracebacks;
    // A line whose first word ends in one of these names an exception.
    std::vector<std::string> exception_endings;
    Surroundings before_exception;
    // What a program that aborts says.
    Surroundings assertion;
    Surroundings thrown_type;
    Surroundings thrown_message;
    // What a compiler says at the line that caused an error inside a library.
    std::string cause;
    Reports reports;

    // Adds what a `faults` block says. Throws InputError.
    void add(const yaml::Node& block);
    // The first kind that has a sign in `text`, if any.
    [[nodiscard]] const FaultKind* kind_in(std::string_view text) const;
};

} // namespace judge
