#include "judge/grading/scoring/summary.hpp"
#include "judge/problem/course.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/folder.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <random>
#include <thread>

using namespace judge;

namespace {

// Schedules a problem's tests with made-up results, so that nothing has to run.
class MadeUpRuns {
public:
    explicit MadeUpRuns(const ProblemEntry& entry)
        : runtime_({.course = entry.course}), problem_(load_problem(entry)),
          harness_(make_harness(runtime_, problem_)) {}

    // `script` has a letter for each test: Accepted, Wrong, Too slow, or ! for a fault of the problem.
    // The outcome reads as "AWS WA 50", with S for a skipped test.
    std::string outcome(const std::string& script, const ScheduleOptions& options = {}) {
        started = 0;
        const auto run = [&](const Batch& batch) {
            ++started;
            size_t index = batch.first;
            for (const auto* group = problem_.groups.data(); group != &batch.group; ++group) {
                index += group->tests.size();
            }
            // Later tests overtake earlier ones.
            std::this_thread::sleep_for(std::chrono::microseconds(options.jobs > 1 ? index * 7 % 5 * 100 : 0));
            const char letter = script.at(index);
            if (letter == '!') {
                throw ProblemFault({}, fmt::format("fault at {}", index));
            }
            const auto verdict = letter == 'A'   ? Verdict::accepted
                                 : letter == 'W' ? Verdict::wrong_answer
                                                 : Verdict::time_limit;
            return std::vector<TestResult>{{.verdict = verdict}};
        };
        try {
            Result result;
            summarise(problem_, run_tests(*harness_, *make_scorer(*harness_), run, options), result);
            std::string letters;
            for (const auto& test : result.tests) {
                letters += code(test.verdict).front();
            }
            return fmt::format("{} {} {}", letters, code(result.verdict), format_score(result.score.value()));
        } catch (const ProblemFault& fault) {
            return fault.what();
        }
    }

    std::atomic<size_t> started = 0;

private:
    Runtime runtime_;
    Problem problem_;
    std::unique_ptr<Harness> harness_;
};

// Six tests that earn a share of 60 points, and two that earn 40 together.
ProblemEntry two_groups(test::Folder& folder) {
    return {"p",
            folder.write("p.yaml", "title: T\ntests:\n"
                                   "  - {points: 60, cases: [&t {output: 1}, *t, *t, *t, *t, *t]}\n"
                                   "  - {points: 40, scoring: all, cases: [*t, *t]}\n"),
            folder.path()};
}

// A sample, a subtask of two tests, and one of five that adds up and needs the first.
ProblemEntry subtasks(test::Folder& folder, const std::string& settings) {
    folder.write("problem.yaml", settings + "\nlimits: {time_limit: 1}\n");
    for (const std::string name : {"sample/1", "secret/a/1", "secret/a/2", "secret/b/1", "secret/b/2", "secret/b/3",
                                   "secret/b/4", "secret/b/5"}) {
        folder.write("data/" + name + ".in", name);
        folder.write("data/" + name + ".ans", "");
    }
    folder.write("data/secret/a/test_group.yaml", "max_score: 50\n");
    folder.write("data/secret/b/test_group.yaml", "max_score: 50\nscore_aggregation: sum\nrequire_pass: secret/a\n");
    return {"p", folder.path(), folder.path()};
}

constexpr auto aggregated = "problem_format_version: 2025-09\ntype: scoring";

} // namespace

TEST_CASE("groups earn their points, and give up after three time-outs") {
    test::Folder folder;
    MadeUpRuns runs(two_groups(folder));
    CHECK(runs.outcome("AAAAAAAA") == "AAAAAAAA AC 100");
    CHECK(runs.outcome("AWAAAAAW") == "AWAAAAAW WA 50");
    CHECK(runs.outcome("TATTA!AA") == "TATTSSAA TLE 50");
    CHECK(runs.started == 6);
    CHECK(runs.outcome("AAWAAAAA", {.stop_at_first_failure = true}) == "AAWSSSSS WA 20");
    CHECK(runs.started == 3);
    CHECK(runs.outcome("AW!AA!AA") == "fault at 2");
}

TEST_CASE("a package stops where its score is settled, and nowhere else") {
    test::Folder folder;
    MadeUpRuns runs(subtasks(folder, aggregated));
    CHECK(runs.outcome("WAATTTTA") == "WAATTTTA WA 60");
    CHECK(runs.outcome("AW!!!!!!") == "AWSSSSSS WA 0");
    CHECK(runs.started == 2);
    CHECK(runs.outcome("AWATTTAA", {.every_test = true}) == "AWATTTSS WA 0");
}

TEST_CASE("a pass-fail package ends at its first failure") {
    test::Folder folder;
    MadeUpRuns runs(subtasks(folder, "name: T"));
    CHECK(runs.outcome("AAAAAAAA") == "AAAAAAAA AC 100");
    CHECK(runs.outcome("AAT!!!!!") == "AATSSSSS TLE 0");
}

TEST_CASE("several jobs give the outcome of one") {
    test::Folder folder;
    const int shape = GENERATE(0, 1, 2);
    MadeUpRuns runs(shape == 0 ? two_groups(folder) : subtasks(folder, shape == 1 ? aggregated : "name: T"));
    std::mt19937 random(7);
    for (int round = 0; round < 150; ++round) {
        std::string script(8, 'A');
        std::ranges::generate(script, [&] { return "AAAAAAAWTTTTT!"[random() % 14]; });
        const bool stops = round % 3 == 1;
        const bool every = round % 3 == 2;
        CAPTURE(shape, script, round);
        CHECK(runs.outcome(script, {4, stops, every}) == runs.outcome(script, {1, stops, every}));
    }
}
