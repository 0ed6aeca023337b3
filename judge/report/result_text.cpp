#include "judge/report/result_text.hpp"

#include "judge/base/text.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

constexpr size_t most_other_failures = 5;

std::string group_table(const Result& result, const Style& style) {
    std::vector<std::vector<std::string>> rows;
    for (const auto& group : result.groups) {
        double cpu_ms = 0;
        uint64_t memory_kib = 0;
        for (const auto& test : result.tests) {
            cpu_ms = std::max(cpu_ms, test.group == group.name ? test.cpu_ms : 0);
            memory_kib = std::max(memory_kib, test.group == group.name ? test.memory_kib : 0);
        }
        rows.push_back(
            {group.name, style.as(group.verdict, code(group.verdict)),
             fmt::format("{}/{} passed", group.passed, group.total),
             group.max_score > 0 ? fmt::format("{}/{} points", format_score(group.score), format_score(group.max_score))
                                 : "",
             style.dim(memory_kib > 0 ? fmt::format("{:.0f} ms", cpu_ms) : ""),
             style.dim(memory_kib > 0 ? fmt::format("{:.1f} MB", static_cast<double>(memory_kib) / 1024) : "")});
    }
    return format_table(rows, "llrrrr", "  ");
}

// The first failure of each kind in each group, after the one that is shown in full.
std::string other_failures(const Result& result, const TestResult& first, const Style& style) {
    std::vector<const TestResult*> kinds{&first};
    std::vector<std::vector<std::string>> rows;
    for (const auto& test : result.tests) {
        const auto is_alike = [&](const TestResult* shown) {
            return shown->group == test.group && shown->verdict == test.verdict;
        };
        if (test.verdict != Verdict::accepted && rows.size() < most_other_failures &&
            std::ranges::none_of(kinds, is_alike)) {
            kinds.push_back(&test);
            rows.push_back({test.name, style.as(test.verdict, code(test.verdict)), test.message});
        }
    }
    return rows.empty() ? "" : "\n" + style.bold("Also") + "\n" + format_table(rows, "lll", "  ");
}

std::string labelled(std::string_view label, std::string_view text) {
    if (split_lines(text).size() > 1) {
        return fmt::format("  {}:\n{}", label, indented(text, "    "));
    }
    return fmt::format("  {:<10}{}\n", std::string(label) + ":", trim(text).empty() ? "(nothing)" : trim_end(text));
}

} // namespace

std::string result_headline(const Result& result, const Style& style) {
    const auto verdict =
        style.as(result.verdict, fmt::format("{} ({})", full_name(result.verdict), code(result.verdict)));
    if (result.score == 0 && result.max_score == 0) {
        return fmt::format("{}: {}", result.problem, style.bold(verdict));
    }
    const auto points =
        result.score ? fmt::format("{} of {} points", format_score(*result.score), format_score(result.max_score))
                     : "no score";
    const auto example = std::ranges::find(result.groups, std::string("examples"), &GroupResult::name);
    if (result.score == result.max_score && example != result.groups.end() && is_failure(example->verdict) &&
        is_failure(result.verdict)) {
        return fmt::format("{}: {} on an example, though the other tests earn {}", result.problem, style.bold(verdict),
                           points);
    }
    return fmt::format("{}: {}, {}", result.problem, style.bold(verdict), points);
}

std::string result_text(const Result& result, const Style& style) {
    auto text = result_headline(result, style) + "\n";
    if (result.start) {
        text += start_text(*result.start) + "\n";
    }
    if (result.verdict != Verdict::compile_error && result.verdict != Verdict::judge_error) {
        text += "\n" + group_table(result, style);
    }
    const auto first = std::ranges::find(result.tests, result.verdict, &TestResult::verdict);
    const bool has_failing_test = is_failure(result.verdict) && first != result.tests.end();
    text += "\n";
    if (has_failing_test) {
        text += style.bold(fmt::format("Test {}{}", first->name, first->visible ? "" : " (hidden)")) + ": ";
    }
    text += result.message + "\n";
    if (!result.details.empty()) {
        text += "\n" + indented(details_text(result.details));
    }
    if (const auto& found = result.counterexample) {
        text += "\n" + style.bold("A case that goes wrong") + "\n" + labelled("Input", found->input) +
                labelled("Expected", found->expected) + labelled("Got", found->actual);
    }
    if (has_failing_test) {
        text += other_failures(result, *first, style);
    }
    if (!result.complete) {
        text += "\nThis result is incomplete: tests that need the reference solution were skipped, and earn nothing "
                "here.\n";
    }
    if (result.time_scale != 1) {
        text += fmt::format("\nThe time limits were multiplied by {}.\n", result.time_scale);
    }
    return text;
}

} // namespace judge
