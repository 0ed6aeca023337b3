#include "judge/course/sentences.hpp"
#include "tests/course/sample_plan.hpp"
#include "tests/support/catch.hpp"

#include <random>

using namespace judge;
using namespace judge::course;
using test::at;

namespace {

const Time in_time = at("2027-01-15 12:00");

Attempt scoring(double score, int days_late = 0, double max_score = 100) {
    return {.submitted = in_time + days_late * one_day,
            .verdict = score == max_score ? Verdict::accepted : Verdict::wrong_answer,
            .score = score,
            .max_score = max_score};
}

struct Week {
    Plan plan = test::plan_with(
        "problems: [{sum: 30}, own], marks: {style: 10}, due: 2027-01-15 23:59, late: {per_day: 10%, until: 3d}");
    AssignmentWork work{.problems = {{.max_score = 100}, {.max_score = 60}}};

    [[nodiscard]] AssignmentGrade grade() const { return decide_grade(plan.at("week"), work); }
};

} // namespace

TEST_CASE_METHOD(Week, "the best score after its penalty counts") {
    CHECK(grade().status == GradeStatus::missing);
    CHECK(grade().max_score == 10'000);
    work.problems[0].attempts = {scoring(75), scoring(100, 3), scoring(100, 4)};
    CHECK(grade().score == 2250);
    CHECK_FALSE(grade().is_late());
    work.problems[0].attempts.push_back(scoring(95, 2));
    CHECK(grade().score == 2280);
    CHECK(account_of(grade().lines[0]) ==
          "Scored 95 of 100, which is 28.5 of 30 points. It was 2 days late, which costs 20% of the points earned.");
    work.extension = in_time + 3 * one_day;
    CHECK(grade().score == 3000);
}

TEST_CASE_METHOD(Week, "marks are added without a penalty, and a grade is sure only with all of them") {
    work.problems[1].attempts = {scoring(60, 1, 60)};
    CHECK(grade().status == GradeStatus::unmarked);
    work.marks["style"] = {750};
    CHECK(grade().score == 5400 + 750);
    CHECK(grade().is_sure());
    work.marks["style"] = {1001};
    CHECK(grade().doubts == Doubts{Doubt::above_maximum});
    CHECK_THROWS_WITH(check_points(grade().line("STYLE"), 1001), "style takes 0 to 10 points, not 10.01");
}

TEST_CASE_METHOD(Week, "each doubt of a submission is one of the grade, until an override settles it") {
    const auto doubt =
        GENERATE(Doubt::waiting, Doubt::judge_error, Doubt::incomplete, Doubt::outdated, Doubt::time_unknown);
    work.marks["style"] = {1000};
    work.problems[0].attempts = {scoring(50), {.submitted = in_time, .doubts = {doubt}}};
    CHECK(grade().status == GradeStatus::provisional);
    CHECK(grade().doubts == Doubts{doubt});
    work.marks["sum"] = {0, "Copied"};
    CHECK(grade().is_sure());
    CHECK(grade().score == 1000);
}

TEST_CASE_METHOD(Week, "a problem that is missing puts the grade in doubt, even for those who left it") {
    work.marks["style"] = {1000};
    work.problems[1] = {.fault = Doubt::problem_missing};
    CHECK(grade().status == GradeStatus::provisional);
}

TEST_CASE_METHOD(Week, "a score is a share of the maximum that it was given out of") {
    work.problems[0].attempts = {scoring(40, 0, 40), scoring(50)};
    work.problems[1].attempts = {scoring(10, 0, 20)};
    CHECK(grade().score == 3000 + 3000);
    work.problems[0].attempts = {scoring(0, 0, 0)};
    CHECK(grade().lines[0].points() == 3000);
}

TEST_CASE("points are exact, and rounded once, though never up to full marks") {
    // In floating point, 0.7 × 0.9 × 100 is a hair under 63.
    CHECK(share_of(10'000, 7000, 10'000, 1000) == 6300);
    CHECK(share_of(1000, 200, 300, 1000) == 600);
    CHECK(share_of(1000, 200, 300, 0) == 667);
    CHECK(share_of(6000, 6666, 10'000, 0) == 4000);
    CHECK(share_of(3000, 3333, 10'000, 1000) == 900);
    CHECK(share_of(1000, 9999, 10'000, 0) == 999);
    CHECK(share_of(1000, 10'000, 10'000, 1) == 999);
    CHECK(share_of(0, 50, 100, 0) == 0);
    CHECK(share_of(most_points, 99'999'999'999, 100'000'000'000, 1) == 99'990'000);
    std::mt19937 chance(17);
    for (int i = 0; i < 2000; ++i) {
        const auto points = static_cast<Hundredths>(chance() % (i % 2 == 0 ? 20'000 : most_points));
        REQUIRE(parse_points(points_text(points)) == points);
        REQUIRE(format_score(as_number(points)) == points_text(points));
    }
    CHECK(parse_points(" 7,5 ") == 750);
    CHECK_THROWS_AS(parse_points(GENERATE("", ".", "1,000", "1e3", "-0", "7 5", "99999999999999999999")), InputError);
}
