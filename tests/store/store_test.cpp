#include "judge/base/diagnostic.hpp"
#include "judge/store/store.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/folder.hpp"

#include <algorithm>
#include <atomic>
#include <random>
#include <thread>

using namespace judge;
using namespace judge::store;
using course::Doubt;

namespace {

Result result_of(Verdict verdict, std::optional<double> score, double cpu_ms = 1, uint64_t memory_kib = 1000) {
    return {
        .verdict = verdict, .score = score, .max_score = 100, .tests = {{.cpu_ms = cpu_ms, .memory_kib = memory_kib}}};
}

Result incomplete(Verdict verdict) {
    auto result = result_of(verdict, 0);
    result.complete = false;
    return result;
}

struct Fixture {
    test::Folder folder;
    Store store{folder.path()};
    User first = add_user("first");
    User second = add_user("second");

    User add_user(const std::string& name) { return store.accounts.add({{.name = name}}).at(0).user; }

    int64_t submit(const User& user, const std::string& problem = "sum", Time at = now()) {
        return store.submissions.add(user, problem, {{{"a.py", "pass"}}, "python"}, at);
    }

    int64_t judged(const User& user, const Result& result, Time at = now()) {
        const auto id = submit(user, "sum", at);
        REQUIRE(store.jobs.record(store.jobs.take()->id, result, "here", "v1"));
        return id;
    }

    void rejudged(int64_t submission, const Result& result, const std::string& version = "v1") {
        store.jobs.rejudge(submission);
        REQUIRE(store.jobs.record(store.jobs.take()->id, result, "here", version));
    }

    // Of the first user, as the store's attempts make it.
    course::ProblemGrade grade(const std::string& version = "v1") {
        const auto is_outdated = [&](const std::string&, const std::string& given_for) { return given_for != version; };
        const course::ProblemWork work{store.standings.attempts_of(first, is_outdated)["sum"]};
        return decide_problem_grade(work, course::Schedule({}, "sum", store.timetable.of("sum")));
    }

    // The first user must be the only one with work.
    Unsettled unsettled(const std::string& version = "v1") {
        const auto counts = store.standings.unsettled({{"sum", version}}, Standings::Whose::students)["sum"];
        course::Doubts doubts;
        for (const auto& [doubt, count] : counts) {
            doubts.insert(doubt);
        }
        CHECK(grade(version).doubts == doubts);
        return counts;
    }

    std::vector<int64_t> take_all(const HeldBack& held_back = {}) {
        std::vector<int64_t> order;
        while (const auto job = store.jobs.take(held_back)) {
            order.push_back(job->submission_id);
        }
        return order;
    }
};

} // namespace

TEST_CASE_METHOD(Fixture, "files come back byte for byte") {
    const std::string bytes("\xff\0\r\n'; --", 9);
    const auto files = store.submissions.files(store.submissions.add(first, "sum", {{{"b", bytes}, {"a", ""}}}));
    REQUIRE(files.size() == 2);
    CHECK(files[0].content == bytes);
    CHECK(files[1].name == "a");
    CHECK(files[1].content.empty());
}

TEST_CASE_METHOD(Fixture, "a flood holds another student up by one submission") {
    for (int i = 0; i < 20; ++i) {
        submit(first);
    }
    store.jobs.take();
    const auto other = submit(second);
    CHECK(store.jobs.ahead_of(other) == 1);
    CHECK(take_all().at(1) == other);
}

TEST_CASE_METHOD(Fixture, "a student who keeps sending one at a time does not starve one who sent several") {
    submit(first);
    const auto last = submit(first);
    std::vector<int64_t> order;
    for (int i = 0; i < 4; ++i) {
        submit(second);
        order.push_back(store.jobs.take()->submission_id);
    }
    CHECK(std::ranges::count(order, last) == 1);
}

