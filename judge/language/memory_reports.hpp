#pragma once

#include "judge/language/faults.hpp"

namespace judge {

// How to read what a memory checker leaves on standard error: `memory_check.reports` in docs/programs.md.
struct MemoryReports {
    struct Sign {
        const FaultKind* kind = nullptr;
        // All of them are in a report of that kind.
        std::vector<std::string> texts;
    };

    // What stands on the lines before and after a report.
    std::string begins;
    std::string ends;
    // What the checker says when it has seen the program to its end, and has found nothing.
    std::string clean;
    // The first that fits counts.
    std::vector<Sign> signs;
};

// Throws InputError.
MemoryReports read_memory_reports(const yaml::Node& node);

} // namespace judge
