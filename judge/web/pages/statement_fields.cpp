#include "judge/base/display.hpp"
#include "judge/base/names.hpp"
#include "judge/base/text.hpp"
#include "judge/language/handout.hpp"
#include "judge/web/pages/work_page.hpp"
#include "judge/web/render/links.hpp"
#include "judge/web/render/views.hpp"

#include <fmt/format.h>

namespace judge::web {
namespace {

std::string locale_name(const std::string& code) {
    const std::map<std::string, std::string> names{
        {"", "English"},   {"en", "English"}, {"nl", "Nederlands"}, {"de", "Deutsch"},   {"fr", "Français"},
        {"es", "Español"}, {"sv", "Svenska"}, {"it", "Italiano"},   {"pt", "Português"}, {"pl", "Polski"}};
    return names.contains(code) ? names.at(code) : code;
}

std::vector<Fields> facts_of(const ProblemPages& pages, const service::LoadedProblem& loaded) {
    const auto& problem = loaded.problem;
    std::vector<std::string> languages;
    for (const auto* language : pages.offer.for_problem(loaded)) {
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

// For each statement of the examples' sessions. The page respells a value for the chosen language, but no printed text.
std::vector<bool> which_answers_are_values(const Problem& problem) {
    std::vector<bool> are_values;
    for (const auto& test : problem.examples()) {
        if (const auto* session = std::get_if<SessionCase>(&test.content)) {
            for (const auto& statement : session->statements) {
                const auto& expected = statement.expected;
                are_values.push_back(statement.has_result() &&
                                     (!expected || (expected->printed.empty() && !expected->raised)));
            }
        }
    }
    return are_values;
}

} // namespace

std::vector<Fields> tag_links(const Problem& problem) {
    std::vector<Fields> links;
    links.reserve(problem.tags.size());
    for (const auto& tag : problem.tags) {
        links.push_back({{"tag", tag}, {"path", "/?tag=" + percent_encoded(tag)}});
    }
    return links;
}

Fields statement_fields(const ProblemPages& pages, const RequestContext& context, service::LoadedProblem& loaded) {
    const auto& problem = loaded.problem;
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
    const auto are_values = which_answers_are_values(problem);
    std::vector<Fields> examples;
    for (const auto& example : loaded.examples(locale)) {
        std::vector<Fields> parts;
        for (const auto& [label, text] : parts_of(example, problem)) {
            parts.push_back({{"label", label}, {"text", text}});
        }
        examples.push_back({{"number", examples.size() + 1},
                            {"input", excerpt(example.input, 200, 20'000)},
                            {"is_value", are_values.empty() || are_values.at(examples.size())},
                            {"parts", std::move(parts)},
                            {"has_output", !example.output.value_or("").empty()},
                            {"output", excerpt(example.output.value_or(""), 200, 20'000)}});
    }
    const auto statement = pages.statements.rendered(problem, locale);
    return handout_fields(pages, problem) +
           Fields{{"statement", statement->html},
                  {"maths", statement->has_maths},
                  {"locales", std::move(locales)},
                  {"functions", std::move(functions)},
                  {"declarations", std::string(declarations_heading(problem.asked_functions()))},
                  {"as_session", !problem.asked_functions().empty()},
                  {"examples", std::move(examples)},
                  {"facts", facts_of(pages, loaded)},
                  {"tags", tag_links(problem)}};
}

} // namespace judge::web
