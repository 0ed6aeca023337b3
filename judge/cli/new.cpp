#include "judge/authoring/new_problem.hpp"
#include "judge/authoring/suite_import.hpp"
#include "judge/authoring/verify.hpp"
#include "judge/base/display.hpp"
#include "judge/base/json.hpp"
#include "judge/base/parallel.hpp"
#include "judge/cli/common.hpp"

#include <fmt/format.h>

namespace judge::cli {
namespace {

Json new_problem_json(const std::string& id, const std::vector<fs::path>& files) {
    const auto names = Json::array(files, [](const fs::path& file) { return file.string(); });
    return Json::object({{"format", 1}, {"problem", id}, {"files", names}});
}

void print_written(const std::vector<fs::path>& files) {
    for (const auto& file : files) {
        print("Wrote " + printable_line(file.string()) + "\n");
    }
}

ExitStatus add_from_folder(const Arguments& arguments) {
    if (arguments.has("--kind") || arguments.has("--language")) {
        throw InputError("with --from, the folder tells the kind and the language; leave those options out");
    }
    const auto id = arguments.text("ID");
    const Course course(arguments.text("--course", "."));
    auto options = runtime_options(arguments, course);
    options.explain = false;
    Runtime runtime(std::move(options));
    const auto [files, remarks] = import_suite(runtime, id, arguments.text("--from"));
    const auto verification = verify_problem(runtime, course.find(id), {default_jobs()});
    if (arguments.text("--format") == "json") {
        auto json = new_problem_json(id, files);
        json.set("remarks", Json::strings(remarks));
        json.set("verification", verifications_json({verification})["problems"].items().front());
        print(json.indented());
    } else {
        print_written(files);
        for (const auto& remark : remarks) {
            print(printable_line(remark) + "\n");
        }
        print(verification_text(verification));
    }
    return verification.ok() ? success : not_accepted;
}

ExitStatus add(const Arguments& arguments) {
    if (arguments.has("--from")) {
        return add_from_folder(arguments);
    }
    const auto id = arguments.text("ID");
    const auto files = add_new_problem(arguments.text("--course", "."), id, arguments.text("--kind", "io"),
                                       arguments.text("--language"));
    if (arguments.text("--format") == "json") {
        print(new_problem_json(id, files).indented());
        return success;
    }
    print_written(files);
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
             {"--from", "FOLDER", "Make it from a folder with a test suite and a solution"},
             isolation_option(),
             course_option(),
             format_option({"text", "json"})},
            add};
}

} // namespace judge::cli
