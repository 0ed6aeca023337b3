#include "judge/course/holds.hpp"
#include "judge/course/sentences.hpp"
#include "tests/course/sample_plan.hpp"
#include "tests/support/catch.hpp"

using namespace judge;
using namespace judge::course;
using test::at;

namespace {

const std::string with_penalty = "problems: [sum], due: 2027-01-15 23:59, late: {per_day: 10%, until: 3d}";

} // namespace

TEST_CASE("the whole due minute is in time, and each 24 hours begun costs its share") {
    const Schedule schedule(test::plan_with(with_penalty), "sum", {});
    const auto midnight = at("2027-01-16 00:00");
    CHECK(schedule.lateness(midnight - 1) == Lateness{});
    CHECK(schedule.lateness(midnight) == Lateness{1, 1000});
    CHECK(schedule.lateness(midnight + one_day - 1) == Lateness{1, 1000});
    CHECK(schedule.lateness(midnight + one_day) == Lateness{2, 2000});
    CHECK(schedule.lateness(midnight + 3 * one_day - 1) == Lateness{3, 3000});
    CHECK(schedule.lateness(midnight + 3 * one_day) == Lateness{4, hundred_percent, true});
    CHECK(late_notice(schedule, midnight + one_day, test::sample_zone()) ==
          "The deadline for week was 15 Jan 2027, 23:59 CET. This submission is 2 days late, which costs 20% of the "
          "points earned.");
}

TEST_CASE("a day late is 24 hours, whatever the clocks do") {
    const auto days_late = [](const std::string& due, std::string_view time) {
        return Schedule(test::plan_with("problems: [sum], due: " + due), "sum", {}).lateness(at(time)).days;
    };
    CHECK(days_late("2027-03-27 23:59", "2027-03-29 00:59") == 1);
    CHECK(days_late("2027-03-27 23:59", "2027-03-29 01:00") == 2);
    CHECK(days_late("2027-10-30 23:59", "2027-10-31 22:59") == 1);
    CHECK(days_late("2027-10-30 23:59", "2027-10-31 23:00") == 2);
}

TEST_CASE("each late rule has its cost") {
    const auto cost = [](const std::string& rule, std::string_view time) {
        return Schedule(test::plan_with("problems: [sum], due: 2027-01-15 23:59" + rule), "sum", {}).lateness(at(time));
    };
    CHECK(cost("", "2027-01-16 00:00") == Lateness{1, hundred_percent});
    CHECK(cost(", late: refuse", "2027-01-16 00:00") == Lateness{1, hundred_percent, true});
    CHECK(cost(", late: {until: 15min}", "2027-01-16 00:14") == Lateness{1, 0});
    CHECK(cost(", late: {until: 15min}", "2027-01-16 00:15").is_refused);
    CHECK(cost(", late: {per_day: 30%}", "2027-01-20 12:00") == Lateness{5, hundred_percent});
}

TEST_CASE("an extension moves the deadline and the last day with it, and never forward") {
    const auto plan = test::plan_with(with_penalty);
    const Schedule extended(plan, "sum", {}, {{"week", at("2027-01-20 12:00:30")}});
    CHECK_FALSE(extended.lateness(at("2027-01-20 12:00:59")).is_late());
    CHECK(extended.lateness(at("2027-01-23 12:00")) == Lateness{3, 3000});
    CHECK(extended.lateness(at("2027-01-23 12:01")).is_refused);
    CHECK_FALSE(
        Schedule(plan, "sum", {}, {{"week", at("2027-01-10 12:00")}}).lateness(at("2027-01-15 12:00")).is_late());
    CHECK_THROWS_WITH(check_extension(plan.at("week"), at("2027-01-15 23:59:30"), plan.zone),
                      test::mentions("no extension"));
}

TEST_CASE("a problem in two assignments opens with the first, and is taken while either takes it") {
    const Schedule schedule(test::plan_of(R"(assignments:
  week: {problems: [sum], opens: 2027-01-08 09:00, due: 2027-01-15 23:59, late: refuse}
  resit: {problems: [sum], opens: 2027-06-01 09:00, due: 2027-06-02 23:59, late: refuse})"),
                            "sum", {});
    CHECK(schedule.opens() == at("2027-01-08 09:00"));
    CHECK(schedule.lateness(at("2027-02-01 12:00")).is_refused);
    CHECK_THAT(late_notice(schedule, at("2027-02-01 12:00"), {}), !test::mentions("resit"));
    CHECK_FALSE(schedule.lateness(at("2027-06-02 12:00")).is_late());
    CHECK_THAT(late_notice(schedule, at("2027-06-02 12:00"), {}), test::mentions("in time for resit"));
}

