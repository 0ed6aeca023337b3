#pragma once

#include "judge/course/schedule.hpp"
#include "judge/store/history.hpp"

namespace judge::store {

struct Extension {
    User student;
    // Absent to take an extension back.
    std::optional<Time> due;
    std::string reason;
};

class Extensions {
public:
    explicit Extensions(Database& database) : database_(database) {}

    [[nodiscard]] course::Extensions of(const User& student) const;
    // In the order of the students' names, and without their reasons, which are in the history.
    [[nodiscard]] std::vector<Extension> in(const course::Assignment& assignment) const;
    // All of them or none. The zone is for the history.
    void set(const course::Assignment& assignment, const std::vector<Extension>& extensions, const User& author,
             const course::Zone& zone);

private:
    Database& database_;
};

} // namespace judge::store
