#pragma once

#include "judge/grading/harness/harness.hpp"
#include "judge/queue/messages.hpp"
#include "judge/queue/tree.hpp"

#include <set>

namespace judge::queue {

// A problem with all that a worker needs to judge it. It keeps no reference to what it was made from.
class ProblemBundle {
public:
    // Copies and hashes every file. Throws InputError and ProblemChanged.
    explicit ProblemBundle(Harness& harness);

    [[nodiscard]] const ProblemTag& tag() const { return tag_; }
    [[nodiscard]] const Tree& files() const { return files_; }
    [[nodiscard]] const Tree& definitions() const { return definitions_; }

    [[nodiscard]] Job job_for(Submission submission) const;
    [[nodiscard]] Lane lane_for(const Submission& submission, Priority priority, milliseconds lease) const;
    // A JE. Students see the first line of the cause.
    [[nodiscard]] Result judge_error(std::string_view cause) const;

private:
    RuntimeOptions options_;
    Languages languages_;
    Asked asked_;
    std::set<std::string> allowed_;
    std::set<std::string> needed_;
    Tree files_;
    Tree definitions_;
    Chunks definitions_name_;
    ProblemTag tag_;
    Result blank_;
};

} // namespace judge::queue
