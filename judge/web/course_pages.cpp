#include "judge/base/display.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/text.hpp"
#include "judge/web/hand_in.hpp"
#include "judge/web/times.hpp"

#include <fmt/core.h>

namespace judge::web {
namespace {

Fields times_fields(const std::string& id, const store::Times& times) {
    return {{"id", id},
            {"encoded_id", percent_encoded(id)},
            {"opens", field_time(times.opens)},
            {"deadline", field_time(times.deadline)},
            {"refuses_late", times.refuses_late}};
}

std::string notice_of(const Form& query) {
    if (const auto count = parse_integer(query["rejudging"])) {
        return count_of(*count, "submission") + " will be judged again, after any new ones.";
    }
    return query["done"] == "times" ? "The times are saved." : "";
}

Response course_page(const Visit& visit) {
    auto& site = visit.site;
    auto timetable = site.store.timetable.all();
    auto judge_errors = site.store.submissions.count_judge_errors();
    std::vector<Fields> rows;
    std::vector<Fields> faults;
    if (const auto fault = site.catalog.fault(); !fault.empty()) {
        faults.push_back({{"heading", "The course cannot be read, so judging waits"}, {"fault", fault}});
    }
    for (const auto& [id, key, exercise, fault] : site.catalog.all()) {
        if (!exercise) {
            faults.push_back(
                {{"heading", id + " is broken: students cannot see it, and its submissions wait"}, {"fault", fault}});
        } else if (const auto warning = exercise->warning(); !warning.empty()) {
            faults.push_back({{"heading", id + " needs a look"}, {"fault", warning}});
        }
        rows.push_back(
            times_fields(id, timetable[key]) +
            Fields{{"present", true},
                   {"name", exercise ? in_locale(exercise->problem.title) : ""},
                   {"broken", !exercise},
                   {"judge_errors", judge_errors[key] > 0 ? count_of(judge_errors[key], "judge error") : ""}});
        timetable.erase(key);
    }
    for (const auto& [key, times] : timetable) {
        if (times.opens || times.deadline) {
            rows.push_back(times_fields(key, times));
        }
    }
    const auto depth = site.store.jobs.depth();
    return visit.page("course", "Course",
                      {{"problems", std::move(rows)},
                       {"faults", std::move(faults)},
                       {"notice", notice_of(visit.query)},
                       {"zone", time_zone()},
                       {"folder", fs::weakly_canonical(fs::absolute(site.catalog.course().folder())).string()},
                       {"waiting", depth.waiting},
                       {"rejudges", depth.waiting_rejudges},
                       {"running", depth.running}});
}

Response set_times(const Visit& visit) {
    const std::string id(trim(visit.form["problem"]));
    if (id.empty() || id.size() > 255 || contains(id, "/") || id != printable_line(id)) {
        throw Refusal(400, in_quotes(id) + " cannot be the id of a problem.");
    }
    const store::Times times{parse_field_time(visit.form["opens"]), parse_field_time(visit.form["deadline"]),
                             !visit.form["refuses_late"].empty()};
    if (times.opens && times.is_late(*times.opens)) {
        throw Refusal(400, "The deadline comes before the opening time.");
    }
    visit.site.store.timetable.set(fold_case(id), times);
    return redirect("/course?done=times");
}

Response rejudge_all(const Visit& visit) {
    const auto count = visit.site.store.jobs.rejudge(filter_of(visit, visit.form));
    visit.site.judging.wake();
    return redirect(fmt::format("/course?rejudging={}", count));
}

} // namespace

void add_course_pages(Site& site) {
    site.navigation.push_back({"Course", "/course", Access::instructor});
    site.routes.insert(site.routes.end(), {{"GET", "/course", Access::instructor, course_page},
                                           {"POST", "/course/times", Access::instructor, set_times},
                                           {"POST", "/course/rejudge", Access::instructor, rejudge_all}});
}

} // namespace judge::web
