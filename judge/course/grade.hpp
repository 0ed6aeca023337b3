#pragma once

#include "judge/course/schedule.hpp"
#include "judge/result/result.hpp"

#include <set>

// The one place that decides what a grade is, and whether it can be relied on.
namespace judge::course {

// A reason why a grade may not be the one that the work deserves.
enum class Doubt {
    waiting,
    judge_error,
    incomplete,
    rejudge_failed,
    outdated,
    problem_broken,
    problem_missing,
    course_file_broken,
    above_maximum,
    // These two arise only from a download.
    ambiguous,
    time_unknown
};
using Doubts = std::set<Doubt>;

enum class GradeStatus {
    // Nothing was handed in.
    missing,
    // Of a problem: no submission has a score.
    unjudged,
    // There is a doubt.
    provisional,
    // Of a problem: only late work has a score.
    late,
    // Of an assignment: an item of its rubric has no points yet.
    unmarked,
    judged
};

// As the exports spell them. Doubts have spaces between them.
std::string_view name_of(Doubt doubt);
std::string names_of(const Doubts& doubts);
std::string_view name_of(GradeStatus status);

// One submission.
struct Attempt {
    // Any number by which the caller knows it.
    int64_t id = 0;
    Time submitted = 0;
    std::optional<Verdict> verdict;
    std::optional<double> score;
    // What the problem was worth when the score was given.
    double max_score = 0;
    Doubts doubts;
};

// What one student has handed in for one problem, and how that problem stands.
struct ProblemWork {
    // The earliest first.
    std::vector<Attempt> attempts;
    // The one or the other: what it is worth now, or that it is broken or missing.
    std::optional<double> max_score;
    std::optional<Doubt> fault;
    ProblemTimes times;
};

// A problem's grade on its own scale, apart from any assignment: the best score that came in time.
struct ProblemGrade {
    GradeStatus status = GradeStatus::missing;
    Doubts doubts;
    // Both are absent unless a submission that came in time has a score.
    std::optional<Verdict> verdict;
    std::optional<double> score;
    std::optional<double> max_score;
    // Where a late submission did better.
    std::optional<double> late_score;
    size_t attempts = 0;
};

ProblemGrade decide_problem_grade(const ProblemWork& work, const Schedule& schedule);

// A student's grades for single problems, added up.
struct Total {
    Hundredths score = 0;
    // Whether any of them has a doubt.
    bool is_provisional = false;
};
Total total_of(const std::vector<ProblemGrade>& grades);

// What a marker gave for a rubric item, or in place of a problem's points.
struct HandMark {
    std::optional<Hundredths> points;
    std::string comment;

    bool operator==(const HandMark&) const = default;
};
// By the item's key. A comment on the whole has the key "".
using HandMarks = std::map<std::string, HandMark>;

// One problem or rubric item of a student's grade, and how its points came about.
struct GradeLine {
    std::string id;
    std::string key;
    bool is_problem = false;
    Hundredths worth = 0;

    size_t attempts = 0;
    // The submission that earns the most after its penalty.
    std::optional<Attempt> counted;
    Lateness lateness;
    Hundredths before_penalty = 0;
    Hundredths after_penalty = 0;

    HandMark mark;
    Doubts doubts;

    [[nodiscard]] bool is_overridden() const { return is_problem && mark.points; }
    // Absent while there is neither a score nor a mark.
    [[nodiscard]] std::optional<Hundredths> points() const {
        return mark.points || !counted ? mark.points : after_penalty;
    }
};

struct AssignmentGrade {
    GradeStatus status = GradeStatus::missing;
    // The sum of the lines' points, so far.
    Hundredths score = 0;
    Hundredths max_score = 0;
    // The problems, and then the rubric.
    std::vector<GradeLine> lines;
    Doubts doubts;
    Terms terms;
    std::string comment;

    // Whether it may go to a learning platform.
    [[nodiscard]] bool is_sure() const { return status == GradeStatus::judged; }
    // Whether work that counts came late.
    [[nodiscard]] bool is_late() const;
    [[nodiscard]] bool has_work() const;
    // By its id, in any letter case. Throws InputError, with the nearest id.
    [[nodiscard]] const GradeLine& line(std::string_view id) const;
};

// All that bears on one student's grade for one assignment.
struct AssignmentWork {
    // One for each of the assignment's problems.
    std::vector<ProblemWork> problems;
    std::optional<Time> extension;
    HandMarks marks;
    // Any about the assignment itself.
    Doubts doubts;
};

AssignmentGrade decide_grade(const Assignment& assignment, const AssignmentWork& work);

// Throws InputError for points that the line is not worth.
void check_points(const GradeLine& line, std::optional<Hundredths> points);

} // namespace judge::course
