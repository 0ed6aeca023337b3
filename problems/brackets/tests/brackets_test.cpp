#include "../brackets.hpp"

#include <catch2/catch.hpp>

TEST_CASE("pairs may lie inside each other") {
    CHECK(is_balanced("{a[i] = (b + c)}"));
}

TEST_CASE("a bracket must be closed") {
    CHECK_FALSE(is_balanced("f(x"));
}

TEST_CASE("pairs may not cross", "[mismatch]") {
    CHECK(is_balanced("([])"));
    CHECK_FALSE(is_balanced("([)]"));
}

TEST_CASE("a bracket must have been opened", "[mismatch]") {
    CHECK_FALSE(is_balanced(")("));
}