TEST_CASE("a problem's own opening time always counts, and its own deadline where no assignment gives one") {
    const ProblemTimes own{at("2027-01-10 09:00"), at("2027-01-12 17:00"), true};
    for (const auto& plan : {Plan(), test::plan_with("problems: [sum], opens: 2027-01-08 09:00")}) {
        const Schedule schedule(plan, "sum", own);
        CHECK(schedule.opens() == own.opens);
        CHECK_FALSE(schedule.lateness(*own.deadline).is_late());
        CHECK(schedule.lateness(*own.deadline + 1).is_refused);
    }
    const Schedule assigned(test::plan_with(with_penalty + ", opens: 2027-01-11 09:00"), "sum", own);
    CHECK(assigned.opens() == at("2027-01-11 09:00"));
    CHECK_FALSE(assigned.lateness(at("2027-01-15 12:00")).is_late());
}

TEST_CASE("an assistant reads and marks, and only staff always see names") {
    CHECK((may(Role::assistant, Right::read_all_work) && may(Role::assistant, Right::mark)));
    CHECK_FALSE(may(Role::assistant, Right::manage));
    CHECK_FALSE(may(Role::student, GENERATE(Right::read_all_work, Right::mark, Right::manage)));
    CHECK(classmates_seen_by(Role::assistant, Classmates::hidden) == Classmates::named);
    CHECK(classmates_seen_by(Role::student, Classmates::hidden) == Classmates::hidden);
    CHECK(classmates_seen_by(std::nullopt, Classmates::named) == Classmates::anonymous);
}

TEST_CASE("wherever course.yaml is cut off, the exam stays closed") {
    const std::string yaml = "classmates: hidden\nassignments:\n  week: {problems: [sum]}\n  final:\n    problems: "
                             "[exam]\n    opens: 2027-06-11 19:30\n";
    const auto before = test::plan_of(yaml);
    const auto now = at("2027-06-11 19:29");
    const std::map<std::string, ProblemTimes> no_times;
    size_t readable = 0;
    for (size_t length = 0; length < yaml.size(); ++length) {
        Faults keeps_the_last_plan;
        keeps_the_last_plan.attempt([&] {
            const auto cut = test::plan_of(yaml.substr(0, length));
            const auto holds = holds_after_edit({}, before, {.plan = cut, .times = no_times, .now = now});
            INFO(length);
            CHECK_FALSE(Schedule(cut, "exam", {}, {}, holds.contains("exam")).is_open(now));
            CHECK_FALSE(holds.contains("sum"));
            CHECK(holds_after_edit(holds, cut, {.plan = before, .times = no_times, .now = now}).empty());
            ++readable;
        });
    }
    CHECK(readable > 5);
}

TEST_CASE("a problem that arrives is held only where it may be one that has not opened") {
    const auto plan = test::plan_with("problems: [final-exam], opens: 2027-06-01 09:00");
    const std::map<std::string, ProblemTimes> times{{"quiz", {.opens = at("2027-02-01 09:00")}}};
    CourseFacts facts{plan, false, times, {"sum", "quiz", "new"}, {"sum", "quiz"}, at("2027-01-01 09:00")};
    CHECK(holds_after_arrivals({}, facts).empty());
    SECTION("under another name") {
        facts.present.erase("quiz");
        const auto holds = holds_after_arrivals({}, facts);
        CHECK(holds.at("new").other == "quiz");
        facts.seen = {"sum", "new"};
        facts.present = {"sum", "newer"};
        CHECK(holds_after_arrivals(holds, facts).contains("newer"));
        facts.now = at("2027-02-01 09:00");
        CHECK_FALSE(holds_after_arrivals(holds, facts).contains("newer"));
    }
    SECTION("misspelt in course.yaml") {
        facts.present.insert("final_exam");
        const auto holds = holds_after_arrivals({}, facts);
        CHECK(holds.size() == 1);
        CHECK(holds.at("final_exam").other == "final-exam");
    }
    SECTION("planned in a course.yaml that cannot be read") {
        facts.is_plan_in_doubt = true;
        const auto holds = holds_after_arrivals({}, facts);
        CHECK(holds.contains("new"));
        facts.is_plan_in_doubt = false;
        CHECK(holds_after_edit(holds, plan, facts).empty());
    }
}
