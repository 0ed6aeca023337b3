#include "judge/service/class_assignment.hpp"

#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/batch/student_sheets.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge::service {
namespace {

// The id of a student's latest attempt. Earlier ones have their index.
constexpr int64_t latest_attempt = -1;

course::Attempt attempt_of(int64_t id, const Mark& mark, double max_score, course::Time submitted, bool is_time_known) {
    course::Attempt attempt{id, submitted, mark.verdict, mark.score, max_score};
    if (mark.needs_attention()) {
        attempt.doubts.insert(mark.status == HandInStatus::ambiguous    ? course::Doubt::ambiguous
                              : mark.status == HandInStatus::incomplete ? course::Doubt::incomplete
                                                                        : course::Doubt::judge_error);
    }
    if (!is_time_known) {
        attempt.doubts.insert(course::Doubt::time_unknown);
    }
    return attempt;
}

bool has_a_time(const batch::StudentWork& work) {
    return !work.submitted.empty() ||
           std::ranges::any_of(work.hand_ins, [](const batch::HandIn& hand_in) { return !hand_in.time.empty(); });
}

} // namespace

ClassAssignment::ClassAssignment(AssignmentRequest request, const batch::ClassWork& work, ClassReport& report)
    : request_(std::move(request)), has_times_(std::ranges::any_of(work.students, has_a_time)) {
    course::AssignmentWork blank;
    for (const auto& problem : report.problems) {
        blank.problems.push_back({.max_score = problem.max_score});
    }
    report.assignment = decide_grade(assignment(), blank);
    blank_work_.assign(report.students.size(), blank);
    read_tables(report);
}

void ClassAssignment::read_tables(ClassReport& report) {
    std::vector<Student> students(report.students.size());
    std::ranges::transform(report.students, students.begin(), &StudentGrades::student);
    const batch::SheetContext context{
        request_.plan, assignment(), students,
        "use the student_id or roster_id of the reports, and give --roster for those who handed in nothing"};
    const auto warn = [&](const Location& where, const std::string& cause) {
        report.warnings.push_back(printable_line(to_string(Diagnostic{where, cause})) + ".");
    };
    Faults faults;
    const auto for_each_row = [&](const fs::path& file, const auto& read, const auto& take) {
        faults.attempt([&] {
            const auto rows = file.empty() ? decltype(read(file, context))() : read(file, context);
            std::ranges::for_each(rows, take);
            if (rows.empty() && !file.empty()) {
                warn({file.string()}, "no row of this table says anything of " + assignment().id);
            }
        });
    };
    for_each_row(request_.extensions, batch::read_extensions, [&](const batch::TimeRow& row) {
        blank_work_[row.student].extension = row.time;
        try {
            check_extension(assignment(), row.time, request_.plan.zone);
        } catch (const InputError& error) {
            warn(row.where, std::string(error.what()) + ", so this row changes nothing");
        }
    });
    for_each_row(request_.hand_in_times, batch::read_hand_in_times,
                 [&](const batch::TimeRow& row) { given_times_[row.student] = row.time; });
    const auto read_marks_table = [&](const fs::path& file, const batch::SheetContext& of_class) {
        return batch::read_hand_marks(file, of_class, *report.assignment);
    };
    for_each_row(request_.marks, read_marks_table, [&](const batch::MarkRow& row) {
        blank_work_[row.student].marks[row.item] = row.mark;
        if (assignment().has_problem(row.item) && row.mark.points && row.mark.comment.empty()) {
            warn(row.where, "this overrides a problem's points, and gives no reason in its comment");
        }
    });
    faults.throw_if_any();
}

ClassAssignment::Timing ClassAssignment::timing_of(size_t student, const batch::StudentWork& work,
                                                   const batch::HandIn& hand_in) const {
    if (const auto given = given_times_.find(student); given != given_times_.end()) {
        return {given->second};
    }
    const auto terms = terms_of(assignment(), blank_work_[student].extension);
    const auto& written = hand_in.time.empty() ? work.submitted : hand_in.time;
    if (!terms.due) {
        return {};
    }
    if (written.empty() && (hand_in.late || work.is_late)) {
        return {.doubt = "The platform says that this work is late, but not when it came."};
    }
    if (written.empty()) {
        return {.doubt = has_times_ ? "Nothing says when this work came, though the work of others has a time." : ""};
    }
    std::vector<course::Time> readings;
    Faults told_below;
    told_below.attempt([&] { readings = request_.plan.zone.readings(written); });
    if (readings.empty() || terms.lateness(readings.front()) != terms.lateness(readings.back())) {
        return {.doubt = fmt::format("Cannot tell which moment {} is.", in_quotes(written))};
    }
    return {readings.front()};
}

