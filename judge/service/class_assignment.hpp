#pragma once

#include "judge/batch/class_work.hpp"
#include "judge/report/class_report.hpp"

namespace judge::service {

struct AssignmentRequest {
    course::Plan plan;
    std::string id;
    // The tables of batch/student_sheets.hpp. Each may be empty.
    fs::path extensions;
    fs::path marks;
    fs::path hand_in_times;
};

// Makes an assignment's grades of a download's results: it finds when each attempt came, and has judge/course decide.
class ClassAssignment {
public:
    // Reads the tables, and tells the report that it is of an assignment. Throws InputError.
    ClassAssignment(AssignmentRequest request, const batch::ClassWork& work, ClassReport& report);

    // `earlier` has a grade for each of the student's earlier hand-ins. One that counts changes places with the latest,
    // in both the work and the report.
    void grade(size_t student, batch::StudentWork& work, std::vector<Grade>& earlier, StudentGrades& row) const;
    void add_warnings(ClassReport& report) const;

private:
    // When a hand-in came, or else why that is not known.
    struct Timing {
        course::Time time = 0;
        std::string doubt;
    };

    [[nodiscard]] const course::Assignment& assignment() const { return request_.plan.at(request_.id); }
    void read_tables(ClassReport& report);
    [[nodiscard]] Timing timing_of(size_t student, const batch::StudentWork& work, const batch::HandIn& hand_in) const;
    [[nodiscard]] bool could_raise(const course::AssignmentWork& known, size_t problem, course::Attempt attempt) const;

    AssignmentRequest request_;
    // One for each student, without attempts.
    std::vector<course::AssignmentWork> blank_work_;
    std::map<size_t, course::Time> given_times_;
    // Whether the download or the worksheet has a time for anybody.
    bool has_times_ = false;
};

} // namespace judge::service