TEST_CASE_METHOD(Fixture, "new submissions go before a rejudge, which keeps the old result meanwhile") {
    const auto old = judged(first, result_of(Verdict::accepted, 100));
    CHECK(store.jobs.rejudge(Filter{.problem = "other"}) == 0);
    CHECK(store.jobs.rejudge(Filter{.verdict = Verdict::judge_error}) == 0);
    CHECK(store.jobs.rejudge(Filter{.problem = "sum"}) == 1);
    const auto fresh = submit(first);
    CHECK(store.jobs.depth().waiting_rejudges == 1);
    CHECK(store.submissions.find(old)->score == 100);
    CHECK(take_all() == std::vector{fresh, old});
}

TEST_CASE_METHOD(Fixture, "what is held back waits") {
    const auto id = submit(first);
    CHECK(take_all({.problems = {"sum"}}).empty());
    CHECK(take_all({.submissions = {id + 1, id}}).empty());
    CHECK(take_all({.languages = {"python"}}).empty());
    CHECK(take_all({.problems = {"other"}, .languages = {"c"}, .rejudges = true}) == std::vector{id});
}

TEST_CASE_METHOD(Fixture, "a result is stored once") {
    const auto id = submit(first);
    const auto job = *store.jobs.take();
    SECTION("though it is delivered twice") {
        CHECK(store.jobs.record(job.id, result_of(Verdict::accepted, 100), "one", "v1"));
        CHECK_FALSE(store.jobs.record(job.id, result_of(Verdict::wrong_answer, 0), "two", "v1"));
    }
    SECTION("though a rejudge overtakes it") {
        store.jobs.rejudge(id);
        CHECK_FALSE(store.jobs.record(job.id, result_of(Verdict::wrong_answer, 0), "two", "v1"));
        const auto again = *store.jobs.take();
        CHECK_FALSE(again.is_rejudge);
        CHECK(store.jobs.record(again.id, result_of(Verdict::accepted, 100), "one", "v1"));
    }
    SECTION("though the server ended meanwhile") {
        Store restarted(folder.path());
        restarted.jobs.recover();
        const auto again = *restarted.jobs.take();
        CHECK(again.starts == 2);
        CHECK(restarted.jobs.record(again.id, result_of(Verdict::accepted, 100), "one", "v1"));
    }
    CHECK(store.submissions.find(id)->status == Status::done);
    CHECK(store.submissions.find(id)->verdict == Verdict::accepted);
    CHECK(store.submissions.judgement(id)->machine == "one");
}

TEST_CASE_METHOD(Fixture, "threads never take the same job") {
    for (int i = 0; i < 40; ++i) {
        submit(first);
    }
    std::atomic<size_t> taken = 0;
    std::vector<std::jthread> threads(4);
    for (auto& thread : threads) {
        thread = std::jthread([&] { taken += take_all().size(); });
    }
    threads.clear();
    CHECK(taken.load() == 40);
}

TEST_CASE_METHOD(Fixture, "best solutions are by time, then memory, one for each student") {
    const auto third = add_user("third");
    judged(first, result_of(Verdict::accepted, 100, 30, 100));
    const auto heavy = judged(first, result_of(Verdict::accepted, 100, 10, 900));
    const auto light = judged(second, result_of(Verdict::accepted, 100, 10, 800));
    judged(third, result_of(Verdict::wrong_answer, 0, 1, 1));
    const auto slow = judged(third, result_of(Verdict::accepted, 100, 11, 1));
    std::vector<int64_t> ids;
    for (const auto& entry : store.submissions.fastest("sum", 10)) {
        ids.push_back(entry.id);
    }
    CHECK(ids == std::vector{light, heavy, slow});
}

TEST_CASE_METHOD(Fixture, "the grade is the best score by the deadline, and follows the deadline") {
    judged(first, result_of(Verdict::wrong_answer, 40), 1000);
    judged(first, result_of(Verdict::wrong_answer, 10), 2000);
    judged(first, result_of(Verdict::accepted, 100), 3000);
    store.timetable.set("sum", {.deadline = 2999});
    CHECK(grade().score == 40);
    CHECK(store.standings.of(first).at("sum").best_score == 100);
    CHECK(grade().late_score == 100);
    store.timetable.set("sum", {.deadline = 3000});
    CHECK(grade().score == 100);
    CHECK_FALSE(grade().late_score);
}

