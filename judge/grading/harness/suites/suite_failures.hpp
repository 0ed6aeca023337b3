#pragma once

#include "judge/explain/explanation.hpp"
#include "judge/grading/harness/suites/suite_process.hpp"

// Why a solution fails a suite's test, or does not compile with it, in a student's words.
namespace judge {

struct SuiteContext {
    const Framework& framework;
    const Sources& solution;
    const std::vector<SourceFile>& suite;
    // The names in the reference. A hidden test may say that one of these is missing, and nothing else of itself.
    const source::Words& public_names;
    // Those of one test.
    sandbox::Limits limits;
};

// `outcome` is that of the record's process.
Explanation explain_suite_test(const SuiteRecord& record, const sandbox::Outcome& outcome, const SuiteContext& context);
// For a test that a process never began.
Explanation explain_unreached(const sandbox::Outcome& outcome, const SuiteContext& context);

// What a compiler's messages say that a solution lacks, as far as it consists of public names.
std::vector<std::string> missing_public_names(std::string_view log, const Framework& framework,
                                              const source::Words& public_names);

// For the compiler's refusal of a solution together with tests. Of hidden ones, nothing is left but public names.
Rejection in_terms_of_visible_tests(const Rejection& rejection, const Framework& framework);
Rejection in_terms_of_hidden_tests(const Rejection& rejection, const Framework& framework,
                                   const source::Words& public_names);

} // namespace judge
