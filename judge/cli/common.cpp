#include "judge/cli/common.hpp"

#include "judge/base/display.hpp"
#include "judge/base/installation.hpp"
#include "judge/base/parallel.hpp"
#include "judge/base/text.hpp"
#include "judge/grading/time_limit.hpp"
#include "judge/language/data_files.hpp"
#include "judge/language/given_files.hpp"

#include <algorithm>
#include <cstdio>

namespace judge::cli {

Option course_option() {
    return {"--course", "DIR", "The folder with problems/ and reference/"};
}

Option format_option(std::vector<std::string> formats) {
    return {"--format", "FORMAT", "How to print the result", std::move(formats)};
}

Option language_option() {
    return {"--language", "ID", "The language, whatever the file names say"};
}

Option view_option() {
    return {"--view", "VIEW", "Only the instructor's view shows hidden tests", {"student", "instructor"}};
}

Option isolation_option() {
    return {"--isolation", "KIND", "The sandbox; auto never picks none", {"auto", "namespaces", "landlock", "none"}};
}

Option data_option() {
    return {"--data", "DIR", "The folder with the site's accounts and submissions", {}, true};
}

std::vector<Option> with_grading_options(std::vector<Option> options) {
    options.insert(options.end(),
                   {{"--jobs", "N", "Programs to run at once; by default, one for each processor"},
                    isolation_option(),
                    {"--time-scale", "X", "Multiplies the time limits, for a slow machine"},
                    {"--no-cache", "", "Reuse no stored result or compiled submission"},
                    {"--no-explain", "", "Look for no counterexample, and do not run a failed program again"}});
    return options;
}

Course given_course(const Arguments& arguments) {
    const auto folder = arguments.text("--course", ".");
    if (std::error_code error; !fs::is_directory(folder, error)) {
        throw InputError({folder}, "there is no such course folder");
    }
    return Course(folder);
}

Course course_or_starter(const Arguments& arguments) {
    std::error_code unreadable;
    const bool has_own = arguments.has("--course") || fs::is_directory("problems", unreadable);
    return has_own ? given_course(arguments) : Course(data_folder("course"));
}

RuntimeOptions runtime_options(const Arguments& arguments, const Course& course) {
    RuntimeOptions options{.course = course.folder(),
                           .time_scale = arguments.number("--time-scale", 0.01, 1000).value_or(1),
                           .reuse = !arguments.has("--no-cache"),
                           .explain = !arguments.has("--no-explain")};
    using sandbox::Isolation;
    for (const auto isolation : {Isolation::namespaces, Isolation::landlock, Isolation::none}) {
        if (arguments.text("--isolation") == name_of(isolation)) {
            options.isolation = isolation;
        }
    }
    if (options.isolation == Isolation::none) {
        warn("warning: with --isolation none, programs can read and change your files and use the network");
    }
    return options;
}

size_t jobs(const Arguments& arguments) {
    return arguments.count("--jobs", 1, 1024).value_or(default_jobs());
}

View view(const Arguments& arguments, View otherwise) {
    return !arguments.has("--view")                ? otherwise
           : arguments.text("--view") == "student" ? View::student
                                                   : View::instructor;
}

Submission given_submission(const Arguments& arguments, const Languages& languages, bool needs_source) {
    const auto names = arguments.list("FILE");
    auto submission = read_submission(
        {names.begin(), names.end()},
        [&](const std::string& name) { return languages.is_code(name) || (!needs_source && is_for_make(name)); },
        [&](const auto& code, const auto& others) { return choose_data_files(code, others, languages); });
    if (submission.files.empty() && submission.refusal.empty()) {
        throw InputError({names.front()}, "there is no source file in this folder");
    }
    const auto has_language = [&](const SourceFile& file) {
        return needs_source ? languages.of_file(file.name) != nullptr
                            : languages.is_code(file.name) || is_for_make(file.name);
    };
    if (arguments.has("--language")) {
        submission.language = languages.at(arguments.text("--language")).id;
    } else if (submission.refusal.empty() && std::ranges::none_of(submission.files, has_language)) {
        throw InputError({names.front()}, "the name does not tell the language; give it with --language");
    }
    return submission;
}

void announce_timing(Runtime& runtime, const Problem& problem) {
    if (problem.time_limit_rule && !stored_time_limit(runtime, problem)) {
        warn(problem.id + " gives no time limit, so its accepted solutions are timed first; this happens once");
    }
}

ExitStatus exit_status(Verdict verdict) {
    return verdict == Verdict::accepted ? success : verdict == Verdict::judge_error ? judge_failed : not_accepted;
}

void print(std::string_view text) {
    sandbox::write_all(STDOUT_FILENO, text, "write to standard output");
}

Style output_style() {
    return Style::for_descriptor(STDOUT_FILENO);
}

void warn(std::string_view message) {
    std::fputs(("judge: " + printable(trim_end(message)) + "\n").c_str(), stderr);
}

void report(const Diagnostic& diagnostic) {
    std::fputs(((diagnostic.where.file.empty() ? "judge: " : "") + printable(to_string(diagnostic)) + "\n").c_str(),
               stderr);
}

} // namespace judge::cli
