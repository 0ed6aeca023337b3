#include "judge/store/standings.hpp"

#include "judge/base/json.hpp"

#include <fmt/format.h>

namespace judge::store {
namespace {

// `source` names the submissions s, with any condition in `rest`.
Attempts read_attempts(Database& database, const std::string& source, const std::string& rest,
                       const Parameters& parameters, const IsOutdated& is_outdated) {
    Attempts attempts;
    const auto add = [&](Row& row) {
        const auto problem = row.text();
        course::Attempt attempt{row.integer(), row.integer(), verdict_with_code(row.text()), row.optional_real(),
                                row.real()};
        if (row.flag()) {
            attempt.doubts.insert(course::Doubt::waiting);
        }
        if (const auto obstacle = obstacle_named(row.text())) {
            attempt.doubts.insert(attempt.score                      ? course::Doubt::rejudge_failed
                                  : obstacle == Obstacle::incomplete ? course::Doubt::incomplete
                                                                     : course::Doubt::judge_error);
        }
        if (attempt.score && is_outdated(problem, row.text())) {
            attempt.doubts.insert(course::Doubt::outdated);
        }
        attempts[problem].push_back(std::move(attempt));
    };
    database.read([&](Connection& db) {
        db.each("SELECT s.problem, s.id, s.submitted, s.verdict, s.score, s.max_score, j.id IS NOT NULL, s.obstacle, "
                "s.version FROM " +
                    source + " LEFT JOIN jobs j ON j.submission = s.id WHERE " + rest + " ORDER BY s.id",
                parameters, add);
    });
    return attempts;
}

} // namespace

void count_attempt(Connection& db, const std::string& problem, int64_t user) {
    db.run("INSERT INTO standings (problem, user, attempts) VALUES (?, ?, 1) "
           "ON CONFLICT DO UPDATE SET attempts = attempts + 1",
           {problem, user});
}

// Each choice follows an index, so that its cost does not grow with a user's history.
void refresh_standing(Connection& db, int64_t submission) {
    db.run(fmt::format("UPDATE standings AS x SET best = ({0} AND score IS NOT NULL ORDER BY score DESC, verdict = "
                       "'AC' DESC, id LIMIT 1), "
                       "fastest = ({0} AND verdict = 'AC' ORDER BY cpu_ms, memory_kib, id LIMIT 1) "
                       "WHERE (problem, user) = (SELECT problem, user FROM submissions WHERE id = ?)",
                       "SELECT id FROM submissions WHERE problem = x.problem AND user = x.user"),
           {submission});
}

std::map<std::string, Standing> Standings::of(const User& user) const {
    const auto rows = database_.all(
        "SELECT x.problem, x.attempts, x.fastest IS NOT NULL, b.score FROM standings x "
        "LEFT JOIN submissions b ON b.id = x.best WHERE x.user = ?",
        {user.id},
        +[](Row& row) { return std::pair{row.text(), Standing{row.integer(), row.flag(), row.optional_real()}}; });
    return {rows.begin(), rows.end()};
}

Attempts Standings::attempts_of(const User& user, const IsOutdated& is_outdated) const {
    return read_attempts(database_, "submissions s", "s.user = ?", {user.id}, is_outdated);
}

Attempts Standings::attempts_of(const User& user, const IsOutdated& is_outdated,
                                const std::vector<std::string>& problems) const {
    return read_attempts(
        database_, "json_each(?) p CROSS JOIN submissions s INDEXED BY submissions_by_problem_and_user",
        "s.problem = p.value AND s.user = ?", {Json::strings(problems).compact(), user.id}, is_outdated);
}

std::map<int64_t, Time> Standings::latest_work(const std::vector<std::string>& problems) const {
    const auto rows = database_.all(
        "SELECT x.user, max((SELECT submitted FROM submissions WHERE problem = x.problem AND user = x.user ORDER BY id "
        "DESC LIMIT 1)) "
        "FROM json_each(?) p CROSS JOIN standings x ON x.problem = p.value GROUP BY x.user",
        {Json::strings(problems).compact()}, +[](Row& row) { return std::pair{row.integer(), row.integer()}; });
    return {rows.begin(), rows.end()};
}

std::map<std::string, Unsettled> Standings::unsettled(const Versions& versions, Whose whose) const {
    const auto pairs = Json::array(versions, [](const auto& one) { return Json::strings({one.first, one.second}); });
    // An index finds what is less and what is greater, but not what differs.
    const auto condition = fmt::format(
        "s.id IN (SELECT submission FROM jobs UNION ALL SELECT id FROM submissions WHERE obstacle IS NOT NULL "
        "UNION ALL {0} < json_extract(v.value, '$[1]') UNION ALL {0} > json_extract(v.value, '$[1]')) "
        "AND (?2 OR s.user NOT IN (SELECT id FROM users WHERE role != 'student'))",
        "SELECT o.id FROM json_each(?1) v CROSS JOIN submissions o "
        "WHERE o.score IS NOT NULL AND o.problem = json_extract(v.value, '$[0]') AND o.version");
    const auto is_outdated = [&](const std::string& problem, const std::string& version) {
        const auto present = versions.find(problem);
        return present != versions.end() && present->second != version;
    };
    std::map<std::string, Unsettled> counts;
    for (const auto& [problem, attempts] : read_attempts(database_, "submissions s", condition,
                                                         {pairs.compact(), whose == Whose::everyone}, is_outdated)) {
        for (const auto& attempt : attempts) {
            for (const auto doubt : attempt.doubts) {
                ++counts[problem][doubt];
            }
        }
    }
    return counts;
}

std::map<std::string, int64_t> Standings::count_students_who_solved() const {
    const auto rows = database_.all(
        "SELECT problem, count(fastest) FROM standings WHERE user NOT IN (SELECT id FROM users WHERE role != "
        "'student') "
        "GROUP BY problem",
        {}, +[](Row& row) { return std::pair{row.text(), row.integer()}; });
    return {rows.begin(), rows.end()};
}

bool Standings::has_work(const std::string& problem, Whose whose) const {
    return *database_.one(
               "SELECT EXISTS (SELECT 1 FROM standings CROSS JOIN users ON id = user WHERE problem = ? AND (? OR role "
               "= 'student'))",
               {problem, whose == Whose::everyone}, +[](Row& row) { return row.integer(); }) != 0;
}

} // namespace judge::store
