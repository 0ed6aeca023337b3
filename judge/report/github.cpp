#include "judge/base/display.hpp"
#include "judge/base/files.hpp"
#include "judge/base/text.hpp"
#include "judge/report/checks.hpp"
#include "judge/report/escape.hpp"

#include <algorithm>
#include <cstdlib>
#include <fmt/format.h>
#include <fstream>
#include <set>

namespace judge {
namespace {

// GitHub drops the whole summary of a step that writes more than 1 MiB.
constexpr size_t most_summary_bytes = 900'000;
// Of a step's errors, and of its warnings, it shows only so many.
constexpr size_t most_annotations_of_a_kind = 10;

bool needs_pointing_out(const Check& check) {
    return check.status != Check::Status::passed && check.status != Check::Status::skipped;
}

std::string command_data(std::string_view text) {
    return replace_all(replace_all(printable(text), "%", "%25"), "\n", "%0A");
}

std::string command_property(std::string_view text) {
    return replace_all(replace_all(command_data(printable_line(text)), ":", "%3A"), ",", "%2C");
}

// An annotation finds its file by the path from the top of the repository.
std::string path_in_repository(const fs::path& file) {
    const char* workspace = std::getenv("GITHUB_WORKSPACE");
    const auto top = workspace != nullptr && *workspace != '\0' ? fs::absolute(workspace) : fs::current_path();
    const auto relative = fs::absolute(file).lexically_normal().lexically_relative(top);
    return relative.empty() || *relative.begin() == ".." ? file : relative;
}

std::string annotation(const CheckSuite& suite, const Check& check) {
    std::string place;
    if (!check.where.file.empty()) {
        place = fmt::format("file={},", command_property(path_in_repository(check.where.file)));
        place += check.where.line > 0 ? fmt::format("line={},", check.where.line) : "";
        place += check.where.line > 0 && check.where.column > 0 ? fmt::format("col={},", check.where.column) : "";
    }
    const auto text = check.message + "\n\n" + excerpt(check.details, 60, 3500);
    return fmt::format("::{} {}title={}::{}\n", check.status == Check::Status::warning ? "warning" : "error", place,
                       command_property(suite.name + ": " + check.name), command_data(trim(text)));
}

struct Candidate {
    const CheckSuite* suite;
    const Check* check;
    // How many of its suite come before it.
    size_t turn = 0;
    // An earlier one of its suite says the same of the same place.
    bool repeats = false;

    [[nodiscard]] bool is_warning() const { return check->status == Check::Status::warning; }
    [[nodiscard]] auto rank() const {
        return std::tuple(repeats, turn, check->status != Check::Status::error, check->where.line == 0);
    }
};

std::vector<Candidate> candidates_in(const std::vector<CheckSuite>& suites) {
    std::vector<Candidate> candidates;
    for (const auto& suite : suites) {
        std::set<std::tuple<std::string, size_t, std::string>> said;
        std::array<size_t, 2> turns{};
        for (const auto& check : suite.checks) {
            if (needs_pointing_out(check)) {
                const bool repeats = !said.emplace(check.where.file, check.where.line, check.message).second;
                auto& turn = turns[check.status == Check::Status::warning ? 1 : 0];
                candidates.push_back({&suite, &check, repeats ? turn : turn++, repeats});
            }
        }
    }
    return candidates;
}

// Each suite gets one before any gets a second. Then the judge's own faults come first, and then what has a line.
std::set<const Check*> worth_annotating(std::vector<Candidate> candidates) {
    std::ranges::stable_sort(candidates, {}, &Candidate::rank);
    std::set<const Check*> chosen;
    std::array<size_t, 2> counts{};
    for (const auto& candidate : candidates) {
        if (++counts[candidate.is_warning() ? 1 : 0] <= most_annotations_of_a_kind) {
            chosen.insert(candidate.check);
        }
    }
    return chosen;
}

std::string summary_row(const CheckSuite& suite) {
    const auto count = [&](Check::Status status) { return std::ranges::count(suite.checks, status, &Check::status); };
    const auto failed = count(Check::Status::failed) + count(Check::Status::error);
    const auto passed = count(Check::Status::passed) + count(Check::Status::warning);
    const auto* mark = passed > 0 ? "✅" : "➖";
    return fmt::format("| {} {} | {} | {} | {} |\n", failed > 0 ? "❌" : mark, markdown_text(suite.name), passed,
                       failed, count(Check::Status::skipped));
}

std::string summary_finding(const CheckSuite& suite, const Check& check) {
    auto text = fmt::format("\n### {} {}: {}\n\n{}\n", check.status == Check::Status::warning ? "⚠️" : "❌",
                            markdown_text(suite.name), markdown_text(check.name), markdown_text(check.message));
    return check.details.empty() ? text : text + "\n" + markdown_code_block(excerpt(check.details, 80, 8000));
}

} // namespace

std::string github_annotations(const std::vector<CheckSuite>& suites) {
    const auto candidates = candidates_in(suites);
    const auto chosen = worth_annotating(candidates);
    std::string lines;
    for (const auto& candidate : candidates) {
        lines += chosen.contains(candidate.check) ? annotation(*candidate.suite, *candidate.check) : "";
    }
    if (const size_t left_out = candidates.size() - chosen.size(); left_out > 0) {
        lines += fmt::format("::notice title=More findings::The job summary has {} more.\n", left_out);
    }
    return lines;
}

std::string github_summary(std::string_view title, const std::vector<CheckSuite>& suites) {
    auto markdown = fmt::format("## {}\n\n| | Passed | Failed | Skipped |\n|---|--:|--:|--:|\n", markdown_text(title));
    size_t left_out = 0;
    const auto add = [&](const std::string& part) {
        if (markdown.size() + part.size() > most_summary_bytes) {
            ++left_out;
        } else {
            markdown += part;
        }
    };
    for (const auto& suite : suites) {
        add(summary_row(suite));
    }
    for (const auto& suite : suites) {
        for (const auto& check : suite.checks) {
            if (needs_pointing_out(check)) {
                add(summary_finding(suite, check));
            }
        }
    }
    return left_out == 0 ? markdown : fmt::format("{}\n{} more did not fit here.\n", markdown, left_out);
}

void append_job_summary(std::string_view markdown) {
    const char* path = std::getenv("GITHUB_STEP_SUMMARY");
    if (path == nullptr || *path == '\0') {
        return;
    }
    std::ofstream file(path, std::ios::app | std::ios::binary);
    if (!(file << markdown << '\n' << std::flush)) {
        throw std::runtime_error(fmt::format("cannot write the job summary to {}", path));
    }
}

} // namespace judge
