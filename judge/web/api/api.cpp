#include "judge/web/api/api.hpp"

#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/base/units.hpp"
#include "judge/course/sentences.hpp"
#include "judge/result/result_json.hpp"
#include "judge/web/api/json_bodies.hpp"
#include "judge/web/render/views.hpp"
#include "judge/web/submission_filter.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge::web {
namespace {

void add_late_notice(Json& json, const RequestContext& context, const course::Schedule& schedule,
                     const store::SubmissionSummary& entry) {
    if (const auto notice = late_notice(schedule, entry.submitted, context.zone()); !notice.empty()) {
        json.set("late_notice", notice);
    }
}

Response post_submission(const Api& api, const RequestContext& context) {
    const auto body = parse_body(context.request.body);
    const auto scheduled = api.visibility.problem(context.user, text_at(body, "problem"));
    const auto stored = api.intake.hand_in(*context.user, scheduled, submission_in(body));
    const auto id = std::to_string(stored);
    auto json = Json::object({{"id", id}});
    add_late_notice(json, context, scheduled.schedule, api.store.submissions.find(stored).value());
    auto response = json_response(json, 201);
    response.headers["Location"] = "/api/v1/submissions/" + id;
    return response;
}

std::string_view name_of(store::Status status) {
    return status == store::Status::queued ? "queued" : status == store::Status::running ? "running" : "done";
}

// A client that asks for nothing else gets the result together with its explanation, unless that takes too long.
bool is_held_for_explanation(const Api& api, const RequestContext& context, int64_t submission) {
    return context.query["explanation"] != "later" && api.judging.explanations.is_coming_soon(submission);
}

Json entry_json(const Api& api, const RequestContext& context, const store::SubmissionSummary& entry,
                const course::Lateness& lateness, bool is_held) {
    const auto listing = api.catalog.find(entry.problem);
    auto json = Json::object(
        {{"id", std::to_string(entry.id)},
         {"status", name_of(is_held && entry.status == store::Status::done ? store::Status::running : entry.status)},
         {"problem", listing ? listing->id : entry.problem},
         {"user", entry.user.name},
         {"submitted", context.zone().iso(entry.submitted)},
         {"late", lateness.is_late()}});
    if (lateness.is_late()) {
        json.set("late_days", static_cast<uint64_t>(lateness.days));
        json.set("late_penalty", course::as_number(lateness.penalty));
    }
    if (entry.obstacle) {
        json.set(entry.score ? "rejudge_failed" : "unscored", store::name_of(*entry.obstacle));
    }
    if (is_outdated(entry, api.catalog)) {
        json.set("outdated", true);
    }
    return json;
}

// With the markers' comments among its notes, once those are released.
Result shown_result(const Api& api, int64_t submission, const Result& stored, View view) {
    auto result = in_view(stored, view);
    const auto comments = api.store.comments.released_on(submission);
    const auto files = comments.empty() ? std::vector<SourceFile>() : api.store.submissions.files(submission);
    for (const auto& comment : comments) {
        result.notes.push_back({comment.file > 0 ? files.at(comment.file - 1).name : "",
                                static_cast<size_t>(comment.line), comment.text, "comment"});
    }
    return result;
}

Response get_submission(const Api& api, const RequestContext& context) {
    const auto entry = api.visibility.submission(*context.user, parse_integer(context.parts[0]).value_or(0));
    const auto view = context.query["view"] == "instructor" ? View::instructor : View::student;
    if (view == View::instructor && !context.may(course::Right::read_all_work)) {
        throw HttpError(403, "Only instructors and assistants get the instructor's view.");
    }
    const auto& store = api.store;
    const auto judgement = entry.status == store::Status::done ? store.submissions.judgement(entry.id) : std::nullopt;
    const auto schedule = api.visibility.schedule_of(entry);
    const bool is_explaining = judgement && api.judging.is_explaining(entry.id, *judgement);
    const bool is_held = is_explaining && is_held_for_explanation(api, context, entry.id);
    auto json = entry_json(api, context, entry, schedule.lateness(entry.submitted), is_held);
    if (is_explaining) {
        json.set("explaining", true);
        json.set("verdict", code(judgement->result.verdict));
        json.set("score", judgement->result.score);
    }
    add_late_notice(json, context, schedule, entry);
    if (entry.status == store::Status::queued && !entry.verdict) {
        json.set("ahead", static_cast<uint64_t>(store.jobs.ahead_of(entry.id)));
    }
    if ((entry.status != store::Status::done || is_explaining) && api.judging.lacks_workers) {
        json.set("no_worker", true);
    }
    if (entry.status != store::Status::done && api.judging.postponed.failures_of(entry.id) > 0) {
        json.set("postponed", true);
    }
    json.set("machine", judgement && !is_held ? Json(judgement->machine) : Json());
    json.set("result", judgement && !is_held ? to_json(shown_result(api, entry.id, judgement->result, view)) : Json());
    return json_response(json);
}

Response list_submissions(const Api& api, const RequestContext& context) {
    const auto entries =
        api.store.submissions.list(filter_of(context.query, *context.user, api.store.accounts, api.visibility));
    const auto lateness = api.visibility.lateness_of(entries);
    auto list = Json::array();
    for (size_t i = 0; i < entries.size(); ++i) {
        auto json =
            entry_json(api, context, entries[i], lateness[i], is_held_for_explanation(api, context, entries[i].id));
        json.set("verdict", entries[i].verdict ? Json(code(*entries[i].verdict)) : Json());
        json.set("score", entries[i].score);
        list.push(std::move(json));
    }
    return json_response(Json::object({{"submissions", list}}));
}

Response list_problems(const Api& api, const RequestContext& context) {
    const auto summary = [](const service::ScheduledProblem& seen) {
        const auto& problem = seen.loaded->problem;
        const auto deadline = seen.schedule.kindest(store::now()).due;
        return Json::object({{"problem", problem.id},
                             {"title", in_locale(problem.title)},
                             {"tags", Json::strings(problem.tags)},
                             {"max_score", round_score(problem.max_score)},
                             {"deadline", deadline ? Json(seen.rules->plan.zone.iso(deadline)) : Json()}});
    };
    return json_response(Json::object({{"problems", Json::array(api.visibility.problems(context.user), summary)}}));
}

Response health(const Api& api, const RequestContext& /*context*/) {
    const auto troubles = api.health.troubles();
    return {troubles.empty() ? 200 : 503, "text/plain; charset=utf-8",
            (troubles.empty() ? "ok" : join(troubles, "\n")) + "\n"};
}

} // namespace

std::vector<Route> api_routes(const Api& api) {
    std::vector<Route> routes{{"GET", "/healthz", Access::anyone, bound(api, health)},
                              {"GET", "/api/v1/problems", Access::user, bound(api, list_problems)},
                              {"POST", "/api/v1/submissions", Access::user, bound(api, post_submission)},
                              {"GET", "/api/v1/submissions", Access::user, bound(api, list_submissions)},
                              {"GET", "/api/v1/submissions/*", Access::user, bound(api, get_submission)}};
    std::ranges::move(run_api_routes(api), std::back_inserter(routes));
    return routes;
}

} // namespace judge::web
