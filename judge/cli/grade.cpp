#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/batch/layout.hpp"
#include "judge/cli/common.hpp"
#include "judge/cli/progress.hpp"
#include "judge/cli/queue_options.hpp"
#include "judge/report/class_folder.hpp"
#include "judge/report/class_text.hpp"
#include "judge/report/result_checks.hpp"
#include "judge/service/class_run.hpp"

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

service::ClassSource class_source(const Arguments& arguments) {
    service::ClassSource source{.path = arguments.text("PATH"),
                                .layout = arguments.text("--layout"),
                                .pattern = arguments.text("--pattern"),
                                .roster = arguments.text("--roster"),
                                .language = arguments.text("--language")};
    for (const auto* name : {"--out", "--roster", "--moodle"}) {
        if (arguments.has(name)) {
            source.ignored.emplace_back(arguments.text(name));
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

void warn_of_stale_imports(const Arguments& arguments, ClassReport& report) {
    for (const std::string platform : {"moodle", "canvas"}) {
        const auto file = fs::path(arguments.text("--out")) / (platform + ".csv");
        if (std::error_code absent; !arguments.has("--" + platform) && fs::exists(file, absent)) {
            report.warnings.push_back(fmt::format(
                "{} is from an earlier run, and may hold other grades; remove it, or give --{} to write it anew.",
                printable_line(file.string()), platform));
        }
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
    }
}

ExitStatus conclude(const ClassReport& report, std::optional<double> least_percentage) {
    for (const auto& warning : report.warnings) {
        warn("warning: " + warning);
    }
    size_t judge_errors = 0;
    for (const auto& row : report.students) {
        judge_errors += std::ranges::count(row.grades, Verdict::judge_error, [](auto& g) { return g.mark.verdict; });
    }
    if (judge_errors > 0) {
        warn(count_of(judge_errors, "submission") + " could not be judged (JE); mend the cause and run this again");
        return judge_failed;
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
    const auto out_of = arguments.number("--out-of", 0.01, 1e6);
    const auto worksheet =
        arguments.has("--moodle") ? std::optional(MoodleWorksheet(arguments.text("--moodle"))) : std::nullopt;
    const auto problems = service::find_class_problems(course_or_starter(arguments), arguments.list("--problem"));
    Runtime runtime(runtime_options(arguments, problems.course));
    service::ClassRun run(runtime, problems, class_source(arguments));
    const auto folder = arguments.has("--out") ? std::optional(ClassFolder(arguments.text("--out"))) : std::nullopt;

    judge_class(arguments, run);
    auto& report = run.report();
    if (folder) {
        const auto write_import = [&](const std::string& name, const ImportFile& file) {
            folder->write_csv(name, file.csv);
            report.warnings.insert(report.warnings.end(), file.warnings.begin(), file.warnings.end());
        };
        if (worksheet) {
            write_import("moodle.csv", worksheet->filled_in(report, out_of));
        }
        if (arguments.has("--canvas")) {
            write_import("canvas.csv", canvas_gradebook(report, arguments.text("--canvas"), out_of));
        }
        warn_of_stale_imports(arguments, report);
        folder->compare(report);
        folder->write(report);
    }
    print_report(arguments, report);
    if (folder) {
        warn("wrote the reports; start at " + (fs::path(arguments.text("--out")) / "index.html").string());
    }
    return conclude(report, least_percentage);
}

} // namespace

Command grade_command() {
    return {"grade",
            "Judge a class",
            {{"PATH", "A folder or an archive: one folder for each student, or a learning platform's download"}},
            with_sender_options(with_grading_options(
                {course_option(),
                 {"--problem", "PROBLEM", "Grade this problem, whatever the files are called; repeat it for several"},
                 {"--out", "DIR", "Write the grade sheets, a web page and each student's feedback here"},
                 {"--roster", "FILE", "A CSV list of the class, so that those who handed in nothing get a row"},
                 format_option({"text", "json", "csv", "junit", "github"}),
                 {"--fail-under", "PERCENT", "Exit with status 1 if the class earns less of the points"},
                 {"--moodle", "FILE", "Fill in this grading worksheet, as moodle.csv in --out"},
                 {"--canvas", "COLUMN", "Write canvas.csv in --out, for the gradebook's column 'Title (id)'"},
                 {"--out-of", "POINTS", "Scale the grades in those two files to this maximum"},
                 {"--layout", "LAYOUT", "How PATH is laid out, if it is not recognised", batch::layout_ids()},
                 {"--pattern", "PATTERN", "A layout of your own, such as '{name}_{id}/{file}'"},
                 language_option(),
                 view_option()})),
            grade};
}

} // namespace judge::cli
