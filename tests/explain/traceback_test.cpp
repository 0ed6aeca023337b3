#include "judge/explain/diagnosis.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/folder.hpp"

TEST_CASE("A traceback gives its innermost line, in its own language and in one that describes no faults") {
    const auto [id, log, kind] = GENERATE(table<std::string, std::string, std::string>(
        {{"python",
          "Traceback (most recent call last):\n  File \"lib/a.x\", line 1, in <module>\n    f()\n"
          "  File \"lib/a.x\", line 2, in f\n    input()\nEOFError: EOF when reading a line\n",
          "end_of_input"},
         {"java",
          "Exception in thread \"main\" java.lang.ArithmeticException: / by zero\n\tat B.g(Data.x:3)\n\tat A.f(a.x:2)\n"
          "\tat A.main(a.x:1)\n",
          "division_by_zero"},
         {"javascript", "ReferenceError: b is not defined\n    at f (lib/a.x:2:5)\n    at lib/a.x:1:1\n",
          "unknown_name"}}));
    test::Folder course;
    course.write("languages/own.yaml", "name: Own\nextensions: [.x]\nrun: [/bin/true]\n");
    const judge::Languages languages(course.path());
    for (const auto* language : {&languages.at(id), &languages.at("own")}) {
        const auto found = judge::read_traceback({log}, {language, {{"lib/a.x", "one\ntwo\nthree\n"}}});
        REQUIRE(found);
        CHECK(found->kind == kind);
        CHECK(found->source == "two");
    }
}