// Whether an attempt that is in doubt would count, if all went as well for it as it can.
bool ClassAssignment::could_raise(const course::AssignmentWork& known, size_t problem, course::Attempt attempt) const {
    attempt.score = attempt.score.value_or(attempt.max_score);
    attempt.verdict = Verdict::accepted;
    auto with_it = known;
    with_it.problems[problem].attempts.push_back(attempt);
    return decide_grade(assignment(), with_it).lines[problem].after_penalty >
           decide_grade(assignment(), known).lines[problem].after_penalty;
}

void ClassAssignment::grade(size_t student, batch::StudentWork& work, std::vector<Grade>& earlier,
                            StudentGrades& row) const {
    auto known = blank_work_[student];
    std::vector<std::string> concerns(row.grades.size());
    const auto attempt_for = [&](int64_t id, size_t problem, const batch::HandIn& hand_in, const Grade& grade) {
        const auto timing = timing_of(student, work, hand_in);
        const auto doubt =
            timing.doubt.empty() ? "" : timing.doubt + " Give the time with --submitted, or the points with --marks.";
        return std::pair(attempt_of(id, grade.mark, *known.problems[problem].max_score, timing.time, doubt.empty()),
                         doubt);
    };
    for (size_t problem = 0; problem < row.grades.size(); ++problem) {
        const auto& hand_in = work.hand_ins[problem];
        if (hand_in.status != HandInStatus::missing) {
            auto [attempt, doubt] = attempt_for(latest_attempt, problem, hand_in, row.grades[problem]);
            // It may have no files at all, and so no time.
            if (hand_in.status == HandInStatus::ambiguous) {
                attempt.doubts = {course::Doubt::ambiguous};
            } else {
                concerns[problem] = doubt;
            }
            known.problems[problem].attempts.push_back(attempt);
        }
    }
    // Those that are sure come first, so that one in doubt is held against them all.
    for (const bool is_sure : {true, false}) {
        for (size_t i = earlier.size(); i-- > 0;) {
            const auto& [problem, hand_in] = work.earlier[i];
            const auto [attempt, doubt] = attempt_for(static_cast<int64_t>(i), problem, hand_in, earlier[i]);
            if (attempt.doubts.empty() != is_sure || (!is_sure && !could_raise(known, problem, attempt))) {
                continue;
            }
            known.problems[problem].attempts.insert(known.problems[problem].attempts.begin(), attempt);
            if (!is_sure) {
                concerns[problem] = fmt::format("The earlier attempt {} may earn more. {}", hand_in.path,
                                                doubt.empty() ? earlier[i].message : doubt);
            }
        }
    }

    row.assignment = decide_grade(assignment(), known);
    for (size_t problem = 0; problem < row.grades.size(); ++problem) {
        const auto& line = row.assignment->lines[problem];
        if (line.counted && line.counted->id != latest_attempt && !row.grades[problem].needs_attention()) {
            const auto index = static_cast<size_t>(line.counted->id);
            std::swap(row.grades[problem], earlier[index]);
            std::swap(work.hand_ins[problem], work.earlier[index].hand_in);
        }
        if (line.counted && !line.counted->doubts.contains(course::Doubt::time_unknown)) {
            row.grades[problem].late = line.lateness.is_late();
        } else {
            row.grades[problem].late = line.attempts > 0 && (row.grades[problem].late || work.is_late);
        }
        if (row.concern.empty() && !line.doubts.empty()) {
            row.concern = concerns[problem];
        }
    }
}

void ClassAssignment::add_warnings(ClassReport& report) const {
    const auto& graded = assignment();
    if (graded.due && !has_times_ && given_times_.empty() && report.layout != "canvas") {
        report.warnings.emplace_back("Nothing says when this work came, so it is taken to be in time. Moodle's "
                                     "worksheet has the times, and --submitted takes a table of them.");
    }
    if (graded.due && has_times_ && !request_.plan.names_its_zone) {
        report.warnings.emplace_back("course.yaml has no timezone, so times are read in the zone of this machine.");
    }
    const auto unmarked = std::ranges::count_if(report.students, [](const StudentGrades& row) {
        return row.assignment->status == course::GradeStatus::unmarked;
    });
    if (unmarked > 0) {
        report.warnings.push_back(
            fmt::format("A rubric item has no points for {}; give them with --marks. Such a total "
                        "holds only the points so far, and goes into no file for a platform.",
                        count_of(unmarked, "student")));
    }
}

} // namespace judge::service
