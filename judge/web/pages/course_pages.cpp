#include "judge/base/display.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/text.hpp"
#include "judge/base/units.hpp"
#include "judge/service/local_time.hpp"
#include "judge/web/pages/pages.hpp"
#include "judge/web/render/doubts.hpp"
#include "judge/web/submission_filter.hpp"

#include <fmt/format.h>

namespace judge::web {
namespace {

Fields times_fields(const std::string& id, const store::Times& times) {
    return {{"id", id},
            {"encoded_id", percent_encoded(id)},
            {"opens", service::field_time(times.opens)},
            {"deadline", service::field_time(times.deadline)},
            {"refuses_late", times.refuses_late}};
}

std::string notice_of(const Form& query) {
    if (const auto count = parse_integer(query["rejudging"])) {
        return count_of(*count, "submission") + " will be judged again, after any new ones.";
    }
    if (query["done"] == "drop") {
        return "The problem is out of the gradebook. Its grades come back if its file does.";
    }
    return query["done"] == "times" ? "The times are saved." : "";
}

Response course_page(const CoursePages& pages, const RequestContext& context) {
    auto unsettled = service::Gradebook(pages.catalog, pages.standings).unsettled(store::Standings::Whose::everyone);
    auto timetable = pages.timetable.all();
    std::vector<Fields> rows;
    const auto add_row = [&](const std::string& id, const std::string& key, const Fields& fields) {
        rows.push_back(times_fields(id, timetable[key]) + fields + Fields{{"doubts", doubt_links(id, unsettled[key])}});
        timetable.erase(key);
    };
    for (const auto& listing : pages.catalog.all()) {
        const auto& loaded = listing.loaded;
        add_row(listing.id, listing.key,
                {{"present", true}, {"name", loaded ? in_locale(loaded->problem.title) : ""}, {"broken", !loaded}});
    }
    for (const auto& [key, id] : pages.catalog.missing()) {
        add_row(id, key, {{"missing", true}});
    }
    for (const auto& [key, times] : timetable) {
        if (times.opens || times.deadline) {
            rows.push_back(times_fields(key, times));
        }
    }
    const auto depth = pages.judging.depth();
    return pages.renderer.page(
        context, "course", "Course",
        {{"problems", std::move(rows)},
         {"faults", course_faults(pages.catalog, pages.health)},
         {"notice", notice_of(context.query)},
         {"zone", service::time_zone()},
         {"folder", fs::weakly_canonical(fs::absolute(pages.catalog.course().folder())).string()},
         {"waiting", depth.waiting},
         {"rejudges", depth.waiting_rejudges},
         {"running", depth.running}});
}

Response set_times(const CoursePages& pages, const RequestContext& context) {
    const std::string id(trim(context.form["problem"]));
    if (id.empty() || id.size() > 255 || contains(id, "/") || id != printable_line(id)) {
        throw HttpError(400, in_quotes(id) + " cannot be the id of a problem.");
    }
    const store::Times times{service::parse_field_time(context.form["opens"]),
                             service::parse_field_time(context.form["deadline"]),
                             !context.form["refuses_late"].empty()};
    if (times.opens && times.is_late(*times.opens)) {
        throw HttpError(400, "The deadline comes before the opening time.");
    }
    pages.timetable.set(fold_case(id), times);
    return redirect("/course?done=times");
}

Response rejudge_many(const CoursePages& pages, const RequestContext& context) {
    const auto count = pages.judging.rejudge(filter_of(context.form, *context.user, pages.accounts));
    return redirect(fmt::format("/course?rejudging={}", count));
}

Response drop_problem(const CoursePages& pages, const RequestContext& context) {
    if (!pages.catalog.drop(context.form["problem"])) {
        throw HttpError(400, "Only a problem that is missing from the course's folder can be dropped.");
    }
    pages.judging.wake();
    return redirect("/course?done=drop");
}

} // namespace

std::vector<Route> course_routes(const CoursePages& pages) {
    return {{"GET", "/course", Access::instructor, bound(pages, course_page)},
            {"POST", "/course/times", Access::instructor, bound(pages, set_times)},
            {"POST", "/course/drop", Access::instructor, bound(pages, drop_problem)},
            {"POST", "/course/rejudge", Access::instructor, bound(pages, rejudge_many)}};
}

} // namespace judge::web
