#pragma once

#include "judge/report/class_report.hpp"
#include "judge/service/gradebook.hpp"

namespace judge::service {

struct StudentGrade {
    store::User student;
    course::AssignmentGrade grade;
};

// Of every student, with all marks.
std::vector<StudentGrade> class_grades(const Gradebook& book, const course::Assignment& assignment,
                                       const store::Accounts& accounts);

// The students whose work that counts fails one problem in the same way.
struct CommonFailure {
    struct Member {
        int64_t student = 0;
        int64_t submission = 0;
    };

    // Stays the same for as long as the failure does.
    std::string key;
    std::string problem_id;
    FailureWay way;
    std::vector<Member> members;
};

// Groups failures as `grade` does. It remembers how each submission failed, since finding out means reading its whole
// result. Any thread may use it.
class CommonFailures {
public:
    explicit CommonFailures(const store::Submissions& submissions) : submissions_(submissions) {}

    // Those of two students or more, the largest first.
    std::vector<CommonFailure> among(const std::vector<StudentGrade>& grades, const Gradebook& book);

private:
    FailureWay way_of(const course::Attempt& attempt, const std::string& version);

    const store::Submissions& submissions_;
    std::mutex mutex_;
    // By the submission, and by the version, verdict and score that it had.
    std::map<std::pair<int64_t, std::string>, FailureWay> known_;
};

} // namespace judge::service
