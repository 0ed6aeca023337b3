#include "judge/web/render/views.hpp"

#include "judge/base/encoding.hpp"
#include "judge/base/text.hpp"
#include "judge/service/local_time.hpp"
#include "judge/web/render/links.hpp"

#include <algorithm>
#include <array>
#include <fmt/core.h>

namespace judge::web {
namespace {

// In one group, of those that failed and of those that did not.
constexpr size_t most_tests_shown = 60;

// Marks the headings of an explanation, and the two sides of a difference.
std::vector<Fields> detail_lines(std::string_view details) {
    std::vector<Fields> lines;
    std::string_view section;
    for (const auto line : split_lines(details)) {
        const bool is_heading = !line.starts_with(' ') && line.ends_with(':');
        section = line.starts_with(' ') ? section : line;
        const bool compares = !line.starts_with(' ') || section.starts_with("First difference");
        const auto start = to_lower(trim(line).substr(0, 9));
        const auto* kind = is_heading                                   ? "heading"
                           : compares && start.starts_with("expected:") ? "expected"
                           : compares && start.starts_with("got:")      ? "got"
                                                                        : "plain";
        lines.push_back({{"line", line}, {"kind", kind}});
    }
    return lines;
}

Fields group_fields(const Result& result, const GroupResult& group) {
    std::vector<Fields> tests;
    std::array<size_t, 2> seen{};
    for (const auto& test : result.tests) {
        if (test.group == group.name && ++seen[is_failure(test.verdict) ? 1 : 0] <= most_tests_shown) {
            tests.push_back(
                Fields{{"test", test.name}, {"message", test.message}, {"details", details_text(test.details)}} +
                verdict_fields(test.verdict) + usage_fields(test.cpu_ms, test.memory_kib));
        }
    }
    const auto left_out = group.total - std::min(group.total, tests.size());
    const auto points = fmt::format("{} / {} points", format_score(group.score), format_score(group.max_score));
    return verdict_fields(group.verdict) + Fields{{"group", group.name},
                                                  {"hidden", !group.visible},
                                                  {"passed", group.passed},
                                                  {"total", group.total},
                                                  {"points", group.max_score > 0 ? points : ""},
                                                  {"left_out", left_out > 0 ? count_of(left_out, "test") : ""},
                                                  {"tests", std::move(tests)}};
}

} // namespace

std::string locale_of(const RequestContext& context, const Problem& problem) {
    const auto& texts = problem.statement.empty() ? problem.title : problem.statement;
    const auto wishes = to_lower(context.query["lang"] + "," + context.request.header("accept-language"));
    for (const auto wish : split(wishes, ',')) {
        const auto code = trim(wish.substr(0, wish.find(';')));
        const auto best = best_locale(texts, code);
        if (!code.empty() && (best.empty() ? "en" : best.substr(0, 2)) == code.substr(0, 2)) {
            return best;
        }
    }
    return best_locale(texts, "");
}

Fields problem_head(const RequestContext& context, const service::ScheduledProblem& scheduled, const std::string& tab) {
    const auto& problem = scheduled.loaded->problem;
    const auto locale = locale_of(context, problem);
    const auto& times = scheduled.times;
    const auto chosen = context.query["lang"];
    const bool is_late = times.is_late(store::now());
    return {{"problem_id", problem.id},
            {"encoded_id", percent_encoded(problem.id)},
            {"problem_title", in_locale(problem.title, locale)},
            {"problem_path", problem_path(problem.id)},
            {"locale", locale.empty() ? "en" : replace_all(locale, "_", "-")},
            {"keep_locale", chosen.empty() ? "" : "?lang=" + percent_encoded(chosen)},
            {"on_" + tab, true},
            {"opens", times.has_opened(store::now()) ? "" : service::shown_time(times.opens)},
            {"deadline", service::shown_time(times.deadline)},
            {"past_deadline", is_late},
            {"closed", is_late && times.refuses_late}};
}

Fields verdict_fields(std::optional<Verdict> verdict) {
    return {{"verdict", verdict ? code(*verdict) : ""}, {"verdict_name", verdict ? full_name(*verdict) : ""}};
}

Fields usage_fields(double cpu_ms, uint64_t memory_kib) {
    return {{"time", memory_kib > 0 ? fmt::format("{:.0f} ms", cpu_ms) : ""},
            {"memory", memory_kib > 0 ? fmt::format("{:.1f} MB", static_cast<double>(memory_kib) / 1024) : ""}};
}

Fields entry_fields(const RequestContext& context, const store::SubmissionSummary& entry,
                    const service::Catalog& catalog, const Languages& languages) {
    const auto listing = catalog.find(entry.problem);
    const auto* problem = listing && listing->loaded ? &listing->loaded->problem : nullptr;
    const auto* language = languages.find(entry.language);
    const bool is_own = entry.user.id == context.user->id;
    return verdict_fields(entry.verdict) + usage_fields(entry.cpu_ms, entry.memory_kib) +
           Fields{
               {"id", entry.id},
               {"own", is_own},
               {"may_open", is_own || context.is_instructor()},
               {"author", entry.user.shown_name()},
               {"author_path", context.is_instructor() ? "/submissions?user=" + percent_encoded(entry.user.name) : ""},
               {"entry_title",
                problem != nullptr ? in_locale(problem->title, locale_of(context, *problem)) : entry.problem},
               {"entry_path", problem_path(listing ? listing->id : entry.problem)},
               {"language", language != nullptr ? language->name : entry.language},
               {"submitted", service::shown_time(entry.submitted, true)},
               {"late", entry.is_late},
               {"pending", entry.status != store::Status::done},
               {"running", entry.status == store::Status::running},
               {"score", entry.score ? format_score(*entry.score) : ""},
               {"max_score", format_score(entry.max_score)}};
}

Fields result_fields(const Result& result) {
    std::vector<Fields> groups;
    for (const auto& group : result.groups) {
        if (result.verdict != Verdict::compile_error && result.verdict != Verdict::judge_error) {
            groups.push_back(group_fields(result, group));
        }
    }
    std::vector<Fields> counterexample;
    if (const auto& found = result.counterexample) {
        counterexample.push_back({{"input", found->input}, {"expected", found->expected}, {"actual", found->actual}});
    }
    const auto first = std::ranges::find(result.tests, result.verdict, &TestResult::verdict);
    const bool has_failing_test = is_failure(result.verdict) && first != result.tests.end();
    return {{"failing_test", has_failing_test ? first->name + (first->visible ? "" : " (hidden)") : ""},
            {"message", result.message},
            {"lines", detail_lines(details_text(result.details))},
            {"counterexample", std::move(counterexample)},
            {"groups", std::move(groups)},
            {"incomplete", !result.complete},
            {"time_scale", result.time_scale != 1 ? fmt::format("{}", result.time_scale) : ""}};
}

bool matches_search(std::string_view text, std::string_view search) {
    const auto folded = fold_case(text);
    const auto words = fold_case(search);
    return std::ranges::all_of(split(words, ' '), [&](std::string_view word) { return contains(folded, word); });
}

} // namespace judge::web