TEST_CASE_METHOD(Fixture, "a judge error is no zero") {
    judged(first, result_of(Verdict::judge_error, std::nullopt));
    CHECK_FALSE(grade().score.has_value());
    CHECK(unsettled() == Unsettled{{Doubt::judge_error, 1}});
}

TEST_CASE_METHOD(Fixture, "an incomplete result has no score, and solves nothing") {
    const auto verdict = GENERATE(Verdict::accepted, Verdict::wrong_answer);
    const auto shown = verdict == Verdict::accepted ? Verdict::judge_error : verdict;
    const auto id = judged(first, incomplete(verdict));
    CHECK(store.submissions.find(id)->verdict == shown);
    CHECK(store.submissions.judgement(id)->result.verdict == shown);
    CHECK_FALSE(store.submissions.judgement(id)->result.score);
    CHECK_FALSE(store.standings.of(first).at("sum").best_score);
    CHECK_FALSE(store.standings.of(first).at("sum").is_solved);
    CHECK(unsettled() == Unsettled{{Doubt::incomplete, 1}});
    CHECK(store.submissions.list({.has_obstacle = true}).size() == 1);
    CHECK(store.jobs.rejudge(Filter{.verdict = Verdict::judge_error}) == 1);
}

TEST_CASE_METHOD(Fixture, "a rejudge that cannot score keeps the score, until one can") {
    const auto id = judged(first, result_of(Verdict::accepted, 100));
    rejudged(id, GENERATE(incomplete(Verdict::accepted), result_of(Verdict::judge_error, std::nullopt)), "v2");
    CHECK(grade().score == 100);
    CHECK(store.submissions.judgement(id)->result.score == 100);
    CHECK(store.submissions.failed_rejudge(id)->result.verdict == Verdict::judge_error);
    CHECK(unsettled("v2") == Unsettled{{Doubt::rejudge_failed, 1}, {Doubt::outdated, 1}});
    CHECK(store.jobs.rejudge(Filter{.verdict = Verdict::judge_error}) == 1);
    CHECK(unsettled() == Unsettled{{Doubt::waiting, 1}, {Doubt::rejudge_failed, 1}});
    rejudged(id, result_of(Verdict::wrong_answer, 40), "v3");
    CHECK(grade().score == 40);
    CHECK_FALSE(store.submissions.failed_rejudge(id));
    CHECK(unsettled("v3") == Unsettled{});
    CHECK(unsettled("v4") == Unsettled{{Doubt::outdated, 1}});
}

TEST_CASE_METHOD(Fixture, "after any results and rejudges, the grade is the best real score that came in time") {
    std::mt19937 chance(14);
    store.timetable.set("sum", {.deadline = 1000});
    std::map<int64_t, std::optional<double>> scores;
    std::vector<int64_t> in_time;
    for (int step = 0; step < 150; ++step) {
        const auto kind = chance() % 4;
        const auto result = kind == 0   ? incomplete(Verdict::accepted)
                            : kind == 1 ? result_of(Verdict::judge_error, std::nullopt)
                                        : result_of(Verdict::wrong_answer, static_cast<double>(chance() % 100));
        auto id = static_cast<int64_t>(chance() % 12) + 1;
        if (scores.contains(id)) {
            rejudged(id, result);
        } else if (chance() % 2 == 0) {
            id = in_time.emplace_back(judged(first, result, 1000));
        } else {
            id = judged(first, result, 1001);
        }
        scores[id] = kind > 1 ? result.score : scores[id];
        std::optional<double> best;
        std::optional<double> best_in_time;
        for (const auto& [one, score] : scores) {
            best = std::max(best, score);
            best_in_time = std::ranges::count(in_time, one) > 0 ? std::max(best_in_time, score) : best_in_time;
        }
        const auto standing = store.standings.of(first).at("sum");
        REQUIRE(standing.best_score == best);
        REQUIRE(grade().score == best_in_time);
        REQUIRE(standing.attempts == std::ssize(scores));
    }
}

