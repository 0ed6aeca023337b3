#include "judge/store/timetable.hpp"

namespace judge::store {
namespace {

constexpr auto select_times = "SELECT problem, opens, deadline, refuses_late, first_seen FROM timetable ";

std::pair<std::string, course::ProblemTimes> times_in(Row& row) {
    return {row.text(),
            course::ProblemTimes{row.optional_integer(), row.optional_integer(), row.flag(), row.optional_integer()}};
}

} // namespace

course::ProblemTimes Timetable::of(const std::string& problem) const {
    const auto found = database_.one(select_times + std::string("WHERE problem = ?"), {problem}, times_in);
    return found ? found->second : course::ProblemTimes();
}

std::map<std::string, course::ProblemTimes> Timetable::all() const {
    const auto rows = database_.all(select_times, {}, times_in);
    return {rows.begin(), rows.end()};
}

void Timetable::set(const std::string& problem, const course::ProblemTimes& times,
                    const std::optional<Change>& change) {
    database_.write([&](Connection& db) {
        db.run("INSERT INTO timetable (problem, opens, deadline, refuses_late) VALUES (?1, ?2, ?3, ?4) "
               "ON CONFLICT DO UPDATE SET opens = ?2, deadline = ?3, refuses_late = ?4",
               {problem, times.opens, times.deadline, times.refuses_late});
        if (change) {
            record_change(db, *change);
        }
    });
}

// It writes nothing for a problem that it knows, so that a server can start on a full disk.
void Timetable::note_seen(const std::vector<SeenProblem>& problems) {
    database_.write([&](Connection& db) {
        for (const auto& [key, id] : problems) {
            db.run("INSERT INTO timetable (problem, id, first_seen) VALUES (?1, ?2, ?3) "
                   "ON CONFLICT DO UPDATE SET id = ?2, first_seen = coalesce(first_seen, ?3), is_dropped = 0 "
                   "WHERE id IS NOT ?2 OR is_dropped",
                   {key, id, now()});
        }
    });
}

void Timetable::drop(const std::string& problem, const Cause& cause) {
    database_.write([&](Connection& db) {
        db.run("UPDATE timetable SET is_dropped = 1 WHERE problem = ?", {problem});
        record_change(db, {Change::Kind::problem, cause, std::nullopt, "", problem,
                           "Dropped " + problem + " from the gradebook."});
    });
}

std::vector<SeenProblem> Timetable::seen() const {
    return database_.all(
        "SELECT problem, coalesce(id, problem) FROM timetable WHERE first_seen IS NOT NULL AND NOT is_dropped", {},
        +[](Row& row) { return SeenProblem{row.text(), row.text()}; });
}

} // namespace judge::store
