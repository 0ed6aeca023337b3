#include "judge/report/grade_json.hpp"

#include "judge/course/sentences.hpp"

namespace judge {
namespace {

Json grade_line_json(const course::GradeLine& line) {
    return Json::object({{"item", line.id},
                         {"kind", line.is_problem ? "problem" : "mark"},
                         {"points", line.points() ? Json(course::as_number(*line.points())) : Json()},
                         {"max_points", course::as_number(line.worth)},
                         {"late_days", static_cast<uint64_t>(line.lateness.days)},
                         {"late_penalty", course::as_number(line.lateness.penalty)},
                         {"by_hand", line.mark.points.has_value()},
                         {"comment", line.mark.comment},
                         {"explanation", course::account_of(line)}});
}

} // namespace

Json grade_json(const course::AssignmentGrade& grade) {
    return Json::object({{"status", name_of(grade.status)},
                         {"score", course::as_number(grade.score)},
                         {"max_score", course::as_number(grade.max_score)},
                         {"late", grade.is_late()},
                         {"doubts", Json::array(grade.doubts, [](course::Doubt doubt) { return name_of(doubt); })},
                         {"comment", grade.comment},
                         {"items", Json::array(grade.lines, grade_line_json)}});
}

} // namespace judge
