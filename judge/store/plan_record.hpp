#pragma once

#include "judge/course/holds.hpp"
#include "judge/store/history.hpp"

namespace judge::store {

// What a site remembers of course.yaml, so that it can do without the file and can tell what an edit changed.
struct KeptPlan {
    // The last version that could be read.
    std::string bytes;
    // The last that any version gave.
    std::optional<course::Classmates> classmates;
    // The site showed names before it had this setting.
    bool is_named_by_upgrade = false;
    course::Holds holds;
};

class PlanRecord {
public:
    explicit PlanRecord(Database& database) : database_(database) {}

    [[nodiscard]] KeptPlan read() const;
    // Leaves `is_named_by_upgrade` as it is.
    void write(const KeptPlan& plan, const std::vector<Change>& changes);

private:
    Database& database_;
};

} // namespace judge::store
