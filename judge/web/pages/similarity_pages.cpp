#include "judge/web/pages/similarity_pages.hpp"

#include "judge/service/site_comparisons.hpp"
#include "judge/similarity/report_json.hpp"
#include "judge/similarity/report_page.hpp"

#include <sstream>

namespace judge::web {
namespace {

// The routes share these, and the last of them to go ends the comparing thread.
struct Comparing : SimilarityPages {
    std::shared_ptr<service::SiteComparisons> comparisons;
    std::shared_ptr<const similarity::Pages> parts;
};

std::string similarity_path(std::string_view problem) {
    return "/similarity/" + percent_encoded(problem);
}

std::shared_ptr<service::LoadedProblem> problem_to_compare(const Comparing& pages, const RequestContext& context) {
    const auto entry = pages.catalog.find(context.parts.at(0));
    if (!entry) {
        throw HttpError(404, "There is no such problem.");
    }
    if (!entry->loaded) {
        throw HttpError(409, "This problem is broken, so its starter code is unknown. The course page says why.");
    }
    return entry->loaded;
}

const std::string& author_of(const similarity::Findings& findings, uint32_t work) {
    return findings.exercise.works[work].students.front().id;
}

Response similarity_index(const Comparing& pages, const RequestContext& context) {
    std::vector<Fields> problems;
    for (const auto& entry : pages.catalog.all()) {
        if (entry.loaded) {
            problems.push_back({{"id", entry.id},
                                {"problem_title", in_locale(entry.loaded->problem.title)},
                                {"path", similarity_path(entry.id)}});
        }
    }
    return pages.renderer.page(context, "similarity", "Similarity", {{"problems", std::move(problems)}});
}

Response similarity_overview(const Comparing& pages, const RequestContext& context) {
    const auto problem = problem_to_compare(pages, context);
    const auto [report, is_pending, fault] = pages.comparisons->look_at(problem);
    const auto path = similarity_path(problem->entry.id);
    Fields fields{{"id", problem->entry.id},
                  {"problem_title", in_locale(problem->problem.title)},
                  {"path", path},
                  {"is_first", is_pending && !report},
                  {"is_outdated", is_pending && report},
                  {"fault", fault}};
    if (report) {
        const auto& findings = report->findings.front();
        // By name, since the order of the pairs changes as work comes in.
        const auto link_to = [&](size_t place) {
            const auto& pair = findings.pairs[place];
            return !findings.evidence.contains(place)
                       ? ""
                       : path + "/pair?first=" + percent_encoded(author_of(findings, pair.first)) +
                             "&second=" + percent_encoded(author_of(findings, pair.second));
        };
        fields.emplace_back("warning", join(report->warnings, " "));
        fields.emplace_back("html", pages.parts->overview(findings, link_to) + pages.parts->skipped(*report));
    }
    auto response = pages.renderer.page(context, "similarity-problem", "Similarity in " + problem->entry.id, fields);
    if (is_pending && !report) {
        response.headers.emplace("Refresh", "1");
    }
    return response;
}

Response similarity_json(const Comparing& pages, const RequestContext& context) {
    const auto [report, is_pending, fault] = pages.comparisons->look_at(problem_to_compare(pages, context));
    if (!fault.empty()) {
        throw HttpError(500, "The submissions could not be compared: " + fault);
    }
    if (is_pending) {
        return {202, "application/json", "{\"pending\": true}\n", {{"Retry-After", "1"}, {"Refresh", "1"}}};
    }
    std::ostringstream json;
    similarity::write_json(json, *report);
    return {200, "application/json", json.str() + "\n"};
}

Response similar_pair(const Comparing& pages, const RequestContext& context) {
    const auto problem = problem_to_compare(pages, context);
    const auto path = similarity_path(problem->entry.id);
    const auto report = pages.comparisons->last_of(problem->key).report;
    if (!report) {
        return redirect(path);
    }
    const auto& findings = report->findings.front();
    for (const auto& [place, evidence] : findings.evidence) {
        const auto& pair = findings.pairs[place];
        if (author_of(findings, pair.first) == context.query["first"] &&
            author_of(findings, pair.second) == context.query["second"]) {
            return pages.renderer.page(
                context, "similarity-pair", "Similarity in " + problem->entry.id,
                {{"id", problem->entry.id}, {"path", path}, {"html", pages.parts->pair(findings, place)}});
        }
    }
    throw HttpError(404, "These two are not among the closest pairs.");
}

} // namespace

std::vector<Route> similarity_routes(const SimilarityPages& pages) {
    const Comparing comparing{
        pages,
        std::make_shared<service::SiteComparisons>(pages.languages, pages.submissions, pages.accounts, pages.log),
        std::make_shared<const similarity::Pages>()};
    return {{"GET", "/similarity", Access::staff, bound(comparing, similarity_index)},
            {"GET", "/similarity/*", Access::staff, bound(comparing, similarity_overview)},
            {"GET", "/similarity/*/pair", Access::staff, bound(comparing, similar_pair)},
            {"GET", "/similarity/*/report.json", Access::staff, bound(comparing, similarity_json)}};
}

} // namespace judge::web
