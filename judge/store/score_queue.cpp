#include "judge/store/score_queue.hpp"

#include "judge/store/identities.hpp"

#include <algorithm>
#include <array>
#include <fmt/format.h>

namespace judge::store {
namespace {

constexpr std::array<std::string_view, 4> delivery_names{"waiting", "arrived", "refused", "superseded"};

constexpr auto scores_of_members = "scores s JOIN grade_columns g ON g.id = grade_column JOIN memberships m "
                                   "ON m.course = g.course AND m.subject = s.subject AND m.role = 'student'";

// The time for a new score in a cell that has had one, where ?1 is now. Moodle compares it, in whole seconds, with the
// time at which the last one arrived. A score is not sent before its time, so one that lies ahead is still unused.
constexpr auto next_stamp = "max(?1, iif(changed > ?1, changed, (max(changed, last_attempt) / 1000 + 1) * 1000))";

std::string as_new_score() {
    return fmt::format("changed = {0}, next_attempt = {0}, state = 'waiting', attempts = 0", next_stamp);
}

std::string select_scores(std::string_view rest) {
    return fmt::format("SELECT grade_column, s.subject, user, points, maximum, changed, submitted, state, attempts, "
                       "fault, arrived_share FROM {} WHERE {}",
                       scores_of_members, rest);
}

QueuedScore queued_score_in(Row& row) {
    return {.cell = {row.integer(),
                     row.text(),
                     row.integer(),
                     {row.optional_integer(), row.integer(), row.integer(), row.optional_integer()}},
            .state = static_cast<Delivery>(std::ranges::find(delivery_names, row.text()) - delivery_names.begin()),
            .attempts = row.integer(),
            .fault = row.text(),
            .arrived_share = row.optional_real()};
}

int64_t first_integer(Row& row) {
    return row.integer();
}

} // namespace

std::vector<PlatformColumn> ScoreQueue::columns() const {
    return database_.all(
        "SELECT id, course, assignment, url FROM grade_columns ORDER BY id", {},
        +[](Row& row) { return PlatformColumn{row.integer(), row.integer(), row.text(), row.text()}; });
}

void ScoreQueue::note_launched_column(int64_t course, const std::string& assignment, const std::string& url) {
    const Parameters column{course, assignment, url};
    if (database_.one("SELECT 1 FROM grade_columns WHERE course = ? AND assignment = ? AND url = ? AND is_from_launch",
                      column, first_integer)) {
        return;
    }
    database_.write([&](Connection& db) {
        db.run(
            "DELETE FROM grade_columns WHERE course = ?1 AND assignment = ?2 AND url IS NOT ?3 AND NOT is_from_launch",
            column);
        // A link that now names another assignment keeps its scores, so that they are replaced or taken back.
        db.run("INSERT INTO grade_columns VALUES (NULL, ?1, ?2, ?3, 1) "
               "ON CONFLICT DO UPDATE SET assignment = ?2, is_from_launch = 1",
               column);
        touch_user(db, 0);
    });
}

void ScoreQueue::note_other_column(int64_t course, const std::string& assignment, const std::string& url) {
    database_.write([&](Connection& db) {
        const Parameters column{course, assignment, url};
        if (db.run("UPDATE OR IGNORE grade_columns SET url = ?3 WHERE course = ?1 AND assignment = ?2 AND url IS NULL "
                   "AND ?3 != ''",
                   column) > 0 ||
            db.run("INSERT OR IGNORE INTO grade_columns SELECT NULL, ?1, ?2, nullif(?3, ''), 0 WHERE NOT EXISTS "
                   "(SELECT 1 FROM grade_columns WHERE course = ?1 AND assignment = ?2)",
                   column) > 0) {
            touch_user(db, 0);
            db.run("UPDATE platform_courses SET sync_due = 0 WHERE id = ? AND ?", {course, url.empty()});
        }
    });
}

void ScoreQueue::remove_column(int64_t id) {
    database_.write([&](Connection& db) { db.run("DELETE FROM grade_columns WHERE id = ?", {id}); });
}

std::set<int64_t> ScoreQueue::take_touched_users() {
    std::set<int64_t> users;
    if (database_.one("SELECT 1 FROM touched_users LIMIT 1", {}, first_integer)) {
        database_.write(
            [&](Connection& db) {
                db.each("DELETE FROM touched_users RETURNING user", {}, [&](Row& row) { users.insert(row.integer()); });
            },
            Database::Durability::unsynced);
    }
    return users;
}

void ScoreQueue::put(const std::vector<ColumnScore>& scores) {
    if (scores.empty()) {
        return;
    }
    database_.write([&](Connection& db) {
        for (const auto& [column, subject, user, score] : scores) {
            const Parameters cell{now(), column, subject, user, score.points, score.maximum, score.submitted};
            db.run(fmt::format("UPDATE scores SET user = ?4, points = ?5, maximum = ?6, submitted = ?7, {} "
                               "WHERE grade_column = ?2 AND subject = ?3 "
                               "AND (points IS NOT ?5 OR (?5 IS NOT NULL AND maximum != ?6))",
                               as_new_score()),
                   cell);
            // The column or the user may have been removed meanwhile.
            db.run("INSERT OR IGNORE INTO scores (grade_column, subject, user, points, maximum, submitted, changed, "
                   "next_attempt, state) SELECT g.id, ?3, u.id, ?5, ?6, ?7, ?1, ?1, 'waiting' "
                   "FROM grade_columns g, users u WHERE g.id = ?2 AND u.id = ?4 AND ?5 IS NOT NULL",
                   cell);
        }
    });
}

std::vector<QueuedScore> ScoreQueue::due(int64_t platform, int64_t most) const {
    return database_.all(select_scores("next_attempt <= ? AND url IS NOT NULL AND g.course IN "
                                       "(SELECT id FROM platform_courses WHERE platform = ?) "
                                       "ORDER BY attempts, next_attempt LIMIT ?"),
                         {now(), platform, most}, queued_score_in);
}

std::vector<QueuedScore> ScoreQueue::of_column(int64_t column) const {
    return database_.all(select_scores("grade_column = ?"), {column}, queued_score_in);
}

int64_t ScoreQueue::count_undelivered() const {
    return database_
        .one(fmt::format("SELECT count(*) FROM {} WHERE state != 'arrived' AND (fault != '' OR changed < ?)",
                         scores_of_members),
             {now() - course::one_minute}, first_integer)
        .value();
}

void ScoreQueue::settle(const ColumnScore& cell, Delivery state, const std::string& fault,
                        std::optional<Time> next_attempt) {
    // Were this lost, the score would only be sent once more.
    database_.write(
        [&](Connection& db) {
            db.run(
                "UPDATE scores SET state = ?1, fault = ?2, next_attempt = ?3, last_attempt = ?4, "
                "attempts = attempts + 1, arrived_share = iif(?1 = 'arrived', 1.0 * points / maximum, arrived_share) "
                "WHERE grade_column = ?5 AND subject = ?6 AND changed = ?7",
                {delivery_names.at(static_cast<size_t>(state)), fault, next_attempt, now(), cell.column, cell.subject,
                 cell.score.changed});
        },
        Database::Durability::unsynced);
}

void ScoreQueue::postpone(int64_t column, Time until) {
    database_.write(
        [&](Connection& db) {
            db.run("UPDATE scores SET next_attempt = ?2 WHERE grade_column = ?1 AND next_attempt < ?2",
                   {column, until});
        },
        Database::Durability::unsynced);
}

void ScoreQueue::renew(int64_t column, const std::string& subject) {
    database_.write([&](Connection& db) {
        db.run(fmt::format("UPDATE scores SET {} WHERE grade_column = ?2 AND subject = ?3", as_new_score()),
               {now(), column, subject});
    });
}

void ScoreQueue::hurry() {
    database_.write(
        [](Connection& db) { db.run("UPDATE scores SET next_attempt = changed WHERE next_attempt IS NOT NULL"); });
}

} // namespace judge::store
