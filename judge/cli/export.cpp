#include "judge/authoring/student_copy.hpp"
#include "judge/base/display.hpp"
#include "judge/base/json.hpp"
#include "judge/base/text.hpp"
#include "judge/cli/common.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge::cli {
namespace {

ExitStatus write_copy(const Arguments& arguments) {
    const auto course = given_course(arguments);
    const auto folder = arguments.text("DIR");
    Runtime runtime(runtime_options(arguments, course));
    const auto [problems, warnings, left_out] =
        export_course(runtime, course, folder, arguments.has("--with-checkers"));
    for (const auto& [where, cause] : warnings) {
        report({where, "warning: " + cause});
    }
    std::ranges::for_each(left_out, report);
    if (problems == 0 && !left_out.empty()) {
        return judge_failed;
    }
    print(arguments.text("--format") == "json"
              ? Json::object({{"format", 1}, {"folder", folder}, {"problems", problems}}).indented()
              : fmt::format("Wrote the students' copy of {} to {}\n", count_of(problems, "problem"),
                            printable_line(folder)));
    return left_out.empty() ? success : judge_failed;
}

} // namespace

Command export_command() {
    return {
        "export",
        "Write the students' copy of the course",
        {{"DIR", "A new or empty folder, or an earlier export"}},
        with_grading_options({course_option(),
                              format_option({"text", "json"}),
                              {"--with-checkers", "", "Copy checkers and interactors, which may give solutions away"}}),
        write_copy};
}

} // namespace judge::cli
