#include "judge/authoring/mutants_source.hpp"
#include "judge/base/text.hpp"
#include "tests/support/catch.hpp"

namespace {

// "from to other, ...".
std::string changes_to(std::string_view program, const char* language) {
    static const judge::Languages languages("no-course");
    std::vector<std::string> changes;
    for (const auto& mutation : judge::mutations_of(program, languages.at(language))) {
        CHECK(program.substr(mutation.offset).starts_with(mutation.from));
        changes.push_back(mutation.from + " to " + mutation.to);
    }
    return judge::join(changes, ", ");
}

} // namespace

TEST_CASE("mutations follow the language's own swaps") {
    CHECK(changes_to("'''About.'''\nx = a // b or True  # 1 + 1", "python") == "// to /, or to and, True to False");
    CHECK(changes_to("x = a === b // or", "javascript") == "=== to !==");
    CHECK(changes_to("#define N 5\nlong long int n = 1'000LL;", "cpp") ==
          "long long int to int, 1'000LL to 1001LL, 1'000LL to 999LL");
}

TEST_CASE("a type's brackets and a sign are no operators") {
    CHECK(changes_to("set<pair<A, B>> s; return -x < y and y > z;", "cpp") == "< to <=, and to or, > to >=");
    CHECK(changes_to("f(\"yes\", \"\\n\", 0.25, 0xFF)", "java") == "\"yes\" to \"yesx\", 0.25 to 0.26");
}
