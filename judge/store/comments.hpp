#pragma once

#include "judge/store/history.hpp"

// Assignments are named by their keys.
namespace judge::store {

struct Comment {
    int64_t id = 0;
    int64_t submission = 0;
    // Both count from 1, and are 0 for a comment on the whole submission.
    int64_t file = 0;
    int64_t line = 0;
    std::string text;
    // Empty where the account has been deleted.
    std::string author;
};

// What markers say of lines of source. Each comment stands alone, so two markers never overwrite each other's.
class Comments {
public:
    explicit Comments(Database& database) : database_(database) {}

    // Both give the earliest first.
    [[nodiscard]] std::vector<Comment> of(const User& student, const std::string& assignment) const;
    // Those of any assignment whose marks are released.
    [[nodiscard]] std::vector<Comment> released_on(int64_t submission) const;
    // The texts that were used most, on lines or with marks, in the order of their first use on a line.
    [[nodiscard]] std::vector<std::string> most_used(const std::string& assignment, int64_t limit) const;

    // All of them or none. Gives how many were new: one that stands in that place already is left out.
    size_t add(const std::string& assignment, const std::vector<Comment>& comments, const User& author);
    // Does nothing unless it is one of this student's in this assignment. The history keeps its text.
    void remove(const User& student, const std::string& assignment, int64_t id, const User& author);

private:
    Database& database_;
};

} // namespace judge::store
