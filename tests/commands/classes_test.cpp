#include "tests/commands/course.hpp"

using namespace judge;
using test::mentions;
using test::summary;

namespace {

Json run_cards(const std::string& solution) {
    return test::run_judge({"run", "cards", "tests/data/classes/reference/cards/" + solution, "--course",
                            "tests/data/classes", "--format", "json"})
        .json();
}

} // namespace

TEST_CASE("the drivers take classes in the forms that students write") {
    const std::string name =
        GENERATE("in_parts", "templates.cpp", "Nested.java", "packaged", "module.mjs", "script.js");
    const auto result = run_cards("accepted/" + name);
    INFO(name << ": " << result["details"].text());
    CHECK_THAT(summary(result), mentions("AC 100"));
}

TEST_CASE("a member that cannot be called costs only its sessions, and is named") {
    using Messages = std::vector<std::string>;
    const auto [name, messages] = GENERATE(table<std::string, Messages>(
        {{"faults.cpp", {"not a public method", "parameter 1 does not", "Card::split is declared, but has no body"}},
         {"Faults.java", {"it is private", "parameter 1 does not", "split"}},
         {"faults.js", {"it is private", "must not be static", "split"}}}));
    CAPTURE(name);
    const auto result = run_cards("wrong_answer/" + name);
    const auto& tests = result["tests"].items();
    REQUIRE(tests.size() == 8);
    CHECK_THAT(tests[0]["message"].text(), mentions("eat_lunch") && mentions(messages[0]));
    CHECK_THAT(tests[1]["message"].text(), mentions("deposit") && mentions(messages[1]));
    CHECK_THAT(tests[2]["message"].text(), mentions(messages[2]));
    CHECK_THAT(tests[6]["message"].text(), mentions("tally") && mentions("takes 1 parameter, but must take 2"));
    CHECK(tests[7]["verdict"].text() == "AC");
    CHECK_THAT(result.compact(), !mentions("judge_") && !mentions("judge.support"));
}

TEST_CASE("a memory check destroys a session's objects, and so finds a missing destructor") {
    test::Course course;
    course.write("problems/p.yaml", R"(title: T
classes: {Box: {constructor: {size: int}, methods: {twin: {returns: Box}}}}
tests:
  - memory_check: true
    visible: true
    sessions:
      - |
        >>> box = Box(3)
        >>> other = box.twin()
)");
    const auto box = [](const std::string& destructor) {
        return "namespace own { struct Box { int* items; Box(int n) : items(new int[n]) {} Box twin() { return 1; }" +
               destructor + "}; }\nusing namespace own;\n";
    };
    CHECK_THAT(summary(course.run("box.cpp", box("~Box() { delete[] items; }"))), mentions("AC 100"));
    const auto leaks = course.run("box.cpp", box(""));
    CHECK(leaks["score"].compact() == "0");
    CHECK(leaks["diagnosis"]["kind"].text() == "leak");
    CHECK_THAT(leaks["details"].text(), mentions("Box::Box(int) (box.cpp:1)") && !mentions("judge_"));
}
