#include "judge/service/rate_limit.hpp"
#include "tests/support/catch.hpp"

using namespace judge::service;

TEST_CASE("a rate limit slides, for each key") {
    RateLimit limit(2, 60'000);
    CHECK(limit.count("a", 0) == 0);
    CHECK(limit.count("a", 30'000) == 0);
    CHECK(limit.count("a", 45'000) == 15);
    CHECK(limit.count("b", 45'000) == 0);
    CHECK(limit.count("a", 60'001) == 0);
    CHECK(limit.count("a", 60'002) == 30);
}
