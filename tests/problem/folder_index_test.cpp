#include "judge/problem/course.hpp"
#include "judge/problem/folder_index.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/folder.hpp"

#include <thread>

using namespace judge;

TEST_CASE("the index of a large folder finds what a search does, and follows changes") {
    test::Folder folder;
    for (int i = 0; i < 40; ++i) {
        folder.write("p" + std::to_string(i) + ".py", "");
    }
    for (const auto* name : {"P1.in", "my-lib.js", "émile.py", ".p1", "data/p1-2.in", "data/p1-10.in"}) {
        folder.write(name, "");
    }
    const auto& base = folder.path();
    std::this_thread::sleep_for(std::chrono::milliseconds(30));
    for (const auto* pattern :
         {"p1*", "p?.py", "p[12].*", "*.in", ".p*", "data/p1-*.in", "d*/p*", "no/p*", "p1.py", "é*"}) {
        INFO(pattern);
        CHECK(entries_matching(base, pattern) == match_paths(base, pattern));
    }
    CHECK(entries_starting_with(base, "p1.").size() == 2);
    CHECK(entries_mentioned_in(base, "import p3, xp4, P5\nrequire('./my-lib')") ==
          std::vector{base / "my-lib.js", base / "p3.py"});
    CHECK(entries_mentioned_in(base, "import émile") == std::vector{base / "émile.py"});
    CHECK(entries_matching(base, "statement*.md").empty());
    const auto added = folder.write("statement.md", "");
    CHECK(entries_matching(base, "statement*.md") == std::vector{added});
}

TEST_CASE("files that have nearly the name of a problem are found") {
    test::Folder folder;
    for (const auto* name :
         {"fine.yaml", "fine.yaml~", "check.cpp", "tests/1.in", "whole/problem.yaml", "whole/x.yaml"}) {
        folder.write(std::string("problems/") + name, "");
    }
    CHECK(Course(folder.path()).misnamed().empty());
    const auto file = folder.write("problems/" + GENERATE(as<std::string>(), "a/Problem.yaml", "a/problme.yaml",
                                                          "a/problem", "a.yaml.txt", "a.ymal"),
                                   "");
    CHECK(Course(folder.path()).misnamed() == std::vector{file});
}
