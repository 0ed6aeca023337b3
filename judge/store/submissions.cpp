#include "judge/store/submissions.hpp"

#include "judge/result/result_json.hpp"
#include "judge/store/jobs.hpp"
#include "judge/store/standings.hpp"

namespace judge::store {
namespace {

// `source` must name the submissions s. CROSS JOIN keeps SQLite to this order of tables.
std::string select_entries(const std::string& source) {
    return "SELECT s.id, u.id, u.name, u.full_name, u.role, u.is_disabled, s.problem, s.language, s.submitted, "
           "coalesce(j.is_running, 2), s.verdict, s.score, s.max_score, s.cpu_ms, "
           "s.memory_kib, s.obstacle, s.version FROM " +
           source + " CROSS JOIN users u ON u.id = s.user LEFT JOIN jobs j ON j.submission = s.id WHERE ";
}

SubmissionSummary entry_in(Row& row) {
    return {.id = row.integer(),
            .user = user_in(row),
            .problem = row.text(),
            .language = row.text(),
            .submitted = row.integer(),
            .status = static_cast<Status>(row.integer()),
            .verdict = verdict_with_code(row.text()),
            .score = row.optional_real(),
            .max_score = row.real(),
            .cpu_ms = row.real(),
            .memory_kib = row.integer(),
            .obstacle = obstacle_named(row.text()),
            .version = row.text()};
}

Judgement judgement_in(Row& row) {
    const auto json = Json::parse(row.text());
    return {without_partial_score(result_from_json(json)), row.text(), row.integer(), json.has("awaits_explanation")};
}

} // namespace

int64_t Submissions::add(const User& user, const std::string& problem, const Submission& submission, Time submitted) {
    int64_t id = 0;
    database_.write([&](Connection& db) {
        id = db.integer("INSERT INTO submissions (user, problem, language, submitted) VALUES (?, ?, ?, ?) RETURNING id",
                        {user.id, problem, submission.language, submitted});
        for (const auto& file : submission.files) {
            db.run("INSERT INTO files VALUES (?, ?, ?)", {id, file.name, Blob{file.content}});
        }
        if (!submission.refusal.empty()) {
            db.run("INSERT INTO refusals VALUES (?, ?)", {id, submission.refusal});
        }
        enqueue(db, id, user.id);
        count_attempt(db, problem, user.id);
    });
    return id;
}

std::optional<SubmissionSummary> Submissions::find(int64_t id) const {
    return database_.one(select_entries("submissions s") + "s.id = ?", {id}, entry_in);
}

std::vector<SourceFile> files_of(Connection& db, int64_t submission) {
    std::vector<SourceFile> files;
    db.each("SELECT name, content FROM files WHERE submission = ? ORDER BY rowid", {submission},
            [&](Row& row) { files.push_back({row.text(), row.text()}); });
    return files;
}

std::vector<SourceFile> Submissions::files(int64_t id) const {
    std::vector<SourceFile> files;
    database_.read([&](Connection& db) { files = files_of(db, id); });
    return files;
}

std::string refusal_of(Connection& db, int64_t submission) {
    std::string sentence;
    db.each("SELECT sentence FROM refusals WHERE submission = ?", {submission},
            [&](Row& row) { sentence = row.text(); });
    return sentence;
}

std::string Submissions::refusal(int64_t id) const {
    std::string sentence;
    database_.read([&](Connection& db) { sentence = refusal_of(db, id); });
    return sentence;
}

std::optional<Judgement> Submissions::failed_rejudge(int64_t id) const {
    return database_.one("SELECT json, machine, judged FROM failed_rejudges WHERE submission = ?", {id}, judgement_in);
}

std::optional<Judgement> Submissions::judgement(int64_t id) const {
    return database_.one("SELECT json, machine, judged FROM results WHERE submission = ?", {id}, judgement_in);
}

std::vector<SubmissionSummary> Submissions::list(const Filter& filter) const {
    auto sql = select_entries("submissions s") + "s.id < ?";
    Parameters parameters{filter.before.value_or(INT64_MAX)};
    const auto require = [&](const char* condition, const Parameter& parameter) {
        sql += std::string(" AND ") + condition;
        parameters.push_back(parameter);
    };
    if (filter.user) {
        require("s.user = ?", filter.user);
    }
    if (filter.problem) {
        require("s.problem = ?", filter.problem);
    }
    if (filter.verdict) {
        // The + keeps SQLite from an index that would be the worse choice.
        require(filter.user || filter.problem ? "+s.verdict = ?" : "s.verdict = ?", code(*filter.verdict));
    }
    if (filter.has_obstacle) {
        sql += " AND s.obstacle IS NOT NULL";
    }
    if (filter.only_of_students) {
        sql += " AND u.role = 'student'";
    }
    const auto left_out = Json::strings(filter.problems_left_out).compact();
    if (!filter.problems_left_out.empty()) {
        require("s.problem NOT IN (SELECT value FROM json_each(?))", left_out);
    }
    parameters.emplace_back(filter.limit);
    return database_.all(sql + " ORDER BY s.id DESC LIMIT ?", parameters, entry_in);
}

std::vector<SubmissionSummary> Submissions::fastest(const std::string& problem, int64_t limit, int64_t offset,
                                                    std::optional<int64_t> only_user) const {
    return database_.all(select_entries("standings b CROSS JOIN submissions s ON s.id = b.fastest") +
                             "b.problem = ? AND b.user = coalesce(?, b.user) AND u.role = 'student' "
                             "ORDER BY s.cpu_ms, s.memory_kib, s.id LIMIT ? OFFSET ?",
                         {problem, only_user, limit, offset}, entry_in);
}

bool Submissions::lacks_versions(const std::string& problem) const {
    return *database_.one(
               "SELECT EXISTS (SELECT 1 FROM submissions WHERE problem = ? AND version = '' AND score IS NOT NULL)",
               {problem}, +[](Row& row) { return row.integer(); }) != 0;
}

void Submissions::assume_version(const std::string& problem, const std::string& version, double max_score) {
    database_.write([&](Connection& db) {
        db.run(
            "UPDATE submissions SET version = iif(max_score = ?3, ?2, 'earlier'), is_version_assumed = max_score = ?3 "
            "WHERE problem = ?1 AND version = '' AND score IS NOT NULL",
            {problem, version, max_score});
    });
}

int64_t Submissions::count_assumed_versions() const {
    return *database_.one(
        "SELECT count(*) FROM submissions WHERE is_version_assumed "
        "AND user NOT IN (SELECT id FROM users WHERE role != 'student')",
        {}, +[](Row& row) { return row.integer(); });
}

} // namespace judge::store
