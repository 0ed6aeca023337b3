#pragma once

#include "judge/report/templates.hpp"
#include "judge/service/visibility.hpp"
#include "judge/web/request_context.hpp"

// The fields of the parts that several pages share.
namespace judge::web {

// It holds the last ?lang.
constexpr auto locale_cookie = "judge-lang";

// The language of the statement that this visitor gets: by ?lang, the cookie, or else the browser's wishes.
std::string locale_of(const RequestContext& context, const Problem& problem);

// For parts/problem-head. `tab` is statement, submissions or best.
Fields problem_head(const RequestContext& context, const service::ScheduledProblem& scheduled, const std::string& tab);

// For parts/verdict.
Fields verdict_fields(std::optional<Verdict> verdict);
// A row of parts/submissions. It has a link only for those who may open it, and a name only for those who may know it.
Fields entry_fields(const RequestContext& context, const store::SubmissionSummary& entry,
                    const course::Lateness& lateness, const service::Catalog& catalog, const Languages& languages);

// Whether its score is for another version of the problem than the one that is served.
bool is_outdated(const store::SubmissionSummary& entry, const service::Catalog& catalog);

// "" for none.
// Only tests that earn no points have failed, such as the examples. A page that shows such a score has to say so.
bool fails_with_full_points(std::optional<Verdict> verdict, std::optional<double> score, double max_score);
std::string score_text(std::optional<double> score);

// For parts/roles.
std::vector<Fields> role_options(course::Role chosen);
// "12 ms" and "8.1 MB".
Fields usage_fields(double cpu_ms, uint64_t memory_kib);

// Whether every word of the search occurs in the text, in any letter case and with or without accents and quotes.
bool matches_search(std::string_view text, std::string_view search);
// By either of their names.
bool matches_search(const store::User& user, std::string_view search);

// The deadline that holds for a problem now, and when it opens if it has not.
Fields schedule_fields(const service::ScheduledProblem& scheduled);

} // namespace judge::web
