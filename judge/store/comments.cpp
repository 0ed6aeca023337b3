#include "judge/store/comments.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge::store {
namespace {

constexpr auto select_comments =
    "SELECT c.id, c.submission, c.file, c.line, c.text, iif(a.full_name = '', a.name, a.full_name) "
    "FROM submissions s CROSS JOIN comments c ON c.submission = s.id LEFT JOIN users a ON a.id = c.author ";

Comment comment_in(Row& row) {
    return {row.integer(), row.integer(), row.integer(), row.integer(), row.text(), row.text()};
}

void record_comment(Connection& db, std::string_view verb, const std::string& assignment, const Comment& comment,
                    const User& author) {
    const auto what =
        fmt::format("{} on {}submission {}: “{}”", verb,
                    comment.line > 0 ? fmt::format("line {} of ", comment.line) : "", comment.submission, comment.text);
    record_change(db, {Change::Kind::comment,
                       {author.id},
                       db.integer("SELECT user FROM submissions WHERE id = ?", {comment.submission}),
                       assignment,
                       "",
                       what});
}

} // namespace

std::vector<Comment> Comments::of(const User& student, const std::string& assignment) const {
    return database_.all(select_comments + std::string("WHERE s.user = ? AND +c.assignment = ? ORDER BY c.id"),
                         {student.id, assignment}, comment_in);
}

std::vector<Comment> Comments::released_on(int64_t submission) const {
    return database_.all(select_comments + std::string("WHERE s.id = ? AND +c.assignment IN releases ORDER BY c.id"),
                         {submission}, comment_in);
}

std::vector<std::string> Comments::most_used(const std::string& assignment, int64_t limit) const {
    // The reason for an override is about one student, and is never offered for another.
    return database_.all(
        "SELECT text FROM (SELECT text, min(place) AS first FROM ("
        "SELECT text, id AS place FROM comments WHERE assignment = ?1 UNION ALL "
        "SELECT comment, marked FROM marks WHERE assignment = ?1 AND comment != '' "
        "AND item NOT IN (SELECT problem FROM timetable)"
        ") GROUP BY text ORDER BY count(*) DESC, max(place) DESC LIMIT ?2) ORDER BY first",
        {assignment, limit}, +[](Row& row) { return row.text(); });
}

size_t Comments::add(const std::string& assignment, const std::vector<Comment>& comments, const User& author) {
    size_t added = 0;
    database_.write([&](Connection& db) {
        for (const auto& comment : comments) {
            if (db.run("INSERT INTO comments (assignment, submission, file, line, text, author) SELECT ?1, ?2, ?3, ?4, "
                       "?5, ?6 "
                       "WHERE NOT EXISTS (SELECT 1 FROM comments WHERE submission = ?2 AND +assignment = ?1 AND file = "
                       "?3 AND line = ?4 AND text = ?5)",
                       {assignment, comment.submission, comment.file, comment.line, comment.text, author.id}) > 0) {
                record_comment(db, "Commented", assignment, comment, author);
                ++added;
            }
        }
    });
    return added;
}

void Comments::remove(const User& student, const std::string& assignment, int64_t id, const User& author) {
    const auto comments = of(student, assignment);
    const auto comment = std::ranges::find(comments, id, &Comment::id);
    database_.write([&](Connection& db) {
        if (comment != comments.end() && db.run("DELETE FROM comments WHERE id = ?", {id}) > 0) {
            record_comment(db, "Removed a comment", assignment, *comment, author);
        }
    });
}

} // namespace judge::store
