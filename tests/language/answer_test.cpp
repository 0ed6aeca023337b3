#include "judge/base/text.hpp"
#include "judge/language/sources.hpp"
#include "judge/problem/function.hpp"
#include "tests/support/catch.hpp"

using namespace judge;

namespace {

using Handed = std::vector<SourceFile>;

const Languages& known_languages() {
    static const Languages languages("no-course");
    return languages;
}

// "main file: the files that are compiled".
std::string chosen(const Sources& sources) {
    return sources.entry + ": " + join(sources.compiled, " ");
}

std::string as_program(Handed files) {
    return chosen(read_answer({std::move(files)}, known_languages(), "sum", {}));
}

std::string as_functions(Handed files) {
    return chosen(read_answer({std::move(files)}, known_languages(), "sum", {{"f"}, {"g"}}));
}

constexpr auto prints = "print(1)";
constexpr auto defines_f = "def f(): pass\n";
constexpr auto defines_both = "def f(): pass\ndef g(): pass\n";
constexpr auto main_function = "int main() {}";

} // namespace

TEST_CASE("the main file is named after the problem, else main, else it is the one that nothing imports") {
    CHECK(as_program({{"a.py", prints}, {"main.py", prints}, {"Sum.py", prints}}) == "Sum.py: Sum.py");
    CHECK(as_program({{"a.py", prints}, {"main.py", prints}}) == "main.py: main.py");
    CHECK(as_program({{"main.py", "import sum\nsum.f()"}, {"sum.py", prints}}) == "main.py: main.py sum.py");
    CHECK(as_program({{"__main__.py", prints}, {"sum.py", prints}}) == "__main__.py: __main__.py");
    CHECK(as_program({{"helper.py", ""}, {"program.py", "import helper"}, {"test_it.py", ""}}) ==
          "program.py: helper.py program.py");
    CHECK(as_program({{"bench.py", "import solution\nf()"}, {"solution.py", prints}}) ==
          "solution.py: bench.py solution.py");
    CHECK(as_program({{"app.js", "require('./lib').f()"}, {"lib/index.js", "f()"}}) == "app.js: app.js lib/index.js");
}

TEST_CASE("a word in a comment or a string is no import") {
    CHECK(as_program({{"arith.py", "'''For calc.'''  # import calc"}, {"calc.py", "from arith import f"}}) ==
          "calc.py: arith.py calc.py");
}

TEST_CASE("a script that only defines things is not started, unless functions are asked for") {
    const Handed files{{"calc.py", "from sum import f\nprint(f())"}, {"sum.py", defines_both}};
    CHECK(as_program(files) == "calc.py: calc.py sum.py");
    CHECK(as_functions(files) == "sum.py: sum.py");
    CHECK(as_program({{"main.py", prints}, {"sum.py", defines_f}}) == "main.py: main.py sum.py");
    CHECK(as_functions({{"main.py", prints}, {"sum.py", defines_both}}) == "sum.py: sum.py");
}

TEST_CASE("tests and other programs are left out, but stay at hand") {
    const auto sources = read_answer({{{"src/main/Sum.java", "class Sum { static void main(String[] a) {} }"},
                                       {"src/test/SumTest.java", "import org.junit.Test; class SumTest { Sum s; }"}}},
                                     known_languages(), "sum", {});
    CHECK(sources.compiled == std::vector<std::string>{"src/main/Sum.java"});
    CHECK(sources.left_out == std::vector<std::string>{"src/test/SumTest.java"});
    CHECK(sources.files.size() == 2);
    CHECK(as_program({{"old.cpp", "int main() { }"}, {"sum.cpp", main_function}}) == "sum.cpp: sum.cpp");
}

TEST_CASE("no file is left out that the answer may need") {
    CHECK(as_functions({{"more.py", "g = f"}, {"scratch.py", "("}, {"sum.py", defines_f}}) == "sum.py: more.py sum.py");
    CHECK(as_program({{"lib/data.c", "int n;"}, {"sum.c", main_function}}) == "sum.c: lib/data.c sum.c");
    CHECK(as_program({{"prime_test.c", "int prime() {}"}, {"sum.c", "int main() { prime(); }"}}) ==
          "sum.c: prime_test.c sum.c");
    CHECK(as_program({{"tools.c", "int f() {}"}, {"test.c", main_function}}) == "tools.c: test.c tools.c");
    CHECK(as_program({{"Main.java", "class Main { void main() { new Adder(); } }"},
                      {"part.java", "class Adder { void main() {} }"}}) == "Main.java: Main.java part.java");
}

TEST_CASE("of two programs with equal claims, neither is compiled alone") {
    CHECK(as_program({{"a.c", main_function}, {"b.c", main_function}}) == "a.c: a.c b.c");
    CHECK(as_program({{"sum.c", main_function}, {"sum_fixed.c", "int main() { }"}}) == "sum.c: sum.c sum_fixed.c");
}

TEST_CASE("an author's program keeps all its files") {
    CHECK(chosen(read_sources({{{"gen.py", prints}, {"other.py", prints}, {"test_gen.py", ""}}}, known_languages(),
                              "gen")) == "gen.py: gen.py other.py test_gen.py");
}
