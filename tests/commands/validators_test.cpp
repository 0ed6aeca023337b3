#include "judge/base/text.hpp"
#include "tests/commands/course.hpp"

using namespace judge;
using namespace std::literals;
using test::Course;
using test::mentions;
using test::summary;
using test::verdicts_of;

namespace {

// Says "go", and accepts the answer "good". It crashes at the end of its input, as careless interactors do.
constexpr auto interactor = R"(
import sys
print("go", flush=True)
move = input()
open(sys.argv[3] + "judgemessage.txt", "w").write(f"{move} is illegal")
sys.exit(42 if move == "good" else 43)
)";

struct GameCourse : Course {
    explicit GameCourse(int games, const std::string& source = interactor) {
        std::string problem = "title: T\ninteractor: play.py\nlimits: {time: 100ms}\nexamples:\n";
        for (int game = 0; game < games; ++game) {
            problem += "  - input: " + std::to_string(game) + "\n";
        }
        write("problems/p.yaml", problem);
        write("problems/play.py", source);
    }
};

} // namespace

TEST_CASE("a checker made with the header accepts any right answer, and explains the rest") {
    Course course;
    course.write("problems/p.yaml", "title: T\nchecker: check.cpp\nexamples: [{input: 12, output: 2}]\n");
    course.write("problems/check.cpp", read_file("tests/data/checkers/divisor.cpp"));
    CHECK_THAT(summary(course.run("a.py", "print(4)")), mentions("AC 0"));
    CHECK_THAT(summary(course.run("a.py", "print(5)")), mentions("WA") && mentions("5 does not divide 12"));
    for (const auto* malformed : {"", "print('four')", "print(4, 4)", "print(10**30)", "print(0)"}) {
        CHECK(course.run("a.py", malformed)["verdict"].text() == "WA");
    }
    course.write("problems/p.yaml", "title: T\nchecker: check.cpp\nexamples: [{input: twelve, output: 2}]\n");
    CHECK_THAT(summary(course.run("a.py", "print(4)")), mentions("JE null") && mentions("check.cpp"));
}

TEST_CASE("a checker or an interactor that fails is a judge error with its name") {
    Course course;
    const std::string role = GENERATE("checker", "interactor");
    course.write("problems/p.yaml",
                 "title: T\nlimits: {time: 4s}\n" + role + ": own.py\nexamples: [{input: 1, output: 1}]\n");
    const auto check = [&] {
        const auto result = course.run("a.py", "print(1)", {"--time-scale", "0.05"});
        CHECK_THAT(summary(result), mentions("JE null") && mentions("the " + role + " own.py"));
    };
    check();
    for (const auto* source : {"pass", "1 / 0", "(", "while True: pass", "import time; time.sleep(60)"}) {
        CAPTURE(source);
        course.write("problems/own.py", source);
        check();
    }
}

TEST_CASE("the side that fails first decides, 100 times in 100") {
    GameCourse course(100);
    const auto check = [&](const std::string& program, const std::string& verdict) {
        CAPTURE(program);
        const auto result = course.run("a.py", "import os\n" + program + "\n", {"--jobs", "4", "--time-scale", "10"});
        CHECK(" " + verdicts_of(result["tests"]) == replace_all(std::string(100, '@'), "@", " " + verdict));
    };
    check("input(); print('good')", "AC");
    check("print('bad', flush=True); os.abort()", "WA");
    check("input(); print('bad', flush=True)\nwhile True: pass", "WA");
    check("input(); os.abort()", "RTE");
    check("print('good', flush=True); os.abort()", "RTE");
    check("pass", "WA");
}

TEST_CASE("a long conversation moves to one processor, and keeps its transcript") {
    GameCourse course(1, R"(
import os, sys
for number in range(3000):
    print(number, flush=True)
    assert input() == str(number)
print("I have", len(os.sched_getaffinity(0)), flush=True)
input()
sys.exit(43)
)");
    const auto echo = "import os\nfor _ in range(3000): print(input(), flush=True)\n"
                      "input()\nprint('I have', len(os.sched_getaffinity(0)))\n";
    CHECK_THAT(course.run("a.py", echo, {"--time-scale", "50"})["details"].text(),
               mentions("program: 2999\n    judge: I have 1\n  program: I have 1\n"));
}

TEST_CASE("an interactive failure is explained, with the transcript") {
    GameCourse course(1);
    const auto illegal = course.run("a.py", "input(); print('bad')");
    CHECK_THAT(summary(illegal), mentions("bad is illegal"));
    CHECK_THAT(illegal["details"].text(), mentions("judge: go\n  program: bad\n"));
    CHECK_THAT(summary(course.run("a.py", "input()")), mentions("WA") && mentions("ended before"));
    CHECK_THAT(summary(course.run("a.py", "print('good', flush=True)\nwhile True: pass")),
               mentions("TLE") && mentions("processor time"));
    const auto unflushed = "#include <stdio.h>\nint main(void) { puts(\"good\"); while (getchar() != EOF) {} }\n";
    CHECK_THAT(summary(course.run("a.c", unflushed)), mentions("TLE") && mentions("flush"));
    CHECK_THAT(
        summary(course.run("a.py", "print('good', flush=True)\nwhile True: print('x' * 9999)", {"--time-scale", "20"})),
        mentions("OLE"));
}
