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

constexpr auto assignments_and_marks = R"(
ALTER TABLE users ADD COLUMN role TEXT NOT NULL DEFAULT 'student';
UPDATE users SET role = 'instructor' WHERE is_instructor;
ALTER TABLE users DROP COLUMN is_instructor;
ALTER TABLE users ADD COLUMN is_disabled INTEGER NOT NULL DEFAULT 0;
CREATE INDEX users_on_staff ON users (id) WHERE role != 'student';

-- What is in time now depends on the course and on the student.
DROP INDEX standings_by_user;
ALTER TABLE standings DROP COLUMN best_in_time;
CREATE INDEX standings_by_user ON standings (user, problem, attempts, best, fastest);

-- Who asked for a rejudge, and why.
ALTER TABLE jobs ADD COLUMN asked_by INTEGER REFERENCES users ON DELETE SET NULL;
ALTER TABLE jobs ADD COLUMN reason TEXT NOT NULL DEFAULT '';

CREATE TABLE settings (name TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID;
-- A site that is in use has always shown names.
INSERT INTO settings SELECT 'is_named_by_upgrade', 1 WHERE EXISTS (SELECT 1 FROM users);

CREATE TABLE holds (
    problem TEXT PRIMARY KEY,
    cause INTEGER NOT NULL,
    other TEXT NOT NULL,
    meant_to_open INTEGER NOT NULL
) WITHOUT ROWID;

-- Assignments and their items are in course.yaml, and are named here by their ids in lower case.
CREATE TABLE extensions (
    user INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    assignment TEXT NOT NULL,
    due INTEGER NOT NULL,
    PRIMARY KEY (user, assignment)
) WITHOUT ROWID;

-- Points are in hundredths. A mark that is taken back keeps its row, so that its revision goes on counting.
CREATE TABLE marks (
    assignment TEXT NOT NULL,
    user INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    item TEXT NOT NULL,
    points INTEGER,
    comment TEXT NOT NULL,
    marker INTEGER REFERENCES users ON DELETE SET NULL,
    marked INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    PRIMARY KEY (assignment, user, item)
) WITHOUT ROWID;

-- Files and lines count from 1. A comment on the whole submission has 0 for both.
CREATE TABLE comments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    assignment TEXT NOT NULL,
    submission INTEGER NOT NULL REFERENCES submissions ON DELETE CASCADE,
    file INTEGER NOT NULL,
    line INTEGER NOT NULL,
    text TEXT NOT NULL,
    author INTEGER REFERENCES users ON DELETE SET NULL
);
CREATE INDEX comments_by_submission ON comments (submission);
CREATE INDEX comments_by_assignment ON comments (assignment);

CREATE TABLE releases (assignment TEXT PRIMARY KEY) WITHOUT ROWID;

CREATE TABLE history (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    time INTEGER NOT NULL,
    kind TEXT NOT NULL,
    author INTEGER REFERENCES users ON DELETE SET NULL,
    student INTEGER REFERENCES users ON DELETE CASCADE,
    assignment TEXT NOT NULL,
    problem TEXT NOT NULL,
    what TEXT NOT NULL,
    why TEXT NOT NULL
);
CREATE INDEX history_by_student ON history (student);
CREATE INDEX history_by_assignment ON history (assignment);
CREATE INDEX history_by_problem ON history (problem);
)";

constexpr auto platforms_and_identities = R"(
-- `is_name_unchecked` says that the account got its name from something that this person may have typed themselves.
CREATE TABLE identities (
    issuer TEXT NOT NULL,
    subject TEXT NOT NULL,
    user INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    is_name_unchecked INTEGER NOT NULL,
    PRIMARY KEY (issuer, subject)
) WITHOUT ROWID;
CREATE INDEX identities_by_user ON identities (user);

-- E-mail addresses that are known to be a user's, in lower case.
CREATE TABLE addresses (
    address TEXT NOT NULL,
    user INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    PRIMARY KEY (address, user)
) WITHOUT ROWID;
CREATE INDEX addresses_by_user ON addresses (user);

CREATE TABLE invitations (hash TEXT PRIMARY KEY, expires INTEGER NOT NULL) WITHOUT ROWID;

CREATE TABLE platforms (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    issuer TEXT NOT NULL,
    client_id TEXT NOT NULL,
    auth_url TEXT NOT NULL,
    token_url TEXT NOT NULL,
    keys_url TEXT NOT NULL,
    audience TEXT NOT NULL,
    UNIQUE (issuer, client_id)
);

