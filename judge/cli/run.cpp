#include "judge/base/names.hpp"
#include "judge/base/text.hpp"
#include "judge/cli/common.hpp"
#include "judge/grading/grader.hpp"
#include "judge/problem/one_version.hpp"
#include "judge/report/result_checks.hpp"
#include "judge/report/result_text.hpp"
#include "judge/result/result_json.hpp"

#include <algorithm>
#include <sys/ioctl.h>
#include <unistd.h>

namespace judge::cli {
namespace {

// On Gradescope the caller is a script, and it is the student who has to hear that the upload held no program.
Submission submission_for(const Arguments& arguments, const Problem& problem, const Languages& languages) {
    const bool needs_source = problem.provided.empty() && problem.build.make.empty() &&
                              problem.asked_functions().empty() && !std::holds_alternative<SuiteKind>(problem.kind);
    const auto names = arguments.list("FILE");
    const auto is_code = [&](const std::string& name) {
        return needs_source ? languages.of_file(name) != nullptr : languages.is_code(name);
    };
    if (arguments.text("--format") == "gradescope" && !arguments.has("--language")) {
        if (auto found = read_submission({names.begin(), names.end()}, is_code); found.files.empty()) {
            return found;
        }
    }
    return given_submission(arguments, languages, needs_source);
}

// The submission's files by the paths that they were given under, for CI to point at.
std::vector<std::string> paths_of(const Submission& submission, const std::vector<std::string>& given) {
    std::vector<std::string> paths;
    std::error_code unreadable;
    for (const auto& name : given) {
        if (!fs::is_directory(name, unreadable)) {
            paths.push_back(name);
            continue;
        }
        for (const auto& file : submission.files) {
            if (const auto path = fs::path(name) / file.name; fs::exists(path, unreadable)) {
                paths.push_back(path);
            }
        }
    }
    return paths;
}

void print_result(const Arguments& arguments, const Result& result, const Submission& submission) {
    const auto format = arguments.text("--format");
    const auto paths = paths_of(submission, arguments.list("FILE"));
    if (format == "json") {
        print(to_json(result).indented());
    } else if (format == "junit") {
        print(junit_xml("judge run", checks_by_test(result, paths)));
    } else if (format == "github") {
        const auto checks = checks_by_group(result, paths);
        const auto headline = result_headline(result);
        print(github_annotations(checks) + "Judged " + headline + "\n");
        append_job_summary(github_summary(headline, checks));
    } else if (format == "gradescope") {
        print(gradescope_results(result).indented());
    } else {
        print(result_text(result, output_style()));
    }
}

// Nothing is read, since a script around this command may need its standard input.
void warn_of_ignored_input(const Arguments& arguments, const Submission& submission) {
    const auto warn_of = [](const std::string& what) {
        warn("warning: " + what + " is ignored, as the tests bring their own input; `judge try` runs on yours");
    };
    if (int waiting = 0; !is_terminal(STDIN_FILENO) && ioctl(STDIN_FILENO, FIONREAD, &waiting) == 0 && waiting > 0) {
        warn_of("standard input");
    }
    for (const auto& path : arguments.list("FILE")) {
        const auto names_it = [&](const SourceFile& file) { return contains(file.content, base_name(path)); };
        const bool is_input = extension_of(path) == ".in" || to_lower(base_name(path)) == "input.txt";
        if (is_input && submission.files.size() > 1 && std::ranges::none_of(submission.files, names_it)) {
            warn_of(path);
        }
    }
}

ExitStatus run(const Arguments& arguments) {
    const auto entry = course_or_starter(arguments).find(arguments.text("PROBLEM"));
    Runtime runtime(runtime_options(arguments, Course(entry.course)));
    Submission submission;
    Result result;
    use_problem(entry, [&](Problem problem) {
        submission = submission_for(arguments, problem, runtime.languages());
        announce_timing(runtime, problem);
        result = Grader(runtime, std::move(problem)).grade(submission, {.schedule = {.jobs = jobs(arguments)}});
    });
    result = in_view(std::move(result), view(arguments, View::student));
    if (const auto format = arguments.text("--format"); result.start && (format == "junit" || format == "github")) {
        warn(start_text(*result.start));
    }
    warn_of_ignored_input(arguments, submission);
    print_result(arguments, result, submission);
    return exit_status(result.verdict);
}

} // namespace

Command run_command() {
    return {"run",
            "Judge one submission",
            {{"PROBLEM", "An id, or the path of a problem"},
             {"FILE", "The submission's files, or its folder", Operand::Count::one_or_more}},
            with_grading_options({course_option(), format_option({"text", "json", "junit", "github", "gradescope"}),
                                  language_option(), view_option()}),
            run};
}

} // namespace judge::cli
