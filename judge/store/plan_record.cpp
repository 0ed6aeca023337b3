#include "judge/store/plan_record.hpp"

namespace judge::store {

KeptPlan PlanRecord::read() const {
    KeptPlan plan;
    std::map<std::string, std::string> settings;
    database_.read([&](Connection& db) {
        db.each("SELECT name, value FROM settings", {}, [&](Row& row) {
            const auto name = row.text();
            settings[name] = row.text();
        });
        db.each("SELECT problem, cause, other, meant_to_open FROM holds", {}, [&](Row& row) {
            const auto problem = row.text();
            plan.holds[problem] = {static_cast<course::Hold::Cause>(row.integer()), row.text(), row.integer()};
        });
    });
    plan.bytes = settings["course_file"];
    plan.classmates = course::classmates_named(settings["classmates"]);
    plan.is_named_by_upgrade = settings.contains("is_named_by_upgrade");
    return plan;
}

void PlanRecord::write(const KeptPlan& plan, const std::vector<Change>& changes) {
    database_.write([&](Connection& db) {
        db.run("INSERT OR REPLACE INTO settings VALUES ('course_file', ?), ('classmates', ?)",
               {Blob{plan.bytes}, plan.classmates ? name_of(*plan.classmates) : std::string_view("")});
        db.run("DELETE FROM holds");
        for (const auto& [problem, hold] : plan.holds) {
            db.run("INSERT INTO holds VALUES (?, ?, ?, ?)",
                   {problem, static_cast<int64_t>(hold.cause), hold.other, hold.meant_to_open});
        }
        for (const auto& change : changes) {
            record_change(db, change);
        }
    });
}

} // namespace judge::store
