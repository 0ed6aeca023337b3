#include "judge/base/text.hpp"
#include "judge/course/plan_changes.hpp"
#include "tests/course/sample_plan.hpp"
#include "tests/support/catch.hpp"

using namespace judge;
using namespace judge::course;

namespace {

constexpr auto whole_plan = R"(title: Programming 1
timezone: Sample/Zone
classmates: hidden
assignments:
  Week2:
    title: Loops
    problems: {chessboard: 30, Lunch-Card: 60.5}
    marks: {style: 10}
    opens: 2027-01-08 09:00
    due: 2027-01-15 23:59
    late: {per_day: 12.5%, until: 3d}
  exam:
    problems: [rpn, soundex]
    due: 2027-06-15
    late: refuse
)";

} // namespace

TEST_CASE("course.yaml is read whole, however it was saved") {
    const auto plan =
        test::plan_of(GENERATE(std::string(whole_plan), "\xEF\xBB\xBF" + replace_all(whole_plan, "\n", "\r\n")));
    CHECK(plan.title == "Programming 1");
    CHECK(plan.classmates == Classmates::hidden);
    const auto& week = plan.at("WEEK2");
    CHECK(week.problem_keys() == std::vector<std::string>{"chessboard", "lunch-card"});
    CHECK(week.problems[1].points == 6050);
    CHECK(week.rubric.at(0).points == 1000);
    CHECK(plan.zone.iso(week.opens) == "2027-01-08T09:00:00+01:00");
    CHECK(week.late == LateRule{1250, 3 * one_day});
    const auto& exam = plan.at("exam");
    CHECK(exam.title == "exam");
    CHECK_FALSE(exam.problems.at(1).points);
    CHECK(plan.zone.shown(exam.due) == "15 Jun 2027, 23:59 CEST");
    CHECK(exam.late.until == 0);
    CHECK_THROWS_WITH(plan.at("week3"), test::mentions("did you mean 'Week2'"));
    CHECK(test::plan_of("").assignments.empty());
}

TEST_CASE("a fault in course.yaml is told with its line and its cause") {
    for (const auto& [right, wrong, place, cause] : std::vector<std::array<std::string, 4>>{
             {"Sample/Zone", "Sample/Zoen", "2:11", "unknown time zone"},
             {"hidden", "hiden", "3:13", "did you mean 'hidden'"},
             {"opens:", "open:", "9:5", "did you mean 'opens'"},
             {" 2027-01-08 09:00", "", "9:5", "has no value"},
             {"2027-01-08 09:00", "2027-01-08", "9:12", "needs a time of day"},
             {"2027-01-08 09:00", "2027-01-16 09:00", "10:10", "before the assignment opens"},
             {"2027-01-15 23:59", "2027-02-29 23:59", "10:10", "not a date and time"},
             {"2027-01-15 23:59", "2027-01-15 24:00", "10:10", "not a date and time"},
             {"2027-01-15 23:59", "2027-03-28 02:30", "10:10", "does not exist"},
             {"2027-01-15 23:59", "2027-10-31 02:30", "10:10", "occurs twice"},
             {"12.5%", "0.1", "11:21", "percentage"},
             {"12.5%", "101%", "11:21", "percentage"},
             {"3d", "3", "11:35", "such as 3d"},
             {"60.5", "60.555", "7:44", "two decimals"},
             {"60.5", "-1", "7:44", "from 0 up"},
             {"style", "CHESSBOARD", "8:13", "twice"},
             {"exam:", "week2:", "12:3", "another assignment"},
             {"exam:", "a/b:", "12:3", "cannot be an id"},
             {"[rpn, soundex]", "[]", "12:3", "problems or marks"},
             {"    due: 2027-06-15\n", "", "14:11", "needs a deadline"},
             {"refuse", "refused", "15:11", "expected refuse"}}) {
        CHECK_THROWS_WITH(test::plan_of(replace_all(whole_plan, right, wrong)),
                          test::mentions("course.yaml:" + place + ": ") && test::mentions(cause));
    }
}

TEST_CASE("a time that occurs twice is settled by its offset") {
    CHECK(test::at("2027-10-31 02:30 +01:00") - test::at("2027-10-31T02:30:00.5+0200") == one_hour);
    CHECK(test::at("2027-10-31T00:30Z") == test::at("2027-10-31 02:30+02"));
}

TEST_CASE("a problem that the course lacks is pointed out, with the nearest") {
    const auto absent = absent_problems(test::plan_of(whole_plan), {"Chessboard", "lunchcard", "rpn", "soundex"});
    REQUIRE(absent.size() == 1);
    CHECK(to_string(absent[0]) ==
          "course.yaml:7:32: the course has no problem 'Lunch-Card'; did you mean 'lunchcard'?");
}

TEST_CASE("every edit that can change a grade is described, and no other") {
    const auto changes = [](const std::string& from, const std::string& to) {
        return changes_between(test::plan_of(whole_plan), test::plan_of(replace_all(whole_plan, from, to)));
    };
    CHECK(changes("Loops", "Repetition").empty());
    CHECK(changes("01-15", "01-16").at(0).sentence ==
          "Changed 'due' of Week2: 15 Jan 2027, 23:59 CET → 16 Jan 2027, 23:59 CET.");
    for (const auto* number : {"30", "10", "09", "12", "3d"}) {
        CHECK(changes(number, number == std::string("3d") ? "4d" : "11").size() == 1);
    }
    CHECK(changes("exam:", "test:").size() == 2);
}
