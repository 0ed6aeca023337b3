#include "judge/base/text.hpp"
#include "tests/commands/course.hpp"

using namespace judge;
using test::mentions;
using test::summary;

TEST_CASE("the only reference of a problem may be in any language") {
    test::Course course;
    course.write("problems/p.yaml", "title: T\ntests: [{cases: [{input: ''}]}]\n");
    course.write("reference/p.py", "print('hi')");
    course.write("reference/p.md", "Notes.");
    CHECK_THAT(summary(course.run("a.py", "print('hi')")), mentions("AC 100"));
    CHECK_THAT(summary(course.run("a.py", "print('ho')")), mentions("WA 0"));
    const auto verified = course.judge({"verify"});
    CHECK(verified.status == 0);
    CHECK_THAT(verified.out + verified.err, !mentions("p.cpp"));
}

TEST_CASE("make can start its commands") {
    test::EchoCourse course;
    course.write("languages/made.yaml", "name: Made\nextensions: [.made]\ntools: {make: [make], sh: [sh]}\n"
                                        "compile: ['{make}', -f, '{entry}']\nrun: ['{sh}', '{program}/script']\n");
    CHECK_THAT(summary(course.run("a.made", "script:\n\techo cat > script\n")), mentions("AC"));
}

TEST_CASE("a result stays small however many calls fail") {
    test::Course course;
    course.write("problems/p.yaml", "title: T\nfunctions: {f: {params: {n: int}, returns: int}}\n"
                                    "tests: [{visible: true, call: f(n), for: {n: 1..10000}}]\n");
    course.write("reference/p.py", "def f(n): return n");
    const auto result = course.run("a.py", "def f(n):\n    print('debug ' * 100)\n    return n if n > 9000 else 0");
    CHECK_THAT(summary(result), mentions("WA 10 "));
    CHECK(result["groups"].items().at(0)["passed"].number() == 1000);
    CHECK(result["tests"].items().size() == 100);
    CHECK_THAT(result["details"].text(), mentions("debug"));
    CHECK(result.compact().size() < 400'000);
}
