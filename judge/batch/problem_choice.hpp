#pragma once

#include "judge/batch/student_work.hpp"

#include <set>

namespace judge::batch {

// Without --problem, the class's files tell which problems were set. Where they tell it badly, every total is wrong.
class ProblemChoice {
public:
    // `unreadable` has what lies in the course's problems/ but is no problem, by the id that it would have.
    explicit ProblemChoice(std::map<std::string, std::string> unreadable) : unreadable_(std::move(unreadable)) {}

    // Call for each student, in any order. A team counts once.
    void note_files(const std::vector<StudentFile>& files);
    void note_unused(const std::vector<StudentFile>& files, const std::vector<HandIn>& hand_ins);

    [[nodiscard]] std::vector<std::string> answered(std::vector<std::string> course_problems) const;
    // A warning for each of these problems that may not belong, and for each other one that may.
    [[nodiscard]] std::vector<std::string> doubts(const std::vector<std::string>& problems) const;

private:
    // Each student's first file of a kind.
    using Firsts = std::set<const Entry*>;

    std::map<std::string, std::string> unreadable_;
    Firsts students_;
    std::map<std::string, Firsts> by_problem_;
    std::map<std::string, Firsts> by_unreadable_;
    std::map<std::string, Firsts> by_unused_name_;
};

} // namespace judge::batch
