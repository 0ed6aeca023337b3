#include "judge/authoring/new_problem.hpp"
#include "judge/base/display.hpp"
#include "judge/base/json.hpp"
#include "judge/cli/common.hpp"

#include <fmt/format.h>

namespace judge::cli {
namespace {

ExitStatus add(const Arguments& arguments) {
    const auto id = arguments.text("ID");
    const auto files = add_new_problem(arguments.text("--course", "."), id, arguments.text("--kind", "io"),
                                       arguments.text("--language"));
    if (arguments.text("--format") == "json") {
        const auto names = Json::array(files, [](const fs::path& file) { return file.string(); });
        print(Json::object({{"format", 1}, {"problem", id}, {"files", names}}).indented());
        return success;
    }
    for (const auto& file : files) {
        print("Wrote " + printable_line(file.string()) + "\n");
    }
    const auto course = arguments.has("--course") ? " --course " + printable_line(arguments.text("--course")) : "";
    print(fmt::format("Make it your own, and then check it with: judge verify {}{}\n", id, course));
    return success;
}

} // namespace

Command new_command() {
    return {"new",
            "Add a working problem and its reference to the course",
            {{"ID", "The new problem's id, such as sum-of-two"}},
            {{"--kind", "KIND", "What students write; io by default", kinds_of_new_problems()},
             {"--language", "ID", "The language of the reference; cpp by default"},
             course_option(),
             format_option({"text", "json"})},
            add};
}

} // namespace judge::cli
