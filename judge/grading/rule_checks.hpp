#pragma once

#include "judge/grading/schedule.hpp"

namespace judge {

namespace source {
class Usage;
}

// Holds one program's own code to a problem's rules. It reads the code only if there are any.
class RuleCheck {
public:
    // The problem and the sources must outlive it.
    RuleCheck(const Problem& problem, const Sources& sources, const Languages& languages);
    ~RuleCheck();

    // As a test, without its name. A breach has a note for each line.
    [[nodiscard]] TestResult judge(const Rule& rule) const;

    // If a rule of the whole problem is broken, this makes the result a wrong answer without points.
    bool disqualifies(Result& result) const;
    // Adds the groups' rules to their tests, and grades those groups and the whole again.
    void add_tests(Scorer& scorer, Tally& tally) const;

private:
    const Problem& problem_;
    std::vector<const SourceFile*> files_;
    std::unique_ptr<source::Usage> usage_;
};

// The problem's own, and then those of its groups.
std::vector<const Rule*> all_rules(const Problem& problem);

// Whether a program in this language can have the construct at all.
bool has_construct(const Language& language, std::string_view construct);

} // namespace judge
