#include "judge/course/grade.hpp"

#include "judge/base/display.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/text.hpp"

#include <algorithm>
#include <array>
#include <fmt/format.h>
#include <tuple>

namespace judge::course {
namespace {

Doubts doubts_of(const std::vector<Attempt>& attempts) {
    Doubts doubts;
    for (const auto& attempt : attempts) {
        doubts.insert(attempt.doubts.begin(), attempt.doubts.end());
    }
    return doubts;
}

bool is_accepted(const Attempt& attempt) {
    return attempt.verdict == Verdict::accepted;
}

bool scores_higher(const Attempt& attempt, const Attempt* best) {
    return best == nullptr ||
           std::pair(attempt.score, is_accepted(attempt)) > std::pair(best->score, is_accepted(*best));
}

// A problem that has no points of its own earns all or nothing.
Hundredths earned_by(const Attempt& attempt, Hundredths worth, Hundredths penalty) {
    const auto max_score = to_hundredths(attempt.max_score);
    return max_score > 0 ? share_of(worth, to_hundredths(*attempt.score), max_score, penalty)
                         : share_of(worth, is_accepted(attempt) ? 1 : 0, 1, penalty);
}

Hundredths worth_of(const Item& item, const ProblemWork& work) {
    auto own_maximum = work.max_score;
    for (auto attempt = work.attempts.rbegin(); !own_maximum && attempt != work.attempts.rend(); ++attempt) {
        own_maximum = attempt->score ? std::optional(attempt->max_score) : std::nullopt;
    }
    return item.points.value_or(to_hundredths(round_score(own_maximum.value_or(0))));
}

// Of two that earn the same, the one that is less late counts, and then the later one, which may have been tidied.
void choose_attempt(GradeLine& line, const std::vector<Attempt>& attempts, const Terms& terms) {
    const Attempt* best = nullptr;
    for (const auto& attempt : attempts) {
        if (!attempt.score) {
            continue;
        }
        const auto lateness = terms.lateness(attempt.submitted);
        const auto earned = earned_by(attempt, line.worth, lateness.penalty);
        if (best == nullptr ||
            std::tuple(earned, -lateness.days, attempt.score, is_accepted(attempt)) >=
                std::tuple(line.after_penalty, -line.lateness.days, best->score, is_accepted(*best))) {
            best = &attempt;
            line.lateness = lateness;
            line.after_penalty = earned;
        }
    }
    if (best != nullptr) {
        line.counted = *best;
        line.before_penalty = earned_by(*best, line.worth, 0);
    }
}

HandMark mark_in(const HandMarks& marks, const std::string& key) {
    const auto found = marks.find(key);
    return found == marks.end() ? HandMark() : found->second;
}

GradeLine problem_line(const Item& item, const ProblemWork& work, const Terms& terms, const HandMark& mark) {
    GradeLine line{.id = item.id,
                   .key = item.key,
                   .is_problem = true,
                   .worth = worth_of(item, work),
                   .attempts = work.attempts.size(),
                   .mark = mark};
    choose_attempt(line, work.attempts, terms);
    // An override settles what the submissions leave open.
    if (!line.is_overridden()) {
        line.doubts = doubts_of(work.attempts);
    }
    // This holds for those who handed in nothing too: the id may be misspelt, or the maximum unknown.
    if (work.fault && (!line.is_overridden() || !item.points)) {
        line.doubts.insert(*work.fault);
    }
    return line;
}

GradeStatus status_of(const AssignmentGrade& grade) {
    const auto is_marked = [](const GradeLine& line) { return line.mark.points.has_value(); };
    if (!grade.has_work() && std::ranges::none_of(grade.lines, is_marked)) {
        return GradeStatus::missing;
    }
    if (!grade.doubts.empty()) {
        return GradeStatus::provisional;
    }
    const auto is_settled = [&](const GradeLine& line) { return line.is_problem || is_marked(line); };
    return std::ranges::all_of(grade.lines, is_settled) ? GradeStatus::judged : GradeStatus::unmarked;
}

} // namespace

std::string_view name_of(Doubt doubt) {
    constexpr std::array names{"waiting",       "judge_error",    "incomplete",      "rejudge_failed",
                               "outdated",      "problem_broken", "problem_missing", "course_file_broken",
                               "above_maximum", "ambiguous",      "time_unknown"};
    return names.at(static_cast<size_t>(doubt));
}

std::string names_of(const Doubts& doubts) {
    std::string names;
    for (const auto doubt : doubts) {
        names.append(names.empty() ? "" : " ").append(name_of(doubt));
    }
    return names;
}

std::string_view name_of(GradeStatus status) {
    constexpr std::array names{"missing", "unjudged", "provisional", "late", "unmarked", "judged"};
    return names.at(static_cast<size_t>(status));
}

ProblemGrade decide_problem_grade(const ProblemWork& work, const Schedule& schedule) {
    const Attempt* best = nullptr;
    const Attempt* in_time = nullptr;
    for (const auto& attempt : work.attempts) {
        if (attempt.score && scores_higher(attempt, best)) {
            best = &attempt;
        }
        if (attempt.score && scores_higher(attempt, in_time) && !schedule.lateness(attempt.submitted).is_late()) {
            in_time = &attempt;
        }
    }
    ProblemGrade grade{
        .doubts = doubts_of(work.attempts), .max_score = work.max_score, .attempts = work.attempts.size()};
    if (work.fault && !work.attempts.empty()) {
        grade.doubts.insert(*work.fault);
    }
    if (best == nullptr) {
        grade.status = work.attempts.empty() ? GradeStatus::missing : GradeStatus::unjudged;
        return grade;
    }
    grade.status = !grade.doubts.empty() ? GradeStatus::provisional
                   : in_time != nullptr  ? GradeStatus::judged
                                         : GradeStatus::late;
    // A score is out of what the problem was worth when it was given.
    grade.max_score = (in_time != nullptr ? in_time : best)->max_score;
    grade.late_score = scores_higher(*best, in_time) ? best->score : std::nullopt;
    if (in_time != nullptr) {
        grade.verdict = in_time->verdict;
        grade.score = in_time->score;
    }
    return grade;
}

Total total_of(const std::vector<ProblemGrade>& grades) {
    Total total;
    for (const auto& grade : grades) {
        total.score += to_hundredths(grade.score.value_or(0));
        total.is_provisional = total.is_provisional || !grade.doubts.empty();
    }
    return total;
}

bool AssignmentGrade::is_late() const {
    return std::ranges::any_of(lines, [](const GradeLine& one) { return one.lateness.is_late(); });
}

bool AssignmentGrade::has_work() const {
    return std::ranges::any_of(lines, [](const GradeLine& one) { return one.attempts > 0; });
}

const GradeLine& AssignmentGrade::line(std::string_view id) const {
    if (const auto found = std::ranges::find(lines, fold_case(id), &GradeLine::key); found != lines.end()) {
        return *found;
    }
    std::vector<std::string> ids(lines.size());
    std::ranges::transform(lines, ids.begin(), &GradeLine::id);
    const auto guess = nearest(id, ids);
    throw InputError(fmt::format("{} has no item {}; {}", terms.assignment_id, in_quotes(id),
                                 guess.empty() ? "it has " + join(ids, ", ") : "did you mean '" + guess + "'?"));
}

AssignmentGrade decide_grade(const Assignment& assignment, const AssignmentWork& work) {
    AssignmentGrade grade{.doubts = work.doubts,
                          .terms = terms_of(assignment, work.extension),
                          .comment = mark_in(work.marks, "").comment};
    for (size_t i = 0; i < assignment.problems.size(); ++i) {
        const auto& item = assignment.problems[i];
        const auto& problem = work.problems.at(i);
        grade.lines.push_back(problem_line(item, problem, terms_of(assignment, work.extension, problem.times),
                                           mark_in(work.marks, item.key)));
    }
    for (const auto& item : assignment.rubric) {
        grade.lines.push_back(
            {.id = item.id, .key = item.key, .worth = item.points.value_or(0), .mark = mark_in(work.marks, item.key)});
    }
    for (auto& line : grade.lines) {
        // The item was worth more when it was marked.
        if (line.mark.points > line.worth) {
            line.doubts.insert(Doubt::above_maximum);
        }
        grade.score += line.points().value_or(0);
        grade.max_score += line.worth;
        grade.doubts.insert(line.doubts.begin(), line.doubts.end());
    }
    grade.status = status_of(grade);
    return grade;
}

void check_points(const GradeLine& line, std::optional<Hundredths> points) {
    if (points && (*points < 0 || *points > line.worth)) {
        throw InputError(
            fmt::format("{} takes 0 to {} points, not {}", line.id, points_text(line.worth), points_text(*points)));
    }
}

} // namespace judge::course
