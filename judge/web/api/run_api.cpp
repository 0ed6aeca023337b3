#include "judge/base/base64.hpp"
#include "judge/base/display.hpp"
#include "judge/base/names.hpp"
#include "judge/base/text.hpp"
#include "judge/language/given_files.hpp"
#include "judge/service/uploads.hpp"
#include "judge/web/api/api.hpp"
#include "judge/web/api/json_bodies.hpp"
#include "judge/web/editor_files.hpp"
#include "judge/web/forms.hpp"
#include "judge/web/run_requests.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge::web {
namespace {

// Text for a list: the same as the words of a shell's command.
std::vector<std::string> arguments_in(const Json& given) {
    std::vector<std::string> words;
    try {
        if (given.compact().starts_with('"')) {
            return split_arguments(given.text());
        }
        for (const auto& word : given.is_null() ? std::vector<Json>() : given.items()) {
            words.push_back(word.text());
        }
    } catch (const InputError&) {
        throw;
    } catch (const std::runtime_error&) {
        throw HttpError(400, R"("args" must be a list of strings.)");
    }
    return words;
}

Trial trial_in(const Json& body, const Problem& problem) {
    const auto has = [&](std::string_view key) { return !body[key].is_null(); };
    const auto* input_key = has("stdin") ? "stdin" : "input";
    const bool on_examples = body["examples"].compact() == "true";
    Trial trial{.text = has(input_key) ? text_at(body, input_key) : "",
                .arguments = arguments_in(body["args"]),
                .files = has("input_files") ? files_in(body, "input_files", 0) : std::vector<SourceFile>()};
    if ((on_examples && has("call")) || ((on_examples || has("call")) && !trial.text.empty())) {
        throw HttpError(400, R"(Give only one of "input", "call" and "examples".)");
    }
    const bool is_bare = !has(input_key) && trial.arguments.empty() && trial.files.empty();
    if (has("call")) {
        trial.kind = Trial::Kind::call;
        trial.text = text_at(body, "call");
    } else if (on_examples || (is_bare && usual_trial(problem) != Trial::Kind::input)) {
        trial.kind = Trial::Kind::examples;
    }
    return trial;
}

Response run_response(const Api& api, const std::string& id, int64_t user) {
    const auto fill = [&judging = api.judging](const service::Runs::State& state, Response& response) {
        auto json = state.tried ? to_json(*state.tried, state.run->trial.kind) : Json::object();
        json.set("id", state.run->id);
        json.set("status", state.tried ? "done" : state.is_running ? "running" : "queued");
        if (!state.tried && judging.lacks_workers) {
            json.set("no_worker", true);
        }
        response.status = state.tried ? 200 : 202;
        response.body = json_response(json).body;
    };
    auto response = json_response({});
    response.headers["Location"] = "/api/v1/runs/" + id;
    return once_run_has_ended(api.intake, id, user, std::move(response), fill);
}

Response post_run(const Api& api, const RequestContext& context) {
    const auto body = parse_body(context.request.body);
    const auto scheduled = api.visibility.problem(context.user, text_at(body, "problem"));
    try {
        const auto id = api.intake.try_out(*context.user, scheduled, submission_in(body),
                                           trial_in(body, scheduled.loaded->problem));
        return run_response(api, id, context.user->id);
    } catch (const InputError& error) {
        throw refusal_of_trial(error);
    }
}

Response get_run(const Api& api, const RequestContext& context) {
    return run_response(api, context.parts[0], context.user->id);
}

std::string what_is_accepted(const std::vector<const Language*>& allowed) {
    std::vector<std::string> kinds;
    kinds.reserve(allowed.size());
    for (const auto* language : allowed) {
        kinds.push_back(fmt::format("{} ({})", language->name, language->extensions.front()));
    }
    return fmt::format("This problem takes source files in {}, together with any data files that they open, or a zip "
                       "of those.",
                       join(kinds, ", "));
}

// Null for headers or a Makefile alone. Throws Rejection.
const Language* language_of_upload(const service::Upload& upload, const std::vector<SourceFile>& sent,
                                   const Grader& grader) {
    const auto& languages = grader.harness().runtime().languages();
    const auto has = [&](const auto& is_wanted) {
        return std::ranges::any_of(upload.files, [&](const SourceFile& file) { return is_wanted(file.name); });
    };
    if (!has([&](const std::string& name) { return languages.is_code(name) || is_for_make(name); })) {
        throw Rejection(sent.size() > 1 ? "None of these files is a source file."
                        : is_archive_name(sent[0].name)
                            ? fmt::format("There is no source file in {}.", in_quotes(sent[0].name))
                            : fmt::format("{} is not a source file.", in_quotes(sent[0].name)));
    }
    if (!has([&](const std::string& name) { return languages.of_file(name) != nullptr; })) {
        return nullptr;
    }
    const auto& language = language_of({upload.files}, languages, asked_by(grader.problem(), languages));
    if (std::ranges::count(grader.languages(), &language) == 0) {
        throw Rejection(fmt::format("This problem cannot be solved in {}.", language.name));
    }
    return &language;
}

// Stores nothing: it makes of what was uploaded the files for the editor.
Response open_upload(const Api& api, const RequestContext& context) {
    const auto body = parse_body(context.request.body);
    const auto loaded = api.visibility.problem(context.user, text_at(body, "problem")).loaded;
    const auto& languages = loaded->grader.harness().runtime().languages();
    const auto sent = files_in(body);
    try {
        const auto upload = service::unpack(sent, languages);
        const auto* language = language_of_upload(upload, sent, loaded->grader);
        const auto file_json = [&](const SourceFile& file) {
            const auto text = editable_text(file, languages);
            return text ? Json::object({{"name", file.name}, {"content", *text}})
                        : Json::object({{"name", file.name}, {"content_base64", to_base64(file.content)}});
        };
        return json_response(Json::object({{"language", language != nullptr ? Json(language->id) : Json()},
                                           {"files", Json::array(upload.files, file_json)},
                                           {"left_out", Json::strings(upload.left_out)}}));
    } catch (const Rejection& rejection) {
        throw HttpError(400, fmt::format("{} {}", rejection.what(), what_is_accepted(api.offer.for_problem(*loaded))));
    }
}

} // namespace

std::vector<Route> run_api_routes(const Api& api) {
    return {{"POST", "/api/v1/runs", Access::user, bound(api, post_run)},
            {"GET", "/api/v1/runs/*", Access::user, bound(api, get_run)},
            {"POST", "/api/v1/uploads", Access::user, bound(api, open_upload)}};
}

} // namespace judge::web
