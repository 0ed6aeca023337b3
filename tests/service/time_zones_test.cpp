#include "judge/course/schedule.hpp"
#include "judge/service/time_zones.hpp"
#include "tests/support/catch.hpp"

using namespace judge;
using namespace judge::service;

TEST_CASE("the host's zone is that of TZ, and a misspelt one is an error") {
    setenv("TZ", GENERATE("CET-1CEST,M3.5.0,M10.5.0/3", "Europe/Brussels", ":Europe/Brussels"), 1);
    const auto zone = find_zone("");
    CHECK(zone.iso(zone.parse("2026-09-01T17:00")) == "2026-09-01T17:00:00+02:00");
    CHECK(zone.parse("2026-12-01 17:00") == 1'796'140'800'000);
    for (const auto* text : {"2026-02-30T10:00", "2026-03-29T02:30", "soon"}) {
        CHECK_THROWS_AS(zone.parse(text), InputError);
    }
    setenv("TZ", "Europe/Brusels", 1);
    CHECK_THROWS_WITH(find_zone(""), test::mentions("TZ") && test::mentions("did you mean 'Europe/Brussels'"));
    unsetenv("TZ");
}

TEST_CASE("a named zone follows the system's tzdata") {
    const auto zone = find_zone("America/New_York");
    CHECK(zone.shown(zone.parse("2027-07-01T16:00Z")) == "1 Jul 2027, 12:00 EDT");
    CHECK_THROWS_WITH(zone.parse("2027-03-14 02:30"), test::mentions("does not exist in America/New_York"));
    CHECK_THROWS_WITH(zone.parse("2027-11-07 01:30"), test::mentions("-04:00 for the first or -05:00"));
    CHECK(find_zone("Australia/Lord_Howe").readings("2027-04-04 01:45").size() == 2);
    CHECK(find_zone("Asia/Kolkata").iso(0) == "1970-01-01T05:30:00+05:30");
    CHECK_THROWS_AS(find_zone(GENERATE("Brussels", "../../etc/passwd", "CEST")), InputError);
}

TEST_CASE("summer time goes on after the last year that tzdata lists, as it does in the C library") {
    const std::string name = GENERATE("Europe/Brussels", "America/New_York", "Australia/Lord_Howe", "Asia/Kolkata");
    setenv("TZ", name.c_str(), 1);
    const auto host = find_zone("");
    const auto named = find_zone(name);
    for (auto time = named.parse("2037-01-01 12:00"), end = named.parse("2050-01-01 12:00"); time < end;
         time += course::one_day) {
        REQUIRE(named.shown(time) == host.shown(time));
    }
    CHECK(named.parse("2999-07-01 12:00") == host.parse("2999-07-01 12:00"));
    unsetenv("TZ");
}
