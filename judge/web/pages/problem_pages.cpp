#include "judge/base/names.hpp"
#include "judge/base/text.hpp"
#include "judge/language/handout.hpp"
#include "judge/web/pages/work_page.hpp"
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
                                  {"has_full_points",
                                   problem.max_score > 0 && standing.best_score == round_score(problem.max_score)},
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

} // namespace

std::vector<Route> problem_routes(const ProblemPages& pages) {
    auto routes = work_routes(pages);
    routes.push_back({"GET", "/", Access::reader, bound(pages, problem_list)});
    routes.push_back({"GET", "/problems/*/files/*", Access::reader, bound(pages, attachment)});
    return routes;
}

} // namespace judge::web
