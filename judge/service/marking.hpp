#pragma once

#include "judge/service/gradebook.hpp"

namespace judge::service {

// What somebody typed, as it is stored: with LF line ends, trimmed and printable. Throws InputError if it is very long.
std::string typed_text(std::string_view text);

// The marking of one assignment.
struct MarkingProgress {
    // The students who handed in work, in the order of their user names.
    std::vector<store::User> students;
    // The ids of those who are not fully marked, or whose work that counts came after their marks.
    std::set<int64_t> unmarked;
};

// Marking by hand, from the pages, the API or anywhere else. Callers check the marker's rights. Any thread may use it.
class Marking {
public:
    explicit Marking(store::Store& store) : store_(store) {}

    // The edit's item is an id, or "" for a comment on the whole. Without a `reason`, the comment is the reason. Throws
    // InputError for a mark that cannot be given. False, and nothing changes, if another marker came first.
    bool set_mark(const Gradebook& book, const course::Assignment& assignment, const store::User& student,
                  store::MarkEdit edit, const store::User& marker, const std::string& reason);

    [[nodiscard]] MarkingProgress progress(const Gradebook& book, const course::Assignment& assignment) const;

    // A marker is with one student at a time, for up to a quarter of an hour. Gives the others who are with this one.
    std::vector<std::string> visit(const store::User& marker, const course::Assignment& assignment,
                                   const store::User& student);
    // The first unmarked student after the one with this id, going round. One whom another marker is with comes last.
    std::optional<store::User> next_unmarked(const MarkingProgress& progress, const store::User& marker,
                                             const course::Assignment& assignment, int64_t after);

private:
    struct Presence {
        std::string marker_name;
        std::string assignment;
        int64_t student = 0;
        store::Time since = 0;
    };

    std::vector<std::string> others_with(int64_t marker, const std::string& assignment, int64_t student);

    store::Store& store_;
    std::mutex mutex_;
    // By the marker's id.
    std::map<int64_t, Presence> presences_;
};

} // namespace judge::service
