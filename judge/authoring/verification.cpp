#include "judge/authoring/verification.hpp"

#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/base/units.hpp"
#include "judge/result/result_json.hpp"

#include <algorithm>
#include <array>
#include <fmt/format.h>

namespace judge {
namespace {

using Status = SolutionCheck::Status;

std::string_view name_of(Status status) {
    return std::array{"agrees", "differs", "skipped"}.at(static_cast<size_t>(status));
}

std::string short_path(const SolutionCheck& solution) {
    return solution.expected + "/" + solution.path.substr(solution.path.rfind('/') + 1);
}

std::string indented(std::string_view text, std::string_view margin) {
    return std::string(margin) + replace_all(trim_end(text), "\n", "\n" + std::string(margin)) + "\n";
}

std::string solution_line(const SolutionCheck& solution) {
    const auto outcome = !solution.verdict ? ""
                                           : fmt::format("{:<3} {:>6} {:6.2f} s", code(*solution.verdict),
                                                         solution.score ? format_score(*solution.score) : "-",
                                                         solution.slowest_ms / 1000);
    return fmt::format("  {:<7} {:<19}  {}{}\n", name_of(solution.status), outcome,
                       printable_line(short_path(solution)),
                       solution.reason.empty() ? "" : ": " + printable_line(solution.reason));
}

Json solution_json(const SolutionCheck& solution) {
    return Json::object({{"path", solution.path},
                         {"language", solution.language.empty() ? Json() : Json(solution.language)},
                         {"expected", solution.expected},
                         {"verdict", solution.verdict ? Json(code(*solution.verdict)) : Json()},
                         {"score", solution.score},
                         {"status", name_of(solution.status)},
                         {"reason", solution.reason},
                         {"cpu_ms", solution.verdict ? Json(solution.slowest_ms) : Json()}});
}

std::string survivor_sentence(const MutantReport::Survivor& survivor) {
    return fmt::format("the tests still pass with `{}` for `{}`", survivor.to, survivor.from);
}

std::string survivor_details(const MutantReport::Survivor& survivor) {
    const auto one_line = [](std::string_view text) { return in_quotes(trim_end(text), 200); };
    const auto& found = survivor.exposed_by;
    return survivor.source + "\n" +
           (found ? fmt::format("Add a test such as {}: it gives {} instead of {}.", one_line(found->input),
                                one_line(found->actual), one_line(found->expected))
                  : "No input was found that shows a difference; there may be none.");
}

std::string mutants_text(const MutantReport& mutants) {
    auto text =
        fmt::format("  mutants: the tests catch {} of {}\n", mutants.judged - mutants.survivors.size(), mutants.judged);
    for (const auto& survivor : mutants.survivors) {
        text += indented(printable(to_string({survivor.where, survivor_sentence(survivor)})), "    ") +
                indented(survivor_details(survivor), "        ");
    }
    return text;
}

Json survivor_json(const MutantReport::Survivor& survivor) {
    return Json::object({{"file", survivor.where.file},
                         {"line", survivor.where.line},
                         {"column", survivor.where.column},
                         {"from", survivor.from},
                         {"to", survivor.to},
                         {"source", survivor.source},
                         {"counterexample", survivor.exposed_by ? to_json(*survivor.exposed_by) : Json()}});
}

Json problem_json(const Verification& verification) {
    const auto as_text = [](const Diagnostic& diagnostic) { return to_string(diagnostic); };
    auto errors = Json::array(verification.errors, as_text);
    for (const auto& solution : verification.solutions) {
        if (solution.status == Status::differs) {
            errors.push(as_text({{solution.path}, solution.reason}));
        }
    }
    auto json = Json::object({{"problem", verification.problem},
                              {"ok", verification.ok()},
                              {"errors", errors},
                              {"warnings", Json::array(verification.warnings, as_text)},
                              {"time_limit_ms", verification.time_limit_ms},
                              {"submissions", Json::array(verification.solutions, solution_json)}});
    if (const auto& mutants = verification.mutants) {
        json.set("mutants", Json::object({{"judged", mutants->judged},
                                          {"survivors", Json::array(mutants->survivors, survivor_json)}}));
    }
    return json;
}

} // namespace

size_t Verification::count(Status status) const {
    return static_cast<size_t>(std::ranges::count(solutions, status, &SolutionCheck::status));
}

std::string verification_text(const Verification& verification) {
    const auto* fault = verification.host_lacks_tool ? ": NOT CHECKED" : ": FAILED";
    auto text = printable_line(verification.problem) + (verification.ok() ? ": ok" : fault);
    if (verification.time_limit_ms) {
        const std::chrono::milliseconds limit(static_cast<int64_t>(*verification.time_limit_ms));
        text += fmt::format(" ({}, time limit {})", count_of(verification.tests, "test"), format_duration(limit));
    }
    text += "\n";
    for (const auto& error : verification.errors) {
        text += indented("error: " + replace_all(printable(to_string(error)), "\n", "\n  "), "  ");
    }
    for (const auto& warning : verification.warnings) {
        text += indented("warning: " + replace_all(printable(to_string(warning)), "\n", "\n  "), "  ");
    }
    for (const auto& solution : verification.solutions) {
        text += solution_line(solution);
        text += solution.details.empty() ? "" : indented(excerpt(solution.details, 12), "          ");
    }
    return verification.mutants ? text + mutants_text(*verification.mutants) : text;
}

std::string verification_summary(const std::vector<Verification>& verifications) {
    const auto total = [&](Status status) {
        size_t sum = 0;
        for (const auto& verification : verifications) {
            sum += verification.count(status);
        }
        return sum;
    };
    return fmt::format("{} of {} verified. Solutions: {} agree, {} differ, {} skipped.\n",
                       std::ranges::count_if(verifications, &Verification::ok),
                       count_of(verifications.size(), "problem"), total(Status::agrees), total(Status::differs),
                       total(Status::skipped));
}

Json verifications_json(const std::vector<Verification>& verifications) {
    return Json::object({{"format", 1}, {"problems", Json::array(verifications, problem_json)}});
}

CheckSuite verification_checks(const Verification& verification) {
    CheckSuite suite{verification.problem};
    if (verification.errors.empty()) {
        suite.checks.push_back({.name = "problem", .where = {verification.file}});
    }
    const auto add = [&](const std::vector<Diagnostic>& faults, Check::Status status, std::string_view name) {
        for (size_t i = 0; i < faults.size(); ++i) {
            const auto& [where, cause] = faults[i];
            const size_t end = std::min(cause.find('\n'), cause.size());
            suite.checks.push_back({fmt::format("{} {}", name, i + 1), status, cause.substr(0, end),
                                    std::string(trim(cause.substr(end))), where});
        }
    };
    add(verification.errors, Check::Status::failed, "error");
    add(verification.warnings, Check::Status::warning, "warning");
    for (const auto& solution : verification.solutions) {
        constexpr std::array statuses{Check::Status::passed, Check::Status::failed, Check::Status::skipped};
        suite.checks.push_back({short_path(solution),
                                statuses.at(static_cast<size_t>(solution.status)),
                                solution.reason,
                                solution.details,
                                {solution.path},
                                solution.slowest_ms / 1000});
    }
    for (const auto& survivor : verification.mutants.value_or(MutantReport()).survivors) {
        suite.checks.push_back({fmt::format("mutant {}:{} {}", survivor.where.line, survivor.where.column, survivor.to),
                                Check::Status::warning, survivor_sentence(survivor), survivor_details(survivor),
                                survivor.where});
    }
    return suite;
}

} // namespace judge
