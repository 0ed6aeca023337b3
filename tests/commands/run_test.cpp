#include "judge/base/text.hpp"
#include "tests/commands/course.hpp"

#include <sched.h>

using namespace judge;
using namespace std::literals;
using test::Course;
using test::mentions;
using test::summary;
using test::verdicts_of;

namespace {

constexpr auto sum_in_python = "print(sum(map(int, input().split())))\n";
constexpr auto sum_reference =
    "#include <cstdio>\nint main() { long a = 0, b = 0; scanf(\"%ld %ld\", &a, &b); printf(\"%ld\\n\", a + b); }\n";
constexpr auto two_groups = R"(title: Sum
examples: [{input: 1 2, output: 3}]
tests:
  - {name: small, points: 40, cases: [{input: 40 2}, {input: 5 5}, {input: 7001 1}]}
  - {name: large, points: 60, scoring: all, cases: [{input: 3 3, output: 6}, {input: 7002 2}]}
)";

struct SumCourse : Course {
    explicit SumCourse(const std::string& problem = two_groups) {
        write("problems/p.yaml", problem);
        write("reference/p.cpp", sum_reference);
    }
};

} // namespace

TEST_CASE("groups give partial credit, rounded down") {
    SumCourse course;
    CHECK_THAT(summary(course.run("right.py", sum_in_python)), mentions("AC 100"));
    const auto result = course.run("small.py", "a, b = map(int, input().split())\nprint((a + b) % 1000)\n");
    CHECK_THAT(summary(result), mentions("WA 26.66"));
    CHECK(verdicts_of(result["tests"]) == "AC AC AC WA AC WA");
    CHECK(result["groups"].items().at(2)["score"].number() == 0);
    CHECK(course.run("broken.py", "(")["max_score"].number() == 100);
}

TEST_CASE("a student sees nothing of a hidden test, and an instructor all") {
    SumCourse course;
    const std::string leak = GENERATE("print('leak', line)", "raise ValueError('leak ' + line)",
                                      "sys.exit(print('leak', file=sys.stderr) or 177)");
    course.write("leak.py", "import sys\nline = input()\nif line.startswith('700'):\n    " + leak +
                                "\nelse:\n    print(sum(map(int, line.split())))\n");
    for (const auto* format : {"text", "json"}) {
        const auto student = course.judge({"run", "p", "leak.py", "--format", format});
        CHECK(student.status == 1);
        CHECK_THAT(student.out + student.err,
                   mentions("small/3") && !mentions("7001 1") && !mentions("leak") && !mentions("code 177"));
        CHECK_THAT(course.judge({"run", "p", "leak.py", "--format", format, "--view", "instructor"}).out,
                   mentions("7001 1") && mentions("leak"));
    }
}

TEST_CASE("a wrong answer shows where it differs, with nothing raw for the terminal") {
    SumCourse course;
    course.write("odd.py",
                 "import sys\nprint('3\\u00a0\\x1b[2J\\x9b ')\nprint('\\x1b]0;title\\x07', file=sys.stderr)\n");
    const auto shown = course.judge({"run", "p", "odd.py"}).out;
    CHECK_THAT(shown, mentions("Input:\n    1 2\n") && mentions("Expected:\n    3\n") &&
                          mentions("3\\u00a0\\x1b[2J\\u009b·") && mentions("line 1, column 2"));
    CHECK(shown.find_first_of("\x1b\x07\x9b") == std::string::npos);
}

TEST_CASE("a written answer that the reference contradicts is the problem's fault") {
    SumCourse course("title: Sum\ntests:\n  - cases:\n      - input: 1111 1\n        output: 1113\n");
    const auto result = course.run("right.py", sum_in_python);
    CHECK_THAT(summary(result), mentions("JE null") && mentions("p.yaml:5:17") && mentions("contradicts"));
    CHECK_THAT(result.compact(), !mentions("1112") && !mentions("1113"));
}