TEST_CASE_METHOD(Fixture, "a reset ends every old way in") {
    const auto old = store.accounts.add({{.name = "Émile"}}).at(0);
    const auto session = store.accounts.start_session(old.user);
    CHECK(store.accounts.add({{.name = "éMILE"}}).empty());
    CHECK(store.accounts.with_password(" émile", old.password).has_value());
    CHECK(store.accounts.with_token(old.token).has_value());
    CHECK(store.accounts.with_session(session).has_value());
    const auto fresh = store.accounts.reset(old.user);
    CHECK_FALSE(store.accounts.with_password("Émile", old.password).has_value());
    CHECK_FALSE(store.accounts.with_token(old.token).has_value());
    CHECK_FALSE(store.accounts.with_session(session).has_value());
    CHECK(store.accounts.with_password("Émile", fresh.password).has_value());
}

TEST_CASE_METHOD(Fixture, "a new password ends the token too") {
    const auto account = store.accounts.add({{.name = "third"}}).at(0);
    store.accounts.set_password(account.user, "a chosen password");
    CHECK_FALSE(store.accounts.with_token(account.token));
}

TEST_CASE_METHOD(Fixture, "a disabled account has no way in, until it is enabled") {
    auto [user, password, token] = store.accounts.add({{.name = "third"}}).at(0);
    const auto session = store.accounts.start_session(user);
    user.is_disabled = true;
    store.accounts.update(user);
    CHECK_FALSE(store.accounts.with_password("third", password));
    CHECK_FALSE(store.accounts.with_token(token));
    user.is_disabled = false;
    store.accounts.update(user);
    CHECK(store.accounts.with_token(token));
    CHECK_FALSE(store.accounts.with_session(session));
}

TEST_CASE_METHOD(Fixture, "no change takes another's name, or the last instructor") {
    CHECK_THROWS_WITH(store.accounts.update({first.id, "SECOND"}), test::mentions("already"));
    first.role = course::Role::instructor;
    store.accounts.update(first);
    CHECK_THROWS_WITH(store.accounts.remove(first), test::mentions("only instructor"));
    CHECK_THROWS_AS(store.accounts.update({first.id, "first", "", course::Role::assistant}), InputError);
    CHECK_THROWS_AS(store.accounts.update({first.id, "first", "", course::Role::instructor, true}), InputError);
    CHECK(store.accounts.named("first")->may(course::Right::manage));
}

TEST_CASE_METHOD(Fixture, "a deleted account leaves nothing in the files, but the marks that it gave stay") {
    const auto leaver = store.accounts.add({{.name = "ERASED-name", .full_name = "ERASED full name"}}).at(0).user;
    const auto id = store.submissions.add(leaver, "sum", {{{"a.py", "# ERASED source"}}});
    auto result = result_of(Verdict::wrong_answer, 40);
    result.message = "ERASED message";
    store.jobs.record(store.jobs.take()->id, result, "here", "v1");
    store.jobs.rejudge(id, {leaver.id});
    const auto running = *store.jobs.take();
    store.comments.add("week", {{.submission = id, .text = "ERASED comment"}}, first);
    store.marks.set(leaver, "week", {"style", {100, "ERASED remark"}}, {first.id});
    store.extensions.set({.key = "week"}, {{leaver, 1, "ERASED reason"}}, first, {});
    store.marks.set(second, "week", {"style", {700}}, {leaver.id});
    store.accounts.start_session(leaver);

    store.accounts.remove(leaver);
    for (const auto& file : list_folder(folder.path())) {
        CHECK(read_file(file).find("ERASED") == std::string::npos);
    }
    CHECK_FALSE(store.jobs.record(running.id, result, "here", "v1"));
    CHECK(store.marks.of(second, "week").at("style").mark.points == 700);
    CHECK(store.history.list({}).size() == 1);
    CHECK(add_user("newcomer").id > leaver.id);
}

