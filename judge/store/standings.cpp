#include "judge/store/standings.hpp"

#include <fmt/format.h>

namespace judge::store {
namespace {

constexpr auto select_standings =
    "SELECT x.problem, x.user, x.attempts, x.fastest IS NOT NULL, b.id, b.verdict, b.score, t.id, t.verdict, t.score "
    "FROM standings x LEFT JOIN submissions b ON b.id = x.best LEFT JOIN submissions t ON t.id = x.best_in_time ";

Standing::Best best_in(Row& row) {
    return {row.integer(), verdict_with_code(row.text()), row.optional_real()};
}

Standing standing_in(Row& row) {
    return {row.text(), row.integer(), row.integer(), row.flag(), best_in(row), best_in(row)};
}

std::string refresh_sql(std::string_view whose) {
    return fmt::format(
        "INSERT OR REPLACE INTO standings SELECT ?1, user, count(*), "
        "({0} AND score IS NOT NULL {1}), "
        "({0} AND score IS NOT NULL "
        "AND submitted <= coalesce((SELECT deadline FROM timetable WHERE problem = ?1), submitted) {1}), "
        "({0} AND +verdict = 'AC' ORDER BY cpu_ms, memory_kib, id LIMIT 1) "
        "FROM submissions s WHERE problem = ?1 {2} GROUP BY user",
        "SELECT id FROM submissions WHERE problem = ?1 AND user = s.user",
        "ORDER BY score DESC, verdict = 'AC' DESC, id LIMIT 1", whose);
}

} // namespace

void refresh_standings(Connection& db, const std::string& problem, std::optional<int64_t> user) {
    if (user) {
        db.run(refresh_sql("AND user = ?2"), {problem, user});
    } else {
        db.run(refresh_sql(""), {problem});
    }
}

std::vector<Standing> Standings::all() const {
    return database_.all(select_standings, {}, standing_in);
}

std::map<std::string, Standing> Standings::of(const User& user) const {
    std::map<std::string, Standing> standings;
    for (const auto& standing :
         database_.all(select_standings + std::string("WHERE x.user = ?"), {user.id}, standing_in)) {
        standings[standing.problem] = standing;
    }
    return standings;
}

std::map<std::string, int64_t> Standings::count_students_who_solved() const {
    const auto rows = database_.all(
        "SELECT problem, count(fastest) FROM standings WHERE user NOT IN (SELECT id FROM users WHERE is_instructor) "
        "GROUP BY problem",
        {}, +[](Row& row) { return std::pair{row.text(), row.integer()}; });
    return {rows.begin(), rows.end()};
}

} // namespace judge::store