TEST_CASE("a broken reference is a judge error that keeps its source to itself") {
    SumCourse course;
    course.write("reference/p.cpp", GENERATE("int main() { secret_idea }", "int main() { return 1; }"));
    const auto result = course.run("right.py", sum_in_python);
    CHECK_THAT(summary(result), mentions("JE null") && mentions("p.cpp"));
    CHECK_THAT(result.compact(), !mentions("secret_idea"));
}

TEST_CASE("without a reference, tests without an answer are skipped") {
    Course course;
    course.write("problems/p.yaml", two_groups);
    const auto result = course.run("right.py", sum_in_python);
    CHECK(verdicts_of(result["tests"]) == "AC SKIP SKIP SKIP AC SKIP");
    CHECK_FALSE(result["complete"].boolean());
    CHECK(result["max_score"].number() == 100);
    CHECK_THAT(course.judge({"run", "p", "right.py"}).out, mentions("incomplete"));
    course.write("problems/p.yaml", "title: Sum\ntests: [{cases: [{input: 1}]}]\n");
    CHECK(course.judge({"run", "p", "right.py"}).status == 2);
}

TEST_CASE("after three time-outs the rest of a group is skipped, however many jobs there are") {
    Course course;
    course.write("problems/p.yaml", "title: T\nlimits: {time: 100ms}\ntests:\n"
                                    "  - cases: [{input: x1, output: 1}, {input: 1, output: 1}, {input: x2, output: "
                                    "1}, {input: x3, output: 1}, {input: 2, output: 1}]\n"
                                    "  - cases: [{input: 3, output: 1}]\n");
    const auto result = course.run("slow.py", "line = input()\nwhile 'x' in line: pass\nprint(1)\n",
                                   {"--jobs", GENERATE("1", "6"), "--no-cache"});
    CHECK(verdicts_of(result["tests"]) == "TLE AC TLE TLE SKIP AC");
    CHECK(result["score"].number() == 60);
}

TEST_CASE("only what changed is judged again") {
    SumCourse course;
    const auto figures = [&](const std::vector<std::string>& options) {
        std::vector<std::string> outputs;
        for (const auto& entry :
             course.run("random.py", "import os\nprint(os.urandom(8).hex())\n", options)["tests"].items()) {
            outputs.push_back(entry["message"].text());
        }
        return outputs;
    };
    const auto first = figures({"--view", "instructor"});
    course.write("problems/p.yaml", replace_all(two_groups, "5 5", "6 4"));
    auto second = figures({"--view", "instructor"});
    CHECK(second.at(2) != first.at(2));
    second.at(2) = first.at(2);
    CHECK(second == first);
    CHECK(figures({"--view", "instructor", "--no-cache"}).at(0) != first.at(0));
    course.write("reference/p.cpp", replace_all(sum_reference, "a + b", "a + b + (a == 40)"));
    CHECK_THAT(figures({"--view", "instructor"}).at(1), mentions("'43' is expected"));
}

TEST_CASE("generated inputs and files saved on Windows judge like any other") {
    SumCourse course("title: Sum\ncompare: {mode: exact}\ntests: [{files: '*.in', generate: {program: gen.py, args: "
                     "[9], count: 2}}]\n");
    course.write("problems/gen.py", "import sys\nprint(*sys.argv[1:])\n");
    course.write("problems/a.in", "\xEF\xBB\xBF"
                                  "1 2\r\n");
    course.write("problems/a.ans", "\xFF\xFE"
                                   "3\0\r\0\n\0"sv);
    CHECK(verdicts_of(course.run("right.py", sum_in_python)["tests"]) == "AC AC AC");
    CHECK_THAT(course.run("wrong.py", "print(3)", {"--view", "instructor"})["details"].text(),
               mentions("Input:\n  1 9\nExpected:\n  10\n"));
}

