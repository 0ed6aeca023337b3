#include "judge/store/marks.hpp"

#include "judge/base/text.hpp"

#include <fmt/format.h>

namespace judge::store {
namespace {

// No id has a slash, so this row holds only when the marking was finished.
constexpr std::string_view finished_item = "/";

StoredMarks marks_of(Connection& db, const User& student, const std::string& assignment) {
    StoredMarks marks;
    db.each("SELECT item, points, comment, iif(full_name = '', name, full_name), marked, revision FROM marks "
            "LEFT JOIN users ON id = marker WHERE assignment = ? AND user = ? AND item != ?",
            {assignment, student.id, finished_item}, [&](Row& row) {
                const auto item = row.text();
                marks[item] = {{row.optional_integer(), row.text()}, row.text(), row.integer(), row.integer()};
            });
    return marks;
}

// It quotes the new comment whole, so that none is lost when another replaces it.
std::string mark_change_text(const std::string& item, const course::HandMark& before, const course::HandMark& after) {
    const auto points = [](const course::HandMark& mark) {
        return mark.points ? course::points_text(*mark.points) : "not marked";
    };
    std::vector<std::string> parts;
    if (before.points != after.points) {
        parts.push_back(fmt::format("{} → {}.", points(before), points(after)));
    }
    if (before.comment != after.comment) {
        parts.push_back(after.comment.empty() ? "Removed the comment." : fmt::format("“{}”", after.comment));
    }
    return fmt::format("{}: {}", item.empty() ? "On the whole" : item, join(parts, " "));
}

} // namespace

StoredMarks Marks::of(const User& student, const std::string& assignment) const {
    StoredMarks marks;
    database_.read([&](Connection& db) { marks = marks_of(db, student, assignment); });
    return marks;
}

std::map<int64_t, MarkingState> Marks::states(const std::string& assignment) const {
    std::map<int64_t, MarkingState> states;
    database_.read([&](Connection& db) {
        db.each("SELECT user, marked, points IS NOT NULL, item FROM marks WHERE assignment = ?", {assignment},
                [&](Row& row) {
                    auto& state = states[row.integer()];
                    state.marked = std::max(state.marked, row.integer());
                    if (row.flag()) {
                        state.items.insert(row.text());
                    }
                });
    });
    return states;
}

std::vector<std::pair<std::string, std::string>> Marks::items_in_use() const {
    return database_.all(
        "SELECT DISTINCT assignment, item FROM marks WHERE points IS NOT NULL OR comment != ''", {},
        +[](Row& row) { return std::pair{row.text(), row.text()}; });
}

bool Marks::set(const User& student, const std::string& assignment, const MarkEdit& edit, const Cause& cause) {
    bool is_stored = false;
    database_.write([&](Connection& db) {
        const auto old = marks_of(db, student, assignment)[edit.item];
        is_stored = old.mark == edit.mark || edit.revision.value_or(old.revision) == old.revision;
        if (!is_stored || old.mark == edit.mark) {
            return;
        }
        const auto revision = record_change(db, {Change::Kind::mark, cause, student.id, assignment, "",
                                                 mark_change_text(edit.item, old.mark, edit.mark)});
        db.run("INSERT OR REPLACE INTO marks VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
               {assignment, student.id, edit.item, edit.mark.points, edit.mark.comment, cause.author, now(), revision});
    });
    return is_stored;
}

void Marks::note_finished(const User& student, const std::string& assignment, const User& marker) {
    database_.write([&](Connection& db) {
        db.run("INSERT OR REPLACE INTO marks VALUES (?, ?, ?, NULL, '', ?, ?, 0)",
               {assignment, student.id, finished_item, marker.id, now()});
    });
}

bool Marks::is_released(const std::string& assignment) const {
    return database_
        .one(
            "SELECT 1 FROM releases WHERE assignment = ?", {assignment}, +[](Row& row) { return row.integer(); })
        .has_value();
}

void Marks::set_released(const std::string& assignment, bool is_released, const Cause& cause) {
    database_.write([&](Connection& db) {
        if (db.run(is_released ? "INSERT OR IGNORE INTO releases VALUES (?)"
                               : "DELETE FROM releases WHERE assignment = ?",
                   {assignment}) > 0) {
            record_change(db, {Change::Kind::release, cause, std::nullopt, assignment, "",
                               is_released ? "Released the marks and comments." : "Hid the marks and comments again."});
        }
    });
}

} // namespace judge::store
