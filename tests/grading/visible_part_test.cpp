#include "judge/grading/harness/suites/visible_part.hpp"
#include "tests/support/catch.hpp"

#include <algorithm>

using namespace judge;

namespace {

// The names and the text of what is left, or "nothing".
std::string left_of(const std::string& framework, const std::vector<SourceFile>& suite,
                    const std::vector<WrittenTest>& tests) {
    static const Languages languages(".");
    const auto part =
        visible_part_of(suite, tests, *std::ranges::find(languages.frameworks(), framework, &Framework::id));
    std::string text = part ? "" : "nothing";
    for (const auto& [name, content] : part ? part->closed_up : std::vector<SourceFile>()) {
        text += "== " + name + "\n" + content;
    }
    return text;
}

} // namespace

TEST_CASE("A hidden Python class goes with all that only it uses") {
    const std::vector<SourceFile> suite{{"t.py", R"(import unittest
from tables import SECRET
SHARED = 1

class Given(unittest.TestCase):
    def setUp(self):
        self.n = SHARED
    def test_a(self):
        open("small.txt")

class Edge(unittest.TestCase):
    def setUp(self):
        self.n = SECRET + SHARED
    def test_b(self):
        open("""
large.txt""")
        # 42
)"},
                                        {"tables.py", "SECRET = 41\n"},
                                        {"small.txt", "1\n"},
                                        {"large.txt", "42\n"},
                                        {"notes.txt", "42\n"}};
    CHECK(left_of("pytest", suite, {{"t.py", "t.py", 8, "", true}, {"t.py", "t.py", 14}}) == R"(== t.py
import unittest
SHARED = 1

class Given(unittest.TestCase):
    def setUp(self):
        self.n = SHARED
    def test_a(self):
        open("small.txt")
== small.txt
1
)");
    CHECK(left_of("pytest", suite, {{"t.py", "t.py", 8, "", true}, {"t.py", "t.py", 8}}) == "nothing");
    CHECK(left_of("pytest", suite, {{"t.py", "t.py", 8, "", true}, {"t.py", "elsewhere.py", 1}}) == "nothing");
}

TEST_CASE("A hidden Java method is told from its namesake, and takes its source of parameters along") {
    const std::vector<SourceFile> suite{{"T.java", R"(class T {
    static int[] cases() { return new int[] {42}; }
    @Nested class A {
        @Test void same() { f("}"); }
    }
    @Nested class B {
        /** 42 */
        @ParameterizedTest(name = "{0}") @MethodSource({"cases"})
        void same(int n) {
            f(n);
        }
    }
}
)"}};
    CHECK(left_of("junit", suite, {{"T.java", "T.java", 0, "T.A.same", true}, {"T.java", "T.java", 0, "T.B.same"}}) ==
          "== T.java\nclass T {\n    @Nested class A {\n        @Test void same() { f(\"}\"); }\n    }\n}\n");
}

TEST_CASE("A hidden C++ test leaves the directives and the namespace around it") {
    const std::vector<SourceFile> suite{{"t.cpp", R"(using namespace std;
namespace {
const std::vector<int> table = {4, 2};
TEST_CASE("a") { f(); }
#ifdef ALL
TEST_CASE("b") {
    std::ignore = table;
}
#endif
}
)"}};
    CHECK(left_of("catch2", suite, {{"t.cpp", "t.cpp", 4, "", true}, {"t.cpp", "t.cpp", 6}}) ==
          "== t.cpp\nusing namespace std;\nnamespace {\nTEST_CASE(\"a\") { f(); }\n#ifdef ALL\n#endif\n}\n");
}
