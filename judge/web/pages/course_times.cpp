#include "judge/web/pages/course_times.hpp"

#include "judge/base/display.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/text.hpp"

#include <fmt/format.h>

namespace judge::web {
namespace {

struct NewTimes {
    std::string id;
    course::ProblemTimes before;
    course::ProblemTimes after;
};

NewTimes times_to_change(const CoursePages& pages, std::string_view typed_id) {
    const std::string id(trim(typed_id));
    if (id.empty() || id.size() > 255 || contains(id, "/") || id != printable_line(id)) {
        throw HttpError(400, in_quotes(id) + " cannot be the id of a problem.");
    }
    const auto stored = pages.timetable.of(fold_case(id));
    return {id, stored, stored};
}

std::optional<store::Time> time_in_field(const RequestContext& context, const std::string& id,
                                         const std::string& name) {
    try {
        return trim(context.form[name]).empty() ? std::nullopt
                                                : std::optional(context.zone().parse(context.form[name]));
    } catch (const InputError& error) {
        throw HttpError(400, fmt::format("Nothing was saved. For {}, {}.", id, error.what()));
    }
}

std::string times_text(const course::ProblemTimes& times, const course::Zone& zone) {
    return fmt::format("{}, {}{}", times.opens ? "opens " + zone.shown(times.opens) : "no opening time",
                       times.deadline ? "due " + zone.shown(times.deadline) : "no deadline",
                       times.refuses_late ? ", refuses late work" : "");
}

size_t save_times(const CoursePages& pages, const RequestContext& context, const std::vector<NewTimes>& changes) {
    for (const auto& [id, before, after] : changes) {
        if (after.opens && after.deadline && after.deadline < after.opens) {
            throw HttpError(400,
                            fmt::format("Nothing was saved. For {}, the deadline comes before the opening time.", id));
        }
    }
    const store::Cause cause{context.user->id, service::typed_text(context.form["reason"])};
    size_t opened = 0;
    for (const auto& [id, before, after] : changes) {
        const auto key = fold_case(id);
        const auto is_open_with = [&](const course::ProblemTimes& times) {
            return pages.plan.current()->schedule(key, times).is_open(store::now());
        };
        const bool was_open = is_open_with(before);
        const auto were = times_text(before, context.zone());
        const auto are = times_text(after, context.zone());
        if (were != are) {
            pages.timetable.set(key, after,
                                store::Change{store::Change::Kind::problem, cause, std::nullopt, "", key,
                                              fmt::format("{}: {} → {}.", id, were, are)});
        }
        if (after.opens && after.opens != before.opens) {
            pages.plan.release_hold(key, cause);
        }
        opened += !was_open && is_open_with(after) ? 1 : 0;
    }
    return opened;
}

} // namespace

size_t save_times_of_one(const CoursePages& pages, const RequestContext& context) {
    auto change = times_to_change(pages, context.form["problem"]);
    auto& [id, before, after] = change;
    if (!context.form["new"].empty() && before.are_set()) {
        throw HttpError(409, fmt::format("Nothing was saved. {} has times already ({}); change them in its row.", id,
                                         times_text(before, context.zone())));
    }
    after.opens = time_in_field(context, id, "opens");
    after.opens = !after.opens && before.opens > store::now() ? before.opens : after.opens;
    after.deadline = time_in_field(context, id, "deadline");
    after.refuses_late = !context.form["refuses_late"].empty();
    return save_times(pages, context, {change});
}

size_t save_timetable(const CoursePages& pages, const RequestContext& context) {
    std::vector<NewTimes> changes;
    for (size_t row = 0; !context.form[fmt::format("problem.{}", row)].empty(); ++row) {
        const auto name = [&](std::string_view field) { return fmt::format("{}.{}", field, row); };
        const auto was = context.form[name("was")] + "||";
        const auto shown = split(was, '|');
        const bool is_opens_changed = context.form[name("opens")] != shown[0];
        const bool is_deadline_changed = context.form[name("deadline")] != shown[1];
        const bool refuses_late = !context.form[name("refuses_late")].empty();
        const bool is_refusal_changed = refuses_late == shown[2].empty();
        if (is_opens_changed || is_deadline_changed || is_refusal_changed) {
            auto& [id, before, after] = changes.emplace_back(times_to_change(pages, context.form[name("problem")]));
            after.opens = is_opens_changed ? time_in_field(context, id, name("opens")) : before.opens;
            after.deadline = is_deadline_changed ? time_in_field(context, id, name("deadline")) : before.deadline;
            after.refuses_late = is_refusal_changed ? refuses_late : before.refuses_late;
        }
    }
    return save_times(pages, context, changes);
}

std::string times_as_shown(const course::ProblemTimes& times, const course::Zone& zone) {
    return fmt::format("{}|{}|{}", zone.field(times.opens), zone.field(times.deadline), times.refuses_late ? "on" : "");
}

} // namespace judge::web
