#include "judge/base/text.hpp"
#include "judge/problem/course.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/folder.hpp"

using namespace judge;
using namespace std::literals;
using test::mentions;

namespace {

constexpr auto one_test = "tests:\n  - cases: [{input: 1}]\n";
constexpr auto one_function = "title: T\nfunctions:\n  f:\n    params: {n: int, x: float}\n    returns: list<str>\n"
                              "    names: {nl: 'g(a, b)'}\n";

Problem load(test::Folder& course, const std::string& text) {
    course.write("problems/p.yaml", text);
    return load_problem(Course(course.path()).find("P"));
}

Problem load(const std::string& text) {
    test::Folder course;
    return load(course, text);
}

std::vector<std::string> calls_of(const Problem& problem) {
    std::vector<std::string> calls;
    for (const auto& test : problem.groups.back().tests) {
        calls.push_back(call_text(problem.asked_functions(), test.as<CallCase>().call));
    }
    return calls;
}

void check_fault(const std::string& text, const std::string& place, const std::string& cause) {
    CAPTURE(text);
    CHECK_THROWS_WITH(load(text), mentions("p.yaml:" + place + ": ") && mentions(cause));
}

} // namespace

TEST_CASE("a title and one test are enough") {
    const auto problem = load("title: T\n"s + one_test);
    CHECK(problem.limits.time == 2s);
    CHECK(problem.limits.memory == 256 * mebibyte);
    CHECK(problem.max_score == 100);
    CHECK(problem.groups.at(0).tests.at(0).name == "tests/1");
    CHECK_FALSE(problem.groups[0].visible);
    CHECK(problem.reference.path.string().ends_with("reference/p.cpp"));
}

TEST_CASE("cases, files and generators make a group's tests, in the order written") {
    test::Folder course;
    for (const auto* name : {"10.in", "2.in", "2.ans", "10.out", "3.in"}) {
        course.write("problems/data/"s + name, "1\n");
    }
    const auto problem = load(course, "title: T\nexamples: [{input: 1, output: 010}]\ntests:\n"
                                      "  - {name: a, points: 40, scoring: all, files: 'data\\*.in'}\n"
                                      "  - {name: b, points: 60, generate: {program: g.py, args: [010], count: 2}}\n");
    CHECK(problem.examples().at(0).as<InputCase>().answer->text == "010");
    const auto& files = problem.groups.at(1).tests;
    REQUIRE(files.size() == 3);
    CHECK(files[0].as<InputCase>().answer->file.filename() == "2.ans");
    CHECK_FALSE(files[1].as<InputCase>().answer);
    CHECK(files[2].name == "a/10");
    const auto& generated = problem.groups.at(2).tests.at(1).as<InputCase>().generation;
    CHECK(generated->seed == 2);
    CHECK(generated->arguments == std::vector{"010"s});
}

TEST_CASE("statements and titles come by language") {
    test::Folder course;
    course.write("problems/q/problem.yaml", "title: {en: Sum, nl: Som}\n"s + one_test);
    course.write("problems/q/statement.md", "Add.");
    course.write("problems/q/statement.nl.md", "\xEF\xBB\xBFTel op.\r\n");
    const auto problem = load_problem(Course("elsewhere").find(course.path() / "problems/q/problem.yaml"));
    CHECK(problem.id == "q");
    CHECK(problem.reference.path == course.path() / "reference/q.cpp");
    CHECK(in_locale(problem.title, "nl_BE") == "Som");
    CHECK(in_locale(problem.title, "fr") == "Sum");
    CHECK(in_locale(problem.statement, "nl") == "Tel op.\n");
    CHECK(in_locale(problem.statement, "en") == "Add.");
}

TEST_CASE("written calls keep their answers, under any of a function's names") {
    const auto problem =
        load(one_function + "examples: |\n  >>> g(1, 2)\n  ['a',\n   'b']\n\n  >>> f(3,\n  ... 4.5)\n"s);
    CHECK(calls_of(problem) == std::vector{"f(1, 2.0)"s, "f(3, 4.5)"s});
    CHECK(to_string(*problem.examples()[0].as<CallCase>().returned) == "['a', 'b']");
    CHECK_FALSE(problem.examples()[1].as<CallCase>().returned);
    CHECK(call_text(problem.asked_functions(), problem.examples()[0].as<CallCase>().call, "nl") == "g(1, 2.0)");
    CHECK(signature_text(problem.asked_functions()[0], "nl") == "g(a: int, b: float) -> list<str>");
}

TEST_CASE("for makes every combination") {
    const auto problem = load(one_function + "tests:\n  - call: f(n, x)\n    for: {n: -1..0, x: [1, 2.5]}\n"s);
    CHECK(calls_of(problem) == std::vector{"f(-1, 1.0)"s, "f(-1, 2.5)"s, "f(0, 1.0)"s, "f(0, 2.5)"s});
}

