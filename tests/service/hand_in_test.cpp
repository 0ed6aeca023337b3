#include "judge/service/refusal.hpp"
#include "tests/service/sample_backend.hpp"
#include "tests/support/catch.hpp"

using namespace judge;
using namespace judge::service;
using Reason = Refusal::Reason;

namespace {

class HandingIn : public test::SampleBackend {
public:
    int64_t hand_in(const store::NewAccount& account, std::string_view problem = "sum",
                    Submission submission = {{{"sum.py", "print(3)\n"}}}) {
        return backend.intake.hand_in(account.user, backend.visibility.problem(account.user, problem),
                                      std::move(submission));
    }

    // Also checks that nothing was stored.
    Refusal refusal_of(const store::NewAccount& account, std::string_view problem = "sum") {
        const auto stored = backend.store.submissions.list({}).size();
        try {
            hand_in(account, problem);
        } catch (const Refusal& refusal) {
            CHECK(backend.store.submissions.list({}).size() == stored);
            return refusal;
        }
        throw std::logic_error("the submission was taken");
    }
};

} // namespace

TEST_CASE_METHOD(HandingIn, "what is handed in is stored, and is the next job") {
    const auto wakes = backend.judging.wakes();
    const auto id = hand_in(student, "SUM");
    CHECK(backend.judging.wakes() > wakes);
    const auto summary = backend.visibility.submission(student.user, id);
    CHECK(summary.status == store::Status::queued);
    CHECK(summary.language == "python");
    const auto task = next_task();
    CHECK(task.job.submission_id == id);
    CHECK(task.job.submission.files.at(0).content == "print(3)\n");
    CHECK(task.loaded->problem.id == "Sum");
}

TEST_CASE_METHOD(HandingIn, "files that are no program are taken, but a language that does not exist is not") {
    CHECK_THROWS_AS(hand_in(student, "sum", {{{"sum.py", ""}}, "klingon"}), InputError);
    CHECK(backend.judging.depth().waiting == 0);
    hand_in(student, "sum", {{{"notes.docx", "text"}}});
    CHECK(backend.judging.depth().waiting == 1);
}

TEST_CASE_METHOD(HandingIn, "to a student, a problem that has not opened is one that does not exist") {
    const auto absent = refusal_of(student, "exam");
    CHECK(absent.reason() == Reason::not_found);
    backend.store.timetable.set("exam", {.opens = store::now() + test::an_hour});
    write_problem("exam", GENERATE(test::sum_problem, "no_such_key: 1"));
    const auto closed = refusal_of(student, "exam");
    CHECK(closed.reason() == Reason::not_found);
    CHECK(std::string(closed.what()) == absent.what());
    CHECK(backend.visibility.problems(student.user).size() == 1);
}

TEST_CASE_METHOD(HandingIn, "an instructor may hand in before the opening and after the deadline") {
    const auto now = store::now();
    backend.store.timetable.set("sum", {.opens = now + test::an_hour});
    hand_in(instructor);
    backend.store.timetable.set("sum", {.deadline = now - test::an_hour, .refuses_late = true});
    hand_in(instructor);
    CHECK(backend.judging.depth().waiting == 2);
}

TEST_CASE_METHOD(HandingIn, "late work is marked, or else refused") {
    const auto deadline = store::now() - test::an_hour;
    backend.store.timetable.set("sum", {.deadline = deadline});
    CHECK(backend.visibility.lateness_of({backend.visibility.submission(student.user, hand_in(student))})
              .at(0)
              .is_late());
    backend.store.timetable.set("sum", {.deadline = deadline, .refuses_late = true});
    CHECK(refusal_of(student).reason() == Reason::deadline_passed);
}

TEST_CASE_METHOD(HandingIn, "a broken problem takes nothing until it is repaired, and tells only instructors why") {
    const auto refusal = refusal_of(student, "broken");
    CHECK(refusal.reason() == Reason::problem_broken);
    CHECK_THAT(refusal.what(), !test::mentions("no_such_key"));
    CHECK_THAT(refusal_of(instructor, "broken").what(), test::mentions("no_such_key"));
    write_problem("broken", test::sum_problem);
    CHECK(backend.visibility.submission(student.user, hand_in(student, "broken")).problem == "broken");
}

TEST_CASE_METHOD(HandingIn, "each user has a limit of their own on submissions a minute") {
    for (int i = 0; i < 3; ++i) {
        hand_in(student);
    }
    const auto refusal = refusal_of(student);
    CHECK(refusal.reason() == Reason::too_many_submissions);
    CHECK((refusal.retry_seconds() >= 1 && refusal.retry_seconds() <= 60));
    CHECK_NOTHROW(hand_in(classmate));
}

TEST_CASE_METHOD(HandingIn, "a submission is for its author, while the problem is open, and for instructors") {
    const auto id = hand_in(student);
    CHECK_THROWS_AS(backend.visibility.submission(classmate.user, id), Refusal);
    backend.store.timetable.set("sum", {.opens = store::now() + test::an_hour});
    CHECK_THROWS_AS(backend.visibility.submission(student.user, id), Refusal);
    CHECK(backend.visibility.submission(instructor.user, id).user.name == "student");
}

TEST_CASE_METHOD(HandingIn, "of a large submission that is refused, only the start is stored") {
    const std::string name = GENERATE("sum.py", "sum.docx");
    const auto id = hand_in(student, "sum", {{{name, "print(3)\n" + std::string(3 * mebibyte, '#')}}});
    const auto kept = backend.store.submissions.files(id).at(0).content;
    CHECK(kept.size() == 16 * kibibyte);
    CHECK(kept.starts_with("print(3)"));
    const auto task = next_task();
    const auto result = task.loaded->grader.grade(task.job.submission);
    CHECK(result.verdict == Verdict::compile_error);
    CHECK_THAT(result.message, test::mentions(name == "sum.py" ? "3145737 bytes" : "known language"));
}

TEST_CASE_METHOD(HandingIn, "a small submission that is refused, and a large one that is not, are stored whole") {
    const auto [limit, size] = GENERATE(std::pair{"1kB", 100'000U}, std::pair{"1MB", 500'000U});
    write_problem("other", std::string(test::sum_problem) + "limits: {source: " + limit + "}\n");
    const auto id = hand_in(student, "other", {{{"a.py", std::string(size, '#')}}});
    CHECK(backend.store.submissions.files(id).at(0).content.size() == size);
    CHECK(backend.store.submissions.refusal(id).empty());
}
