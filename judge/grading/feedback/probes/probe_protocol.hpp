#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

// What the judge tells the probes in a program, and what they report.
namespace judge {

// What one run of a probed program is to do. It reads that from a file in its folder.
struct ProbeOrders {
    enum class Report { none, counts, marks };

    // From 1; 0 runs the program as it was written.
    size_t change = 0;
    // It ends itself after so many steps, or never for 0. Unlike time, that is the same on a busy machine.
    size_t most_steps = 0;
    Report report = Report::none;
    // The variable that starts with `value` where the others start with zero, or 0 for all of them.
    size_t unset = 0;
    int value = 0;
};
std::string orders_text(const ProbeOrders& orders);

// For a variable without a value.
constexpr int unlikely_value = 1'000'003;

// What the probes wrote to standard error, for `Report::counts`. A program can forge it.
struct ProbeCounts {
    // In the order in which they were first reached.
    std::vector<size_t> reached;
    // By the numbers of the probes, each time that the steps had doubled.
    std::vector<std::map<size_t, size_t>> tallies;
    size_t steps = 0;
    bool ran_out = false;
};
ProbeCounts read_counts(std::string_view log);

// What they wrote between the program's own output, for `Report::marks`.
struct ProbeMarks {
    enum class Kind : char { print_begins = 'p', print_ends = 'q', gives_nothing = 'n', gives_value = 'v' };

    struct Mark {
        Kind kind = Kind::print_begins;
        size_t site = 0;
        // In `text`.
        size_t offset = 0;
    };

    std::string text;
    std::vector<Mark> marks;
};
ProbeMarks read_marks(std::string_view printed);

} // namespace judge
