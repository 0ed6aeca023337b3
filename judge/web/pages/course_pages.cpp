#include "judge/base/encoding.hpp"
#include "judge/base/text.hpp"
#include "judge/base/units.hpp"
#include "judge/service/course_file.hpp"
#include "judge/web/forms.hpp"
#include "judge/web/pages/course_times.hpp"
#include "judge/web/render/assignment_fields.hpp"
#include "judge/web/render/doubts.hpp"
#include "judge/web/submission_filter.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge::web {
namespace {

// For parts/times: what a form sent under these names.
Fields typed_times(const Form& form, const std::string& suffix) {
    return {{"opens", form["opens" + suffix]},
            {"deadline", form["deadline" + suffix]},
            {"refuses_late", !form["refuses_late" + suffix].empty()},
            {"was", form["was" + suffix]}};
}

// What course.yaml does to a problem's own times.
std::string assignment_note(const course::Plan& plan, const std::string& key, const course::ProblemTimes& own) {
    std::vector<std::string> ids;
    bool has_deadlines = true;
    for (const auto* assignment : plan.assignments_with(key)) {
        ids.push_back(assignment->id);
        has_deadlines = has_deadlines && assignment->due;
    }
    return ids.empty()
               ? ""
               : fmt::format("in {}{}", join(ids, " and "),
                             has_deadlines && own.deadline ? ", whose deadline counts instead of this one" : "");
}

std::vector<Fields> timetable_rows(const CoursePages& pages, const RequestContext& context,
                                   const service::Gradebook& book) {
    const auto& zone = book.plan().zone;
    auto unsettled = book.unsettled(store::Standings::Whose::everyone);
    auto timetable = pages.timetable.all();
    std::map<std::string, std::string> sent_as;
    for (size_t row = 0; !context.form[fmt::format("problem.{}", row)].empty(); ++row) {
        sent_as[context.form[fmt::format("problem.{}", row)]] = fmt::format(".{}", row);
    }
    std::vector<Fields> rows;
    const auto add_row = [&](const std::string& id, const std::string& key, const Fields& fields) {
        const auto times = timetable[key];
        const Fields stored{{"opens", zone.field(times.opens)},
                            {"deadline", zone.field(times.deadline)},
                            {"refuses_late", times.refuses_late},
                            {"was", times_as_shown(times, zone)}};
        rows.push_back(fields + (sent_as.contains(id) ? typed_times(context.form, sent_as[id]) : stored) +
                       Fields{{"id", id},
                              {"encoded_id", percent_encoded(id)},
                              {"suffix", fmt::format(".{}", rows.size())},
                              {"held", book.rules().kept.holds.contains(key)},
                              {"closed", !book.is_open(key)},
                              {"assigned", assignment_note(book.plan(), key, times)},
                              {"doubts", doubt_links(id, unsettled[key])}});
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
    for (const auto& [key, times] : std::map(timetable)) {
        if (times.are_set()) {
            add_row(key, key, {});
        }
    }
    return rows;
}

std::vector<Fields> plan_warning_fields(const CoursePages& pages, const course::Plan& plan) {
    std::vector<std::string> ids;
    for (const auto& listing : pages.catalog.all()) {
        ids.push_back(listing.id);
    }
    std::vector<Fields> warnings;
    for (const auto& warning : service::plan_warnings(plan, pages.catalog.course(), ids)) {
        warnings.push_back({Field("warning", to_string(warning))});
    }
    for (const auto& [key, item] : pages.store.marks.items_in_use()) {
        const auto* assignment = plan.find(key);
        const bool is_known =
            assignment != nullptr && (item.empty() || assignment->has_problem(item) ||
                                      std::ranges::count(assignment->rubric, item, &course::Item::key) > 0);
        if (!is_known) {
            warnings.push_back({Field("warning", fmt::format("There are marks for {}{}, which is not in course.yaml. "
                                                             "They are kept, and count again if it returns.",
                                                             item.empty() ? "" : item + " of ", key))});
        }
    }
    return warnings;
}

std::string notice_of(const Form& query) {
    if (const auto count = parse_integer(query["rejudging"])) {
        return count_of(*count, "submission") + " will be judged again, after any new ones.";
    }
    if (query["done"] == "drop") {
        return "The problem is out of the gradebook. Its grades come back if its file does.";
    }
    if (query["done"] == "open") {
        return "The problem goes by its times again.";
    }
    const auto opened = parse_integer(query["opened"]);
    return query["done"] != "times"
               ? ""
               : "The times are saved." +
                     (opened ? " Students can now see " + count_of(*opened, "problem") + " that they could not." : "");
}

Response course_with(const CoursePages& pages, const RequestContext& context, const Fields& error) {
    const auto book = service::Gradebook::of_latest_files(pages.catalog, pages.store);
    const auto depth = pages.judging.depth();
    return pages.renderer.page(
        context, "course", "Course",
        error + home_assignment_fields(context, book) +
            Fields{{"problems", timetable_rows(pages, context, book)},
                   {"planned",
                    std::vector<Fields>{typed_times(context.form, "") + Fields{Field("id", context.form["problem"])}}},
                   {"faults", course_faults(pages.catalog, pages.health)},
                   {"warnings", plan_warning_fields(pages, book.plan())},
                   {"edits", recent_edits(pages.store.history, book.plan().zone)},
                   {"notice", notice_of(context.query)},
                   {"zone", book.plan().zone.name()},
                   {"now", book.plan().zone.shown(store::now())},
                   {"classmates", name_of(book.rules().classmates())},
                   {"folder", fs::weakly_canonical(fs::absolute(pages.catalog.course().folder())).string()},
                   {"waiting", depth.waiting},
                   {"rejudges", depth.waiting_rejudges},
                   {"running", depth.running}});
}

Response course_page(const CoursePages& pages, const RequestContext& context) {
    return course_with(pages, context, {});
}

template <auto Save>
Response post_times(const CoursePages& pages, const RequestContext& context) {
    const auto act = [&] {
        const size_t opened = Save(pages, context);
        return redirect("/course?done=times" + (opened > 0 ? fmt::format("&opened={}", opened) : ""));
    };
    return act_or_show_form(context, act, [&](const Fields& error) { return course_with(pages, context, error); });
}

Response rejudge_many(const CoursePages& pages, const RequestContext& context) {
    const auto reason = service::typed_text(context.form["reason"]);
    const auto count =
        pages.judging.rejudge(filter_of(context.form, *context.user, pages.store.accounts, pages.visibility),
                              {context.user->id, reason.empty() ? "Rejudge" : reason});
    return redirect(fmt::format("/course?rejudging={}", count));
}

Response drop_problem(const CoursePages& pages, const RequestContext& context) {
    if (!pages.catalog.drop(context.form["problem"], {context.user->id})) {
        throw HttpError(400, "Only a problem that is missing from the course's folder can be dropped.");
    }
    pages.judging.wake();
    return redirect("/course?done=drop");
}

Response open_problem(const CoursePages& pages, const RequestContext& context) {
    if (!pages.plan.release_hold(fold_case(context.form["problem"]), {context.user->id})) {
        throw HttpError(400, "That problem is not being kept closed.");
    }
    return redirect("/course?done=open");
}

} // namespace

std::vector<Route> course_routes(const CoursePages& pages) {
    return {{"GET", "/course", Access::instructor, bound(pages, course_page)},
            {"POST", "/course/times", Access::instructor, bound(pages, post_times<save_times_of_one>)},
            {"POST", "/course/timetable", Access::instructor, bound(pages, post_times<save_timetable>)},
            {"POST", "/course/open", Access::instructor, bound(pages, open_problem)},
            {"POST", "/course/drop", Access::instructor, bound(pages, drop_problem)},
            {"POST", "/course/rejudge", Access::instructor, bound(pages, rejudge_many)}};
}

} // namespace judge::web
