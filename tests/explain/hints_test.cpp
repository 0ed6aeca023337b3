#include "judge/explain/diagnosis.hpp"
#include "judge/explain/near_miss.hpp"
#include "judge/explain/wrong_output.hpp"
#include "tests/support/catch.hpp"

using namespace judge;

namespace {

std::string mistake_in(const std::string& expected, const std::string& actual, const Comparison& comparison = {}) {
    const auto difference = compare_output(Bytes(expected), Bytes(actual), comparison);
    REQUIRE(difference);
    return explain_wrong_output(Bytes(expected), Bytes(actual), *difference, comparison).mistake;
}

bool same(const char* expected, const char* actual) {
    return is_same_but_for_type(parse_value(expected), parse_value(actual));
}

bool rounded(const char* expected, const char* actual) {
    return is_rounded(parse_value(expected), parse_value(actual));
}

std::string found_in(const std::string& log, Verdict verdict = Verdict::runtime_error) {
    static const Languages languages("no-course");
    const Sources sources{.language = &languages.at("cpp"),
                          .files = {{"a.cpp", "one\ntwo\nthree\n"}, {"vector.h", "one\n"}}};
    const auto found = read_sanitizer_report({.log = log, .verdict = verdict}, sources);
    return found ? found->kind + " " + found->source : "";
}

} // namespace

TEST_CASE("An output that is wrong in form only gets its name") {
    CHECK(mistake_in("3\n", "Enter two numbers: 3\n") == "prompt");
    CHECK(mistake_in("3\n", "Please enter a\nPlease enter b\n3\n") == "prompt");
    CHECK(mistake_in("3\n4\n", "First? Second? 3\nFirst? Second? 4\n") == "prompt");
    CHECK(mistake_in("3\n", "sum = 3\n") == "extra_text");
    CHECK(mistake_in("YES\n", "Yes\n") == "case");
    CHECK(mistake_in("1 2\n", "1  2\n", {Comparison::Mode::exact}) == "spacing");
    CHECK(mistake_in("3.14\n", "3.14159\n") == "rounding");
    CHECK(mistake_in("3.14159\n", "3.1\n") == "rounding");
    CHECK(mistake_in("3\n", "3.0\n") == "rounding");
}

TEST_CASE("An output that is one slip away has the slip named") {
    CHECK(mistake_in("1 2 6", "126") == "spacing");
    CHECK(mistake_in("2\n3", "2\n3.") == "punctuation");
    CHECK(mistake_in("7", "7 is the largest") == "extra_text");
    CHECK(mistake_in("1 2 3", "1 2") == "missing_value");
    CHECK(mistake_in("1 2 3", "0 1 2 3") == "extra_value");
    CHECK(mistake_in("1 2", "2 1") == "order");
    CHECK(mistake_in("abc", "abc\xff") == "stray_character");
    CHECK(mistake_in("12 3", "1 23").empty());
    CHECK(mistake_in("yes no yes", "no yes yes").empty());
}

TEST_CASE("An output that is wrong in substance gets no name") {
    const auto [expected, actual] = GENERATE(table<std::string, std::string>({{"3", "Enter two numbers: 4"},
                                                                              {"3", "sum = 4"},
                                                                              {"3", "2\n3"},
                                                                              {"", "Enter a number:"},
                                                                              {"Case 1: 3", "Case 2: 3"},
                                                                              {"YES", "no"},
                                                                              {"1 2", "12"},
                                                                              {"3.14", "3.15"},
                                                                              {"3.14", "3.2"},
                                                                              {"3.4", "3"},
                                                                              {"0.04", "0.0"},
                                                                              {"3.14 7", "3.141 8"},
                                                                              {"7", "007"}}));
    CAPTURE(expected, actual);
    CHECK(mistake_in(expected, actual).empty());
}

TEST_CASE("A near miss is a slip, not another word") {
    CHECK(misspelling_of("is_less", {"gcd", "isLess"}) == "isLess");
    CHECK(misspelling_of("calendar_date", {"calender_date"}) == "calender_date");
    CHECK(misspelling_of("is_less", {"is_leap"}).empty());
    CHECK(misspelling_of("add", {"odd", "and"}).empty());
}