TEST_CASE_METHOD(Fixture, "of two markers who saw the same mark, the second is told") {
    CHECK(store.marks.set(first, "week", {"style", {700, "One"}, 0}, {second.id}));
    CHECK_FALSE(store.marks.set(first, "week", {"style", {500, "Two"}, 0}, {second.id}));
    CHECK(store.marks.set(first, "week", {"style", {700, "One"}, 0}, {second.id}));
    const auto revision = store.marks.of(first, "week").at("style").revision;
    CHECK(store.marks.set(first, "week", {"style", {500, "Two"}, revision}, {second.id, "Looked again"}));
    const auto changes = store.history.list({.student = first.id});
    REQUIRE(changes.size() == 2);
    CHECK(changes[0].change.what == "style: 7 → 5. “Two”");
    CHECK(changes[0].change.cause.reason == "Looked again");
    CHECK_THAT(changes[1].change.what, test::mentions("One"));
}

TEST_CASE_METHOD(Fixture, "a rejudge goes into the history where it changes a score") {
    const auto id = judged(first, result_of(Verdict::wrong_answer, 40));
    rejudged(id, result_of(Verdict::wrong_answer, 40));
    CHECK(store.history.list({}).empty());
    store.jobs.rejudge(Filter{.problem = "sum"}, {second.id, "A test was wrong"});
    store.jobs.record(store.jobs.take()->id, result_of(Verdict::accepted, 100), "here", "v2");
    const auto recorded = store.history.list({.student = first.id, .assignment = "week", .problems = {"sum"}}).at(0);
    CHECK(recorded.author->name == "second");
    CHECK(recorded.change.cause.reason == "A test was wrong");
    CHECK_THAT(recorded.change.what, test::mentions("40 of 100 → 100 of 100"));
}

TEST_CASE_METHOD(Fixture, "a session expires") {
    const auto session = store.accounts.start_session(first);
    store.database.write(
        [](Connection& db) { db.run("UPDATE sessions SET expires = expires - ?", {session_lifetime}); });
    CHECK_FALSE(store.accounts.with_session(session).has_value());
}

TEST_CASE_METHOD(Fixture, "one unusable name adds nobody") {
    const auto name = GENERATE(as<std::string>(), "", " x", "a\nb", "a\u200bb", std::string(101, 'x'));
    CHECK_THROWS_AS(store.accounts.add({{.name = "fine"}, {.name = name}}), InputError);
    CHECK_FALSE(store.accounts.named("fine").has_value());
}

TEST_CASE_METHOD(Fixture, "a full disk stores no part of a submission") {
    store.database.write([](Connection& db) { db.run("PRAGMA max_page_count = 100"); });
    CHECK_THROWS_AS(store.submissions.add(first, "sum", {{{"a.py", std::string(1'000'000, '#')}}}), StorageFailure);
    CHECK(store.submissions.list({}).empty());
    const auto small = submit(first);
    CHECK(take_all() == std::vector{small});
}

TEST_CASE("migrations") {
    test::Folder folder;
    const auto token = Store(folder.path()).accounts.add({{.name = "kept"}}).at(0).token;
    const auto file = database_file(folder.path());
    auto later = migrations();
    later.emplace_back("ALTER TABLE users ADD COLUMN mail TEXT DEFAULT 'none'");
    SECTION("are applied once, keep the data, and shut out an older judge") {
        Database(file, later).read([](Connection&) {});
        Database(file, later).read([](Connection& db) {
            CHECK(db.integer("SELECT count(*) FROM users WHERE mail = 'none'") == 1);
        });
        CHECK_THROWS_WITH(Store(folder.path()), test::mentions("a later judge"));
    }
    SECTION("change nothing if one fails") {
        later.emplace_back("NOT SQL");
        CHECK_THROWS_AS(Database(file, later), InputError);
        Store store(folder.path());
        CHECK(store.accounts.with_token(token).has_value());
        CHECK_THROWS(store.database.read([](Connection& db) { db.integer("SELECT mail FROM users"); }));
    }
}

TEST_CASE("a file that is no database is refused, and left alone") {
    test::Folder folder;
    const std::string text(5000, 'x');
    const auto file = folder.write("judge.db", text);
    CHECK_THROWS_AS(Store(folder.path()), InputError);
    CHECK(read_file(file) == text);
}
