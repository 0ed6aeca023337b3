#include "judge/base/text.hpp"
#include "tests/commands/course.hpp"

#include <map>

using namespace judge;
using namespace std::literals;
using test::Course;
using test::mentions;
using test::summary;
using test::verdicts_of;

namespace {

Json run_prog0149(const std::string& solution) {
    return test::run_judge({"run", "prog0149", "reference/prog0149/" + solution, "--format", "json"}).json();
}

// f(n) must return n, for each of these numbers in turn.
struct IdentityCourse : Course {
    IdentityCourse(int count, const std::string& limits) {
        std::string problem = "title: T\nlimits: " + limits +
                              "\nfunctions: {f: {params: {n: int}, returns: int}}\ntests:\n  - calls: |\n";
        for (int n = 1; n <= count; ++n) {
            problem += replace_all("      >>> f(@)\n      @\n", "@", std::to_string(n));
        }
        write("problems/p.yaml", problem);
    }

    std::string verdicts(const std::string& body) {
        return verdicts_of(run("f.py", "import os\nseen = []\ndef f(n):\n    " + body + "\n    return n\n")["tests"]);
    }
};

} // namespace

TEST_CASE("PROG0149 accepts each natural form") {
    const std::string name = GENERATE("guest.py", "gast.py", "with_doctest.py", "pair.cpp", "tuple_with_main.cpp");
    const auto result = run_prog0149("accepted/" + name);
    CHECK_THAT(summary(result), mentions("AC 100 All 2407 tests"));
    CHECK(result["tests"].items().size() == 7);
}

TEST_CASE("PROG0149 names printing, and gives credit for what works") {
    CHECK_THAT(summary(run_prog0149("wrong_answer/prints.py")),
               mentions("WA 0") && mentions("prints instead of returning"));
    CHECK_THAT(summary(run_prog0149("run_time_error/macarthur_crashes.py")), mentions("RTE 50"));
    CHECK_THAT(summary(run_prog0149("wrong_answer/macarthur_missing.py")),
               mentions("WA 50") && mentions("no function named macArthur"));
    const auto late_months = run_prog0149("wrong_answer/one_digit_month.py");
    CHECK_THAT(summary(late_months), mentions("WA 87.5"));
    CHECK(late_months["counterexample"]["input"].text() == "macArthur(885)");
    CHECK(late_months["counterexample"]["expected"].text() == "(10, 0)");
}

TEST_CASE("a C++ compile error at the end of the file is told in the student's terms alone") {
    IdentityCourse course(1, "{}");
    const auto [source, complaint] = GENERATE(std::pair("int f(int n) {\n    return n;\n", "at end of input"),
                                              std::pair("int f(int n) { return n; }\nstray\n", "stray"));
    CHECK_THAT(course.run("f.cpp", source)["details"].text(),
               mentions("f.cpp:2") && mentions(complaint) && !mentions("judge"));
}

TEST_CASE("a crash in a function is found, whatever the program's globals are called") {
    IdentityCourse course(1, "{}");
    const auto result = course.run("f.cpp", "int read[2], write[2];\nint f(int n) {\n    return read[n << 28];\n}\n",
                                   {"--view", "instructor"});
    CHECK(result["diagnosis"]["line"].number() == 3);
}

TEST_CASE("every driver gives its solutions their known verdicts") {
    const std::map<std::string, std::string> verdicts{
        {"accepted", "AC"},      {"wrong_answer", "WA"},         {"run_time_error", "RTE"},
        {"compile_error", "CE"}, {"time_limit_exceeded", "TLE"}, {"memory_limit_exceeded", "MLE"}};
    const auto solutions = match_paths("tests/data/functions/reference", "*/*/*");
    REQUIRE(solutions.size() > 20);
    for (const auto& solution : solutions) {
        const auto problem = solution.parent_path().parent_path().filename();
        const auto result = test::run_judge({"run", problem, solution, "--course", "tests/data/functions", "--format",
                                             "json", "--view", "instructor"})
                                .json();
        INFO(solution << ": " << summary(result) << "\n" << result["details"].text());
        CHECK(result["verdict"].text() == verdicts.at(solution.parent_path().filename()));
        CHECK_THAT(result.compact(), !mentions("judge_") && !mentions("judge.support") && !mentions("/support/"));
    }
}

TEST_CASE("calls share one process, and a crash costs only its call") {
    IdentityCourse course(4, "{time: 300ms, memory: 64MB, output: 1kB}");
    CHECK(course.verdicts("seen.append(n); n = len(seen)") == "AC AC AC AC");
    CHECK(course.verdicts("if n == 2: os.abort()") == "AC RTE AC AC");
    CHECK(course.verdicts("if n == 2: os._exit(0)") == "AC RTE AC AC");
    CHECK(course.verdicts("while n == 2: pass") == "AC TLE AC AC");
    CHECK(course.verdicts("while True: pass") == "TLE TLE TLE SKIP");
    CHECK(course.verdicts("if n == 2: print('x' * 2000)") == "AC OLE AC AC");
    CHECK(course.verdicts("if n == 2: b'x' * (62 << 20)") == "AC MLE AC AC");
    CHECK(course.verdicts("if n == 2: [0] * 10**13") == "AC MLE AC AC");
}

TEST_CASE("after 20 new processes the rest of a group is skipped") {
    IdentityCourse course(23, "{}");
    const auto verdicts = course.verdicts("os._exit(1)");
    CHECK(verdicts.ends_with("RTE SKIP SKIP"));
    CHECK(split(verdicts, ' ').size() == 23);
}

TEST_CASE("a written call is never the counterexample, and an exam has none") {
    Course course;
    const auto problem =
        "title: T\nfunctions: {f: {params: {n: int}, returns: str}}\ntests:\n  - calls: '>>> f(777)'\n"s;
    const auto gossip = "seen = []\ndef f(n):\n    seen.append(n)\n    return str(seen)\n";
    course.write("reference/p.cpp", "#include <string>\nstd::string f(long n) { return std::to_string(n); }\n");
    course.write("problems/p.yaml", problem);
    CHECK_FALSE(course.run("f.py", gossip).has("counterexample"));
    course.write("problems/p.yaml", problem + "    call: f(n)\n    for: {n: 5..6}\n");
    CHECK(course.run("f.py", gossip)["counterexample"]["actual"].text() == "'[5]'");
    course.write("problems/p.yaml", "counterexamples: false\n" + problem + "    call: f(n)\n    for: {n: 5..6}\n");
    CHECK_FALSE(course.run("f.py", gossip).has("counterexample"));
}
