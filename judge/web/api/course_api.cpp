#include "judge/course/sentences.hpp"
#include "judge/report/grade_json.hpp"
#include "judge/web/api/api.hpp"
#include "judge/web/api/json_bodies.hpp"
#include "judge/web/forms.hpp"

#include <fmt/format.h>

namespace judge::web {
namespace {

Json time_json(const course::Zone& zone, std::optional<store::Time> time) {
    return time ? Json(zone.iso(time)) : Json();
}

Json assignment_json(const service::Gradebook& book, const course::Assignment& assignment, const store::User& student,
                     View view) {
    const auto& zone = book.plan().zone;
    const auto grade = book.grade_of(student, assignment, view);
    return Json::object({{"assignment", assignment.id},
                         {"title", assignment.title},
                         {"user", student.name},
                         {"opens", time_json(zone, assignment.opens)},
                         {"due", time_json(zone, grade.terms.due)},
                         {"extended", grade.terms.is_extended},
                         {"late_rule", assignment.due ? Json(late_rule_text(assignment.late)) : Json()},
                         {"released", book.is_released(assignment)},
                         {"grade", grade_json(grade)}});
}

Response list_assignments(const CourseApi& api, const RequestContext& context) {
    const bool is_staff = context.may(course::Right::read_all_work);
    const auto student = is_staff && !context.query["user"].empty()
                             ? student_named(api.store.accounts, context.query["user"])
                             : *context.user;
    const service::Gradebook book(api.catalog, api.store);
    const auto summary = [&](const course::Assignment* assignment) {
        return assignment_json(book, *assignment, student, is_staff ? View::instructor : View::student);
    };
    return json_response(Json::object(
        {{"assignments", Json::array(service::Visibility::assignments(*context.user, book.plan()), summary)}}));
}

std::string optional_text_at(const Json& body, std::string_view key) {
    return body[key].is_null() ? "" : text_at(body, key);
}

// So that a misspelt key takes nothing back.
bool is_given_as_null(const Json& body, std::string_view key) {
    return body.has(key) && body[key].is_null();
}

double number_at(const Json& body, std::string_view key) {
    try {
        return body[key].number();
    } catch (const std::runtime_error&) {
        throw HttpError(400, fmt::format("\"{}\" is missing, or is not a number.", key));
    }
}

Response put_extension(const CourseApi& api, const RequestContext& context) {
    const auto body = parse_body(context.request.body);
    const auto book = service::Gradebook::of_latest_files(api.catalog, api.store);
    const auto& zone = book.plan().zone;
    store::Extension extension{.student = student_named(api.store.accounts, text_at(body, "user")),
                               .reason = service::typed_text(optional_text_at(body, "reason"))};
    const auto& assignment = service::Visibility::assignment(*context.user, book.plan(), text_at(body, "assignment"));
    if (!is_given_as_null(body, "due")) {
        extension.due = course::start_of_minute(zone.parse(text_at(body, "due"), course::BareDate::last_minute));
        check_extension(assignment, *extension.due, zone);
    }
    api.store.extensions.set(assignment, {extension}, *context.user, zone);
    return json_response(assignment_json(book, assignment, extension.student, View::instructor));
}

Response put_mark(const CourseApi& api, const RequestContext& context) {
    const auto body = parse_body(context.request.body);
    const auto book = service::Gradebook::of_latest_files(api.catalog, api.store);
    const auto student = student_named(api.store.accounts, text_at(body, "user"));
    const auto& assignment = service::Visibility::assignment(*context.user, book.plan(), text_at(body, "assignment"));
    store::MarkEdit edit{text_at(body, "item"), {.comment = optional_text_at(body, "comment")}};
    if (!is_given_as_null(body, "points")) {
        // Twelve digits leave out the error in a script's 0.1 + 0.2.
        edit.mark.points = course::parse_points(fmt::format("{:.12g}", number_at(body, "points")));
    }
    api.marking.set_mark(book, assignment, student, edit, *context.user, optional_text_at(body, "reason"));
    return json_response(assignment_json(book, assignment, student, View::instructor));
}

} // namespace

std::vector<Route> course_api_routes(const CourseApi& api) {
    return {{"GET", "/api/v1/assignments", Access::user, bound(api, list_assignments)},
            {"PUT", "/api/v1/extensions", Access::instructor, bound(api, put_extension)},
            {"PUT", "/api/v1/marks", Access::marker, bound(api, put_mark)}};
}

} // namespace judge::web
