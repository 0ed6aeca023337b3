#include "judge/authoring/verify.hpp"

#include "judge/cli/common.hpp"
#include "judge/cli/progress.hpp"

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

void print_report(const std::vector<Verification>& verifications, const std::string& format) {
    std::vector<CheckSuite> suites(verifications.size());
    std::ranges::transform(verifications, suites.begin(), verification_checks);
    if (format == "json") {
        print(verifications_json(verifications).indented());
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
    print_report(verifications, format);
    for (const auto& verification : verifications) {
        if (!verification.loaded || verification.host_lacks_tool) {
            std::ranges::for_each(verification.errors, report);
        }
    }
    if (std::ranges::any_of(verifications, &Verification::host_lacks_tool)) {
        return judge_failed;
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
