#pragma once

#include "judge/store/platforms.hpp"

#include <set>

namespace judge::store {

// A column of a platform's gradebook that is filled from one of our assignments.
struct PlatformColumn {
    int64_t id = 0;
    int64_t course = 0;
    // Its key.
    std::string assignment;
    // "" while it is still to be made.
    std::string url;
};

enum class Delivery {
    waiting,
    arrived,
    // The platform said no. It is asked again, but rarely.
    refused,
    // The platform has a later score that is not ours, which only an instructor may replace.
    superseded
};

// What one student's cell in one column should hold.
struct ColumnScore {
    int64_t column = 0;
    std::string subject;
    int64_t user = 0;
    federation::Score score;
};

struct QueuedScore {
    ColumnScore cell;
    Delivery state = Delivery::waiting;
    int64_t attempts = 0;
    std::string fault;
    // Of the maximum: the last score that is known to have arrived.
    std::optional<double> arrived_share;
};

// Scores on their way to the platforms. A cell has one row, which a newer score replaces, so an old one cannot follow
// a new one.
class ScoreQueue {
public:
    explicit ScoreQueue(Database& database) : database_(database) {}

    [[nodiscard]] std::vector<PlatformColumn> columns() const;
    // The column that a link's launch named.
    void note_launched_column(int64_t course, const std::string& assignment, const std::string& url);
    // Counts only where the assignment has no column in that course yet. With "", it asks for one to be made.
    void note_other_column(int64_t course, const std::string& assignment, const std::string& url);
    void remove_column(int64_t id);

    // Those whose grades may have changed since the last call, and 0 among them if anybody's may.
    std::set<int64_t> take_touched_users();
    // Queues those that differ from what their cell has. One without points matters only where a cell has any.
    void put(const std::vector<ColumnScore>& scores);

    // Both leave out those who are no longer students in the column's course. The first begins with those that have
    // failed least often, so that a new score never waits behind hopeless ones.
    [[nodiscard]] std::vector<QueuedScore> due(int64_t platform, int64_t most) const;
    [[nodiscard]] std::vector<QueuedScore> of_column(int64_t column) const;
    [[nodiscard]] int64_t count_undelivered() const;

    // How an attempt ended. Without a `next_attempt` there is none.
    void settle(const ColumnScore& cell, Delivery state, const std::string& fault, std::optional<Time> next_attempt);
    // Puts off all that are now queued for this column.
    void postpone(int64_t column, Time until);
    // Makes it count as changed just now, so that it replaces whatever the platform has.
    void renew(int64_t column, const std::string& subject);
    // Has all that wait or were refused tried now.
    void hurry();

private:
    Database& database_;
};

} // namespace judge::store