TEST_CASE("a submission may have several files, and odd names") {
    SumCourse course;
    course.write("cpp/-main.cpp", "#include \"lib/add.h\"\n#include <cstdio>\nint main() { long a, b; scanf(\"%ld "
                                  "%ld\", &a, &b); printf(\"%ld\", add(a, b)); }");
    course.write("cpp/lib/add.h", "long add(long, long);");
    course.write("cpp/lib/$(add) it.cpp", "long add(long a, long b) { return a + b; }");
    course.write("cpp/build/stale.cpp", "int main() {}");
    course.write("program.py", "import heapq\nheapq.answer()\n");
    course.write("heapq.py", "def answer():\n    "s + sum_in_python);
    CHECK(course.judge({"run", "p", "cpp"}).status == 0);
    const auto scripts = course.judge({"run", "p", "heapq.py", "program.py"});
    CHECK(scripts.status == 0);
    CHECK_THAT(scripts.out, mentions("The main file is program.py."));
}

TEST_CASE("the problem's limits on language and source are compile errors") {
    SumCourse course("languages: [python]\nlimits: {source: 50B}\n"s + two_groups);
    CHECK_THAT(summary(course.run("sum.cpp", "")), mentions("CE 0") && mentions("it takes Python"));
    CHECK_THAT(summary(course.run("long.py", std::string(51, '#'))), mentions("CE 0") && mentions("50 B"));
}

TEST_CASE("a wrong call or problem file is status 2, with its cause") {
    SumCourse course;
    course.write("a.py", "");
    course.write("a.txt", "");
    course.write("problems/bad.yaml", "title: T\nlimits: {memory: 256}\n");
    const auto check = [&](const std::vector<std::string>& arguments, const std::string& cause) {
        const auto finished = course.judge(arguments);
        CHECK(finished.status == 2);
        CHECK(finished.out.empty());
        CHECK_THAT(finished.err, mentions(cause));
    };
    check({"run", "bad", "a.py"}, "problems/bad.yaml:2:18: '256' needs a unit");
    check({"run", "bat", "a.py"}, "did you mean 'bad'");
    check({"run", "p", "absent.py"}, "absent.py: there is no such file");
    check({"run", "p", "a.txt"}, "--language");
    check({"run", "p", "a.py", "--language", "cobol"}, "unknown language 'cobol'");
    check({"run", "p", "a.py", "--jobs", "0"}, "--jobs");
    check({"run", "p", "a.py", "--format", "xml"}, "--format");
    check({"run", "p"}, "FILE");
    check({"rum"}, "did you mean 'run'");
    const auto listed = course.judge({"list"});
    CHECK(listed.status == 2);
    CHECK_THAT(listed.out, mentions("Sum"));
}

TEST_CASE("list and show fall back on the starter course") {
    const Course elsewhere;
    CHECK_THAT(elsewhere.judge({"list"}).out, mentions("prog0149"));
    CHECK_THAT(elsewhere.judge({"show", "PROG0149", "--locale", "nl"}).out,
               mentions("getallenspel") && mentions(">>> macArthur(gast(2, 40))\n  (2, 40)") && mentions("50000 B"));
    CHECK(elsewhere.judge({"show", "prog0149", "--format", "json"}).json()["examples"].items().size() == 7);
    CHECK(elsewhere.judge({"list", "--course", "."}).status == 2);
    CHECK(elsewhere.judge({"--version"}).out.starts_with("judge "));
    CHECK_THAT(elsewhere.judge({"run", "--help"}).out, mentions("--time-scale"));
}

TEST_CASE("a program that needs 60% of its time passes 100 times on an oversubscribed processor") {
    Course course;
    std::string problem = "title: T\nlimits: {time: 100ms}\ntests:\n  - cases:\n";
    for (int i = 0; i < 100; ++i) {
        problem += "      - {input: " + std::to_string(i) + ", output: done}\n";
    }
    course.write("problems/p.yaml", problem);
    course.write(
        "busy.c",
        "#include <stdio.h>\n#include <time.h>\nint main(void) { while (clock() < 60000) {} puts(\"done\"); }\n");
    const auto on_one_processor = [] {
        cpu_set_t one{};
        CPU_SET(sched_getcpu(), &one);
        sched_setaffinity(0, sizeof one, &one);
    };
    const auto result = test::run_judge({"run", "p", "busy.c", "--jobs", "25", "--format", "json"},
                                        {course.path(), {}, on_one_processor})
                            .json();
    CHECK_THAT(summary(result), mentions("AC 100 All 100 tests"));
}
