#include "judge/base/display.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/names.hpp"
#include "judge/base/text.hpp"
#include "judge/language/given_files.hpp"
#include "judge/language/handout.hpp"
#include "judge/language/starter.hpp"
#include "judge/web/forms.hpp"
#include "judge/web/pages/pages.hpp"
#include "judge/web/render/assignment_fields.hpp"
#include "judge/web/render/links.hpp"
#include "judge/web/render/views.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge::web {
namespace {

constexpr size_t largest_attachment = 16 * mebibyte;

std::string searchable(const Problem& problem) {
    auto text = fmt::format("{} {} {}", problem.id, problem.source, join(problem.tags, " "));
    for (const auto& [locale, title] : problem.title) {
        text += " " + title;
    }
    return text;
}

std::vector<Fields> tag_links(const Problem& problem) {
    std::vector<Fields> links;
    links.reserve(problem.tags.size());
    for (const auto& tag : problem.tags) {
        links.push_back({{"tag", tag}, {"path", "/?tag=" + percent_encoded(tag)}});
    }
    return links;
}

Response problem_list(const ProblemPages& pages, const RequestContext& context) {
    auto own = context.user ? pages.store.standings.of(*context.user) : std::map<std::string, store::Standing>();
    const bool shows_solvers = context.classmates() != course::Classmates::hidden;
    auto solvers = shows_solvers ? pages.store.standings.count_students_who_solved() : std::map<std::string, int64_t>();
    const auto chosen_tag = context.query["tag"];
    const auto visible = pages.visibility.problems(context.user);
    std::map<std::string, size_t> tag_counts;
    std::vector<Fields> rows;
    size_t solved = 0;
    for (const auto& scheduled : visible) {
        const auto& loaded = scheduled.loaded;
        const auto& problem = loaded->problem;
        const auto& standing = own[loaded->key];
        solved += standing.is_solved ? 1 : 0;
        for (const auto& tag : problem.tags) {
            ++tag_counts[tag];
        }
        if ((chosen_tag.empty() || std::ranges::count(problem.tags, chosen_tag) > 0) &&
            matches_search(searchable(problem), context.query["q"])) {
            rows.push_back(schedule_fields(scheduled) +
                           Fields{{"id", problem.id},
                                  {"name", in_locale(problem.title, locale_of(context, problem))},
                                  {"path", problem_path(problem.id)},
                                  {"tags", tag_links(problem)},
                                  {"is_solved", standing.is_solved},
                                  {"is_tried", !standing.is_solved && standing.attempts > 0},
                                  {"score", score_text(standing.best_score)},
                                  {"max_score", format_score(problem.max_score)},
                                  {"solvers", solvers[loaded->key]}});
        }
    }
    std::vector<Fields> filters{{{"tag", "All"},
                                 {"count", visible.size()},
                                 {"path", with_query(context, {"q"}, "tag", "")},
                                 {"current", chosen_tag.empty()}}};
    for (const auto& [tag, count] : tag_counts) {
        filters.push_back({{"tag", tag},
                           {"count", count},
                           {"path", with_query(context, {"q"}, "tag", tag)},
                           {"current", tag == chosen_tag}});
    }
    const bool manages = context.may(course::Right::manage);
    const auto broken = pages.catalog.unserved().size();
    const auto held =
        std::ranges::count_if(visible, [](const service::ScheduledProblem& one) { return one.schedule.is_held(); });
    const bool has_assignments = context.user && !context.rules->plan.assignments.empty();
    const auto unscored = std::ranges::count_if(visible, [&](const service::ScheduledProblem& one) {
        return manages && !one.loaded->why_incomplete().empty();
    });
    return pages.renderer.page(
        context, "problems", "Problems",
        (has_assignments ? home_assignment_fields(context, {pages.catalog, pages.store}) : Fields()) +
            Fields{{"problems", std::move(rows)},
                   {"shows_solvers", shows_solvers},
                   {"course_file_broken", manages && !context.rules->fault.empty()},
                   {"held_problems", manages && held > 0 ? count_of(held, "problem") : ""},
                   {"filters", std::move(filters)},
                   {"search", context.query["q"]},
                   {"chosen_tag", chosen_tag},
                   {"solved", solved},
                   {"total", visible.size()},
                   {"unscored", unscored > 0 ? count_of(unscored, "problem") : ""},
                   {"broken", manages && broken > 0 ? count_of(broken, "problem") : ""}});
}

std::string locale_name(const std::string& code) {
    const std::map<std::string, std::string> names{
        {"", "English"},   {"en", "English"}, {"nl", "Nederlands"}, {"de", "Deutsch"},   {"fr", "Français"},
        {"es", "Español"}, {"sv", "Svenska"}, {"it", "Italiano"},   {"pt", "Português"}, {"pl", "Polski"}};
    return names.contains(code) ? names.at(code) : code;
}

std::vector<const Language*> offered_languages(const ProblemPages& pages, const service::LoadedProblem& loaded) {
    auto languages = loaded.grader.languages();
    std::erase_if(languages, [&](const Language* language) {
        return pages.options.judges_here &&
               !pages.runtime.toolchain(*language, loaded.problem.is_from_contest).missing.empty();
    });
    return languages;
}

std::vector<Fields> facts_of(const ProblemPages& pages, const service::LoadedProblem& loaded) {
    const auto& problem = loaded.problem;
    std::vector<std::string> languages;
    for (const auto* language : offered_languages(pages, loaded)) {
        languages.push_back(language->name);
    }
    std::vector<Fields> facts;
    for (const auto& [label, fact] : handout_of(problem, pages.runtime.languages()).build) {
        facts.push_back({{"label", label}, {"fact", fact}});
    }
    for (const auto& [label, fact] : {std::pair{"Points", format_score(problem.max_score)},
                                      {"Time limit", format_duration(pages.runtime.scaled(problem.limits.time))},
                                      {"Memory limit", format_size(problem.limits.memory)},
                                      {"Source limit", format_size(problem.limits.source)},
                                      {"Languages", join(languages, ", ")},
                                      {"Author", problem.author},
                                      {"Date", problem.date},
                                      {"Source", problem.source},
                                      {"Judged on", pages.options.machine}}) {
        if (!fact.empty()) {
            facts.push_back({{"label", label}, {"fact", fact}});
        }
    }
    for (const auto& [label, fact] : judging_facts(problem)) {
        facts.push_back({{"label", label}, {"fact", fact}});
    }
    return facts;
}

Fields handout_fields(const ProblemPages& pages, const Problem& problem) {
    const auto handout = handout_of(problem, pages.runtime.languages());
    std::vector<Fields> files;
    for (const auto& file : handout.files) {
        files.push_back({{"heading", file.heading()},
                         {"download", fmt::format("{}/files/{}?given={}", problem_path(problem.id),
                                                  percent_encoded(base_name(file.name)), files.size())},
                         {"content", printable(excerpt(file.text().value_or(""), 500, 50'000))}});
    }
    std::vector<Fields> rules;
    rules.reserve(handout.rules.size());
    for (const auto& rule : handout.rules) {
        rules.push_back({{"rule", rule}});
    }
    return {{"given_files", std::move(files)}, {"rules", std::move(rules)}};
}

Response problem_page(const ProblemPages& pages, const RequestContext& context) {
    const auto scheduled = pages.visibility.problem(context.user, context.parts[0]);
    const auto& problem = scheduled.loaded->problem;
    const auto locale = locale_of(context, problem);
    std::vector<Fields> locales;
    for (const auto& [code, text] : problem.statement) {
        if (problem.statement.size() > 1) {
            locales.push_back(
                {{"code", code.empty() ? "en" : code}, {"name", locale_name(code)}, {"current", code == locale}});
        }
    }
    std::vector<Fields> functions;
    for (auto& signature : signature_texts(problem.asked_functions(), locale)) {
        functions.push_back({{"signature", std::move(signature)}});
    }
    std::vector<Fields> examples;
    for (const auto& example : scheduled.loaded->examples(locale)) {
        std::vector<Fields> parts;
        for (const auto& [label, text] : parts_of(example, problem)) {
            parts.push_back({{"label", label}, {"text", text}});
        }
        examples.push_back({{"number", examples.size() + 1},
                            {"input", excerpt(example.input, 200, 20'000)},
                            {"parts", std::move(parts)},
                            {"has_output", !example.output.value_or("").empty()},
                            {"output", excerpt(example.output.value_or(""), 200, 20'000)}});
    }
    const auto statement = pages.statements.rendered(problem, locale);
    return pages.renderer.page(
        context, "problem", in_locale(problem.title, locale),
        problem_head(context, scheduled, "statement") + handout_fields(pages, problem) +
            Fields{{"statement", statement->html},
                   {"maths", statement->has_maths},
                   {"locales", std::move(locales)},
                   {"functions", std::move(functions)},
                   {"declarations", std::string(declarations_heading(problem.asked_functions()))},
                   {"as_session", !problem.asked_functions().empty()},
                   {"examples", std::move(examples)},
                   {"facts", facts_of(pages, *scheduled.loaded)},
                   {"tags", tag_links(problem)}});
}

// Only what the problem gives out or its statement refers to, since the tests lie in the same folder.
Response attachment(const ProblemPages& pages, const RequestContext& context) {
    const auto scheduled = pages.visibility.problem(context.user, context.parts[0]);
    const auto& problem = scheduled.loaded->problem;
    const auto& name = context.parts[1];
    const auto given = handout_of(problem, pages.runtime.languages()).files;
    if (const auto index = static_cast<size_t>(parse_integer(context.query["given"]).value_or(-1));
        index < given.size() && base_name(given[index].name) == name) {
        return {200,
                "application/octet-stream",
                std::string(given[index].content),
                {{"Content-Disposition", "attachment"}}};
    }
    const auto home = fs::absolute(problem.file).parent_path();
    const auto refers = [&](const auto& text) {
        return pages.statements.rendered(problem, text.first)->files.contains(name);
    };
    for (const auto& folder : {home / "statement", home / "problem_statement", home}) {
        if (std::ranges::any_of(problem.statement, refers) && fs::is_regular_file(folder / name) &&
            is_inside(folder / name, home)) {
            return {
                200,
                attachment_type(name),
                read_file(folder / name, largest_attachment),
                {{"Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"}}};
        }
    }
    throw HttpError(404, "There is no such file.");
}

// With an `error`, it holds what the form sent.
Response editor_with(const ProblemPages& pages, const RequestContext& context, const Fields& error) {
    const auto scheduled = pages.visibility.problem(context.user, context.parts[0]);
    const auto& problem = scheduled.loaded->problem;
    const auto locale = locale_of(context, problem);
    const auto latest = pages.store.submissions.list({.user = context.user->id, .limit = 1});
    std::string chosen = latest.empty() ? "" : latest.front().language;
    std::string earlier_code = context.form["code"];
    chosen = error.empty() ? chosen : context.form["language"];
    if (!context.query["from"].empty()) {
        const auto earlier =
            pages.visibility.submission(*context.user, parse_integer(context.query["from"]).value_or(0));
        chosen = earlier.language;
        earlier_code = decode_text(pages.store.submissions.files(earlier.id).at(0).content);
    }
    std::vector<Fields> languages;
    bool has_several_starters = false;
    for (const auto* language : offered_languages(pages, *scheduled.loaded)) {
        has_several_starters |= files_for_language(problem.starter, *language, pages.runtime.languages()).size() > 1;
        chosen = chosen.empty() && language->traits().editor.is_first_choice ? language->id : chosen;
        const auto file = editor_file(problem, *language, pages.runtime.languages(),
                                      starter_code(problem.asked_functions(), *language, locale));
        const size_t dot = file.name.rfind('.');
        languages.push_back({{"id", language->id},
                             {"name", language->name},
                             {"extension", file.name.substr(dot)},
                             {"starter", file.content},
                             {"stem", file.name.substr(0, dot)},
                             {"mode", language->traits().editor.mode},
                             {"indent", language->traits().editor.indent},
                             {"selected", language->id == chosen}});
    }
    return pages.renderer.page(context, "submit", "Submit: " + in_locale(problem.title, locale),
                               problem_head(context, scheduled, "submit") + error +
                                   Fields{{"editor", true},
                                          {"user_id", context.user->id},
                                          {"languages", std::move(languages)},
                                          {"several_starters", has_several_starters},
                                          {"code", earlier_code}});
}

Response editor_page(const ProblemPages& pages, const RequestContext& context) {
    return editor_with(pages, context, {});
}

// For a browser that runs no scripts.
Response submit_form(const ProblemPages& pages, const RequestContext& context) {
    const auto scheduled = pages.visibility.problem(context.user, context.parts[0]);
    const auto act = [&] {
        const auto& language = pages.runtime.languages().at(context.form["language"]);
        const SourceFile file{editor_file(scheduled.loaded->problem, language, pages.runtime.languages(), "").name,
                              context.form["code"]};
        return redirect(
            fmt::format("/submissions/{}", pages.intake.hand_in(*context.user, scheduled, {{file}, language.id})));
    };
    return act_or_show_form(context, act, [&](const Fields& error) { return editor_with(pages, context, error); });
}

} // namespace

std::vector<Route> problem_routes(const ProblemPages& pages) {
    return {{"GET", "/", Access::reader, bound(pages, problem_list)},
            {"GET", "/problems/*", Access::reader, bound(pages, problem_page)},
            {"GET", "/problems/*/files/*", Access::reader, bound(pages, attachment)},
            {"GET", "/problems/*/submit", Access::user, bound(pages, editor_page)},
            {"POST", "/problems/*/submit", Access::user, bound(pages, submit_form)}};
}

} // namespace judge::web
