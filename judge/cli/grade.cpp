#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/batch/layout.hpp"
#include "judge/cli/common.hpp"
#include "judge/cli/progress.hpp"
#include "judge/cli/queue_options.hpp"
#include "judge/cli/similarity_options.hpp"
#include "judge/report/class_folder.hpp"
#include "judge/report/class_text.hpp"
#include "judge/report/result_checks.hpp"
#include "judge/service/class_run.hpp"
#include "judge/service/course_file.hpp"
#include "judge/service/platform_files.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <iostream>

namespace judge::cli {
namespace {

void check_options(const Arguments& arguments) {
    queue_address(arguments);
    for (const std::string name : {"--moodle", "--canvas"}) {
        if (arguments.has(name) && !arguments.has("--out")) {
            throw InputError(name + " needs --out, the folder for the file that it writes");
        }
    }
    for (const std::string name : {"--extensions", "--marks", "--submitted"}) {
        if (arguments.has(name) && !arguments.has("--assignment")) {
            throw InputError(name + " needs --assignment, the assignment of course.yaml that it is for");
        }
    }
    if (arguments.has("--assignment") && arguments.has("--problem")) {
        throw InputError("give either --assignment or --problem, not both; course.yaml lists an assignment's problems");
    }
    if (arguments.has("--layout") && arguments.has("--pattern")) {
        throw InputError("give either --layout or --pattern, not both");
    }
    if (arguments.has("--out-of") && !arguments.has("--moodle") && !arguments.has("--canvas")) {
        throw InputError("--out-of scales the file of --moodle or --canvas, and neither is given");
    }
    if (std::error_code absent; fs::equivalent(arguments.text("--out"), arguments.text("PATH"), absent)) {
        throw InputError("--out is the class's own folder; give the reports a folder of their own");
    }
}

service::PlatformRequest platform_request(const Arguments& arguments) {
    service::PlatformRequest request{.roster = arguments.text("--roster"),
                                     .out_of = arguments.number("--out-of", 0.01, 1e6)};
    if (arguments.has("--moodle")) {
        request.worksheet = arguments.text("--moodle");
    }
    if (arguments.has("--canvas")) {
        request.canvas_column = arguments.text("--canvas");
    }
    return request;
}

std::optional<service::AssignmentRequest> assignment_request(const Arguments& arguments, const Course& course) {
    if (!arguments.has("--assignment")) {
        return std::nullopt;
    }
    return service::AssignmentRequest{service::read_plan(course), arguments.text("--assignment"),
                                      arguments.text("--extensions"), arguments.text("--marks"),
                                      arguments.text("--submitted")};
}

std::vector<std::string> problems_of(const service::AssignmentRequest& request, const Course& course) {
    const auto& assignment = request.plan.at(request.id);
    if (assignment.problems.empty()) {
        throw InputError(assignment.id + " has no problems to judge");
    }
    std::vector<std::string> ids;
    for (const auto& problem : assignment.problems) {
        try {
            ids.push_back(course.find(problem.id).id);
        } catch (const InputError& error) {
            throw InputError(problem.where, error.what());
        }
    }
    return ids;
}

service::ClassSource class_source(const Arguments& arguments, const service::PlatformFiles& platform_files,
                                  const std::optional<service::AssignmentRequest>& assignment) {
    service::ClassSource source{.path = arguments.text("PATH"),
                                .layout = arguments.text("--layout"),
                                .pattern = arguments.text("--pattern"),
                                .roster = arguments.text("--roster"),
                                .language = arguments.text("--language"),
                                .worksheet = platform_files.moodle_participants(),
                                .assignment = assignment};
    for (const auto* name :
         {"--out", "--roster", "--moodle", "--extensions", "--marks", "--submitted", "--base", "--past"}) {
        for (const auto& path : arguments.list(name)) {
            source.ignored.emplace_back(path);
        }
    }
    return source;
}

void judge_class(const Arguments& arguments, service::ClassRun& run) {
    const auto job_count = jobs(arguments);
    const auto& report = run.report();
    warn(fmt::format("read {} as {}: {}, {}, {} to judge", report.source, report.layout_description,
                     count_of(report.students.size(), "student"), count_of(report.problems.size(), "problem"),
                     count_of(run.submission_count(), "submission")));
    Progress progress("Judging", run.submission_count());
    const auto advance = [&] { progress.advance(); };
    if (const auto broker = queue_address(arguments)) {
        run.judge_on_workers({*broker, lease(arguments), warn}, advance);
    } else {
        run.judge_here(job_count, advance);
    }
}

void print_report(const Arguments& arguments, const ClassReport& report) {
    const auto format = arguments.text("--format", "text");
    const auto shown = view(arguments, View::instructor);
    if (format == "json") {
        write_class_json(std::cout, report, shown);
        if (!std::cout.flush()) {
            throw std::system_error(errno, std::generic_category(), "cannot write to standard output");
        }
    } else if (format == "csv") {
        print(grades_csv(report, shown));
    } else if (format == "junit") {
        print(junit_xml("judge grade", class_checks(report, shown)));
    } else if (format == "github") {
        print(github_annotations(class_checks(report, shown)));
        append_job_summary(class_markdown(report));
    } else {
        print(class_text(report, output_style(), shown));
        print(report.similarity && shown == View::instructor ? "\n" + report.similarity->text : "");
    }
}

ExitStatus conclude(const ClassReport& report, std::optional<double> least_percentage, bool wants_platform_files) {
    for (const auto& warning : report.warnings) {
        warn("warning: " + warning);
    }
    size_t judge_errors = 0;
    size_t incomplete = 0;
    for (const auto& row : report.students) {
        judge_errors += std::ranges::count(row.grades, Verdict::judge_error, [](auto& g) { return g.mark.verdict; });
        incomplete += std::ranges::count(row.grades, HandInStatus::incomplete, [](auto& g) { return g.mark.status; });
    }
    if (judge_errors > 0) {
        warn(count_of(judge_errors, "submission") + " could not be judged (JE); mend the cause and run this again");
        return judge_failed;
    }
    if (incomplete > 0) {
        warn(count_of(incomplete, "submission") + " could not be graded on all tests; put the reference solution back "
                                                  "and run this again");
        // Nobody can say whether the class is under the mark.
        if (least_percentage) {
            return judge_failed;
        }
    }
    if (report.problems_are_in_doubt && wants_platform_files) {
        throw InputError("no file for the platform was written; say with --problem which problems were set");
    }
    if (const auto percentage = class_percentage(report); percentage < least_percentage.value_or(0)) {
        warn(fmt::format("the class earned {}% of the points, which is under {}%", percentage, *least_percentage));
        return not_accepted;
    }
    return success;
}

ExitStatus grade(const Arguments& arguments) {
    // Whatever can be wrong with the call is found before the long wait.
    check_options(arguments);
    const auto least_percentage = arguments.number("--fail-under", 0, 100);
    const service::PlatformFiles platform_files(platform_request(arguments));
    const auto course = course_or_starter(arguments);
    const auto assignment = assignment_request(arguments, course);
    const auto problems = service::find_class_problems(course, assignment ? problems_of(*assignment, course)
                                                                          : arguments.list("--problem"));
    Runtime runtime(runtime_options(arguments, problems.course));
    service::ClassRun run(runtime, problems, class_source(arguments, platform_files, assignment));
    GradingComparison comparison(arguments, runtime.languages(), problems, run);
    const auto folder = arguments.has("--out") ? std::optional(ClassFolder(arguments.text("--out"))) : std::nullopt;

    judge_class(arguments, run);
    auto& report = run.report();
    comparison.add_to(report);
    if (folder) {
        platform_files.write(*folder, report);
        folder->compare(report);
        folder->write(report);
    }
    print_report(arguments, report);
    if (folder) {
        warn("wrote the reports; start at " + (fs::path(arguments.text("--out")) / "index.html").string());
    }
    return conclude(report, least_percentage, platform_files.are_wanted());
}

} // namespace

Command grade_command() {
    return {"grade",
            "Judge a class",
            {{"PATH", "A folder or an archive: one folder for each student, or a learning platform's download"}},
            with_sender_options(with_grading_options(
                {course_option(),
                 {"--problem", "PROBLEM", "Grade this problem, whatever the files are called; repeat it for several"},
                 {"--assignment", "ID", "Grade this assignment of course.yaml, with its points and its late rule"},
                 {"--extensions", "CSV", "Later deadlines for single students: student_id,due"},
                 {"--marks", "CSV", "Marks and overrides by hand: student_id,item,points,comment"},
                 {"--submitted", "CSV", "When work came, where the download does not say: student_id,submitted"},
                 {"--out", "DIR", "Write the grade sheets, a web page and each student's feedback here"},
                 {"--roster", "FILE", "A CSV list of the class, so that those who handed in nothing get a row"},
                 format_option({"text", "json", "csv", "junit", "github"}),
                 {"--fail-under", "PERCENT", "Exit with status 1 if the class earns less of the points"},
                 {"--moodle", "FILE", "Fill in this grading worksheet, as moodle.csv in --out"},
                 {"--canvas", "COLUMN", "Write canvas.csv in --out, for the gradebook's column 'Title (id)'"},
                 {"--out-of", "POINTS", "The maximum in those two files, where no worksheet or gradebook gives it"},
                 {"--similarity", "", "Also look for unusually similar work, as 'judge similarity' does"},
                 base_option(),
                 past_option(),
                 {"--layout", "LAYOUT", "How PATH is laid out, if it is not recognised", batch::layout_ids()},
                 {"--pattern", "PATTERN", "A layout of your own, such as '{name}_{id}/{file}'"},
                 language_option(),
                 view_option()})),
            grade};
}

} // namespace judge::cli
