#include "judge/base/display.hpp"
#include "judge/base/json.hpp"
#include "judge/base/text.hpp"
#include "judge/cli/common.hpp"

namespace judge::cli {
namespace {

ExitStatus list(const Arguments& arguments) {
    const auto style = output_style();
    std::vector<std::vector<std::string>> rows{
        {style.bold("ID"), style.bold("TITLE"), style.bold("KIND"), style.bold("TAGS")}};
    auto problems = Json::array();
    Faults faults;
    for (const auto& entry : course_or_starter(arguments).entries()) {
        faults.attempt([&] {
            const auto problem = load_problem(entry);
            const auto title = in_locale(problem.title, arguments.text("--locale"));
            rows.push_back({printable_line(problem.id), printable_line(title), std::string(problem.kind_name()),
                            printable_line(join(problem.tags, ", "))});
            problems.push(Json::object({{"problem", problem.id},
                                        {"title", title},
                                        {"kind", problem.kind_name()},
                                        {"tags", Json::strings(problem.tags)}}));
        });
    }
    print(arguments.text("--format") == "json" ? Json::object({{"format", 1}, {"problems", problems}}).indented()
                                               : format_table(rows, "llll"));
    faults.throw_if_any();
    return success;
}

} // namespace

Command list_command() {
    return {"list",
            "List the course's problems",
            {},
            {course_option(),
             format_option({"text", "json"}),
             {"--locale", "CODE", "The language of the titles, such as nl"}},
            list};
}

} // namespace judge::cli
