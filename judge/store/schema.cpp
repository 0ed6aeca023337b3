#include "judge/store/store.hpp"

namespace judge::store {
namespace {

constexpr auto first_tables = R"(
CREATE TABLE users (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    folded_name TEXT NOT NULL UNIQUE,
    full_name TEXT NOT NULL,
    is_instructor INTEGER NOT NULL,
    password_hash TEXT NOT NULL,
    token_hash TEXT NOT NULL UNIQUE,
    last_turn INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE sessions (
    hash TEXT PRIMARY KEY,
    user INTEGER NOT NULL REFERENCES users,
    expires INTEGER NOT NULL
) WITHOUT ROWID;

CREATE TABLE timetable (
    problem TEXT PRIMARY KEY,
    first_seen INTEGER,
    opens INTEGER,
    deadline INTEGER,
    refuses_late INTEGER NOT NULL DEFAULT 0
) WITHOUT ROWID;

-- Sources and results lie apart, so that lists read only these short rows.
CREATE TABLE submissions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user INTEGER NOT NULL REFERENCES users,
    problem TEXT NOT NULL,
    language TEXT NOT NULL,
    submitted INTEGER NOT NULL,
    verdict TEXT,
    score REAL,
    max_score REAL,
    cpu_ms REAL,
    memory_kib INTEGER
);
CREATE INDEX submissions_by_user ON submissions (user);
CREATE INDEX submissions_by_problem ON submissions (problem);
CREATE INDEX submissions_by_problem_and_user ON submissions (problem, user);
CREATE INDEX submissions_by_verdict ON submissions (verdict);

CREATE TABLE files (
    submission INTEGER NOT NULL REFERENCES submissions,
    name TEXT NOT NULL,
    content BLOB NOT NULL
);
CREATE INDEX files_by_submission ON files (submission);

CREATE TABLE results (
    submission INTEGER PRIMARY KEY REFERENCES submissions,
    judged INTEGER NOT NULL,
    machine TEXT NOT NULL,
    json TEXT NOT NULL
);

-- A row for each submission that awaits a result. No id is ever used again.
CREATE TABLE jobs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    submission INTEGER NOT NULL UNIQUE REFERENCES submissions,
    is_rejudge INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    queued INTEGER NOT NULL,
    is_running INTEGER NOT NULL DEFAULT 0,
    starts INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX jobs_in_order ON jobs (is_running, is_rejudge, turn);

-- Derived from submissions and timetable by refresh_standings.
CREATE TABLE standings (
    problem TEXT NOT NULL,
    user INTEGER NOT NULL,
    attempts INTEGER NOT NULL,
    best INTEGER,
    best_in_time INTEGER,
    fastest INTEGER,
    PRIMARY KEY (problem, user)
) WITHOUT ROWID;
CREATE INDEX standings_by_user ON standings (user);
)";

constexpr auto doubts_about_scores = R"(
-- What kept the last judging from giving a score: 'judge_error' or 'incomplete'. Any score is then from before it.
ALTER TABLE submissions ADD COLUMN obstacle TEXT;
-- The version of the problem that the score is for, or '' where that is not known.
ALTER TABLE submissions ADD COLUMN version TEXT NOT NULL DEFAULT '';
ALTER TABLE submissions ADD COLUMN is_version_assumed INTEGER NOT NULL DEFAULT 0;

-- The result of a rejudge that gave no score, while `results` keeps the one that did.
CREATE TABLE failed_rejudges (
    submission INTEGER PRIMARY KEY REFERENCES submissions,
    judged INTEGER NOT NULL,
    machine TEXT NOT NULL,
    json TEXT NOT NULL
);

-- Why a submission is refused, of which `files` has only the start.
CREATE TABLE refusals (
    submission INTEGER PRIMARY KEY REFERENCES submissions,
    sentence TEXT NOT NULL
);

ALTER TABLE timetable ADD COLUMN id TEXT;
ALTER TABLE timetable ADD COLUMN is_dropped INTEGER NOT NULL DEFAULT 0;

UPDATE submissions SET obstacle = 'judge_error' WHERE verdict = 'JE';
UPDATE submissions SET obstacle = 'incomplete', score = NULL, verdict = iif(verdict = 'AC', 'JE', verdict)
WHERE score IS NOT NULL AND (
    SELECT iif(json_valid(json), json_extract(json, '$.complete'), 1) = 0 FROM results WHERE submission = id);
UPDATE submissions SET is_version_assumed = 1 WHERE score IS NOT NULL;

CREATE INDEX submissions_by_score ON submissions (problem, user, score DESC, verdict = 'AC' DESC, id, submitted)
WHERE score IS NOT NULL;
CREATE INDEX submissions_by_speed ON submissions (problem, user, cpu_ms, memory_kib) WHERE verdict = 'AC';
CREATE INDEX submissions_by_version ON submissions (problem, version) WHERE score IS NOT NULL;
CREATE INDEX submissions_with_obstacle ON submissions (problem) WHERE obstacle IS NOT NULL;
CREATE INDEX submissions_of_assumed_version ON submissions (user) WHERE is_version_assumed;
DROP INDEX standings_by_user;
CREATE INDEX standings_by_user ON standings (user, problem, attempts, best, best_in_time, fastest);
CREATE INDEX users_by_turn ON users (last_turn);

UPDATE standings AS x SET
    best = (
        SELECT id FROM submissions WHERE problem = x.problem AND user = x.user AND score IS NOT NULL
        ORDER BY score DESC, verdict = 'AC' DESC, id LIMIT 1),
    best_in_time = (
        SELECT id FROM submissions WHERE problem = x.problem AND user = x.user AND score IS NOT NULL
        AND submitted <= coalesce((SELECT deadline FROM timetable WHERE problem = x.problem), submitted)
        ORDER BY score DESC, verdict = 'AC' DESC, id LIMIT 1),
    fastest = (
        SELECT id FROM submissions WHERE problem = x.problem AND user = x.user AND verdict = 'AC'
        ORDER BY cpu_ms, memory_kib, id LIMIT 1)
WHERE (problem, user) IN (SELECT problem, user FROM submissions WHERE obstacle = 'incomplete');
)";

} // namespace

// Add to the end, and never change a step that was released.
const std::vector<std::string>& migrations() {
    static const std::vector<std::string> steps{first_tables, doubts_about_scores};
    return steps;
}

} // namespace judge::store
