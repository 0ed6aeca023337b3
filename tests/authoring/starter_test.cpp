#include "judge/language/starter.hpp"
#include "judge/problem/course.hpp"
#include "tests/commands/course.hpp"

TEST_CASE("a starter with classes compiles, has all that is asked for, and earns nothing") {
    test::Course course;
    course.write("problems/p.yaml", R"(title: T
functions:
  clear: {params: {numbers: list<int>}}
  shop_of: {params: {card: Card}, returns: Shop}
classes:
  Card:
    constructor: {owner: str}
    methods:
      shops: {params: {open: 'map<str, bool>'}, returns: optional<Shop>}
      lose: {}
      is_lost: {returns: bool}
  Shop: {}
tests:
  - visible: true
    sessions:
      - |
        >>> Card('a').is_lost()
        False
      - |
        >>> numbers = [1]
        >>> Card('a').lose()
        >>> shop = Shop()
        >>> clear(numbers)
        >>> numbers
        []
)");
    const judge::Languages languages(course.path());
    const auto& language = languages.at(GENERATE("python", "cpp", "java", "javascript"));
    const auto problem = judge::load_problem(judge::Course(course.path()).find("p"));
    const auto starter = judge::starter_code(problem.asked_functions(), language, "");
    INFO(starter);
    const auto result = course.run("solution" + language.extensions.front(), starter);
    CHECK(result["score"].compact() == "0");
    REQUIRE(result["tests"].items().size() == 2);
    CHECK_THAT(result["tests"].items()[1]["message"].text(), test::mentions("numbers is [1]"));
}
