#include "judge/base/display.hpp"
#include "judge/base/installation.hpp"
#include "judge/base/json.hpp"
#include "judge/base/parallel.hpp"
#include "judge/cli/common.hpp"
#include "judge/runtime/checkup.hpp"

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

std::string checkup_text(const Checkup& checkup, const Style& style) {
    std::vector<std::vector<std::string>> rows;
    std::string troubles;
    for (const auto& [language, status, version, message, memory_check] : checkup.languages) {
        const auto verdict = status == "ok"       ? Verdict::accepted
                             : status == "broken" ? Verdict::wrong_answer
                                                  : Verdict::skipped;
        rows.push_back({printable_line(language->id), style.as(verdict, status),
                        version + (memory_check.empty() ? "" : "; memory check: " + memory_check)});
        troubles += message.empty() ? "" : "\n" + indented(printable(message));
    }
    return finding_text("Isolation", checkup.isolation, style) + finding_text("Accounting", checkup.accounting, style) +
           style.bold("Languages") + "\n" + format_table(rows, "lll", "  ") + troubles +
           fmt::format("\n{}: {}{}\n", style.bold("Cache"), printable_line(cache_folder().string()),
                       checkup.cache_is_writable
                           ? ""
                           : " cannot be written, so nothing is kept between runs; set XDG_CACHE_HOME");
}

Json checkup_json(const Checkup& checkup) {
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
         {"ok", checkup.is_healthy()},
         {"isolation", checkup.isolation.state},
         {"isolation_details", details(checkup.isolation)},
         {"accounting", checkup.accounting.state},
         {"accounting_details", details(checkup.accounting)},
         {"languages", Json::array(checkup.languages, language_json)},
         {"cache", Json::object({{"path", cache_folder().string()}, {"writable", checkup.cache_is_writable}})}});
}

ExitStatus doctor(const Arguments& arguments) {
    Runtime runtime(runtime_options(arguments, given_course(arguments)));
    const auto checkup = check_host(runtime, default_jobs());
    print(arguments.text("--format") == "json" ? checkup_json(checkup).indented()
                                               : checkup_text(checkup, output_style()));
    return checkup.is_healthy() ? success : judge_failed;
}

} // namespace

Command doctor_command() {
    return {"doctor",
            "Check this host's isolation, accounting and languages",
            {},
            {course_option(),
             format_option({"text", "json"}),
             isolation_option(),
             {"--time-scale", "X", "Multiplies the time limits, for a slow machine"}},
            doctor};
}

} // namespace judge::cli
