#include "judge/base/display.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/text.hpp"
#include "judge/problem/icpc/package.hpp"
#include "judge/web/hand_in.hpp"
#include "judge/web/starter.hpp"
#include "judge/web/times.hpp"
#include "judge/web/views.hpp"

#include <algorithm>
#include <fmt/core.h>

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

Response problem_list(const Visit& visit) {
    const auto& standings = visit.site.store.standings;
    auto own = visit.user ? standings.of(*visit.user) : std::map<std::string, store::Standing>();
    auto solvers = standings.count_students_who_solved();
    const auto chosen_tag = visit.query["tag"];
    const auto exercises = visit.exercises();
    std::map<std::string, size_t> tag_counts;
    std::vector<Fields> rows;
    size_t solved = 0;
    for (const auto& [exercise, times] : exercises) {
        const auto& problem = exercise->problem;
        const auto& standing = own[exercise->key];
        solved += standing.is_solved ? 1 : 0;
        for (const auto& tag : problem.tags) {
            ++tag_counts[tag];
        }
        if ((chosen_tag.empty() || std::ranges::count(problem.tags, chosen_tag) > 0) &&
            matches_search(searchable(problem), visit.query["q"])) {
            rows.push_back({{"id", problem.id},
                            {"name", in_locale(problem.title, locale_of(visit, problem))},
                            {"path", problem_path(problem.id)},
                            {"tags", tag_links(problem)},
                            {"is_solved", standing.is_solved},
                            {"is_tried", !standing.is_solved && standing.attempts > 0},
                            {"score", standing.best.score ? format_score(*standing.best.score) : ""},
                            {"max_score", format_score(problem.max_score())},
                            {"solvers", solvers[exercise->key]},
                            {"opens", times.has_opened(store::now()) ? "" : shown_time(times.opens)},
                            {"past_deadline", times.is_late(store::now())},
                            {"deadline", shown_time(times.deadline)}});
        }
    }
    std::vector<Fields> filters{{{"tag", "All"},
                                 {"count", exercises.size()},
                                 {"path", with_query(visit, {"q"}, "tag", "")},
                                 {"current", chosen_tag.empty()}}};
    for (const auto& [tag, count] : tag_counts) {
        filters.push_back({{"tag", tag},
                           {"count", count},
                           {"path", with_query(visit, {"q"}, "tag", tag)},
                           {"current", tag == chosen_tag}});
    }
    const auto broken = std::ranges::count(visit.site.catalog.all(), nullptr, &Listing::exercise);
    return visit.page("problems", "Problems",
                      {{"problems", std::move(rows)},
                       {"filters", std::move(filters)},
                       {"search", visit.query["q"]},
                       {"chosen_tag", chosen_tag},
                       {"solved", solved},
                       {"total", exercises.size()},
                       {"broken", visit.is_instructor() && broken > 0 ? count_of(broken, "problem") : ""}});
}

std::string locale_name(const std::string& code) {
    const std::map<std::string, std::string> names{
        {"", "English"},   {"en", "English"}, {"nl", "Nederlands"}, {"de", "Deutsch"},   {"fr", "Français"},
        {"es", "Español"}, {"sv", "Svenska"}, {"it", "Italiano"},   {"pt", "Português"}, {"pl", "Polski"}};
    return names.contains(code) ? names.at(code) : code;
}

std::vector<const Language*> offered_languages(const Site& site, const Exercise& exercise) {
    auto languages = exercise.languages;
    std::erase_if(languages, [&](const Language* language) {
        return site.options.judges_here &&
               !site.runtime.toolchain(*language, exercise.problem.package != nullptr).missing.empty();
    });
    return languages;
}

std::vector<Fields> facts_of(const Site& site, const Exercise& exercise) {
    const auto& problem = exercise.problem;
    std::vector<std::string> languages;
    for (const auto* language : offered_languages(site, exercise)) {
        languages.push_back(language->name);
    }
    std::vector<Fields> facts;
    for (const auto& [label, fact] : {std::pair{"Points", format_score(problem.max_score())},
                                      {"Time limit", format_duration(site.runtime.scaled(problem.limits.time))},
                                      {"Memory limit", format_size(problem.limits.memory)},
                                      {"Source limit", format_size(problem.limits.source)},
                                      {"Languages", join(languages, ", ")},
                                      {"Author", problem.author},
                                      {"Date", problem.date},
                                      {"Source", problem.source},
                                      {"Judged on", site.options.machine}}) {
        if (!fact.empty()) {
            facts.push_back({{"label", label}, {"fact", fact}});
        }
    }
    return facts;
}