TEST_CASE("Printing counts only when it is the answer") {
    CHECK(holds_value("month: 2, age: 40\n", parse_value("(2, 40)")));
    CHECK(holds_value("507.512\n", parse_value("507.512438")));
    CHECK_FALSE(holds_value("got 40 2\n", parse_value("(2, 40)")));
    CHECK_FALSE(holds_value("1250\n", parse_value("125")));
    CHECK_FALSE(holds_value("anything", parse_value("[]")));
}

TEST_CASE("The type or the rounding is blamed only when the value is right") {
    CHECK(same("125", "'125'"));
    CHECK(same("125", "125.0"));
    CHECK(same("(2, 40)", "[2, 40]"));
    CHECK(same("True", "1"));
    CHECK_FALSE(same("125", "'126'"));
    CHECK_FALSE(same("2", "2.4"));
    CHECK_FALSE(same("(2, 40)", "[40, 2]"));
    CHECK(rounded("[502.4875, 0.0]", "[502.49, 0.0]"));
    CHECK_FALSE(rounded("502.4875", "502.48"));
    CHECK_FALSE(rounded("8.3333", "8.0"));
    CHECK_FALSE(rounded("(1.25, 3)", "(1.3, 4)"));
}

TEST_CASE("A sanitizer's report gives the student's innermost line") {
    const std::string overflow = "a.cpp:1:5: runtime error: signed integer overflow: 1 + 2\n#0 a.cpp:1\n\n";
    const std::string crash = "==1==ERROR: AddressSanitizer: heap-use-after-free on address 0x1\nREAD of size 4\n"
                              "#0 /usr/include/vector.h:1\n#1 data.cpp:1\n#2 ./a.cpp:2\n#3 a.cpp:3\n";
    CHECK(found_in(crash) == "use_after_free two");
    CHECK(found_in(overflow) == "overflow one");
    CHECK(found_in(overflow + crash) == "use_after_free two");
}

TEST_CASE("A report that cannot be the reason is left out") {
    std::string deep = "==1==ERROR: AddressSanitizer: stack-overflow on address 0x1\n#0 a.cpp:1\n";
    CHECK(found_in(deep).empty());
    for (int frame = 0; frame < 50; ++frame) {
        deep += "#1 a.cpp:3\n";
    }
    CHECK(found_in(deep) == "recursion three");
    CHECK(found_in(deep, Verdict::wrong_answer).empty());
    CHECK(found_in("judge: read past the end of the input\n#0 a.cpp:1\n", Verdict::wrong_answer).empty());
    CHECK(found_in("judge: thrown\n#0 a.cpp:1\n").empty());
    CHECK(found_in("debug: heap-use-after-free\n#0 a.cpp:1\n").empty());
}

TEST_CASE("Floating-point error is not called rounding") {
    const auto is_error = [](const char* expected, const char* actual) {
        return differs_by_float_error(parse_value(expected), parse_value(actual));
    };
    CHECK(is_error("0.8", "0.1 + 0.7"));
    CHECK(is_error("[(1, 0.0)]", "[(1, 5e-17)]"));
    CHECK_FALSE(is_error("1 / 3", "0.3333333333"));
    CHECK_FALSE(is_error("[(1, 0.8)]", "[(2, 0.1 + 0.7)]"));
}

TEST_CASE("Text that looks the same is spelled out") {
    CHECK(mistake_in("caf\u00e9\n", "cafe\u0301\n") == "accents");
    CHECK_THAT(spelling_remark("caf\u00e9", "cafe\u0301"), test::mentions(R"('cafe\u0301' for 'caf\u00e9')"));
    CHECK_THAT(spelling_remark("YES", "Y\u0415S"), test::mentions(R"('Y\u0415S' for 'YES')"));
    CHECK(spelling_remark("\u00e91", "\u00e92").empty());
}
