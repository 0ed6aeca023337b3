#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/batch/class_work.hpp"
#include "judge/cli/common.hpp"
#include "judge/cli/progress.hpp"
#include "judge/cli/queue_batch.hpp"
#include "judge/cli/queue_options.hpp"
#include "judge/grading/grader.hpp"
#include "judge/report/class_folder.hpp"
#include "judge/report/class_text.hpp"
#include "judge/report/result_checks.hpp"
#include "judge/runtime/precompiled/lookahead.hpp"

#include <algorithm>
#include <deque>
#include <fmt/core.h>
#include <iostream>

namespace judge::cli {
namespace {

using Entries = std::map<std::string, ProblemEntry>;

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

// Fills in the problems of `options`, and gives the course whose languages count.
Course find_problems(const Arguments& arguments, batch::ClassOptions& options, Entries& entries) {
    const auto given = course_or_starter(arguments);
    auto course = given;
    for (const auto& name : arguments.list("--problem")) {
        const auto entry = given.find(name);
        course = Course(entry.course);
        if (entries.emplace(entry.id, entry).second) {
            options.chosen_problems.push_back(entry.id);
        }
    }
    if (std::error_code absent; entries.empty() || fs::is_directory(course.folder() / "problems", absent)) {
        for (const auto& entry : course.entries()) {
            entries.emplace(entry.id, entry);
            options.course_problems.push_back(entry.id);
        }
    }
    return course;
}

void add_options(const Arguments& arguments, const Runtime& runtime, batch::ClassOptions& options) {
    for (const auto& language : runtime.languages().all()) {
        for (const auto& extensions : {language.extensions, language.headers}) {
            for (const auto& extension : extensions) {
                options.source_extensions.push_back(to_lower(extension));
            }
        }
    }
    options.layout = arguments.text("--layout");
    options.pattern = arguments.text("--pattern");
    options.roster = arguments.text("--roster");
    const auto& course = runtime.options().course;
    options.ignored = {course, course / "problems", course / "reference", course / "languages"};
    for (const auto* name : {"--out", "--roster", "--moodle"}) {
        if (arguments.has(name)) {
            options.ignored.emplace_back(arguments.text(name));
        }
    }
}

std::deque<Problem> load_problems(const std::vector<std::string>& ids, const Entries& entries) {
    std::deque<Problem> problems;
    Faults faults;
    for (const auto& id : ids) {
        faults.attempt([&] { problems.push_back(load_problem(entries.at(id))); });
    }
    faults.throw_if_any();
    return problems;
}

ClassReport blank_report(const batch::ClassWork& work, const std::deque<Problem>& problems) {
    ClassReport report{.source = work.inventory->path(),
                       .layout = work.layout,
                       .layout_description = work.layout_description,
                       .skipped = work.skipped,
                       .warnings = work.warnings};
    for (const auto& problem : problems) {
        report.problems.push_back(
            {printable_line(problem.id), printable_line(in_locale(problem.title)), round_score(problem.max_score())});
    }
    for (const auto& [student, hand_ins] : work.students) {
        report.students.push_back({student});
        for (const auto& hand_in : hand_ins) {
            report.students.back().grades.push_back({{hand_in.status}, hand_in.path, hand_in.late, hand_in.message});
        }
    }
    report.files_of = [&work](size_t student, size_t problem) {
        try {
            return work.load(work.students[student].hand_ins[problem]).files;
        } catch (const InputError&) {
            return std::vector<SourceFile>();
        }
    };
    return report;
}

void judge_all(const Arguments& arguments, Runtime& runtime, const std::deque<Problem>& problems,
               const batch::ClassWork& work, ClassReport& report) {
    const auto language = arguments.has("--language") ? runtime.languages().at(arguments.text("--language")).id : "";
    std::deque<Grader> graders;
    for (const auto& problem : problems) {
        graders.emplace_back(runtime, problem);
    }
    std::vector<std::pair<size_t, size_t>> tasks;
    for (size_t student = 0; student < work.students.size(); ++student) {
        for (size_t problem = 0; problem < problems.size(); ++problem) {
            if (work.students[student].hand_ins[problem].status == HandInStatus::judged) {
                tasks.emplace_back(student, problem);
            }
        }
    }
    const auto all_jobs = jobs(arguments);
    warn(fmt::format("read {} as {}: {}, {}, {} to judge", report.source, work.layout_description,
                     count_of(work.students.size(), "student"), count_of(problems.size(), "problem"),
                     count_of(tasks.size(), "submission")));
    Progress progress("Judging", tasks.size());
    const auto load = [&](size_t task) {
        auto submission = work.load(work.students[tasks[task].first].hand_ins[tasks[task].second]);
        submission.language = language;
        return submission;
    };
    const auto record = [&](size_t task, const Result& result) {
        report.record(report.students[tasks[task].first].grades[tasks[task].second], result);
        progress.advance();
    };
    if (arguments.has("--queue")) {
        std::vector<Grader*> graders_of_tasks(tasks.size());
        std::ranges::transform(tasks, graders_of_tasks.begin(),
                               [&](const auto& task) { return &graders[task.second]; });
        judge_on_workers(arguments, graders_of_tasks, load, record);
    } else {
        const auto foresee = [&](size_t task) -> std::optional<HeaderRequest> {
            try {
                return graders[tasks[task].second].foresee(load(task));
            } catch (const InputError&) {
                return std::nullopt;
            }
        };
        work_with_lookahead(runtime.precompiled(), tasks.size(), all_jobs, foresee, [&](size_t task) {
            const auto problem = tasks[task].second;
            Result result{.problem = report.problems[problem].id, .max_score = report.problems[problem].max_score};
            try {
                result = graders[problem].grade(load(task), {.jobs = std::max<size_t>(1, all_jobs / tasks.size())});
            } catch (const InputError& error) {
                // The file went away after it was found.
                result.message = printable_line(to_string(error.diagnostics().front()));
            }
            record(task, result);
        });
    }
    for (size_t problem = 0; problem < problems.size(); ++problem) {
        if (std::ranges::any_of(report.students, [&](const auto& row) { return !row.grades[problem].complete; })) {
            report.warnings.push_back("The scores for " + report.problems[problem].id +
                                      " are incomplete: tests that need the absent reference solution were skipped.");
        }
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
    batch::ClassOptions options;
    Entries entries;
    Runtime runtime(runtime_options(arguments, find_problems(arguments, options, entries)));
    add_options(arguments, runtime, options);
    const auto work = batch::read_class(arguments.text("PATH"), options);
    runtime.require_out_of_reach(arguments.text("PATH"));
    const auto problems = load_problems(work.problems, entries);
    const auto folder = arguments.has("--out") ? std::optional(ClassFolder(arguments.text("--out"))) : std::nullopt;

    auto report = blank_report(work, problems);
    judge_all(arguments, runtime, problems, work, report);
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
