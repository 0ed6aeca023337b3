#include "judge/base/display.hpp"
#include "judge/base/json.hpp"
#include "judge/base/text.hpp"
#include "judge/cli/common.hpp"
#include "judge/grading/harness/harness.hpp"
#include "judge/grading/time_limit.hpp"
#include "judge/language/handout.hpp"
#include "judge/problem/one_version.hpp"
#include "judge/problem/problem_files.hpp"

#include <fmt/format.h>

namespace judge::cli {
namespace {

struct Statement {
    const Problem& problem;
    std::string locale;
    std::vector<std::string> languages;
    std::vector<std::string> functions;
    std::vector<Example> examples;
    Handout handout;
};

std::string given_files_text(const Handout& handout, const Style& style) {
    std::string text;
    for (const auto& file : handout.files) {
        const auto content = file.text();
        text += "\n" + style.bold(printable_line(file.heading())) + "\n" +
                indented(content ? printable(excerpt(*content, 200, 20'000)) : count_of(file.content.size(), "byte"));
    }
    return text;
}

Json given_files_json(const Handout& handout, bool starters) {
    auto files = Json::array();
    for (const auto& file : handout.files) {
        if (file.is_starter == starters) {
            files.push(Json::object({{"name", file.name},
                                     {"language", file.language.empty() ? Json() : Json(file.language)},
                                     {"content", file.text()}}));
        }
    }
    return files;
}

Json build_json(const BuildSettings& build) {
    auto flags = Json::object();
    for (const auto& [language, words] : build.flags) {
        flags.set(language, Json::strings(words));
    }
    return Json::object({{"flags", flags}, {"make", build.make.empty() ? Json() : Json(build.make)}});
}

std::string examples_text(const Statement& statement, const Style& style) {
    std::string text;
    for (size_t i = 0; i < statement.examples.size(); ++i) {
        const auto& example = statement.examples[i];
        if (!statement.problem.asked_functions().empty()) {
            text += i == 0 ? "\n" + style.bold("Examples") + "\n" : "";
            text += indented(printable(fmt::format(">>> {}\n{}", example.input, example.output.value_or(""))));
            continue;
        }
        text += "\n" + style.bold(fmt::format("Example {}", i + 1)) + "\n";
        for (const auto& [label, part] : parts_of(example, statement.problem)) {
            text += fmt::format("  {}:\n{}", printable_line(label), indented(printable(part), "    "));
        }
    }
    return text;
}

std::string statement_text(const Statement& statement, const Style& style) {
    const auto& problem = statement.problem;
    auto text = fmt::format("{} ({})\n", style.bold(printable_line(in_locale(problem.title, statement.locale))),
                            printable_line(problem.id));
    if (const auto body = in_locale(problem.statement, statement.locale); !body.empty()) {
        text += "\n" + printable(trim_end(body)) + "\n";
    }
    if (!statement.functions.empty()) {
        text += "\n" + style.bold(declarations_heading(problem.asked_functions())) + "\n" +
                indented(printable(join(statement.functions, "\n")));
    }
    if (!statement.handout.rules.empty()) {
        text += "\n" + style.bold("Rules") + "\n" + indented(join(statement.handout.rules, "\n"));
    }
    const auto& limits = problem.limits;
    std::vector<std::vector<std::string>> facts;
    for (const auto& [label, fact] : statement.handout.build) {
        facts.push_back({style.dim(label), printable_line(fact)});
    }
    for (const auto& [label, fact] : {std::pair{"Time limit", format_duration(limits.time)},
                                      {"Memory limit", format_size(limits.memory)},
                                      {"Output limit", format_size(limits.output)},
                                      {"Source limit", format_size(limits.source)},
                                      {"Languages", join(statement.languages, ", ")},
                                      {"Points", format_score(problem.max_score)},
                                      {"Author", problem.author},
                                      {"Date", problem.date},
                                      {"Source", problem.source},
                                      {"Tags", join(problem.tags, ", ")}}) {
        if (!fact.empty()) {
            facts.push_back({style.dim(label), printable_line(fact)});
        }
    }
    for (const auto& [label, fact] : judging_facts(problem)) {
        facts.push_back({style.dim(label), printable_line(fact)});
    }
    return text + examples_text(statement, style) + given_files_text(statement.handout, style) + "\n" +
           format_table(facts, "ll");
}

Json example_json(const Example& example) {
    auto json = Json::object({{"input", example.input}, {"output", example.output}});
    if (!example.arguments.empty()) {
        json.set("args", Json::strings(example.arguments));
    }
    for (const auto& [key, files] :
         {std::pair{"input_files", &example.input_files}, {"output_files", &example.output_files}}) {
        auto by_name = Json::object();
        for (const auto& [name, content] : *files) {
            by_name.set(name, content);
        }
        if (!files->empty()) {
            json.set(key, std::move(by_name));
        }
    }
    if (example.exit_code != 0) {
        json.set("exit_code", example.exit_code);
    }
    return json;
}

Json statement_json(const Statement& statement) {
    const auto& problem = statement.problem;
    const auto& limits = problem.limits;
    return Json::object({{"format", 1},
                         {"problem", problem.id},
                         {"kind", problem.kind_name()},
                         {"title", in_locale(problem.title, statement.locale)},
                         {"statement", in_locale(problem.statement, statement.locale)},
                         {"author", problem.author},
                         {"date", problem.date},
                         {"source", problem.source},
                         {"tags", Json::strings(problem.tags)},
                         {"languages", Json::strings(statement.languages)},
                         {"max_score", round_score(problem.max_score)},
                         {"limits", Json::object({{"time_ms", static_cast<uint64_t>(limits.time.count())},
                                                  {"memory_bytes", limits.memory},
                                                  {"output_bytes", limits.output},
                                                  {"source_bytes", limits.source}})},
                         {"functions", Json::strings(statement.functions)},
                         {"provided", given_files_json(statement.handout, false)},
                         {"starter", given_files_json(statement.handout, true)},
                         {"build", build_json(problem.build)},
                         {"rules", Json::strings(statement.handout.rules)},
                         {"examples", Json::array(statement.examples, example_json)}});
}

void find_points(Runtime& runtime, Problem& problem) {
    try {
        find_tests(runtime, problem);
    } catch (const ProblemChanged&) {
        throw;
    } catch (const std::runtime_error& error) {
        warn(std::string("the points are shown without the suite's weights: ") + error.what());
    }
}

std::string shown(const Arguments& arguments, Runtime& runtime, Problem problem) {
    announce_timing(runtime, problem);
    derive_time_limit(runtime, problem);
    if (awaits_maximum(problem, runtime.languages())) {
        find_points(runtime, problem);
    }
    Statement statement{problem, arguments.text("--locale")};
    const auto shown_locale =
        best_locale(problem.statement.empty() ? problem.title : problem.statement, statement.locale);
    if (arguments.has("--locale") && statement.locale != "en" &&
        (shown_locale.empty() || !to_lower(statement.locale).starts_with(shown_locale.substr(0, 2)))) {
        warn(fmt::format("{} has no statement in {}", problem.id, in_quotes(statement.locale)));
    }
    for (const auto* language : allowed_languages(problem, runtime.languages())) {
        statement.languages.push_back(language->id);
    }
    statement.functions = signature_texts(problem.asked_functions(), statement.locale);
    statement.handout = handout_of(problem, runtime.languages());
    statement.examples = make_harness(runtime, problem)->examples(statement.locale, warn);
    return arguments.text("--format") == "json" ? statement_json(statement).indented()
                                                : statement_text(statement, output_style());
}

ExitStatus show(const Arguments& arguments) {
    const auto entry = course_or_starter(arguments).find(arguments.text("PROBLEM"));
    Runtime runtime(runtime_options(arguments, Course(entry.course)));
    std::string text;
    use_problem(entry, [&](Problem problem) { text = shown(arguments, runtime, std::move(problem)); });
    print(text);
    return success;
}

} // namespace

Command show_command() {
    return {"show",
            "Print a problem's statement, examples and limits",
            {{"PROBLEM", "An id, or the path of a problem"}},
            {course_option(),
             format_option({"text", "json"}),
             {"--locale", "CODE", "The language of the statement, such as nl"},
             isolation_option()},
            show};
}

} // namespace judge::cli
