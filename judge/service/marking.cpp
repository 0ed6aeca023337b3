#include "judge/service/marking.hpp"

#include "judge/base/display.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/text.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge::service {
namespace {

constexpr size_t longest_text = 10'000;
constexpr store::Time longest_presence = 15 * course::one_minute;

bool counts_work_after(const course::AssignmentGrade& grade, store::Time time) {
    return std::ranges::any_of(
        grade.lines, [&](const course::GradeLine& line) { return line.counted && line.counted->submitted > time; });
}

} // namespace

std::string typed_text(std::string_view text) {
    if (count_characters(text) > longest_text) {
        throw InputError(fmt::format("a comment or a reason can have up to {} characters", longest_text));
    }
    return printable(trim(replace_all(text, "\r\n", "\n")));
}

bool Marking::set_mark(const Gradebook& book, const course::Assignment& assignment, const store::User& student,
                       store::MarkEdit edit, const store::User& marker, const std::string& reason) {
    edit.mark.comment = typed_text(edit.mark.comment);
    auto why = typed_text(reason);
    if (!edit.item.empty() || edit.mark.points) {
        const auto grade = book.grade_of(student, assignment, View::instructor);
        const auto& line = grade.line(edit.item);
        check_points(line, edit.mark.points);
        if (line.is_problem && edit.mark.points && edit.mark.comment.empty()) {
            throw InputError(fmt::format("to override the points for {}, give a reason in its comment", line.id));
        }
        why = why.empty() && edit.mark.comment != line.mark.comment ? edit.mark.comment : why;
        const bool changes_points = line.mark.points && edit.mark.points != line.mark.points;
        if (changes_points && why.empty() && store_.marks.is_released(assignment.key)) {
            throw InputError(
                fmt::format("the marks are released, so a change to {} needs a reason or a new comment", line.id));
        }
        edit.item = line.key;
    }
    return store_.marks.set(student, assignment.key, edit, {marker.id, why.empty() ? "Marking" : why});
}

MarkingProgress Marking::progress(const Gradebook& book, const course::Assignment& assignment) const {
    const auto latest_work = store_.standings.latest_work(assignment.problem_keys());
    const auto states = store_.marks.states(assignment.key);
    MarkingProgress progress{store_.accounts.students()};
    // Where there is only a rubric, as for a talk, everybody is to be marked.
    std::erase_if(progress.students, [&](const store::User& student) {
        return !assignment.problems.empty() && !latest_work.contains(student.id);
    });
    for (const auto& student : progress.students) {
        const auto state = states.find(student.id);
        const auto work = latest_work.find(student.id);
        const auto is_marked = [&](const course::Item& item) { return state->second.items.contains(item.key); };
        if (state == states.end() || !std::ranges::all_of(assignment.rubric, is_marked) ||
            (work != latest_work.end() && work->second > state->second.marked &&
             counts_work_after(book.grade_of(student, assignment, View::instructor), state->second.marked))) {
            progress.unmarked.insert(student.id);
        }
    }
    return progress;
}

std::vector<std::string> Marking::others_with(int64_t marker, const std::string& assignment, int64_t student) {
    std::vector<std::string> names;
    const std::lock_guard lock(mutex_);
    for (const auto& [other, presence] : presences_) {
        if (other != marker && presence.assignment == assignment && presence.student == student &&
            presence.since + longest_presence > store::now()) {
            names.push_back(presence.marker_name);
        }
    }
    return names;
}

std::vector<std::string> Marking::visit(const store::User& marker, const course::Assignment& assignment,
                                        const store::User& student) {
    auto others = others_with(marker.id, assignment.key, student.id);
    const std::lock_guard lock(mutex_);
    presences_[marker.id] = {marker.shown_name(), assignment.key, student.id, store::now()};
    return others;
}

std::optional<store::User> Marking::next_unmarked(const MarkingProgress& progress, const store::User& marker,
                                                  const course::Assignment& assignment, int64_t after) {
    const auto& students = progress.students;
    const auto here = std::ranges::find(students, after, &store::User::id);
    const auto first = here == students.end() ? 0 : static_cast<size_t>(here - students.begin()) + 1;
    std::optional<store::User> taken;
    for (size_t step = 0; step < students.size(); ++step) {
        const auto& student = students[(first + step) % students.size()];
        if (student.id == after || !progress.unmarked.contains(student.id)) {
            continue;
        }
        if (others_with(marker.id, assignment.key, student.id).empty()) {
            return student;
        }
        taken = taken.value_or(student);
    }
    return taken;
}

} // namespace judge::service
