#pragma once

#include "judge/base/spool.hpp"
#include "judge/base/submission.hpp"
#include "judge/course/grade.hpp"
#include "judge/result/class.hpp"
#include "judge/result/result.hpp"

#include <iosfwd>
#include <memory>

namespace judge {

struct ClassProblem {
    std::string id;
    std::string title;
    double max_score = 0;
};

// What a grade sheet says of one student and one problem.
struct Mark {
    HandInStatus status = HandInStatus::missing;
    std::optional<Verdict> verdict;
    std::optional<double> score;

    // A judge error, an incomplete result or an ambiguous hand-in has no score until somebody has looked at it.
    [[nodiscard]] bool needs_attention() const {
        return status == HandInStatus::ambiguous || status == HandInStatus::incomplete ||
               verdict == Verdict::judge_error;
    }
    bool operator==(const Mark&) const = default;
};

// Students whose key is the same fail alike.
struct FailureWay {
    std::string key;
    std::string description;
    bool is_by_counterexample = false;
    // For instructors, where a hidden test lets them know more: its call, and the exception.
    std::string in_full;

    [[nodiscard]] const std::string& heading(View view) const {
        return view == View::instructor && !in_full.empty() ? in_full : description;
    }
};

struct Grade {
    Mark mark;
    std::string path;
    bool late = false;
    std::string message;
    std::string language;
    bool complete = true;
    double seconds = 0;
    std::vector<GroupResult> groups;
    FailureWay failure;
    // Where the result waits.
    Spool::Span whole;
    Spool::Span abridged;

    [[nodiscard]] bool needs_attention() const { return mark.needs_attention(); }
};

struct StudentGrades {
    Student student;
    // One for each problem.
    std::vector<Grade> grades;

    // Set where an assignment is graded. Its first lines are the problems, in the same order.
    std::optional<course::AssignmentGrade> assignment;
    // Why that has a doubt which no grade above shows, such as an unknown time.
    std::string concern;

    // What is missing counts as nothing. Absent while a grade needs attention.
    [[nodiscard]] std::optional<double> total() const;
    [[nodiscard]] bool handed_in() const;
};

struct GradeChange {
    Student student;
    std::string problem;
    // Absent for a student who was not in that run.
    std::optional<Mark> before;
    std::optional<Mark> after;
};

// A change that an earlier run into the same folder found.
struct PastChange {
    // When that run ended, as in "2025-10-09T14:30:00Z".
    std::string time;
    GradeChange change;
};

// What the search for similar work adds to a class's reports, for instructors. Its page is similarity.html.
struct SimilaritySection {
    // "2 pairs flagged as unusually similar".
    std::string summary;
    std::string text;
    std::function<void(std::ostream&)> write_json;
};

// A class's results, in the instructor's view. Only the grades stay in memory, so that a class may be of any size.
struct ClassReport {
    // The folder or archive, as it was named.
    std::string source;
    std::string layout;
    std::string layout_description;
    std::vector<ClassProblem> problems;
    // Set where an assignment is graded: the grade of somebody who handed in nothing, which tells its items.
    std::optional<course::AssignmentGrade> assignment;
    std::vector<StudentGrades> students;
    std::vector<SkippedFile> skipped;
    std::vector<std::string> warnings;
    // The files leave it unclear which problems were set, so the totals may be out of the wrong maximum.
    bool problems_are_in_doubt = false;
    // Absent where there was no earlier run to compare with.
    std::optional<std::vector<GradeChange>> changes;
    // The latest run's first.
    std::vector<PastChange> earlier_changes;
    std::optional<SimilaritySection> similarity;
    // The files that were judged for a student and a problem, both by index; or the rivals of an ambiguous hand-in.
    std::function<std::vector<SourceFile>(size_t, size_t)> files_of;
    std::unique_ptr<Spool> spool = std::make_unique<Spool>();

    // Safe from any thread, for different grades.
    void record(Grade& grade, const Result& result) const;
    // These two are only for a grade that was recorded. A result may list thousands of tests; the abridged one keeps
    // the first few of each verdict in each group, with the group's slowest and largest.
    [[nodiscard]] Result result(const Grade& grade) const;
    [[nodiscard]] Result abridged_result(const Grade& grade) const;
    [[nodiscard]] std::string message(const Grade& grade, View view) const;

    [[nodiscard]] double max_total() const;
    // Whether a total would only repeat the score of the one problem.
    [[nodiscard]] bool has_one_score() const { return problems.size() == 1 && !assignment; }
};

// "judged", "missing", "ambiguous" or "incomplete".
std::string_view status_name(HandInStatus status);
// "WA 40", "JE", "missing".
std::string mark_text(const Mark& mark);
// One side of a change: "WA 40", or "not in the class".
std::string changed_mark_text(const std::optional<Mark>& mark);
// "WA 40 -> AC 100".
std::string change_text(const GradeChange& change);
// The name, and the id too where it is another.
std::string name_and_id(const Student& student);

// One student's problems that need attention for one reason.
struct Concern {
    size_t student = 0;
    size_t first_problem = 0;
    // "sum, rpn".
    std::string problems;
    std::string message;
};

std::vector<Concern> concerns(const ClassReport& report, View view = View::instructor);

struct ScoreSummary {
    size_t count = 0;
    double mean = 0;
    double median = 0;
};

// Over those who handed something in and have a score.
ScoreSummary summarise_totals(const ClassReport& report);
ScoreSummary summarise_problem(const ClassReport& report, size_t problem);

constexpr size_t spread_bars = 10;
// Which bar of the spread of scores a student counts in; nothing for one without a total.
std::optional<size_t> spread_bar(const ClassReport& report, const StudentGrades& row);

// The points earned, as a percentage of the points that the whole class could earn. Judge errors and incomplete
// results are left out.
double class_percentage(const ClassReport& report);

} // namespace judge
