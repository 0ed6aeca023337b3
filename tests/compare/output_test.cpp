#include "judge/base/text.hpp"
#include "judge/base/units.hpp"
#include "judge/compare/output.hpp"
#include "judge/compare/values.hpp"
#include "tests/support/catch.hpp"

#include <random>

using namespace judge;
using Mode = Comparison::Mode;

namespace {

bool passes(const std::string& expected, const std::string& actual, const Comparison& comparison = {}) {
    return !compare_output(Bytes(expected), Bytes(actual), comparison);
}

bool same_value(std::string_view expected, std::string_view actual, const Comparison& comparison = {}) {
    return !compare_values(parse_value(expected), parse_value(actual), comparison);
}

// The rules as the manual words them, without a thought for speed.
std::string normalized(const std::string& text, Mode mode) {
    if (mode == Mode::exact) {
        return replace_all(text, "\r\n", "\n");
    }
    std::string normal;
    if (mode == Mode::lines) {
        for (const auto line : split(trim_end(text), '\n')) {
            normal.append(trim_end(line)).push_back('\n');
        }
        return normal;
    }
    for (const char c : trim(text)) {
        normal += !is_space(c) ? std::string{c} : normal.ends_with(' ') ? "" : " ";
    }
    return normal;
}

} // namespace

TEST_CASE("each mode ignores its own white space, and no more") {
    CHECK(passes("1 2\n", " 1\r\n\t2"));
    CHECK_FALSE(passes("1 2\n", "12\n"));
    CHECK_FALSE(passes("1 2\n", "1 2 3\n"));
    CHECK(passes("a b\nc\n", "a b \r\nc\n\n", {Mode::lines}));
    CHECK_FALSE(passes("a b\nc\n", "a  b\nc\n", {Mode::lines}));
    CHECK_FALSE(passes("a\nc\n", "a\n\nc\n", {Mode::lines}));
    CHECK(passes("a\n", "a\r\n", {Mode::exact}));
    CHECK_FALSE(passes("a\n", "a", {Mode::exact}));
    CHECK(passes("Één\n", "éÉN\n", {Mode::exact, true}));
    CHECK_FALSE(passes("Yes", "yes"));
}

TEST_CASE("a tolerance is absolute or relative, and only for finite numbers") {
    const Comparison close{.tolerance = 1e-3};
    CHECK(passes("0.1", "0.101", close));
    CHECK(passes("1000000", "1.0009e6", close));
    CHECK(passes("0", "-0.0", close));
    CHECK(passes("x 2.5", "x +2.5004", close));
    CHECK_FALSE(passes("0.1", "0.1011", close));
    CHECK_FALSE(passes("1", GENERATE("nan", "-nan", "inf", "1e999", "1x", "0x1", ""), {.tolerance = 1e300}));
    CHECK_FALSE(passes("nan", "0", close));
    CHECK_FALSE(passes("1", "1.0"));
    CHECK_FALSE(passes("1 2", "1.0001\n2", {Mode::lines, false, 1e-3}));
}

TEST_CASE("the difference is at the first word or gap that differs") {
    const auto word = compare_output(Bytes("1  22 3"), Bytes("1 23 4"), {});
    CHECK(word->expected_at == 3);
    CHECK(word->actual_at == 2);
    const auto gap = compare_output(Bytes("a b"), Bytes("a  b"), {Mode::lines});
    CHECK(gap->in_spacing);
    CHECK(gap->actual_at == 2);
}

TEST_CASE("the comparer agrees with the plain rules on random texts") {
    std::mt19937 random(3);
    const auto character = [&] { return "ab1  \t\n\n\r"[random() % 9]; };
    for (int round = 0; round < 20'000; ++round) {
        std::string expected(random() % (round % 10 == 0 ? 120 : 12), ' ');
        std::generate(expected.begin(), expected.end(), character);
        auto actual = expected;
        for (size_t edits = random() % 3; edits > 0; --edits) {
            actual.replace(random() % (actual.size() + 1), random() % 2, random() % 2, character());
        }
        for (const auto mode : {Mode::tokens, Mode::lines, Mode::exact}) {
            if (passes(expected, actual, {mode}) != (normalized(expected, mode) == normalized(actual, mode))) {
                FAIL("mode " << static_cast<int>(mode) << ": '" << expected << "' and '" << actual << "'");
            }
        }
    }
    SUCCEED();
}

TEST_CASE("a difference is found wherever it lies in a large output") {
    std::string expected;
    while (expected.size() < 9 * mebibyte) {
        expected += "1234567 89\n";
    }
    CHECK(passes(expected, expected + "\n"));
    for (const size_t at : {size_t{4096}, 4 * mebibyte - 1, 4 * mebibyte, 4 * mebibyte + 1, expected.size() - 2}) {
        CHECK_FALSE(passes(expected, std::string(expected).replace(at, 1, "x")));
    }
    CHECK_FALSE(passes(std::string(5 * mebibyte, 'x'), std::string(5 * mebibyte + 1, 'x')));
}

TEST_CASE("values match by type, and maps in any order") {
    CHECK(same_value("{'a': [1.0], 'b': []}", "{'b': [], 'a': [1]}"));
    CHECK(same_value("0.0", "-0.0"));
    CHECK(same_value("(1, 0.5)", "(1, 0.5004)", {.tolerance = 1e-3}));
    CHECK_FALSE(same_value("1000000", "1000001", {.tolerance = 1e-3}));
    CHECK_FALSE(same_value("0.5", "nan", {.tolerance = 1e300}));
    CHECK_FALSE(same_value("1", GENERATE("1.0", "True", "'1'", "[1]", "None")));
    CHECK_FALSE(same_value("(1, 2)", "[1, 2]"));
    CHECK_FALSE(same_value("{1: 2, 3: 2}", "{1: 2, 1: 2}"));
    const auto expected = parse_value("[0, {'k': (1, 2)}]");
    const auto actual = parse_value("[0, {'k': (1, 3)}]");
    CHECK(compare_values(expected, actual, {})->path == "[1]['k'][1]");
}
