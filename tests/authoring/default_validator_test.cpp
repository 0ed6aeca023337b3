#include "judge/compare/default_validator.hpp"
#include "tests/support/catch.hpp"

#include <random>

using namespace judge;

namespace {

bool accepts(const std::string& answer, const std::string& output, const std::vector<std::string>& flags = {}) {
    return !default_validator_difference(answer, output, parse_validator_flags(flags));
}

} // namespace

TEST_CASE("The default validator ignores case and spacing unless told otherwise") {
    CHECK(accepts("Yes 1\n", " yES\r\n\v1"));
    CHECK_FALSE(accepts("Yes\n", "yes\n", {"case_sensitive"}));
    CHECK_FALSE(accepts("Å\n", "å\n"));
    CHECK_FALSE(accepts("a b\n", "a b", {"space_change_sensitive"}));
    CHECK(accepts("a b\n", "A b\n", {"space_change_sensitive"}));
    CHECK_FALSE(accepts("1 2", "1"));
    CHECK_FALSE(accepts("1", "1 2"));
    CHECK_FALSE(accepts("1.0", "1"));
}

TEST_CASE("The default validator's tolerances") {
    CHECK(accepts("0.0314", "+3.14000000e-2", {"float_tolerance", "0"}));
    CHECK(accepts("1000", "1001", {"float_relative_tolerance", "0.01"}));
    CHECK_FALSE(accepts("1000", "1001", {"float_absolute_tolerance", "0.01"}));
    CHECK_FALSE(accepts("0", "1e-9", {"float_relative_tolerance", "0.01"}));
    CHECK(accepts("0", "1e-999", {"float_absolute_tolerance", "0.01"}));
    for (const auto* odd : {"nan", "inf", "1e999", "1x", "0x1"}) {
        CHECK_FALSE(accepts("1", odd, {"float_tolerance", "1e300"}));
    }
    CHECK(accepts("inf", "INF", {"float_tolerance", "1"}));
}

TEST_CASE("Respacing never matters to the default validator, and another word always does") {
    std::mt19937 random(7);
    const auto spaced = [&](const std::vector<std::string>& words) {
        std::string text(random() % 2, ' ');
        for (const auto& word : words) {
            text += word + std::string(1 + random() % 3, " \t\n\r\v\f"[random() % 6]);
        }
        return text;
    };
    for (int round = 0; round < 500; ++round) {
        std::vector<std::string> words(1 + random() % 8);
        for (auto& word : words) {
            word = std::to_string(random() % 100);
        }
        const auto answer = spaced(words);
        CHECK(accepts(answer, spaced(words)));
        words[random() % words.size()] += "x";
        CHECK_FALSE(accepts(answer, spaced(words), {"float_tolerance", "0.5"}));
    }
}
