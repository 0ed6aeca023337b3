#include "judge/web/render/views.hpp"

#include "judge/base/encoding.hpp"
#include "judge/base/text.hpp"
#include "judge/course/sentences.hpp"
#include "judge/web/render/links.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge::web {

std::string locale_of(const RequestContext& context, const Problem& problem) {
    const auto& texts = problem.statement.empty() ? problem.title : problem.statement;
    const auto wishes = to_lower(fmt::format("{},{},{}", context.query["lang"], context.request.cookie(locale_cookie),
                                             context.request.header("accept-language")));
    for (const auto wish : split(wishes, ',')) {
        const auto code = trim(wish.substr(0, wish.find(';')));
        const auto best = best_locale(texts, code);
        if (!code.empty() && (best.empty() ? "en" : best.substr(0, 2)) == code.substr(0, 2)) {
            return best;
        }
    }
    return best_locale(texts, "");
}

Fields schedule_fields(const service::ScheduledProblem& scheduled) {
    const auto now = store::now();
    const auto& schedule = scheduled.schedule;
    const auto& zone = scheduled.rules->plan.zone;
    const auto terms = schedule.kindest(now);
    return {{"opens", schedule.opens() > now ? zone.shown(schedule.opens()) : ""},
            {"held", schedule.is_held()},
            {"deadline", zone.shown(terms.due)},
            {"extended", terms.is_extended},
            {"past_deadline", terms.lateness(now).is_late()},
            {"late_rule", terms.due ? late_rule_text(terms.late) : ""},
            {"assignment_title", terms.assignment_title},
            {"assignment_path", assignment_path(terms.assignment_id)}};
}

Fields problem_head(const RequestContext& context, const service::ScheduledProblem& scheduled, const std::string& tab) {
    const auto& problem = scheduled.loaded->problem;
    const auto locale = locale_of(context, problem);
    const auto chosen = context.query["lang"];
    return schedule_fields(scheduled) +
           Fields{{"problem_id", problem.id},
                  {"encoded_id", percent_encoded(problem.id)},
                  {"problem_title", in_locale(problem.title, locale)},
                  {"problem_path", problem_path(problem.id)},
                  {"locale", locale.empty() ? "en" : replace_all(locale, "_", "-")},
                  {"keep_locale", chosen.empty() ? "" : "?lang=" + percent_encoded(chosen)},
                  {"on_" + tab, true},
                  {"only_own", context.classmates() == course::Classmates::hidden},
                  {"late_notice", late_notice(scheduled.schedule, store::now(), scheduled.rules->plan.zone,
                                              "Work that is handed in now")}};
}

Fields verdict_fields(std::optional<Verdict> verdict) {
    return {{"verdict", verdict ? code(*verdict) : ""}, {"verdict_name", verdict ? full_name(*verdict) : ""}};
}

bool fails_with_full_points(std::optional<Verdict> verdict, std::optional<double> score, double max_score) {
    return verdict && is_failure(*verdict) && max_score > 0 && score == round_score(max_score);
}

std::string score_text(std::optional<double> score) {
    return score ? format_score(*score) : "";
}

std::vector<Fields> role_options(course::Role chosen) {
    std::vector<Fields> options;
    options.reserve(course::all_roles.size());
    for (const auto role : course::all_roles) {
        options.push_back({{"role", name_of(role)}, {"selected", role == chosen}});
    }
    return options;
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
                    const course::Lateness& lateness, const service::Catalog& catalog, const Languages& languages) {
    const auto listing = catalog.find(entry.problem);
    const auto* problem = listing && listing->loaded ? &listing->loaded->problem : nullptr;
    const auto* language = languages.find(entry.language);
    const bool is_own = entry.user.id == context.user->id;
    const bool is_staff = context.may(course::Right::read_all_work);
    return verdict_fields(entry.verdict) + usage_fields(entry.cpu_ms, entry.memory_kib) +
           Fields{{"id", entry.id},
                  {"own", is_own},
                  {"may_open", is_own || is_staff},
                  {"author", is_own || context.classmates() == course::Classmates::named ? entry.user.shown_name()
                                                                                         : "A classmate"},
                  {"author_path", is_staff ? "/submissions?user=" + percent_encoded(entry.user.name) : ""},
                  {"entry_title",
                   problem != nullptr ? in_locale(problem->title, locale_of(context, *problem)) : entry.problem},
                  {"entry_path", problem_path(listing ? listing->id : entry.problem)},
                  {"language", language != nullptr ? language->name : entry.language},
                  {"submitted", context.zone().shown(entry.submitted, true)},
                  // Work that is not late after the deadline would tell of an extension.
                  {"late", (is_own || is_staff) && lateness.is_late()},
                  {"unscored_incomplete", !entry.score && entry.obstacle == store::Obstacle::incomplete},
                  {"rejudge_failed", entry.score && entry.obstacle},
                  {"outdated", is_outdated(entry, catalog)},
                  {"pending", entry.status != store::Status::done},
                  {"running", entry.status == store::Status::running},
                  {"fails_with_full_points", fails_with_full_points(entry.verdict, entry.score, entry.max_score)},
                  {"score", score_text(entry.score)},
                  {"max_score", format_score(entry.max_score)}};
}

bool matches_search(std::string_view text, std::string_view search) {
    const auto plain = [](std::string_view any) {
        auto letters = to_lower(without_accents(fold_case(composed(any))));
        for (const auto* quote : {"'", "‘", "’", "‚", "ʼ", "´", "`", "\"", "“", "”", "„", "«", "»"}) {
            letters = replace_all(letters, quote, "");
        }
        return replace_all(replace_all(letters, "–", "-"), "\u00a0", " ");
    };
    const auto folded = plain(text);
    const auto words = replace_all(plain(search), ",", " ");
    return std::ranges::all_of(split(words, ' '), [&](std::string_view word) { return contains(folded, word); });
}

bool matches_search(const store::User& user, std::string_view search) {
    return search.empty() || matches_search(user.name + " " + user.full_name, search);
}

} // namespace judge::web
