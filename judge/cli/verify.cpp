#include "judge/authoring/verify.hpp"

#include "judge/cli/common.hpp"
#include "judge/cli/progress.hpp"
#include "judge/service/course_file.hpp"

#include <algorithm>

namespace judge::cli {
namespace {

std::vector<ProblemEntry> chosen_problems(const Arguments& arguments) {
    const auto course = given_course(arguments);
    const auto names = arguments.list("PROBLEM");
    std::vector<ProblemEntry> entries;
    if (names.empty() && !fs::is_directory(course.folder() / "problems")) {
        entries = packages_below(course.folder(), course.folder());
    }
    if (names.empty() && entries.empty()) {
        // Finding each by its id refuses two problems that share one.
        std::ranges::transform(course.entries(), std::back_inserter(entries),
                               [&](const auto& entry) { return course.find(entry.id); });
    }
    for (const auto& name : names) {
        const bool is_path = name.find('/') != std::string::npos || name == "." || name == "..";
        const bool may_be_contest = is_path && !fs::exists(fs::path(name) / "problem.yaml");
        const auto packages = may_be_contest ? packages_below(name, course.folder()) : std::vector<ProblemEntry>();
        std::ranges::copy(packages.empty() ? std::vector{course.find(name)} : packages, std::back_inserter(entries));
    }
    if (entries.empty()) {
        throw InputError({(course.folder() / "problems").string()}, "there is no problem here; `judge new` adds one");
    }
    return entries;
}

// Nothing unless the whole course is verified, and has a course.yaml.
std::optional<Verification> verify_course_file(const Arguments& arguments, const std::vector<ProblemEntry>& entries) {
    const auto course = given_course(arguments);
    std::vector<std::string> ids(entries.size());
    std::ranges::transform(entries, ids.begin(), &ProblemEntry::id);
    Verification verification{.problem = "course.yaml", .file = service::course_file_of(course).string()};
    try {
        if (arguments.has("PROBLEM") || !service::course_file_bytes(course)) {
            return std::nullopt;
        }
        verification.warnings = service::plan_warnings(service::read_plan(course), course, ids);
    } catch (const InputError& error) {
        verification.errors = error.diagnostics();
    }
    return verification;
}

Json report_json(const std::vector<Verification>& verifications, const std::optional<Verification>& course_file) {
    auto json = verifications_json(verifications);
    if (course_file) {
        const auto as_text = [](const Diagnostic& diagnostic) { return to_string(diagnostic); };
        json.set("course_file", Json::object({{"ok", course_file->ok()},
                                              {"errors", Json::array(course_file->errors, as_text)},
                                              {"warnings", Json::array(course_file->warnings, as_text)}}));
    }
    return json;
}

void print_report(const std::vector<Verification>& verifications, const std::optional<Verification>& course_file,
                  const std::string& format) {
    std::vector<CheckSuite> suites(verifications.size());
    std::ranges::transform(verifications, suites.begin(), verification_checks);
    if (course_file) {
        suites.push_back(verification_checks(*course_file));
    }
    if (format == "json") {
        print(report_json(verifications, course_file).indented());
    } else if (format == "junit") {
        print(junit_xml("judge verify", suites));
    } else if (format == "github") {
        print(github_annotations(suites) + verification_summary(verifications));
        append_job_summary(github_summary("judge verify", suites));
    } else {
        print("\n" + verification_summary(verifications));
    }
}

ExitStatus verify(const Arguments& arguments) {
    const auto entries = chosen_problems(arguments);
    const auto format = arguments.text("--format", "text");
    const VerifyOptions options{jobs(arguments), arguments.has("--validate-inputs"), arguments.has("--mutants")};
    std::map<fs::path, Runtime> runtimes;
    std::vector<Verification> verifications;
    std::optional<Progress> progress;
    if (format != "text") {
        progress.emplace("Verifying", entries.size());
    }
    for (const auto& entry : entries) {
        if (!runtimes.contains(entry.course)) {
            auto settings = runtime_options(arguments, Course(entry.course));
            // Only the verdicts of known solutions matter.
            settings.explain = false;
            runtimes.try_emplace(entry.course, std::move(settings));
        }
        const auto& done = verifications.emplace_back(verify_problem(runtimes.at(entry.course), entry, options));
        if (progress) {
            progress->advance();
        } else {
            print(verification_text(done));
        }
    }
    progress.reset();
    const auto course_file = verify_course_file(arguments, entries);
    print_report(verifications, course_file, format);
    for (const auto& verification : verifications) {
        if (!verification.loaded || verification.host_lacks_tool) {
            std::ranges::for_each(verification.errors, report);
        }
    }
    if (course_file) {
        for (const auto& [where, cause] : course_file->warnings) {
            report({where, "warning: " + cause});
        }
        std::ranges::for_each(course_file->errors, report);
    }
    if (std::ranges::any_of(verifications, &Verification::host_lacks_tool)) {
        return judge_failed;
    }
    if (course_file && !course_file->ok()) {
        return wrong_input;
    }
    return !std::ranges::all_of(verifications, &Verification::loaded) ? wrong_input
           : std::ranges::all_of(verifications, &Verification::ok)    ? success
                                                                      : not_accepted;
}

} // namespace

Command verify_command() {
    return {
        "verify",
        "Check problems before they go out",
        {{"PROBLEM", "Ids, paths, or a folder of packages; by default, the whole course", Operand::Count::any}},
        with_grading_options({course_option(),
                              format_option({"text", "json", "junit", "github"}),
                              {"--validate-inputs", "", "Also run the input validators of ICPC packages"},
                              {"--mutants", "", "Also list the small changes to the reference that the tests accept"}}),
        verify};
}

} // namespace judge::cli
