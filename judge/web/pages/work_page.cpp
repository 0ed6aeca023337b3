#include "judge/web/pages/work_page.hpp"

#include "judge/base/display.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/text.hpp"
#include "judge/explain/program_run.hpp"
#include "judge/grading/trial/trial_runs.hpp"
#include "judge/language/given_files.hpp"
#include "judge/web/editor_files.hpp"
#include "judge/web/forms.hpp"
#include "judge/web/render/links.hpp"
#include "judge/web/render/run_fields.hpp"
#include "judge/web/render/views.hpp"
#include "judge/web/run_requests.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge::web {
namespace {

constexpr size_t most_offered_example_bytes = 20'000;
constexpr size_t most_offered_input_files = 5;

// What the page opens with, where that is not the starter or the browser's draft.
struct Opening {
    Submission code;
    std::optional<Trial> trial;
    Fields fields;
};

Trial::Kind own_trial_kind(const ProblemPages& pages, const Problem& problem) {
    return can_try(problem, pages.runtime.languages(), Trial::Kind::call) ? Trial::Kind::call : Trial::Kind::input;
}

// The first example, as something for a student to change.
Trial suggested_trial(const ProblemPages& pages, service::LoadedProblem& loaded, const std::string& locale) {
    const auto& problem = loaded.problem;
    const auto& examples = loaded.examples(locale);
    Trial trial{.kind = own_trial_kind(pages, problem)};
    if (examples.empty() || problem.examples().empty() || std::holds_alternative<InteractiveKind>(problem.kind)) {
        return trial;
    }
    const auto* session = std::get_if<SessionCase>(&problem.examples().front().content);
    std::vector<std::string> lines;
    for (size_t i = 0; i < std::min(examples.size(), session != nullptr ? session->statements.size() : 1); ++i) {
        lines.push_back(session != nullptr ? replace_all(examples[i].input, "\n... ", "\n") : examples[i].input);
    }
    trial.text = join(lines, "\n");
    trial.text = trial.text.size() <= most_offered_example_bytes ? trial.text : "";
    trial.arguments = examples.front().arguments;
    for (const auto& [name, content] : examples.front().input_files) {
        const SourceFile file{name, content.value_or("")};
        if (file.content.size() <= most_offered_example_bytes && editable_text(file, pages.runtime.languages()) &&
            trial.files.size() < most_offered_input_files) {
            trial.files.push_back(file);
        }
    }
    return trial;
}

Fields trial_fields(const ProblemPages& pages, const Problem& problem, const Trial& own, bool is_chosen) {
    const bool has_examples = can_try(problem, pages.runtime.languages(), Trial::Kind::examples);
    std::vector<Fields> files;
    files.reserve(own.files.size());
    for (const auto& [name, content] : own.files) {
        files.push_back({{"file_name", name}, {"index", std::to_string(files.size())}, {"content", content}});
    }
    return {{"may_run_examples", has_examples},
            {"is_suite", std::holds_alternative<SuiteKind>(problem.kind)},
            {"is_interactive", std::holds_alternative<InteractiveKind>(problem.kind)},
            {"takes_calls", own.kind == Trial::Kind::call},
            {"on_own", is_chosen || !has_examples},
            {"own_text", own.text},
            {"arguments", arguments_text(own.arguments)},
            {"shows_arguments", !own.arguments.empty() || !own.files.empty()},
            {"input_files", std::move(files)}};
}

Fields language_fields(const Problem& problem, const Language& language, const Languages& languages,
                       const std::string& locale) {
    const auto starters = starter_files(problem, language, languages, locale);
    std::vector<Fields> provided;
    for (const auto& file : files_for_language(problem.provided, language, languages)) {
        const auto text = decode_text(file.content);
        provided.push_back({{"file_name", file.name},
                            {"content", text.find('\0') == std::string::npos
                                            ? excerpt(text, 2000, 50'000)
                                            : fmt::format("({}, not text)", count_of(file.content.size(), "byte"))}});
    }
    auto constants = Json::object();
    for (const auto& [word, spelling] : language.traits().starter.constants) {
        constants.set(word, spelling);
    }
    const auto& [name, content] = starters.front();
    const auto& editor = language.traits().editor;
    return {{"id", language.id},
            {"name", language.name},
            {"extension", name.substr(name.rfind('.'))},
            {"starter", content},
            {"stem", name.substr(0, name.rfind('.'))},
            {"mode", editor.mode},
            {"indent", editor.indent},
            {"constants", constants.compact()},
            {"other_starters", file_fields({starters.begin() + 1, starters.end()}, languages)},
            {"provided", std::move(provided)}};
}

// The one that was asked for, or else that of the last submission.
const Language* chosen_language(const ProblemPages& pages, const RequestContext& context,
                                const std::vector<const Language*>& offered, const std::string& asked) {
    const auto latest = pages.store.submissions.list({.user = context.user->id, .limit = 1});
    for (const auto& id : {asked, context.query["language"], latest.empty() ? "" : latest.front().language}) {
        if (const auto found = std::ranges::find(offered, id, &Language::id); found != offered.end()) {
            return *found;
        }
    }
    const auto first =
        std::ranges::find_if(offered, [](const auto* one) { return one->traits().editor.is_first_choice; });
    return first != offered.end() ? *first : offered.empty() ? nullptr : offered.front();
}

std::vector<Fields> latest_submission(const ProblemPages& pages, const RequestContext& context,
                                      const std::string& key) {
    std::vector<Fields> latest;
    for (const auto& entry : pages.store.submissions.list({.user = context.user->id, .problem = key, .limit = 1})) {
        latest.push_back(entry_fields(context, entry, {}, pages.catalog, pages.runtime.languages()));
    }
    return latest;
}

Response work_page(const ProblemPages& pages, const RequestContext& context, const Opening& opening) {
    const auto scheduled = pages.visibility.problem(context.user, context.parts[0]);
    auto& loaded = *scheduled.loaded;
    const auto& problem = loaded.problem;
    const auto& languages = pages.runtime.languages();
    const auto locale = locale_of(context, problem);
    const auto title = in_locale(problem.title, locale);
    const auto statement = problem_head(context, scheduled, "statement") + statement_fields(pages, context, loaded);
    const auto offered = pages.offer.for_problem(loaded);
    const auto* chosen = context.user ? chosen_language(pages, context, offered, opening.code.language) : nullptr;
    if (chosen == nullptr) {
        return pages.renderer.page(context, "problem", title, statement + opening.fields);
    }
    std::vector<Fields> choices;
    choices.reserve(offered.size());
    for (const auto* language : offered) {
        choices.push_back(language_fields(problem, *language, languages, locale) +
                          Fields{{"selected", language == chosen}});
    }
    const bool has_code = !opening.code.files.empty();
    const auto files = has_code ? opening.code.files : starter_files(problem, *chosen, languages, locale);
    const bool is_own = opening.trial && opening.trial->kind != Trial::Kind::examples;
    return pages.renderer.page(
        context, "work", title,
        statement + opening.fields +
            trial_fields(pages, problem, is_own ? *opening.trial : suggested_trial(pages, loaded, locale), is_own) +
            Fields{{"editor", true},
                   {"workspace", true},
                   {"languages", std::move(choices)},
                   {"files_language", chosen->id},
                   {"has_code", has_code},
                   {"files", file_fields(files, languages)},
                   {"latest", latest_submission(pages, context, loaded.key)}});
}

Response show_work(const ProblemPages& pages, const RequestContext& context) {
    Opening opening;
    if (context.user && !context.query["from"].empty()) {
        const auto earlier =
            pages.visibility.submission(*context.user, parse_integer(context.query["from"]).value_or(0));
        opening = {.code = {pages.store.submissions.files(earlier.id), earlier.language},
                   .fields = {{"from", earlier.id}}};
        if (opening.code.files.size() > most_files_in_a_form) {
            throw HttpError(400, "This submission has too many files to open. Download them, and upload them again.");
        }
    } else if (const auto state =
                   context.user ? pages.intake.find_run(context.query["run"], context.user->id) : std::nullopt) {
        opening = {state->run->submission,
                   state->run->trial,
                   {{"run", std::vector<Fields>{run_fields(*state)}}, {"pending", !state->tried}}};
    }
    return work_page(pages, context, opening);
}

// Its arguments are left to the caller, as they may be refused.
Trial trial_in_form(const ProblemPages& pages, const Problem& problem, const Form& form) {
    if (form["on"] != "own") {
        return {.kind = Trial::Kind::examples};
    }
    Trial trial{.kind = own_trial_kind(pages, problem), .text = decode_text(form["own"])};
    for (size_t i = 0; !form[fmt::format("input_name.{}", i)].empty(); ++i) {
        trial.files.push_back(
            {form[fmt::format("input_name.{}", i)], decode_text(form[fmt::format("input_file.{}", i)])});
    }
    return trial;
}

Response run_from_form(const ProblemPages& pages, const RequestContext& context,
                       const service::ScheduledProblem& scheduled, Opening& sent) {
    try {
        if (sent.trial->kind == Trial::Kind::input) {
            sent.trial->arguments = split_arguments(context.form["arguments"]);
        }
        const auto id = pages.intake.try_out(*context.user, scheduled, sent.code, *sent.trial);
        const auto page = fmt::format("{}/submit?run={}#result", problem_path(scheduled.loaded->problem.id), id);
        return once_run_has_ended(pages.intake, id, context.user->id, redirect(page), [](const auto&, auto&) {});
    } catch (const InputError& error) {
        throw refusal_of_trial(error);
    }
}

// For a browser that runs no scripts.
Response send_form(const ProblemPages& pages, const RequestContext& context) {
    const auto scheduled = pages.visibility.problem(context.user, context.parts[0]);
    const auto& problem = scheduled.loaded->problem;
    const auto& languages = pages.runtime.languages();
    const auto& form = context.form;
    const auto* language = languages.find(form["language"]);
    const auto first_name =
        language != nullptr ? starter_files(problem, *language, languages, "").front().name : "code";
    Opening sent{{files_in_form(form, first_name), form["language"]}, trial_in_form(pages, problem, form)};
    const auto act = [&] {
        sent.code.language = languages.at(sent.code.language).id;
        if (form["action"] == "run") {
            return run_from_form(pages, context, scheduled, sent);
        }
        return redirect(fmt::format("/submissions/{}", pages.intake.hand_in(*context.user, scheduled, sent.code)));
    };
    return act_or_show_form(context, act, [&](const Fields& error) {
        sent.fields = error;
        return work_page(pages, context, sent);
    });
}

Response run_page(const ProblemPages& pages, const RequestContext& context) {
    const auto state = run_of(pages.intake, context.parts[0], context.user->id);
    return pages.renderer.page(context, "run", "Run", run_fields(state) + Fields{{"pending", !state.tried}});
}

} // namespace

std::vector<Route> work_routes(const ProblemPages& pages) {
    return {{"GET", "/problems/*", Access::reader, bound(pages, show_work)},
            {"GET", "/problems/*/submit", Access::user, bound(pages, show_work)},
            {"POST", "/problems/*/submit", Access::user, bound(pages, send_form)},
            {"GET", "/runs/*", Access::user, bound(pages, run_page)}};
}

} // namespace judge::web
