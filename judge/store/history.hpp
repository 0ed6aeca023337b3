#pragma once

#include "judge/store/accounts.hpp"

namespace judge::store {

// Who makes a change, and why.
struct Cause {
    std::optional<int64_t> author;
    std::string reason;
};

// Something that was done, and may have changed a grade.
struct Change {
    enum class Kind { mark, comment, extension, release, rejudge, problem, course_file };

    Kind kind = Kind::mark;
    Cause cause;
    // What it is about. Each may be absent.
    std::optional<int64_t> student;
    std::string assignment;
    std::string problem;
    // A sentence.
    std::string what;
};

struct RecordedChange {
    // A later change has a higher one.
    int64_t id = 0;
    Time time = 0;
    Change change;
    // Absent too where the account has been deleted.
    std::optional<User> author;
    std::optional<User> student;
};

struct HistoryFilter {
    // Changes to this student's grades, and those that touch everybody's.
    std::optional<int64_t> student;
    // Changes to this assignment, or to one of these problems.
    std::optional<std::string> assignment;
    std::vector<std::string> problems;
    // Only ids below this one: the next page.
    std::optional<int64_t> before;
    int64_t limit = 100;
};

class History {
public:
    explicit History(Database& database) : database_(database) {}

    // The latest first.
    [[nodiscard]] std::vector<RecordedChange> list(const HistoryFilter& filter) const;

private:
    Database& database_;
};

// Belongs in the transaction that makes the change. Gives its id.
int64_t record_change(Connection& db, const Change& change);

} // namespace judge::store
