#include "judge/web/render/views.hpp"

#include "judge/base/encoding.hpp"
#include "judge/base/text.hpp"
#include "judge/service/local_time.hpp"
#include "judge/web/render/links.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge::web {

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

std::string score_text(std::optional<double> score) {
    return score ? format_score(*score) : "";
}

Fields usage_fields(double cpu_ms, uint64_t memory_kib) {
    return {{"time", memory_kib > 0 ? fmt::format("{:.0f} ms", cpu_ms) : ""},
            {"memory", memory_kib > 0 ? fmt::format("{:.1f} MB", static_cast<double>(memory_kib) / 1024) : ""}};
}

bool is_outdated(const store::SubmissionSummary& entry, const service::Catalog& catalog) {
    const auto listing = entry.score ? catalog.find(entry.problem) : std::nullopt;
    return listing && listing->loaded && listing->present_version() != entry.version;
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
               {"unscored_incomplete", !entry.score && entry.obstacle == store::Obstacle::incomplete},
               {"rejudge_failed", entry.score && entry.obstacle},
               {"outdated", is_outdated(entry, catalog)},
               {"pending", entry.status != store::Status::done},
               {"running", entry.status == store::Status::running},
               {"score", score_text(entry.score)},
               {"max_score", format_score(entry.max_score)}};
}

bool matches_search(std::string_view text, std::string_view search) {
    const auto folded = fold_case(text);
    const auto words = fold_case(search);
    return std::ranges::all_of(split(words, ' '), [&](std::string_view word) { return contains(folded, word); });
}

} // namespace judge::web