Response problem_page(const Visit& visit) {
    const auto exercise = visit.exercise(visit.parts[0]);
    const auto& problem = exercise->problem;
    const auto locale = locale_of(visit, problem);
    std::vector<Fields> locales;
    for (const auto& [code, text] : problem.statement) {
        if (problem.statement.size() > 1) {
            locales.push_back(
                {{"code", code.empty() ? "en" : code}, {"name", locale_name(code)}, {"current", code == locale}});
        }
    }
    std::vector<Fields> functions;
    functions.reserve(problem.functions.size());
    for (const auto& function : problem.functions) {
        functions.push_back({{"signature", signature_text(function, locale)}});
    }
    std::vector<Fields> examples;
    for (const auto& [input, output] : exercise->examples(locale)) {
        examples.push_back({{"number", examples.size() + 1},
                            {"input", excerpt(input, 200, 20'000)},
                            {"has_output", output.has_value()},
                            {"output", excerpt(output.value_or(""), 200, 20'000)}});
    }
    const auto& statement = exercise->statement(locale);
    return visit.page("problem", in_locale(problem.title, locale),
                      problem_head(visit, *exercise, "statement") + Fields{{"statement", statement.html},
                                                                           {"maths", statement.has_maths},
                                                                           {"locales", std::move(locales)},
                                                                           {"functions", std::move(functions)},
                                                                           {"examples", std::move(examples)},
                                                                           {"checked", problem.checker.has_value()},
                                                                           {"facts", facts_of(visit.site, *exercise)},
                                                                           {"tags", tag_links(problem)}});
}

// Only what a statement refers to, since the tests lie in the same folder.
Response attachment(const Visit& visit) {
    const auto exercise = visit.exercise(visit.parts[0]);
    const auto& problem = exercise->problem;
    const auto& name = visit.parts[1];
    const auto home = problem.package ? problem.package->folder : fs::absolute(problem.file).parent_path();
    const auto refers = [&](const auto& text) { return exercise->statement(text.first).files.contains(name); };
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
    throw Refusal(404, "There is no such file.");
}

Response editor_page(const Visit& visit) {
    const auto exercise = visit.exercise(visit.parts[0]);
    const auto& submissions = visit.site.store.submissions;
    const auto locale = locale_of(visit, exercise->problem);
    const auto latest = submissions.list({.user = visit.user->id, .limit = 1});
    std::string chosen = latest.empty() ? "python" : latest.front().language;
    std::string earlier_code;
    if (!visit.query["from"].empty()) {
        const auto earlier = visit.submission(visit.query["from"]);
        chosen = earlier.language;
        earlier_code = decode_text(submissions.files(earlier.id).at(0).content);
    }
    std::vector<Fields> languages;
    for (const auto* language : offered_languages(visit.site, *exercise)) {
        languages.push_back({{"id", language->id},
                             {"name", language->name},
                             {"extension", language->extensions.front()},
                             {"starter", starter_code(exercise->problem, language->id, locale)},
                             {"selected", language->id == chosen}});
    }
    return visit.page("submit", "Submit: " + in_locale(exercise->problem.title, locale),
                      problem_head(visit, *exercise, "submit") + Fields{{"editor", true},
                                                                        {"user_id", visit.user->id},
                                                                        {"languages", std::move(languages)},
                                                                        {"code", earlier_code}});
}

// For a browser that runs no scripts.
Response submit_form(const Visit& visit) {
    const auto exercise = visit.exercise(visit.parts[0]);
    const auto& language = visit.site.runtime.languages().at(visit.form["language"]);
    const SourceFile file{"solution" + language.extensions.front(), visit.form["code"]};
    return redirect(fmt::format("/submissions/{}", hand_in(visit, *exercise, {{file}, language.id})));
}

} // namespace

void add_problem_pages(Site& site) {
    site.navigation.push_back({"Problems", "/", Access::reader});
    site.routes.insert(site.routes.end(), {{"GET", "/", Access::reader, problem_list},
                                           {"GET", "/problems/*", Access::reader, problem_page},
                                           {"GET", "/problems/*/files/*", Access::reader, attachment},
                                           {"GET", "/problems/*/submit", Access::user, editor_page},
                                           {"POST", "/problems/*/submit", Access::user, submit_form}});
}

} // namespace judge::web