TEST_CASE("the values under for are read by their parameter's type") {
    const auto calls = [](const std::string& type, const std::string& values) {
        return join(calls_of(load("title: T\nfunctions: {f: {params: {v: '" + type + "'}, returns: int}}\n" +
                                  "tests:\n  - call: f(v)\n    for:\n      v: " + values)),
                    " ");
    };
    CHECK(calls("str", R"([no, 010, "a b", "'c'", "", 1..2])") == "f('no') f('010') f('a b') f('c') f('') f('1..2')");
    CHECK(calls("list<int>", R"([[1, 2], "[3]", []])") == "f([1, 2]) f([3]) f([])");
    CHECK(calls("tuple<int, str>", R"x("[(1, 'a')]")x") == "f((1, 'a'))");
    CHECK(calls("optional<bool>", "[None, null, true, False]") == "f(None) f(None) f(True) f(False)");
    CHECK(calls("map<str, int>", "[{a: 1}]") == "f({'a': 1})");
    CHECK(calls("int", "[1..2, 9]") == "f(1) f(2) f(9)");
}

TEST_CASE("a bad problem gets its place and cause") {
    check_fault("tilte: T\n"s + one_test, "1:1", "did you mean 'title'");
    check_fault(one_test, "1:1", "'title' is missing");
    check_fault("title: T\n", "1:1", "no tests");
    check_fault("format: 2\nnovel: 1\n", "1:9", "upgrade");
    check_fault("title: T\nlimits:\n  memory: 256\n"s + one_test, "3:11", "needs a unit");
    check_fault("title: T\ndate: 01/02/2026\n"s + one_test, "2:7", "year-month-day");
    check_fault("title: T\ncompare: {mode: token}\n"s + one_test, "2:17", "did you mean 'tokens'");
    check_fault("title: T\ncompare: {}\nchecker: c.py\n"s + one_test, "3:10", "both");
    check_fault("title: T\ninteractor: i.py\nchecker: c.py\n"s + one_test, "3:10", "both 'interactor' and 'checker'");
    check_fault(one_function + "interactor: i.py\nexamples: '>>> f(1, 2)'\n"s, "7:13",
                "both 'functions' and 'interactor'");
    check_fault(one_function + "tests:\n  - cases: [input: 1]\n"s, "8:5", "has no 'cases'");
    check_fault("title: T\ntests:\n  - call: f(1)\n", "3:5", "needs a 'functions' key");
    check_fault("title: T\ntests:\n  - input: 1\n", "3:5", "'cases'");
    check_fault("title: T\ntests:\n  - files: none/*.in\n", "3:12", "no input file");
    check_fault("title: T\ntests:\n  - {points: 1, cases: [input: 1]}\n  - cases: [input: 1]\n", "4:5",
                "all groups or to none");
    check_fault("title: T\ntests:\n  - cases:\n      - output: [1, 2]\n", "4:17", "quotes");
    check_fault(one_function + "examples: |\n  >>> f(1, 2)\n  ['a']\n  >>> f(1 2)\n"s, "10:11", "expected ','");
    check_fault(one_function + "examples: |\n  >>> f(1, 2)\n  ('a',)\n"s, "9:3", "expected list<str>");
    check_fault(one_function + "examples: |\n  >>> f(1)\n"s, "8:7", "takes 2 arguments");
    check_fault(one_function + "tests:\n  - call: f(n, x)\n    for: {n: 1..1000, x: 1..1000}\n"s, "9:26", "limit");
    check_fault(one_function + "tests:\n  - call: f(n, 1)\n    for: {n: 1..9223372036854775807}\n"s, "9:14", "limit");
}

TEST_CASE("independent faults are all reported") {
    CHECK_THROWS_WITH(load("title: T\nlimits: {time: x, memory: 1}\ntests:\n  - cases: [{inptu: 1}]\n"),
                      mentions("p.yaml:2:16") && mentions("p.yaml:2:27") && mentions("p.yaml:4:14"));
}

TEST_CASE("an unknown id suggests the nearest, and two problems cannot share one") {
    test::Folder course;
    course.write("problems/sum.yaml", "");
    CHECK_THROWS_WITH(Course(course.path()).find("sun"), mentions("did you mean 'sum'"));
    course.write("problems/Sum/problem.yaml", "");
    CHECK_THROWS_WITH(Course(course.path()).find("sum"), mentions("same id"));
}

TEST_CASE("Slips from pasting a problem are named") {
    check_fault("```yaml\ntitle: T\n"s + one_test + "```\n", "1:1", "Markdown code fence");
    check_fault("title:\u00A0T\n"s + one_test, "1:7", "no-break space");
    check_fault("title: T\nlimits:\n  time:\u00A01s\n"s + one_test, "3:8", "no-break space");
    check_fault("name: T\nlicense: cc0\n", "1:1", "ICPC package");
    CHECK(load("title: T\ndate: 2026/9/1\n"s + one_test).date == "2026-09-01");
}
