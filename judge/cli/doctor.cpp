#include "judge/base/display.hpp"
#include "judge/base/installation.hpp"
#include "judge/base/json.hpp"
#include "judge/base/parallel.hpp"
#include "judge/cli/common.hpp"
#include "judge/grading/harness/suites/framework_check.hpp"
#include "judge/runtime/checkup.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge::cli {
namespace {

std::string finding_text(std::string_view topic, const Finding& finding, const Style& style) {
    const auto verdict = finding.state == "unavailable" ? Verdict::wrong_answer
                         : finding.gives_up.empty()     ? Verdict::accepted
                                                        : Verdict::time_limit;
    auto text = fmt::format("{}: {}\n{}", style.bold(topic), style.as(verdict, finding.state),
                            indented(printable(finding.description)));
    for (const auto& loss : finding.gives_up) {
        text += "  - " + loss + "\n";
    }
    return text + (finding.remedy.empty() ? "" : indented("To get more: " + finding.remedy)) + "\n";
}

using FrameworkFindings = std::vector<FrameworkFinding>;

std::string status_text(const std::string& status, const Style& style) {
    return style.as(status == "ok"       ? Verdict::accepted
                    : status == "broken" ? Verdict::wrong_answer
                                         : Verdict::skipped,
                    status);
}

bool all_is_well(const Checkup& checkup, const FrameworkFindings& frameworks) {
    return checkup.is_healthy() && std::ranges::count(frameworks, "broken", &FrameworkFinding::status) == 0;
}

std::string frameworks_text(const FrameworkFindings& frameworks, const Style& style) {
    std::vector<std::vector<std::string>> rows;
    std::string troubles;
    for (const auto& [framework, status, version, message] : frameworks) {
        rows.push_back({printable_line(framework->id), status_text(status, style), version});
        troubles += message.empty() ? "" : "\n" + indented(printable(message));
    }
    return "\n" + style.bold("Test frameworks") + "\n" + format_table(rows, "lll", "  ") + troubles;
}

std::string checkup_text(const Checkup& checkup, const FrameworkFindings& frameworks, const Style& style) {
    std::vector<std::vector<std::string>> rows;
    std::string troubles;
    for (const auto& [language, status, version, message, memory_check] : checkup.languages) {
        rows.push_back({printable_line(language->id), status_text(status, style),
                        version + (memory_check.empty() ? "" : "; memory check: " + memory_check)});
        troubles += message.empty() ? "" : "\n" + indented(printable(message));
    }
    return finding_text("Isolation", checkup.isolation, style) + finding_text("Accounting", checkup.accounting, style) +
           style.bold("Languages") + "\n" + format_table(rows, "lll", "  ") + troubles +
           frameworks_text(frameworks, style) +
           fmt::format("\n{}: {}{}\n", style.bold("Cache"), printable_line(cache_folder().string()),
                       checkup.cache_is_writable
                           ? ""
                           : " cannot be written, so nothing is kept between runs; set XDG_CACHE_HOME");
}

Json framework_json(const FrameworkFinding& found) {
    return Json::object({{"id", found.framework->id},
                         {"name", found.framework->variant.name},
                         {"status", found.status},
                         {"version", found.version},
                         {"message", found.message}});
}

Json checkup_json(const Checkup& checkup, const FrameworkFindings& frameworks) {
    const auto details = [](const Finding& finding) {
        return Json::object({{"description", finding.description},
                             {"gives_up", Json::strings(finding.gives_up)},
                             {"remedy", finding.remedy}});
    };
    const auto language_json = [](const LanguageFinding& found) {
        return Json::object({{"id", found.language->id},
                             {"name", found.language->name},
                             {"status", found.status},
                             {"version", found.version},
                             {"message", found.message},
                             {"memory_check", found.memory_check.empty() ? Json() : Json(found.memory_check)}});
    };
    return Json::object(
        {{"format", 1},
         {"ok", all_is_well(checkup, frameworks)},
         {"isolation", checkup.isolation.state},
         {"isolation_details", details(checkup.isolation)},
         {"accounting", checkup.accounting.state},
         {"accounting_details", details(checkup.accounting)},
         {"languages", Json::array(checkup.languages, language_json)},
         {"frameworks", Json::array(frameworks, framework_json)},
         {"cache", Json::object({{"path", cache_folder().string()}, {"writable", checkup.cache_is_writable}})}});
}

ExitStatus doctor(const Arguments& arguments) {
    Runtime runtime(runtime_options(arguments, given_course(arguments)));
    const auto checkup = check_host(runtime, default_jobs());
    const auto frameworks = check_frameworks(runtime, checkup.isolation.state != "unavailable", default_jobs());
    print(arguments.text("--format") == "json" ? checkup_json(checkup, frameworks).indented()
                                               : checkup_text(checkup, frameworks, output_style()));
    return all_is_well(checkup, frameworks) ? success : judge_failed;
}

} // namespace

Command doctor_command() {
    return {"doctor",
            "Check this host's isolation, accounting, languages and test frameworks",
            {},
            {course_option(),
             format_option({"text", "json"}),
             isolation_option(),
             {"--time-scale", "X", "Multiplies the time limits, for a slow machine"}},
            doctor};
}

} // namespace judge::cli
