#include "judge/store/standings.hpp"

#include "judge/base/json.hpp"

#include <fmt/format.h>

namespace judge::store {
namespace {

Standing::Best best_in(Row& row) {
    return {row.integer(), verdict_with_code(row.text()), row.optional_real(), row.real()};
}

std::map<std::string, Standing> standings_of(Connection& db, const User& user) {
    std::map<std::string, Standing> standings;
    db.each("SELECT x.problem, x.user, x.attempts, x.fastest IS NOT NULL, b.id, b.verdict, b.score, b.max_score, "
            "t.id, t.verdict, t.score, t.max_score FROM standings x LEFT JOIN submissions b ON b.id = x.best "
            "LEFT JOIN submissions t ON t.id = x.best_in_time WHERE x.user = ?",
            {user.id}, [&](Row& row) {
                const Standing standing{row.text(), row.integer(), row.integer(),
                                        row.flag(), best_in(row),  best_in(row)};
                standings.emplace(standing.problem, standing);
            });
    return standings;
}

// Of the submissions s that meet the condition.
std::map<std::string, Unsettled> count_unsettled(Connection& db, const Versions& versions, const std::string& condition,
                                                 const Parameters& parameters) {
    std::map<std::string, Unsettled> by_problem;
    db.each("SELECT s.problem, j.id IS NOT NULL, s.score IS NOT NULL, s.obstacle, s.version "
            "FROM submissions s LEFT JOIN jobs j ON j.submission = s.id WHERE " +
                condition,
            parameters, [&](Row& row) {
                const auto problem = row.text();
                auto& counts = by_problem[problem];
                counts.waiting += row.integer();
                const bool has_score = row.flag();
                if (const auto obstacle = obstacle_named(row.text())) {
                    ++(has_score                          ? counts.failed_rejudges
                       : obstacle == Obstacle::incomplete ? counts.incomplete
                                                          : counts.judge_errors);
                }
                const auto present = versions.find(problem);
                counts.outdated += has_score && present != versions.end() && present->second != row.text() ? 1 : 0;
            });
    return by_problem;
}

// These follow an index each, so that their cost does not grow with a user's history.
constexpr auto own_submissions = "SELECT id FROM submissions WHERE problem = x.problem AND user = x.user";
constexpr auto best_first = "ORDER BY score DESC, verdict = 'AC' DESC, id LIMIT 1";
constexpr auto is_in_time =
    "submitted <= coalesce((SELECT deadline FROM timetable WHERE problem = x.problem), submitted)";

// ?2 says whether the best that came in time may have changed. Finding it means passing all late ones that are better.
std::string refresh_sql(std::string_view condition) {
    return fmt::format("UPDATE standings AS x SET best = ({0} AND score IS NOT NULL {1}), "
                       "best_in_time = iif(?2, ({0} AND score IS NOT NULL AND {2} {1}), best_in_time), "
                       "fastest = ({0} AND verdict = 'AC' ORDER BY cpu_ms, memory_kib, id LIMIT 1) WHERE {3}",
                       own_submissions, best_first, is_in_time, condition);
}

} // namespace

void count_attempt(Connection& db, const std::string& problem, int64_t user) {
    db.run("INSERT INTO standings (problem, user, attempts) VALUES (?, ?, 1) "
           "ON CONFLICT DO UPDATE SET attempts = attempts + 1",
           {problem, user});
}

void refresh_standing(Connection& db, int64_t submission) {
    const auto came_in_time =
        db.integer(fmt::format("SELECT {} FROM submissions x WHERE id = ?", is_in_time), {submission});
    db.run(refresh_sql("(problem, user) = (SELECT problem, user FROM submissions WHERE id = ?1)"),
           {submission, came_in_time});
}

void refresh_standings(Connection& db, const std::string& problem) {
    db.run("INSERT OR REPLACE INTO standings (problem, user, attempts) "
           "SELECT problem, user, count(*) FROM submissions WHERE problem = ? GROUP BY user",
           {problem});
    db.run(refresh_sql("problem = ?1"), {problem, true});
}

std::map<std::string, Standing> Standings::of(const User& user) const {
    std::map<std::string, Standing> standings;
    database_.read([&](Connection& db) { standings = standings_of(db, user); });
    return standings;
}

std::map<std::string, Standing> Standings::of(const User& user, const Versions& versions) const {
    std::map<std::string, Standing> standings;
    database_.read([&](Connection& db) {
        standings = standings_of(db, user);
        for (const auto& [problem, counts] : count_unsettled(db, versions, "s.user = ?", {user.id})) {
            standings[problem].unsettled = counts;
        }
    });
    return standings;
}

std::map<std::string, Unsettled> Standings::unsettled(const Versions& versions, Whose whose) const {
    const auto pairs = Json::array(versions, [](const auto& one) { return Json::strings({one.first, one.second}); });
    // An index finds what is less and what is greater, but not what differs.
    const auto condition = fmt::format(
        "s.id IN (SELECT submission FROM jobs UNION ALL SELECT id FROM submissions WHERE obstacle IS NOT NULL "
        "UNION ALL {0} < json_extract(v.value, '$[1]') UNION ALL {0} > json_extract(v.value, '$[1]')) "
        "AND (?2 OR s.user NOT IN (SELECT id FROM users WHERE is_instructor))",
        "SELECT o.id FROM json_each(?1) v CROSS JOIN submissions o "
        "WHERE o.score IS NOT NULL AND o.problem = json_extract(v.value, '$[0]') AND o.version");
    std::map<std::string, Unsettled> counts;
    database_.read([&](Connection& db) {
        counts = count_unsettled(db, versions, condition, {pairs.compact(), whose == Whose::everyone});
    });
    return counts;
}

std::map<std::string, int64_t> Standings::count_students_who_solved() const {
    const auto rows = database_.all(
        "SELECT problem, count(fastest) FROM standings WHERE user NOT IN (SELECT id FROM users WHERE is_instructor) "
        "GROUP BY problem",
        {}, +[](Row& row) { return std::pair{row.text(), row.integer()}; });
    return {rows.begin(), rows.end()};
}

bool Standings::has_work(const std::string& problem, Whose whose) const {
    return *database_.one(
               "SELECT EXISTS (SELECT 1 FROM standings CROSS JOIN users ON id = user WHERE problem = ? AND (? OR NOT "
               "is_instructor))",
               {problem, whose == Whose::everyone}, +[](Row& row) { return row.integer(); }) != 0;
}

} // namespace judge::store
