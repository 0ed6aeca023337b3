#pragma once

#include "judge/cli/command.hpp"
#include "judge/service/class_comparison.hpp"

// What `similarity` and `grade --similarity` share.
namespace judge::cli {

Option base_option();
Option past_option();
service::ComparisonRequest comparison_request(const Arguments& arguments);

// The part of `grade` that --similarity adds. Without that option it does nothing.
class GradingComparison {
public:
    // Reads --base and --past, so that a mistake in them shows before the class is judged. Throws InputError.
    GradingComparison(const Arguments& arguments, const Languages& languages, const service::ClassProblems& problems,
                      const service::ClassRun& run);

    // Compares the class once it is judged, adds the findings to its report, and writes their files into --out.
    void add_to(ClassReport& report);

private:
    const Arguments& arguments_;
    std::optional<service::ClassComparison> comparison_;
};

} // namespace judge::cli
