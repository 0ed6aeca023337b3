#include "judge/service/local_judges.hpp"
#include "judge/service/refusal.hpp"
#include "tests/service/sample_backend.hpp"
#include "tests/support/catch.hpp"

using namespace judge;

namespace {

class LaterWork : public test::SampleBackend {
public:
    service::ScheduledProblem sum() { return backend.visibility.problem(student.user, "sum"); }
    int64_t hand_in(const std::string& code) { return backend.intake.hand_in(student.user, sum(), {{{"a.py", code}}}); }
    store::Judgement stored(int64_t id) { return backend.store.submissions.judgement(id).value(); }

    int64_t judged(const Result& result) {
        const auto id = hand_in("print(4)");
        REQUIRE(backend.judging.finish(next_task(), result, "", 0, {}));
        return id;
    }

    std::string start_run(const store::User& user, store::Time at = 0) {
        return runs.add({.user = user.id, .loaded = sum().loaded}, at);
    }

    service::Runs& runs = backend.judging.runs;
    service::Explanations& explanations = backend.judging.explanations;
    const Result wrong{.verdict = Verdict::wrong_answer,
                       .score = 40,
                       .max_score = 100,
                       .tests = {{.name = "one", .verdict = Verdict::wrong_answer, .cpu_ms = 5}}};
};

} // namespace

TEST_CASE_METHOD(LaterWork, "an explanation is stored only with the same grade") {
    auto explained = wrong;
    explained.counterexample = {"1 1", "2", "4"};
    explained.tests[0].cpu_ms = 9;
    const auto change = GENERATE(0, 1, 2, 3);
    explained.score = change == 1 ? 50 : 40;
    explained.verdict = change == 2 ? Verdict::time_limit : wrong.verdict;
    explained.tests[0].verdict = change == 3 ? Verdict::time_limit : wrong.verdict;

    const auto id = judged(wrong);
    CHECK(stored(id).awaits_explanation);
    REQUIRE(explanations.take().value().submission_id == id);
    CHECK_FALSE(explanations.take());
    explanations.settle(id, explained);
    const auto now = stored(id);
    CHECK_FALSE(backend.judging.is_explaining(id, now));
    CHECK(now.result.counterexample.has_value() == (change == 0));
    CHECK(now.result.verdict == wrong.verdict);
    CHECK(now.result.score == 40);
    CHECK(now.result.tests.at(0).cpu_ms == 5);
}

TEST_CASE_METHOD(LaterWork, "an explanation gives way to a rejudge, and is dropped for an edited problem") {
    const auto id = judged(wrong);
    REQUIRE(explanations.take());
    backend.judging.rejudge(id);
    auto again = wrong;
    again.message = "From the rejudge.";
    REQUIRE(backend.judging.finish(next_task(), again, "", 0, {}));
    explanations.settle(id, wrong);
    CHECK(stored(id).result.message == again.message);

    const auto other = judged(wrong);
    write_problem("Sum", std::string(test::sum_problem) + "  - {input: '2 2', output: '4'}\n");
    CHECK_FALSE(explanations.take());
    CHECK_FALSE(stored(other).awaits_explanation);
    CHECK_FALSE(stored(judged({.verdict = Verdict::accepted, .score = 100, .max_score = 100})).awaits_explanation);
}

TEST_CASE_METHOD(LaterWork, "a new server takes up an explanation when its result is looked at") {
    const auto id = judged(wrong);
    service::Judging restarted(backend.store, backend.catalog, backend.options.log);
    CHECK_FALSE(restarted.explanations.take());
    CHECK(restarted.is_explaining(id, stored(id)));
    CHECK(restarted.explanations.take().value().submission.files.at(0).content == "print(4)");
}

TEST_CASE_METHOD(LaterWork, "an explanation that somebody waits for goes first") {
    const auto left = judged(wrong);
    const auto watched = judged(wrong);
    const auto later = store::now() + test::an_hour;
    explanations.ask_for(watched, later);
    CHECK(explanations.take(later).value().submission_id == watched);
    CHECK(explanations.take(later).value().submission_id == left);
}

TEST_CASE_METHOD(LaterWork, "no client is kept waiting for an explanation in a rush, or for long") {
    explanations.ask_for(1, 1000);
    CHECK(explanations.is_coming_soon(1, 2000));
    CHECK_FALSE(explanations.is_coming_soon(1, test::an_hour));
    for (int64_t id = 2; id <= 33; ++id) {
        CHECK(explanations.is_coming_soon(1, 2000));
        explanations.ask_for(id, 2000);
    }
    CHECK_FALSE(explanations.is_coming_soon(1, 2000));
    CHECK_FALSE(explanations.is_coming_soon(33, 2000));
    CHECK_FALSE(explanations.take());
    explanations.ask_for(34, 3000);
    CHECK(explanations.is_coming_soon(34, 3000));
}

TEST_CASE_METHOD(LaterWork, "no explanation starts while submissions wait") {
    const auto first = hand_in("print([][0])");
    hand_in("import time\ntime.sleep(0.5)\nprint(3)");
    const auto last = hand_in("print(3)");
    test::eventually([&] { return !backend.catalog.find_fresh("sum").value().is_being_edited; });
    const service::LocalJudges judges(backend.judging, runtime, 1, "");
    test::eventually([&] {
        const auto judgement = backend.store.submissions.judgement(first);
        return judgement && !judgement->awaits_explanation;
    });
    CHECK(backend.store.submissions.judgement(last));
    CHECK(stored(first).result.diagnosis.value().line == 1);
}

TEST_CASE_METHOD(LaterWork, "students take turns at runs, which are limited and end") {
    std::vector<std::string> own(8);
    std::ranges::generate(own, [&] { return start_run(student.user); });
    CHECK_THROWS_AS(start_run(student.user), service::Refusal);
    const auto other = start_run(classmate.user);
    const auto first = runs.take(0);
    CHECK(first->id == own[0]);
    CHECK(runs.take(0)->id == other);
    CHECK(runs.take(0)->id == own[1]);
    CHECK_FALSE(runs.take(0));
    runs.finish(*first, {});
    CHECK(runs.take(0)->id == own[2]);
    start_run(student.user);
    CHECK_FALSE(runs.find(own[0], student.user.id));

    CHECK_FALSE(runs.take(test::an_hour / 10));
    CHECK(runs.find(other, classmate.user.id).value().tried->result.verdict == Verdict::judge_error);
    CHECK_FALSE(runs.take(test::an_hour));
    CHECK_FALSE(runs.find(other, classmate.user.id));
}
