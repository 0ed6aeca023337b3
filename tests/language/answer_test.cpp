#include "judge/base/text.hpp"
#include "judge/language/sources.hpp"
#include "tests/support/catch.hpp"

using namespace judge;

namespace {

using Handed = std::vector<SourceFile>;

const Languages& known_languages() {
    static const Languages languages("no-course");
    return languages;
}

// "main file: the files that are compiled", and for a guess "or" and its rivals.
std::string chosen(const Sources& sources) {
    return sources.entry + ": " + join(sources.compiled, " ") +
           (sources.rivals.empty() ? "" : " or " + join(sources.rivals, " "));
}

std::string as_program(Handed files) {
    return chosen(read_answer({std::move(files)}, known_languages(), {.name = "sum", .has_input = true}));
}

std::string as_functions(Handed files) {
    return chosen(read_answer({std::move(files)}, known_languages(), {"sum", Asked::Kind::functions, {{"f"}, {"g"}}}));
}

constexpr auto prints = "print(1)";
constexpr auto reads = "print(input())";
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
          "solution.py: bench.py solution.py or bench.py");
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
                                     known_languages(), {"sum"});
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
    CHECK(as_program({{"tools.c", "int f() {}"}, {"test.c", main_function}}) == "test.c: test.c tools.c");
    CHECK(as_program({{"Main.java", "class Main { void main() { new Adder(); } }"},
                      {"part.java", "class Adder { void main() {} }"}}) == "Main.java: Main.java part.java");
}

TEST_CASE("of two programs with equal claims, one is started as a guess") {
    CHECK(as_program({{"a.c", main_function}, {"b.c", "int main() { }"}}) == "a.c: a.c or b.c");
    CHECK(as_program({{"sum.c", main_function}, {"sum_fixed.c", "int main() { }"}}) == "sum.c: sum.c or sum_fixed.c");
    CHECK(as_program({{"a.py", prints}, {"b.py", reads}}) == "b.py: b.py or a.py");
    CHECK(as_program({{"sum.py", reads}, {"sum_v2.c", main_function}}) == "sum.py: sum.py or sum_v2.c");
    CHECK(as_functions({{"sum.cpp", "int f() {}"}, {"sum_fixed.cpp", "long f() {}"}}) ==
          "sum.cpp: sum.cpp or sum_fixed.cpp");
}

TEST_CASE("a copy, a part and a file that only defines things are no rivals") {
    CHECK(as_program({{"a.c", main_function}, {"b.c", main_function}}) == "a.c: a.c");
    CHECK(as_program({{"a.py", defines_f}, {"b.py", reads}}) == "b.py: b.py");
    CHECK(as_program({{"App.java", "class App { void main() { new Add(); } }"},
                      {"Add.java", "class Add { void main() {} }"}}) == "App.java: Add.java App.java");
    CHECK(as_functions({{"a.py", defines_f}, {"b.py", "def g(): pass"}}) == "a.py: a.py b.py");
}

TEST_CASE("a helper that bears the problem's name gives way to the script that imports it") {
    const auto beside = [](const std::string& helper, const std::string& caller) {
        return as_program({{"calc.py", "import sum\n" + caller}, {"sum.py", helper}});
    };
    const std::string guard = "if __name__ == '__main__': ";
    CHECK(beside("for i in range(9): pass", reads) == "calc.py: calc.py sum.py");
    CHECK(beside(guard + prints, reads) == "calc.py: calc.py sum.py");
    CHECK(beside(guard + reads, prints) == "sum.py: sum.py");
    CHECK(beside(guard + reads, reads) == "sum.py: sum.py or calc.py");
    CHECK(beside("setup()\ndef run(): input()", "sum.run()") == "calc.py: calc.py sum.py or sum.py");
}

TEST_CASE("a helper is not started, however many scripts use it") {
    const SourceFile helper{"sum.py", defines_f};
    CHECK(as_program({{"a.py", "import sum\nsum.f()"}, {"b.py", "import sum\nsum.f(input())"}, helper}) ==
          "b.py: b.py sum.py");
    CHECK(as_program({{"a.py", "import sum\nsum.f(1)"}, {"b.py", "import sum\nsum.f(2)"}, helper}) ==
          "a.py: a.py sum.py or b.py");
    CHECK(as_program({{"app.py", "import ui\nui.g()"}, {"ui.py", "import sum"}, helper}) ==
          "app.py: app.py sum.py ui.py");
    CHECK(as_program({{"main.py", prints}, {"calc.py", "import sum\nsum.f()"}, helper}) == "calc.py: calc.py sum.py");
    CHECK(as_program({{"other.py", reads}, helper}) == "other.py: other.py sum.py or sum.py");
    CHECK(as_program({{"Main.java", "class Main { void main() { Sum.add(); } }"},
                      {"Sum.java", "class Sum { void main() {} }"}}) == "Main.java: Main.java Sum.java");
}

