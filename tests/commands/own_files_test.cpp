#include "judge/base/text.hpp"
#include "tests/commands/course.hpp"

using namespace judge;
using namespace std::literals;
using test::mentions;
using test::summary;

namespace {

// The folder class/ann is judged by `run` and by `grade`.
struct CourseOfOne : test::EchoCourse {
    [[nodiscard]] Json run_folder(const std::string& isolation = "auto") const {
        return judge({"run", "p", "class/ann", "--format", "json", "--isolation", isolation}).json();
    }

    [[nodiscard]] Json grade_folder() const {
        return judge({"grade", "class", "--problem", "p", "--format", "json"}).json()["submissions"].items().at(0);
    }
};

} // namespace

TEST_CASE("a result says which file was started, and a guess says that it is one") {
    CourseOfOne course;
    course.write("class/ann/p.py", "print(input())");
    CHECK_FALSE(course.run_folder().has("start"));
    course.write("class/ann/test_p.py", "import pytest");
    const auto* sure = R"({"file":"p.py","guessed":false,"rivals":[],"left_out":["test_p.py"]})";
    CHECK(course.run_folder()["start"].compact() == sure);
    CHECK(course.grade_folder()["start"].compact() == sure);
    CHECK(course.judge({"grade", "class", "--problem", "p", "--out", "out"}).status == 0);
    CHECK_THAT(read_file(course.path() / "out/index.html"), mentions("The main file is p.py. Left out: test_p.py."));

    course.write("class/ann/p_fixed.py", "print(input(), end='')");
    CHECK(course.run_folder()["start"]["guessed"].boolean());
    CHECK(course.grade_folder()["status"].text() == "ambiguous");
    for (const auto* format : {"text", "gradescope", "junit", "github"}) {
        const auto shown = course.judge({"run", "p", "class/ann", "--format", format});
        CHECK_THAT(shown.out + shown.err, mentions("is a guess: p.py was taken, but it could also be p_fixed.py"));
    }
}

TEST_CASE("a data file that was handed in can be opened in every language") {
    CourseOfOne course;
    const auto [name, source] = GENERATE(table<std::string, std::string>(
        {{"p.py", "print(open('data/d.txt').read())"},
         {"p.c", "#include <stdio.h>\nint main() { putchar(getc(fopen(\"Data\\\\D.txt\", \"r\"))); }"},
         {"p.js", "console.log(require('fs').readFileSync('data/d.txt', 'utf8'))"},
         {"P.java", "class P { public static void main(String[] a) throws Exception {\n"
                    "new java.io.FileInputStream(\"data/d.txt\").transferTo(System.out); } }"}}));
    CAPTURE(name);
    course.write("class/ann/" + name, source);
    course.write("class/ann/data/d.txt", "1");
    CHECK_THAT(summary(course.run_folder()), mentions("AC 0"));
    CHECK_THAT(summary(course.grade_folder()), mentions("AC 0"));
}

TEST_CASE("each run gets a data file as it was handed in, whatever the isolation") {
    CourseOfOne course;
    course.write("problems/p.yaml", "title: T\nexamples: [{input: a, output: 1}, {input: b, output: 1}]\n");
    course.write("class/ann/p.py", "print(open('d.txt').read())\nopen('d.txt', 'a').write('2')");
    course.write("class/ann/d.txt", "1");
    CHECK_THAT(summary(course.run_folder(GENERATE("auto", "none"))), mentions("AC 0"));
}

TEST_CASE("a data file never replaces one that the problem supplies") {
    test::Course course;
    course.write("pack/problem.yaml", "problem_format_version: 2025-09\nname: T\nuuid: 1\nlimits: {time_limit: 1}\n");
    course.write("pack/data/secret/1.in", "\n");
    course.write("pack/data/secret/1.ans", "given given own\n");
    course.write("pack/data/secret/1.files/a.txt", "given");
    course.write("pack/data/secret/1.files/b/c.txt", "given");
    course.write("w/s.py", "print(*[open(name).read() for name in ('a.txt', 'b/c.txt', 'd.txt')])");
    for (const auto* name : {"w/a.txt", "w/b", "w/d.txt"}) {
        course.write(name, "own");
    }
    const auto finished = course.judge({"run", "./pack", "w/s.py", "w/a.txt", "w/b", "w/d.txt"});
    CHECK_THAT(finished.out + finished.err, mentions("Accepted"));
}

TEST_CASE("a program that prefers its own input.txt to standard input is still right") {
    CourseOfOne course;
    course.write("class/ann/p.py",
                 "import os\nprint(open('input.txt').read() if os.path.exists('input.txt') else input())");
    course.write("class/ann/input.txt", "7");
    CHECK_THAT(summary(course.grade_folder()), mentions("AC 0"));
}

TEST_CASE("a template's source that its header includes is compiled once, whatever the case of the include") {
    CourseOfOne course;
    course.write("class/ann/main.cpp",
                 "#include <cstdio>\n#include \"Box.h\"\nint main() { printf(\"%d\", Box<int>().get()); }");
    course.write("class/ann/box.h",
                 "#pragma once\ntemplate <class T> struct Box { T get(); };\n#include \"box.cpp\"\n");
    course.write("class/ann/box.cpp", "template <class T> T Box<T>::get() { return 1; }");
    CHECK_THAT(summary(course.run_folder()), mentions("AC 0"));
    CHECK_THAT(summary(course.grade_folder()), mentions("AC 0"));
}

TEST_CASE("a script finds a file that it imports in another letter case") {
    CourseOfOne course;
    course.write("class/ann/p.js", "console.log(require('./Lib/One').n)");
    course.write("class/ann/lib/one.js", "exports.n = 1");
    CHECK_THAT(summary(course.grade_folder()), mentions("AC 0"));
}

TEST_CASE("the problem's languages decide between two that share an extension, for its reference too") {
    CourseOfOne course;
    course.write("languages/mine.yaml",
                 "name: Mine\nextensions: [.py]\ntools: {echo: [echo]}\nrun: ['{echo}', mine]\n");
    course.write("reference/p.py", "print(1)");
    course.write("class/ann/p.py", "print(2 - 1)");
    const auto judged_under = [&](const std::string& rest) {
        course.write("problems/p.yaml", "title: T\n" + rest);
        const auto run = course.run_folder();
        CHECK(summary(course.grade_folder()) == summary(run));
        return run["language"].text() + " " + run["verdict"].text();
    };
    CHECK(judged_under("languages: [python]\nreference: p.py\nexamples: [{input: 1}]") == "python AC");
    CHECK(judged_under("examples: [{input: 1, output: mine}]") == "mine AC");
    course.write("reference/p.py", "def f(): return 1");
    course.write("class/ann/p.py", "def f(): return 2 - 1");
    CHECK(judged_under("functions: {f: {params: {}, returns: int}}\nreference: p.py\nexamples: '>>> f()'") ==
          "python AC");
}
