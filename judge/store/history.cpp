#include "judge/store/history.hpp"

#include "judge/base/json.hpp"

#include <algorithm>
#include <array>

namespace judge::store {
namespace {

constexpr std::array<std::string_view, 7> kind_names{"mark",    "comment", "extension",  "release",
                                                     "rejudge", "problem", "course_file"};

std::optional<User> optional_user_in(Row& row) {
    auto user = user_in(row);
    return user.id == 0 ? std::nullopt : std::optional(std::move(user));
}

RecordedChange recorded_change_in(Row& row) {
    return {
        .id = row.integer(),
        .time = row.integer(),
        .change = {.kind = static_cast<Change::Kind>(std::ranges::find(kind_names, row.text()) - kind_names.begin()),
                   .cause = {row.optional_integer(), row.text()},
                   .student = row.optional_integer(),
                   .assignment = row.text(),
                   .problem = row.text(),
                   .what = row.text()},
        .author = optional_user_in(row),
        .student = optional_user_in(row)};
}

} // namespace

std::vector<RecordedChange> History::list(const HistoryFilter& filter) const {
    std::string sql =
        "SELECT h.id, time, kind, author, why, student, assignment, problem, what, "
        "a.id, a.name, a.full_name, a.role, a.is_disabled, s.id, s.name, s.full_name, s.role, s.is_disabled "
        "FROM history h LEFT JOIN users a ON a.id = author LEFT JOIN users s ON s.id = student WHERE h.id < ?";
    Parameters parameters{filter.before.value_or(INT64_MAX)};
    const bool is_by_student = filter.student.has_value();
    if (is_by_student) {
        sql += " AND (student = ? OR student IS NULL)";
        parameters.emplace_back(filter.student);
    }
    const auto problems = Json::strings(filter.problems).compact();
    if (filter.assignment) {
        // The + keeps SQLite from indexes that would be the worse choice.
        sql += is_by_student ? " AND (+assignment = ? OR +problem IN (SELECT value FROM json_each(?)))"
                             : " AND (assignment = ? OR problem IN (SELECT value FROM json_each(?)))";
        parameters.insert(parameters.end(), {Parameter(*filter.assignment), Parameter(problems)});
    }
    parameters.emplace_back(filter.limit);
    return database_.all(sql + " ORDER BY h.id DESC LIMIT ?", parameters, recorded_change_in);
}

int64_t record_change(Connection& db, const Change& change) {
    return db.integer("INSERT INTO history (time, kind, author, student, assignment, problem, what, why) "
                      "VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
                      {now(), kind_names.at(static_cast<size_t>(change.kind)), change.cause.author, change.student,
                       change.assignment, change.problem, change.what, change.cause.reason});
}

} // namespace judge::store