TEST_CASE("an editor's untouched main file does not stand for the answer") {
    CHECK(as_program({{"homework.py", reads}, {"main.py", prints}}) == "homework.py: homework.py or main.py");
    CHECK(as_program({{"main.py", reads}, {"sum.py", prints}}) == "sum.py: sum.py or main.py");
    CHECK(as_functions({{"homework.py", defines_both}, {"main.py", prints}}) == "homework.py: homework.py");
    CHECK(chosen(read_answer({{{"other.py", reads}, {"sum.py", prints}}}, known_languages(), {"sum"})) ==
          "sum.py: sum.py");
}

TEST_CASE("a source that is included is compiled only with the file that includes it") {
    const auto including = [](const std::string& name) { return "#include \"" + name + "\"\n"; };
    CHECK(as_program({{"main.c", including("lib/add.c") + main_function}, {"lib/add.c", "int add() {}"}}) ==
          "main.c: main.c");
    CHECK(as_program({{"box.cpp", including("box.h")},
                      {"box.h", including("box.cpp")},
                      {"main.cpp", including("Box.h") + main_function}}) == "main.cpp: main.cpp");
    CHECK(as_program({{"box.cpp", including("box.h")}, {"box.h", including("box.cpp")}, {"main.cpp", main_function}}) ==
          "main.cpp: box.cpp main.cpp");
    CHECK(as_program({{"add.c", "int add() {}"}, {"main.c", "// " + including("add.c") + main_function}}) ==
          "main.c: add.c main.c");
    CHECK(as_functions({{"main.cpp", including("sum.cpp") + main_function}, {"sum.cpp", "int f() {}"}}) ==
          "main.cpp: main.cpp");
}

TEST_CASE("an include is read as its writer's machine reads it") {
    const auto [written, meant] = GENERATE(table<std::string, std::string>({{"\"Add.H\"", "\"add.h\""},
                                                                            {R"("..\Lib\List.h")", "\"../lib/list.h\""},
                                                                            {"\"list.h\"", "\"../lib/list.h\""},
                                                                            {"\"lib/list.h\"", "\"lib/list.h\""},
                                                                            {"\"string.h\"", "\"string.h\""},
                                                                            {"\"Absent.h\"", "\"Absent.h\""},
                                                                            {"<Stdio.h>", "<stdio.h>"},
                                                                            {"<GL/gl.h>", "<GL/gl.h>"}}));
    const auto sources = read_answer({{{"lib/list.h", ""},
                                       {"src/String.h", ""},
                                       {"src/add.h", ""},
                                       {"src/sum.c", "#include " + written + "\nint n;"}}},
                                     known_languages(), {"sum"});
    CHECK(sources.files.back().content == "#include " + meant + "\nint n;");
    CHECK(read_answer({{{"sum.cpp", "#include <bits\\stdc++.h>"}}}, known_languages(), {"sum"}).files[0].content ==
          "#include <bits/stdc++.h>");
}

TEST_CASE("a draft does not count towards the size of the source") {
    CHECK(read_answer({{{"old.py", "print(22)"}, {"sum.py", "print(1)"}}}, known_languages(), {"sum"}).size == 8);
}

TEST_CASE("an author's program keeps all its files") {
    CHECK(chosen(read_sources({{{"gen.py", prints}, {"other.py", prints}, {"test_gen.py", ""}}}, known_languages(),
                              "gen")) == "gen.py: gen.py other.py test_gen.py");
}

TEST_CASE("a helper may have the main file's name, in a folder of its own") {
    CHECK(as_program({{"main.py", "from lib.main import f\nf(input())"}, {"lib/main.py", defines_f}}) ==
          "main.py: lib/main.py main.py");
    CHECK(as_program({{"index.js", "require('./lib').f()"}, {"lib/index.js", "exports.f = f"}}) ==
          "index.js: index.js lib/index.js");
}

TEST_CASE("a file that shows the program off does not take its place unremarked") {
    constexpr auto whole = "def f(): pass\nif __name__ == '__main__': f(input())";
    CHECK(as_program({{"main.py", "from sum import f\nf(1)"}, {"sum.py", whole}}) == "sum.py: sum.py or main.py");
    CHECK(as_program({{"mul.py", "from sum import f\nf(input())"}, {"sum.py", whole}}) == "sum.py: sum.py or mul.py");
    CHECK(as_program({{"Main.java", R"(class Main { void main() { say("Hello Sum"); } })"},
                      {"Sum.java", "class Sum { void main() { System.in.read(); } }"}}) == "Sum.java: Sum.java");
}

TEST_CASE("a script on one line is a program too") {
    CHECK(as_program({{"app.js", "import f from './sum.js'; f(fs.readFileSync(0))"},
                      {"sum.js", "export default function f() {}"}}) == "app.js: app.js sum.js");
}
