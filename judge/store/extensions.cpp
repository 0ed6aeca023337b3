#include "judge/store/extensions.hpp"

#include <fmt/format.h>

namespace judge::store {

course::Extensions Extensions::of(const User& student) const {
    const auto rows = database_.all(
        "SELECT assignment, due FROM extensions WHERE user = ?", {student.id},
        +[](Row& row) { return std::pair{row.text(), row.integer()}; });
    return {rows.begin(), rows.end()};
}

std::vector<Extension> Extensions::in(const course::Assignment& assignment) const {
    return database_.all(
        "SELECT id, name, full_name, role, is_disabled, due FROM extensions CROSS JOIN users ON id = user "
        "WHERE assignment = ? ORDER BY folded_name",
        {assignment.key}, +[](Row& row) { return Extension{user_in(row), row.integer()}; });
}

void Extensions::set(const course::Assignment& assignment, const std::vector<Extension>& extensions, const User& author,
                     const course::Zone& zone) {
    database_.write([&](Connection& db) {
        for (const auto& [student, due, reason] : extensions) {
            const auto was = db.integer("DELETE FROM extensions WHERE user = ? AND assignment = ? RETURNING due",
                                        {student.id, assignment.key});
            if (due) {
                db.run("INSERT INTO extensions VALUES (?, ?, ?)", {student.id, assignment.key, due});
            }
            if (was == due.value_or(0)) {
                continue;
            }
            const auto what = due ? fmt::format("Extended the deadline from {} to {}.",
                                                zone.shown(was != 0 ? was : assignment.due), zone.shown(due))
                                  : fmt::format("Took back the extension to {}.", zone.shown(was));
            record_change(db, {Change::Kind::extension, {author.id, reason}, student.id, assignment.key, "", what});
        }
    });
}

} // namespace judge::store