CREATE TABLE deployments (
    platform INTEGER NOT NULL REFERENCES platforms ON DELETE CASCADE,
    name TEXT NOT NULL,
    links_first_course INTEGER NOT NULL,
    PRIMARY KEY (platform, name)
) WITHOUT ROWID;

-- One that is not linked is only noted, for an instructor to decide on.
CREATE TABLE platform_courses (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    platform INTEGER NOT NULL REFERENCES platforms ON DELETE CASCADE,
    deployment TEXT NOT NULL,
    context TEXT NOT NULL,
    title TEXT NOT NULL DEFAULT '',
    members_url TEXT NOT NULL DEFAULT '',
    columns_url TEXT NOT NULL DEFAULT '',
    scopes TEXT NOT NULL DEFAULT '',
    is_linked INTEGER NOT NULL DEFAULT 0,
    vouches INTEGER NOT NULL DEFAULT 0,
    first_visitor TEXT NOT NULL DEFAULT '',
    sync_due INTEGER NOT NULL DEFAULT 0,
    synced INTEGER,
    sync_fault TEXT NOT NULL DEFAULT '',
    UNIQUE (platform, deployment, context)
);

-- The role is NULL for one who has left. `listed_role` is the last that a roster gave them, if any has.
CREATE TABLE memberships (
    course INTEGER NOT NULL REFERENCES platform_courses ON DELETE CASCADE,
    issuer TEXT NOT NULL,
    subject TEXT NOT NULL,
    role TEXT,
    listed_role TEXT,
    launched_as_instructor INTEGER NOT NULL,
    PRIMARY KEY (course, subject),
    FOREIGN KEY (issuer, subject) REFERENCES identities ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX memberships_by_identity ON memberships (issuer, subject);
CREATE VIEW members AS SELECT course, subject, user, role FROM memberships JOIN identities USING (issuer, subject);

-- The url is NULL while the column is still to be made. A column that a launch named replaces those that none did.
CREATE TABLE grade_columns (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    course INTEGER NOT NULL REFERENCES platform_courses ON DELETE CASCADE,
    assignment TEXT NOT NULL,
    url TEXT,
    is_from_launch INTEGER NOT NULL,
    UNIQUE (course, url)
);

-- What each cell of a platform's gradebook should hold, and how far that has come. Points are in hundredths.
CREATE TABLE scores (
    grade_column INTEGER NOT NULL REFERENCES grade_columns ON DELETE CASCADE,
    subject TEXT NOT NULL,
    user INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    points INTEGER,
    maximum INTEGER NOT NULL,
    changed INTEGER NOT NULL,
    submitted INTEGER,
    state TEXT NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0,
    last_attempt INTEGER NOT NULL DEFAULT 0,
    next_attempt INTEGER,
    fault TEXT NOT NULL DEFAULT '',
    arrived_share REAL,
    PRIMARY KEY (grade_column, subject)
) WITHOUT ROWID;
CREATE INDEX scores_by_user ON scores (user);
CREATE INDEX scores_to_send ON scores (next_attempt) WHERE next_attempt IS NOT NULL;

-- Whose grades may differ from `scores`; 0 is everybody. All that staff do to a grade passes through the history.
CREATE TABLE touched_users (user INTEGER PRIMARY KEY);
CREATE TRIGGER touch_after_judging AFTER DELETE ON jobs WHEN EXISTS (SELECT 1 FROM grade_columns) BEGIN
    INSERT INTO touched_users SELECT user FROM submissions WHERE id = old.submission ON CONFLICT DO NOTHING;
END;
CREATE TRIGGER touch_after_change AFTER INSERT ON history WHEN EXISTS (SELECT 1 FROM grade_columns) BEGIN
    INSERT INTO touched_users VALUES (coalesce(new.student, 0)) ON CONFLICT DO NOTHING;
END;
CREATE TRIGGER touch_after_new_role AFTER UPDATE OF role ON users WHEN EXISTS (SELECT 1 FROM grade_columns) BEGIN
    INSERT INTO touched_users VALUES (new.id) ON CONFLICT DO NOTHING;
END;
)";

} // namespace

// Add to the end, and never change a step that was released.
const std::vector<std::string>& migrations() {
    static const std::vector<std::string> steps{first_tables, doubts_about_scores, assignments_and_marks,
                                                platforms_and_identities};
    return steps;
}

} // namespace judge::store
