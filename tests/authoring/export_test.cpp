#include "judge/base/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/folder.hpp"
#include "tests/support/judge_command.hpp"

using namespace judge;
using test::mentions;
using test::run_judge;

namespace {

std::string names_and_contents(const fs::path& folder) {
    std::string all;
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
        all +=
            entry.path().lexically_relative(folder).string() + "\n" + (entry.is_regular_file() ? read_file(entry) : "");
    }
    return all;
}

struct Teaching : test::Folder {
    Teaching() {
        write("problems/echo/problem.yaml", R"(# SECRET remark
title: {en: 'Echo "2< aa"', nl: Echo}
reference: echo.py
compare: {mode: exact}
examples: [{input: "a: \\ #\t\e é\n"}]
tests:
  - {name: open, visible: true, generate: {program: SECRET.py}}
  - {name: SECRET group, cases: [{input: SECRET}]}
)");
        write("problems/echo/SECRET.py", "print('long ' * 9999)\n");
        write("problems/echo/statement.md", "See ![a figure](figure.png).\n");
        write("problems/echo/figure.png", "shown");
        write("problems/echo/unused.png", "SECRET");
        write("reference/echo.py", "print(input())  # SECRET\n");
        write("problems/pair.yaml", R"(title: Pair
reference: pair.py
functions: {pair: {params: {text: str}, returns: 'tuple<str, float>', names: {nl: paar}}}
tests:
  - {visible: true, call: pair(text), for: {text: ["it's", "#"]}}
  - {call: pair('SECRET')}
)");
        write("reference/pair.py", "def pair(text):\n    return text + '\\n', 0.1 + 0.2\n");
        write("problems/exam/problem.yaml", "title: Exam\nchecker: check.py\ntests: [{cases: [{input: SECRET}]}]\n");
        write("problems/exam/check.py", "# SECRET strategy\n");
    }

    [[nodiscard]] test::Finished judge(std::vector<std::string> arguments) const {
        return run_judge(std::move(arguments), {path()});
    }
};

} // namespace

TEST_CASE("An export judges the visible tests, and holds nothing else") {
    const Teaching course;
    const auto finished = course.judge({"export", "out"});
    REQUIRE(finished.status == 0);
    CHECK_THAT(finished.err, mentions("check.py is left out"));
    CHECK_THAT(names_and_contents(course.path() / "out"), !mentions("SECRET") && mentions("figure.png\nshown"));

    for (const std::string id : {"echo", "pair"}) {
        const auto result =
            course.judge({"run", id, "reference/" + id + ".py", "--course", "out", "--format", "json"}).json();
        CHECK(result["verdict"].text() == "AC");
        CHECK(result["complete"].boolean());
        CHECK(result["tests"].items().size() == 2);
    }
    CHECK(course.judge({"show", "echo", "--course", "out", "--format", "json"}).json()["title"].text() ==
          "Echo \"2< aa\"");
    CHECK(course.judge({"show", "exam", "--course", "out"}).status == 0);
    CHECK(course.judge({"run", "exam", "reference/echo.py", "--course", "out"}).status == 2);

    REQUIRE(course.judge({"export", "out", "--with-checkers"}).status == 0);
    CHECK(fs::exists(course.path() / "out/problems/exam/check.py"));
}

TEST_CASE("Export replaces an earlier export, and never anything else") {
    Teaching course;
    REQUIRE(course.judge({"export", "out"}).status == 0);
    fs::remove(course.path() / "problems/pair.yaml");
    REQUIRE(course.judge({"export", "out"}).status == 0);
    CHECK_FALSE(fs::exists(course.path() / "out/problems/pair"));

    course.write("notes/mine.txt", "keep");
    const auto before = names_and_contents(course.path());
    for (const auto* folder : {".", "notes", "problems/new", "notes/mine.txt"}) {
        CHECK(course.judge({"export", folder}).status == 2);
    }
    CHECK(names_and_contents(course.path()) == before);

    fs::remove(course.path() / "reference/echo.py");
    CHECK(course.judge({"export", "out"}).status == 2);
    CHECK(fs::exists(course.path() / "out/problems/echo/problem.yaml"));
}

TEST_CASE("An export has the course's languages, and tells of its hidden tests") {
    Teaching course;
    course.write("languages/shell.yaml",
                 "name: Shell\nextensions: [.sh]\ntools: {sh: [sh]}\nrun: ['{sh}', '{program}/{entry}']\n");
    course.write("echo.sh", "cat");
    REQUIRE(course.judge({"export", "out"}).status == 0);
    const auto finished = course.judge({"run", "echo", "echo.sh", "--course", "out"});
    CHECK(finished.status == 0);
    CHECK_THAT(finished.out, mentions("leaves out 1 hidden test, worth 50 points"));

    fs::remove_all(course.path() / "languages");
    REQUIRE(course.judge({"export", "out"}).status == 0);
    CHECK_FALSE(fs::exists(course.path() / "out/languages"));
}
