#include "judge/batch/layout.hpp"
#include "judge/cli/common.hpp"
#include "judge/cli/progress.hpp"
#include "judge/cli/similarity_options.hpp"
#include "judge/similarity/report_json.hpp"
#include "judge/similarity/report_text.hpp"

#include <iostream>
#include <unistd.h>

namespace judge::cli {
namespace {

void check_comparison_options(const Arguments& arguments) {
    if (arguments.has("--layout") && arguments.has("--pattern")) {
        throw InputError("give either --layout or --pattern, not both");
    }
    if (!arguments.has("--out")) {
        return;
    }
    const auto folder = arguments.text("--out");
    std::error_code error;
    if (fs::equivalent(folder, arguments.text("PATH"), error)) {
        throw InputError("--out is the class's own folder; give the report a folder of its own");
    }
    fs::create_directories(folder, error);
    if (error || access(folder.c_str(), W_OK) != 0) {
        throw InputError({folder}, "cannot write the report here: " +
                                       (error ? error.message() : std::generic_category().message(errno)));
    }
}

service::ClassSource source_to_compare(const Arguments& arguments) {
    service::ClassSource source{.path = arguments.text("PATH"),
                                .layout = arguments.text("--layout"),
                                .pattern = arguments.text("--pattern"),
                                .roster = arguments.text("--roster"),
                                .language = arguments.text("--language")};
    for (const auto* name : {"--out", "--roster", "--base", "--past"}) {
        const auto paths = arguments.list(name);
        source.ignored.insert(source.ignored.end(), paths.begin(), paths.end());
    }
    return source;
}

similarity::Report judge_and_compare(const Arguments& arguments, const service::ClassProblems& problems) {
    Runtime runtime(runtime_options(arguments, problems.course));
    service::ClassRun run(runtime, problems, source_to_compare(arguments));
    service::ClassComparison comparison(runtime.languages(), &problems, run.work(), arguments.text("--language"),
                                        comparison_request(arguments));
    Progress progress("Judging", run.submission_count());
    run.judge_here(jobs(arguments), [&] { progress.advance(); });
    comparison.add_wrong_answers(run.report());
    return std::move(comparison).compare();
}

similarity::Report find_similar_work(const Arguments& arguments) {
    const auto request = comparison_request(arguments);
    const auto source = source_to_compare(arguments);
    const auto course = course_or_starter(arguments);
    const bool names_problems = arguments.has("--problem") || arguments.has("--course") || arguments.has("--judge");
    std::error_code unreadable;
    if (!names_problems && !fs::is_directory("problems", unreadable)) {
        const Languages languages(given_course(arguments).folder());
        return service::ClassComparison(languages, nullptr, source, request).compare();
    }
    const auto problems = service::find_class_problems(course, arguments.list("--problem"));
    if (arguments.has("--judge")) {
        return judge_and_compare(arguments, problems);
    }
    const Languages languages(problems.course.folder());
    try {
        return service::ClassComparison(languages, &problems, source, request).compare();
    } catch (const batch::NoAnswersFound&) {
        if (arguments.has("--problem")) {
            throw;
        }
    }
    auto report = service::ClassComparison(languages, nullptr, source, request).compare();
    report.warnings.emplace_back("No file is named after a problem of the course, so each file or folder is taken for "
                                 "one submission. Give --problem if its starter code is not to count.");
    return report;
}

ExitStatus compare_class(const Arguments& arguments) {
    check_comparison_options(arguments);
    const auto report = find_similar_work(arguments);
    if (arguments.has("--out")) {
        warn("wrote the report; open " + service::write_similarity_files(arguments.text("--out"), report).string());
    }
    if (arguments.text("--format") == "json") {
        similarity::write_json(std::cout, report);
        if (!(std::cout << '\n').flush()) {
            throw std::system_error(errno, std::generic_category(), "cannot write to standard output");
        }
    } else {
        print(similarity::report_text(report, output_style(), arguments.has("--min-similarity")) +
              similarity::skipped_text(report, output_style()));
    }
    for (const auto& warning : report.warnings) {
        warn("warning: " + warning);
    }
    return success;
}

} // namespace

Command similarity_command() {
    return {"similarity",
            "Find unusually similar work in a class",
            {{"PATH", "A folder or an archive, as for grade. Without a course, each file or folder is one submission"}},
            with_grading_options(
                {course_option(),
                 {"--problem", "PROBLEM", "The problem that was answered; its provided and starter code never counts"},
                 base_option(),
                 past_option(),
                 {"--min-similarity", "X", "List every pair that is at least this similar, from 0 to 1"},
                 {"--out", "DIR", "Write similarity.html and similarity.json here"},
                 format_option({"text", "json"}),
                 {"--judge", "", "Run the tests too, so that the same rare wrong answer counts"},
                 {"--roster", "FILE", "A CSV list of the class, which gives the students their ids and teams"},
                 {"--layout", "LAYOUT", "How PATH is laid out, if it is not recognised", batch::layout_ids()},
                 {"--pattern", "PATTERN", "A layout of your own, such as '{name}_{id}/{file}'"},
                 language_option()}),
            compare_class};
}

} // namespace judge::cli
