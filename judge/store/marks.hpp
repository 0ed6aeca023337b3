#pragma once

#include "judge/course/grade.hpp"
#include "judge/store/history.hpp"

// Assignments and items are named by their keys.
namespace judge::store {

struct StoredMark {
    course::HandMark mark;
    // Empty where the account has been deleted.
    std::string marker;
    Time marked = 0;
    // 0 for an item that was never marked. It grows with each change.
    int64_t revision = 0;
};
using StoredMarks = std::map<std::string, StoredMark>;

struct MarkEdit {
    std::string item;
    course::HandMark mark;
    // The revision that the marker saw. Without it, the mark replaces whatever is there.
    std::optional<int64_t> revision;
};

// How far the marking of one student has come.
struct MarkingState {
    // The items that have points.
    std::set<std::string> items;
    // When a marker last saved anything.
    Time marked = 0;
};

// Points and remarks by hand, for a student's assignment. No rejudge touches them.
class Marks {
public:
    explicit Marks(Database& database) : database_(database) {}

    [[nodiscard]] StoredMarks of(const User& student, const std::string& assignment) const;
    // By the student's id.
    [[nodiscard]] std::map<int64_t, MarkingState> states(const std::string& assignment) const;
    // Each assignment and item that has points or a remark.
    [[nodiscard]] std::vector<std::pair<std::string, std::string>> items_in_use() const;

    // False, and nothing changes, if somebody has given another mark since the edit's revision.
    bool set(const User& student, const std::string& assignment, const MarkEdit& edit, const Cause& cause);
    // Notes that a marker has been through all of this student's work.
    void note_finished(const User& student, const std::string& assignment, const User& marker);

    [[nodiscard]] bool is_released(const std::string& assignment) const;
    void set_released(const std::string& assignment, bool is_released, const Cause& cause);

private:
    Database& database_;
};

} // namespace judge::store
