#include "judge/web/api/api.hpp"

#include "judge/base/base64.hpp"
#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/base/units.hpp"
#include "judge/result/result_json.hpp"
#include "judge/service/local_time.hpp"
#include "judge/web/render/views.hpp"
#include "judge/web/submission_filter.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge::web {
namespace {

constexpr size_t most_json_depth = 16;
constexpr size_t most_json_values = 8 * most_submission_files;
constexpr size_t longest_file_name = 1000;

Response json_response(const Json& json, int status = 200) {
    return {status, "application/json", json.compact() + "\n"};
}

// Copying a deep value overflows the stack, and reading a wide object takes quadratic time.
void check_shape(std::string_view json) {
    size_t depth = 0;
    size_t values = 0;
    bool in_text = false;
    for (size_t i = 0; i < json.size(); i += in_text && json[i] == '\\' ? 2 : 1) {
        const char c = json[i];
        in_text = in_text != (c == '"');
        if (!in_text) {
            depth += c == '[' || c == '{' ? 1 : 0;
            depth -= (c == ']' || c == '}') && depth > 0 ? 1 : 0;
            values += c == ',' ? 1 : 0;
        }
        if (depth > most_json_depth || values > most_json_values) {
            throw HttpError(400, "The JSON is nested too deeply, or holds too many values.");
        }
    }
}

Json parse_body(std::string_view body) {
    check_shape(body);
    try {
        return Json::parse(body);
    } catch (const std::runtime_error& error) {
        const std::string_view cause = error.what();
        throw HttpError(400,
                        "The body is not JSON:" + printable_line(first_bytes(cause.substr(cause.find(']') + 1), 200)));
    }
}

std::string text_at(const Json& object, std::string_view key) {
    try {
        return object[key].text();
    } catch (const std::runtime_error&) {
        throw HttpError(400, fmt::format("\"{}\" is missing, or is not a string.", key));
    }
}

SourceFile file_in(const Json& json) {
    const auto name = text_at(json, "name");
    if (name.size() > longest_file_name) {
        throw HttpError(400, fmt::format("The file name {} is too long.", in_quotes(name)));
    }
    if (json.has("content") == json.has("content_base64")) {
        throw HttpError(400,
                        fmt::format(R"(The file {} needs either "content" or "content_base64".)", in_quotes(name)));
    }
    auto content = json.has("content") ? text_at(json, "content") : from_base64(text_at(json, "content_base64"));
    if (!content) {
        throw HttpError(400, fmt::format("The \"content_base64\" of {} is not base64.", in_quotes(name)));
    }
    return {name, std::move(*content)};
}

std::vector<SourceFile> files_in(const Json& body) {
    std::vector<Json> items;
    try {
        items = body["files"].items();
    } catch (const std::runtime_error&) {
        items.clear();
    }
    if (items.empty() || items.size() > most_submission_files) {
        throw HttpError(400, fmt::format("\"files\" must be a list of 1 to {} files.", most_submission_files));
    }
    std::vector<SourceFile> files(items.size());
    std::ranges::transform(items, files.begin(), file_in);
    return files;
}

Response post_submission(const Api& api, const RequestContext& context) {
    const auto body = parse_body(context.request.body);
    const auto scheduled = api.visibility.problem(context.user, text_at(body, "problem"));
    const auto language = body["language"].is_null() ? "" : text_at(body, "language");
    const auto id = std::to_string(api.intake.hand_in(*context.user, scheduled, {files_in(body), language}));
    auto response = json_response(Json::object({{"id", id}}), 201);
    response.headers["Location"] = "/api/v1/submissions/" + id;
    return response;
}

std::string_view name_of(store::Status status) {
    return status == store::Status::queued ? "queued" : status == store::Status::running ? "running" : "done";
}

Json entry_json(const Api& api, const store::SubmissionSummary& entry) {
    const auto listing = api.catalog.find(entry.problem);
    auto json = Json::object({{"id", std::to_string(entry.id)},
                              {"status", name_of(entry.status)},
                              {"problem", listing ? listing->id : entry.problem},
                              {"user", entry.user.name},
                              {"submitted", service::iso_time(entry.submitted)},
                              {"late", entry.is_late}});
    if (entry.obstacle) {
        json.set(entry.score ? "rejudge_failed" : "unscored", store::name_of(*entry.obstacle));
    }
    if (is_outdated(entry, api.catalog)) {
        json.set("outdated", true);
    }
    return json;
}

Response get_submission(const Api& api, const RequestContext& context) {
    const auto entry = api.visibility.submission(*context.user, parse_integer(context.parts[0]).value_or(0));
    const auto view = context.query["view"] == "instructor" ? View::instructor : View::student;
    if (view == View::instructor && !context.is_instructor()) {
        throw HttpError(403, "Only instructors get the instructor's view.");
    }
    const auto& store = api.store;
    const auto judgement = entry.status == store::Status::done ? store.submissions.judgement(entry.id) : std::nullopt;
    auto json = entry_json(api, entry);
    if (entry.status == store::Status::queued && !entry.verdict) {
        json.set("ahead", static_cast<uint64_t>(store.jobs.ahead_of(entry.id)));
    }
    if (entry.status != store::Status::done && api.judging.lacks_workers) {
        json.set("no_worker", true);
    }
    if (entry.status != store::Status::done && api.judging.postponed.failures_of(entry.id) > 0) {
        json.set("postponed", true);
    }
    json.set("machine", judgement ? Json(judgement->machine) : Json());
    json.set("result", judgement ? to_json(in_view(judgement->result, view)) : Json());
    return json_response(json);
}

Response list_submissions(const Api& api, const RequestContext& context) {
    const auto summary = [&](const store::SubmissionSummary& entry) {
        auto json = entry_json(api, entry);
        json.set("verdict", entry.verdict ? Json(code(*entry.verdict)) : Json());
        json.set("score", entry.score);
        return json;
    };
    const auto entries = api.store.submissions.list(filter_of(context.query, *context.user, api.store.accounts));
    return json_response(Json::object({{"submissions", Json::array(entries, summary)}}));
}

Response list_problems(const Api& api, const RequestContext& context) {
    const auto summary = [](const service::ScheduledProblem& seen) {
        const auto& problem = seen.loaded->problem;
        const auto deadline = seen.times.deadline;
        return Json::object({{"problem", problem.id},
                             {"title", in_locale(problem.title)},
                             {"tags", Json::strings(problem.tags)},
                             {"max_score", round_score(problem.max_score)},
                             {"deadline", deadline ? Json(service::iso_time(deadline)) : Json()}});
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
    return {{"GET", "/healthz", Access::anyone, bound(api, health)},
            {"GET", "/api/v1/problems", Access::user, bound(api, list_problems)},
            {"POST", "/api/v1/submissions", Access::user, bound(api, post_submission)},
            {"GET", "/api/v1/submissions", Access::user, bound(api, list_submissions)},
            {"GET", "/api/v1/submissions/*", Access::user, bound(api, get_submission)}};
}

} // namespace judge::web
