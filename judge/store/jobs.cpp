#include "judge/store/jobs.hpp"

#include "judge/result/result_json.hpp"
#include "judge/store/standings.hpp"

#include <cmath>
#include <fmt/ranges.h>

namespace judge::store {
namespace {

std::optional<Job> next_job(Connection& db, const HeldBack& held_back) {
    std::optional<Job> job;
    db.each("SELECT j.id, s.id, s.problem, j.is_rejudge, j.queued, j.starts + 1, s.language "
            "FROM jobs j CROSS JOIN submissions s ON s.id = j.submission WHERE j.is_running = 0 AND j.is_rejudge <= ? "
            "AND s.problem NOT IN (SELECT value FROM json_each(?)) "
            "AND s.problem || '/' || s.language || '/' || j.is_rejudge NOT IN (SELECT value FROM json_each(?)) "
            "AND s.language NOT IN (SELECT value FROM json_each(?)) "
            "AND s.id NOT IN (SELECT value FROM json_each(?)) ORDER BY j.is_rejudge, j.turn, j.id LIMIT 1",
            {!held_back.rejudges, Json::strings(held_back.problems).compact(), Json::strings(held_back.kinds).compact(),
             Json::strings(held_back.languages).compact(), fmt::format("[{}]", fmt::join(held_back.submissions, ","))},
            [&](Row& row) {
                job = {row.integer(),
                       row.integer(),
                       row.text(),
                       row.flag(),
                       row.integer(),
                       row.integer(),
                       Submission{.language = row.text()}};
            });
    return job;
}

void note_new_score(Connection& db, int64_t submission, const Result& result, const Cause& cause) {
    const auto text = [](std::optional<double> score, double max_score) {
        return score ? fmt::format("{} of {}", format_score(*score), format_score(max_score)) : "no score";
    };
    Change change{Change::Kind::rejudge, cause};
    std::string before;
    db.each("SELECT user, problem, score, max_score FROM submissions WHERE id = ? AND verdict IS NOT NULL",
            {submission}, [&](Row& row) {
                change.student = row.integer();
                change.problem = row.text();
                const auto score = row.optional_real();
                before = text(score, row.real());
            });
    if (const auto after = text(result.score, result.max_score); change.student && after != before) {
        change.what =
            fmt::format("{}: submission {} was judged again, {} → {}.", change.problem, submission, before, after);
        record_change(db, change);
    }
}

void note_figures(Connection& db, int64_t submission, const Result& result, const std::string& version) {
    double cpu_ms = 0;
    uint64_t memory_kib = 0;
    for (const auto& test : result.tests) {
        cpu_ms = std::max(cpu_ms, test.cpu_ms);
        memory_kib = std::max(memory_kib, test.memory_kib);
    }
    db.run("UPDATE submissions SET verdict = ?, score = ?, max_score = ?, cpu_ms = ?, memory_kib = ?, version = ?, "
           "is_version_assumed = 0 WHERE id = ?",
           {code(result.verdict), result.score, result.max_score, std::round(cpu_ms), static_cast<int64_t>(memory_kib),
            version, submission});
    refresh_standing(db, submission);
}

} // namespace

std::string kind_of(const Job& job) {
    return job.problem + "/" + job.submission.language + (job.is_rejudge ? "/1" : "/0");
}

// A submission joins the turn that is being served, or the one after its author's last. So it waits for at most one
// submission of each other student, and nobody gets two in one turn.
void enqueue(Connection& db, int64_t submission, int64_t user) {
    const auto turn = db.integer("UPDATE users SET last_turn = max(last_turn + 1, coalesce("
                                 "(SELECT min(turn) FROM jobs WHERE is_running = 0 AND is_rejudge = 0), "
                                 "(SELECT max(last_turn) FROM users))) WHERE id = ? RETURNING last_turn",
                                 {user});
    db.run("INSERT INTO jobs (submission, is_rejudge, turn, queued) VALUES (?, 0, ?, ?)", {submission, turn, now()});
}

std::optional<Job> Jobs::take(const HeldBack& held_back) {
    std::optional<Job> job;
    database_.write(
        [&](Connection& db) {
            if ((job = next_job(db, held_back))) {
                job->submission.files = files_of(db, job->submission_id);
                job->submission.refusal = refusal_of(db, job->submission_id);
                db.run("UPDATE jobs SET is_running = 1, starts = starts + 1 WHERE id = ?", {job->id});
            }
        },
        Database::Durability::unsynced);
    return job;
}

bool Jobs::record(int64_t job, const Result& result, const std::string& machine, const std::string& version,
                  bool awaits_explanation) {
    const auto obstacle = obstacle_of(result);
    auto stored = to_stored_json(result);
    if (awaits_explanation) {
        stored.set("awaits_explanation", true);
    }
    const auto json = stored.compact();
    int64_t submission = 0;
    database_.write([&](Connection& db) {
        Cause cause;
        db.each("DELETE FROM jobs WHERE id = ? RETURNING submission, asked_by, reason", {job}, [&](Row& row) {
            submission = row.integer();
            cause = {row.optional_integer(), row.text()};
        });
        if (submission == 0) {
            return;
        }
        const bool had_score =
            db.integer("UPDATE submissions SET obstacle = ? WHERE id = ? RETURNING score IS NOT NULL",
                       {obstacle ? Parameter(name_of(*obstacle)) : Parameter(), submission}) != 0;
        if (obstacle && had_score) {
            db.run("INSERT OR REPLACE INTO failed_rejudges VALUES (?, ?, ?, ?)", {submission, now(), machine, json});
            return;
        }
        db.run("DELETE FROM failed_rejudges WHERE submission = ?", {submission});
        db.run("INSERT OR REPLACE INTO results VALUES (?, ?, ?, ?)", {submission, now(), machine, json});
        const auto counted = without_partial_score(result);
        note_new_score(db, submission, counted, cause);
        note_figures(db, submission, counted, version);
    });
    return submission != 0;
}

void Jobs::record_explanation(int64_t submission, const std::optional<Result>& explained) {
    const auto json = explained ? to_stored_json(*explained).compact() : "";
    database_.write(
        [&](Connection& db) {
            db.run("UPDATE results SET json = iif(?1 = '', json_remove(json, '$.awaits_explanation'), ?1) "
                   "WHERE submission = ?2 AND json_extract(json, '$.awaits_explanation')",
                   {json, submission});
        },
        Database::Durability::unsynced);
}

void Jobs::put_back(int64_t job) {
    database_.write([&](Connection& db) {
        db.run("UPDATE jobs SET is_running = 0, starts = starts - 1 WHERE id = ? AND is_running = 1", {job});
    });
}

void Jobs::recover() {
    database_.write([](Connection& db) { db.run("UPDATE jobs SET is_running = 0 WHERE is_running = 1"); });
}

// A job that is running may be using the problem as it was, so it is replaced, and keeps its place.
int64_t Jobs::requeue(const std::string& condition, Parameters parameters, const Cause& cause) {
    parameters.insert(parameters.begin(), {Parameter(now()), Parameter(cause.author), Parameter(cause.reason)});
    int64_t count = 0;
    database_.write([&](Connection& db) {
        count = db.run("INSERT OR REPLACE INTO jobs (submission, is_rejudge, turn, queued, asked_by, reason) "
                       "SELECT s.id, coalesce(j.is_rejudge, 1), coalesce(j.turn, 0), coalesce(j.queued, ?1), ?2, ?3 "
                       "FROM submissions s LEFT JOIN jobs j ON j.submission = s.id WHERE " +
                           condition + " ORDER BY s.id",
                       parameters);
    });
    return count;
}

int64_t Jobs::rejudge(const Filter& filter, const Cause& cause) {
    const bool has_obstacle = filter.has_obstacle || filter.verdict == Verdict::judge_error;
    const bool by_verdict = filter.verdict && filter.verdict != Verdict::judge_error;
    return requeue(
        "(?4 IS NULL OR s.user = ?4) AND (?5 IS NULL OR s.problem = ?5) AND (?6 IS NULL OR s.verdict = ?6) "
        "AND (NOT ?7 OR s.obstacle IS NOT NULL)",
        {filter.user, filter.problem, by_verdict ? Parameter(code(*filter.verdict)) : Parameter(), has_obstacle},
        cause);
}

int64_t Jobs::rejudge(int64_t submission, const Cause& cause) {
    return requeue("s.id = ?4", {submission}, cause);
}

QueueDepth Jobs::depth() const {
    return *database_.one(
        "SELECT sum(NOT is_running AND NOT is_rejudge), sum(NOT is_running AND is_rejudge), sum(is_running) FROM jobs",
        {}, +[](Row& row) { return QueueDepth{row.integer(), row.integer(), row.integer()}; });
}

int64_t Jobs::ahead_of(int64_t submission) const {
    return *database_.one(
        "SELECT count(*) FROM jobs mine CROSS JOIN jobs j WHERE mine.submission = ? AND j.is_running = 0 AND "
        "j.is_rejudge <= mine.is_rejudge AND (j.is_rejudge, j.turn, j.id) < (mine.is_rejudge, mine.turn, mine.id)",
        {submission}, +[](Row& row) { return row.integer(); });
}

} // namespace judge::store
