#pragma once

#include "judge/grading/harness/suites/suite_process.hpp"
#include "judge/grading/harness/suites/visible_part.hpp"

namespace judge {

// The tests that the reference's run has shown, each in the group that selects it.
struct SuiteGroups {
    // With their points, and with the visible tests of each first.
    std::vector<Group> groups;
    // Those that do not count are here too.
    std::vector<WrittenTest> written;
    SuiteKind::Found found;
};

// Throws ProblemFault for a group that gets no test.
SuiteGroups sort_into_groups(const std::vector<SuiteRecord>& records, const Problem& problem,
                             const std::vector<SourceFile>& suite);

} // namespace judge
