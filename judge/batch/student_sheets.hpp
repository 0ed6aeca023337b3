#pragma once

#include "judge/course/grade.hpp"
#include "judge/result/class.hpp"

#include <filesystem>

// The tables in which an instructor says something of single students. Each has a column student_id, which holds a
// student's id or roster_id. Where it has a column assignment, the rows of the course's other assignments are passed
// over. All throw InputError with every row that is wrong, such as one for a student who is not in the class.
namespace judge::batch {

struct SheetContext {
    const course::Plan& plan;
    const course::Assignment& assignment;
    const std::vector<Student>& students;
    // What to do about an unknown id.
    std::string advice;
};

struct TimeRow {
    // An index into the students.
    size_t student = 0;
    course::Time time = 0;
    std::string reason;
    Location where;
};

// student_id,due and perhaps reason. A date alone means its last minute.
std::vector<TimeRow> read_extensions(const std::filesystem::path& file, const SheetContext& context);
// student_id,submitted.
std::vector<TimeRow> read_hand_in_times(const std::filesystem::path& file, const SheetContext& context);

struct MarkRow {
    size_t student = 0;
    // A key, or "" for a comment on the whole.
    std::string item;
    course::HandMark mark;
    Location where;
};

// student_id,item,points and perhaps comment. `blank` is any grade for the assignment, which tells its items.
std::vector<MarkRow> read_hand_marks(const std::filesystem::path& file, const SheetContext& context,
                                     const course::AssignmentGrade& blank);

} // namespace judge::batch
