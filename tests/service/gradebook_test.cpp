#include "judge/base/text.hpp"
#include "judge/service/gradebook.hpp"
#include "judge/service/problem_version.hpp"
#include "tests/service/sample_backend.hpp"
#include "tests/support/catch.hpp"

using namespace judge;
using namespace judge::service;

namespace {

using CourseFiles = std::map<std::string, std::string>;

// Of the only problem of a new course.
std::string version_with(CourseFiles changed, const CourseFiles& original) {
    test::Folder folder;
    changed.insert(original.begin(), original.end());
    for (const auto& [name, content] : changed) {
        folder.write(name, content);
    }
    return version_of(load_problem(Course(folder.path()).entries().at(0)));
}

class Grading : public test::SampleBackend {
public:
    int64_t hand_in() { return backend.store.submissions.add(student.user, "sum", {{{"a.py", "pass"}}, "python"}); }

    bool finish(const Result& result) { return backend.judging.finish(next_task(), result, "", 0, {}); }

    // As in "provisional 100 waiting".
    std::string grade() {
        const auto book = Gradebook::of_latest_files(backend.catalog, backend.store);
        const auto column = std::ranges::find(book.columns(), "Sum", &GradeColumn::id);
        if (column == book.columns().end()) {
            return "no column";
        }
        const auto found = book.grades_of(student.user).at(column - book.columns().begin());
        auto text = std::string(name_of(found.status)) + (found.score ? " " + format_score(*found.score) : "");
        for (const auto doubt : found.doubts) {
            text.append(" ").append(name_of(doubt));
        }
        return text;
    }

    const Result full_marks{.verdict = Verdict::accepted, .score = 100, .max_score = 100};
};

} // namespace

TEST_CASE("a problem's version follows what can change a score, and nothing else") {
    const std::string yaml = "title: A\nstatement: Add.\ntests:\n  - files: '*.in'\n";
    const CourseFiles original{{"problems/a/problem.yaml", yaml},
                               {"problems/a/1.in", "1 2\n"},
                               {"problems/a/1.ans", "3\n"},
                               {"reference/a.cpp", "int main() {}"}};
    const auto version = version_with({}, original);
    for (const auto& change :
         CourseFiles{{"problems/a/problem.yaml", "# New\r\ntests: [{files: '*.in'}]\r\ntitle: B\r\ntags: [x]\r\n"},
                     {"problems/a/statement.nl.md", "Tel op."},
                     {"reference/a/accepted/a.py", "pass"}}) {
        INFO(change.first);
        CHECK(version_with({change}, original) == version);
    }
    for (const auto& change : CourseFiles{{"problems/a/problem.yaml", yaml + "limits: {time: 1s}\n"},
                                          {"problems/a/1.ans", "4\n"},
                                          {"problems/a/2.in", "1 2\n"},
                                          {"reference/a.cpp", "int main() { return 0; }"}}) {
        INFO(change.first);
        CHECK(version_with({change}, original) != version);
    }
}

TEST_CASE("a package's version leaves out its statement and its solutions") {
    const CourseFiles original{{"problems/a/problem.yaml", "name: A\n"},
                               {"problems/a/data/secret/1.in", "1\n"},
                               {"problems/a/data/secret/1.ans", "1\n"}};
    const auto version = version_with({}, original);
    CHECK(version_with({{"problems/a/problem.yaml", "name: B\n"},
                        {"problems/a/problem_statement/problem.en.md", "Echo."},
                        {"problems/a/submissions/accepted/a.py", "print(1)"}},
                       original) == version);
    CHECK(version_with({{"problems/a/data/secret/1.ans", "2\n"}}, original) != version);
    CHECK(version_with({{"problems/a/problem.yaml", "validator_flags: case_sensitive\n"}}, original) != version);
}

TEST_CASE_METHOD(Grading, "a grade is provisional while work waits, has no score, or met an older version") {
    CHECK(grade() == "missing");
    hand_in();
    CHECK(grade() == "unjudged waiting");
    finish(full_marks);
    CHECK(grade() == "judged 100");
    const auto second = hand_in();
    CHECK(grade() == "provisional 100 waiting");
    finish({.verdict = Verdict::judge_error});
    CHECK(grade() == "provisional 100 judge_error");
    backend.judging.rejudge(second);
    finish(full_marks);
    write_problem("Sum", replace_all(test::sum_problem, "Add them", "Add both"));
    CHECK(grade() == "judged 100");
    write_problem("Sum", replace_all(test::sum_problem, "'3'", "'4'"));
    CHECK(grade() == "provisional 100 outdated");
    write_problem("Sum", test::sum_problem);
    CHECK(grade() == "judged 100");
    backend.store.timetable.set("sum", {.deadline = 1});
    CHECK(grade() == "late");
}

TEST_CASE_METHOD(Grading, "a problem that breaks or goes keeps its column, and its work waits, until it is dropped") {
    hand_in();
    finish(full_marks);
    CHECK_FALSE(backend.catalog.drop("sum"));
    write_problem("Sum", "no_such_key: 1");
    REQUIRE(test::eventually([&] { return grade() == "provisional 100 problem_broken"; }));
    fs::remove(problem_file("Sum"));
    REQUIRE(test::eventually([&] { return grade() == "provisional 100 problem_missing"; }));
    const auto waiting = hand_in();
    CHECK_FALSE(backend.judging.try_next());
    CHECK(backend.store.submissions.find(waiting)->status == store::Status::queued);
    CHECK(backend.catalog.drop("Sum"));
    CHECK(grade() == "no column");
    CHECK_FALSE(backend.judging.try_next());
    write_problem("Sum", test::sum_problem);
    CHECK(grade() == "provisional 100 judge_error");
}

TEST_CASE_METHOD(Grading, "work that meets a shortage waits, holds up no other, and is tried again") {
    const auto first = hand_in();
    const auto second = hand_in();
    CHECK(backend.health.troubles().empty());
    CHECK_FALSE(finish({.verdict = Verdict::judge_error, .is_host_shortage = true}));
    CHECK(grade() == "unjudged waiting");
    backend.judging.postponed.add(first, Postponements::Clock::now() + std::chrono::hours(1));
    CHECK(finish(full_marks));
    CHECK(backend.store.submissions.find(second)->score == 100);
    CHECK_FALSE(backend.judging.try_next());
    CHECK(backend.health.troubles().size() == 1);
    backend.judging.postponed.add(first, Postponements::Clock::now() - std::chrono::hours(1));
    const auto again = next_task();
    CHECK(again.job.starts == 1);
    CHECK(backend.judging.finish(again, full_marks, "", 0, {}));
    CHECK(backend.health.troubles().empty());
}

TEST_CASE_METHOD(Grading, "postponed work is no trouble once its author's account is deleted") {
    hand_in();
    CHECK_FALSE(finish({.verdict = Verdict::judge_error, .is_host_shortage = true}));
    CHECK(backend.health.troubles().size() == 1);
    backend.store.accounts.remove(student.user);
    CHECK(backend.health.troubles().empty());
}

TEST_CASE("a postponed submission rests longer each time, up to a limit") {
    Postponements postponed;
    const auto now = Postponements::Clock::now();
    for (const int seconds : {1, 2, 4, 8, 16, 16}) {
        postponed.add(7, now);
        CHECK(postponed.resting(now + std::chrono::milliseconds(1000 * seconds - 1)) == std::vector<int64_t>{7});
        CHECK(postponed.resting(now + std::chrono::seconds(seconds)).empty());
    }
}
