#include "judge/base/diagnostic.hpp"
#include "judge/service/local_time.hpp"
#include "tests/support/catch.hpp"

using namespace judge;
using namespace judge::service;

TEST_CASE("times are in the server's zone") {
    setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3", 1);
    tzset();
    CHECK(iso_time(parse_field_time("2026-09-01T17:00")) == "2026-09-01T17:00:00+02:00");
    CHECK(parse_field_time("2026-12-01 17:00") == 1'796'140'800'000);
    CHECK_THROWS_AS(parse_field_time(GENERATE("2026-02-30T10:00", "2026-03-29T02:30", "soon")), InputError);
}
