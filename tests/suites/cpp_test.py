"""Suites in C++."""

import json

from suite_course import SuiteTest

HEADER = "#pragma once\nint half(int n);\nlong third(long n);\n"
HALF = '#include "half.h"\nint half(int n) { return n / 2; }\nlong third(long n) { return n / 3; }\n'
HOSTILE = """
    #include <cstdlib>
    #include <vector>
    int half(int n) {
        for (volatile int one = 1; n == 1 && one;) {}
        if (n == 2) std::exit(0);
        if (n == 3) return *(volatile int*)nullptr;
        if (n == 4) return std::vector<int>().at(n);
        return n == 5 ? 77 : n / 2;
    }
    long third(long n) { return n; }
    int main() { return 0; }
    """
SETTINGS = """
    limits: {time: 200ms}
    provided: [half.h]
    tests:
      - {name: given, suite: "tests/*.cpp", visible: true}
      - {name: edge, suite: "tests/*.cpp", select: "*Large"}
    """


class BothFrameworks:
    def setUp(self):
        super().setUp()
        self.suite(SETTINGS, {"half.h": HEADER, "solution/half.cpp": HALF, **self.FILES})

    def test_each_test_stands_alone(self):
        result = self.run_files({"half.cpp": HOSTILE, "my_test.cpp": "not C++"})
        self.assertEqual(" ".join(self.verdicts(result).values()), "TLE RTE RTE RTE WA AC WA")
        told = [test["message"] + test["details"] for test in result["tests"]]
        self.assertIn("half.cpp:7", told[2])
        self.assertRegex(told[3], "(?s)std::out_of_range.*half.cpp:8")
        self.assertIn("77", told[4])
        self.assertNotIn("987654", json.dumps(result))

    def test_hidden_tests_stay_out_of_compile_errors_and_the_copy(self):
        lacking = self.expect("CE", {"half.cpp": HALF.replace("third", "other")}, "hidden tests need `third(long)`")
        self.expect("CE", {"half.cpp": '#include "tests/half_test.cpp"\n'}, "does not compile")
        self.assertNotRegex(json.dumps(lacking) + self.exported_text(), "987654|329218")
        self.expect("AC", {"half.cpp": HALF}, course="copy")


class Catch2(BothFrameworks, SuiteTest):
    FILES = {
        "tests/main.cpp": '#define CATCH_CONFIG_RUNNER\n#include "catch.hpp"\n'
                          "int main(int count, char** words) { return Catch::Session().run(count, words); }\n",
        "tests/catch.hpp": "#error the host's own is used\n",
        "tests/half_test.cpp": """
            #include <catch2/catch_test_macros.hpp>
            #include "half.h"
            namespace {
            const long secret = 987654;
            }
            TEST_CASE("-1, \\"quoted\\" [odd]") { CHECK(half(1) == 0); }
            TEST_CASE("two") { CHECK(half(2) == 1); }
            TEST_CASE("three") { CHECK(half(3) == 1); }
            TEST_CASE("four") { CHECK(half(4) == 2); }
            TEST_CASE("five") { SECTION("inner") { CHECK(half(5) == 2); } }
            SCENARIO("six") { CHECK(half(6) == Catch::Approx(3)); }
            TEST_CASE("off", "[.]") { FAIL(); }
            TEST_CASE("Large") {
                CHECK(third(secret) == 329218);
            }
            """}


class GoogleTest(BothFrameworks, SuiteTest):
    FILES = {"tests/half_test.cpp": """
        #include <gmock/gmock.h>
        #include "half.h"
        int two = 0;
        struct Half : testing::TestWithParam<int> {};
        TEST_P(Half, Of) { EXPECT_EQ(half(GetParam()), GetParam() / two); }
        INSTANTIATE_TEST_SUITE_P(Small, Half, testing::Range(1, 7));
        TEST(Third, DISABLED_Off) { FAIL(); }
        TEST(Third, Large) { EXPECT_THAT(third(987654), testing::Eq(329218)); }
        int main(int count, char** words) {
            testing::InitGoogleTest(&count, words);
            two = 2;
            return RUN_ALL_TESTS();
        }
        """}

    def test_a_header_is_all_of_the_answer_and_hidden_parameters_stay_hidden(self):
        half = "inline int half(int n) { return n / 2; }\n"
        self.problem("""reference: only/halves.h
tests:
  - {name: given, suite: more/test.cpp, visible: true}
  - {name: edge, suite: more/test.cpp, select: "*Large*"}
""", {"only/halves.h": half, "more/test.cpp": """
            #include <gtest/gtest.h>
            #include "halves.h"
            TEST(Small, Four) { EXPECT_EQ(half(4), 2); }
            struct Large : testing::TestWithParam<int> {};
            TEST_P(Large, Of) { EXPECT_EQ(half(GetParam()), GetParam() / 2); }
            INSTANTIATE_TEST_SUITE_P(Some, Large, testing::Values(987654), testing::PrintToStringParamName());
            """})
        result = self.expect("AC", {"week3.cpp": half})
        self.assertEqual(list(self.verdicts(result)), ["Small.Four", "Some/Large.Of/0"])
        self.assertNotIn("987654", self.exported_text())
        self.assertIn("Small, Four", (self.folder / "copy/problems/p/more/test.cpp").read_text())
        self.expect("CE", {"halves.h": half.replace("int n", "int n, int by")}, "need `int half`,")
