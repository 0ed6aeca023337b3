#pragma once

#include "judge/batch/class_work.hpp"
#include "judge/grading/grader.hpp"
#include "judge/problem/course.hpp"
#include "judge/report/class_report.hpp"
#include "judge/service/class_assignment.hpp"
#include "judge/service/queue_batch.hpp"

namespace judge::service {

// The problems that a class's files may be answers to.
struct ClassProblems {
    // The one whose languages count.
    Course course;
    std::map<std::string, ProblemEntry> by_id;
    // The ids of those that were asked for, and of all that the course has.
    std::vector<std::string> chosen;
    std::vector<std::string> of_course;
};

// `names` are ids or paths, and may be none. Throws InputError.
ClassProblems find_class_problems(const Course& course, const std::vector<std::string>& names);

// Where a class's work is, and how to read it.
struct ClassSource {
    fs::path path;
    // These four are as in batch::ClassOptions.
    std::string layout;
    std::string pattern;
    fs::path roster;
    std::vector<fs::path> ignored;
    // A language's id, or "" for what the file names say.
    std::string language;
    // The students of the Moodle worksheet that is to be filled in.
    std::vector<batch::RosterEntry> worksheet;
    // Where an assignment is graded. Its problems must be the chosen ones, in the same order.
    std::optional<AssignmentRequest> assignment;
};

// The grading of one class: it reads who handed in what, has each submission judged, and fills in a report.
class ClassRun {
public:
    // Called after each submission, on any thread.
    using Progress = std::function<void()>;

    // Reads the class and loads its problems, but runs none of its work. Throws InputError.
    ClassRun(Runtime& runtime, const ClassProblems& problems, const ClassSource& source);
    ClassRun(const ClassRun&) = delete;
    ClassRun& operator=(const ClassRun&) = delete;

    [[nodiscard]] size_t submission_count() const { return tasks_.size(); }
    [[nodiscard]] const batch::ClassWork& work() const { return work_; }
    // Its grades are blank until one of the two below has been called. It reads files through this run.
    ClassReport& report() { return report_; }

    void judge_here(size_t jobs, const Progress& progress);
    void judge_on_workers(const BatchQueue& queue, const Progress& progress);

private:
    // One submission, by its indices in the report.
    struct Task {
        size_t student = 0;
        size_t problem = 0;
        // Among the student's earlier hand-ins, if it is one of those.
        std::optional<size_t> earlier;
    };

    [[nodiscard]] Submission load(size_t task) const;
    void record(size_t task, const Result& result);
    [[nodiscard]] const batch::HandIn& hand_in_of(size_t task) const;
    void conclude();

    Runtime& runtime_;
    batch::ClassWork work_;
    std::vector<std::unique_ptr<Grader>> graders_;
    std::string language_;
    ClassReport report_;
    std::optional<ClassAssignment> assignment_;
    // For each student, one for each earlier hand-in.
    std::vector<std::vector<Grade>> earlier_grades_;
    std::vector<Task> tasks_;
};

} // namespace judge::service
