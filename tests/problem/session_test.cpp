#include "judge/problem/course.hpp"
#include "judge/problem/kinds/doctest.hpp"
#include "judge/problem/yaml_writer.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/folder.hpp"

using namespace judge;
using namespace std::literals;
using test::mentions;

namespace {

// Ten lines.
constexpr auto declared = R"(title: T
functions:
  scale_all: {params: {xs: list<float>}}
  find: {params: {cards: list<Card>}, returns: optional<int>}
classes:
  Card:
    constructor: {balance: float}
    methods:
      payFor: {params: {price: float}, returns: bool}
      twin: {returns: Card}
)";
constexpr auto python_only = "title: T\nlanguages: [python]\n";

Problem load_text(const std::string& text) {
    test::Folder course;
    course.write("problems/p.yaml", text);
    return load_problem(Course(course.path()).find("p"));
}

std::vector<Statement> session(const std::string& head, const std::string& lines) {
    return load_text(head + "examples: |\n" + lines).examples().at(0).as<SessionCase>().statements;
}

void check_refusal(const std::string& lines, const std::string& place, const std::string& cause) {
    CAPTURE(lines);
    CHECK_THROWS_WITH(session(declared, lines), mentions("p.yaml:" + place + ": ") && mentions(cause));
}

} // namespace

TEST_CASE("classes are listed after the functions, each with its methods") {
    const auto functions = load_text(declared + "examples: '>>> Card(1)'\n"s).asked_functions();
    CHECK(signature_texts(functions, "") ==
          std::vector<std::string>{"scale_all(xs: list<float>)", "find(cards: list<Card>) -> optional<int>",
                                   "Card(balance: float)", "Card.payFor(price: float) -> bool", "Card.twin() -> Card"});
    CHECK(functions[1].parameters[0].type.arguments[0].constructor == 2);
    CHECK(functions[0].names() == std::vector<std::string>{"scale_all", "scaleAll"});
    CHECK(functions[3].names() == std::vector<std::string>{"payFor", "pay_for"});
}

TEST_CASE("a problem of plain calls has no sessions, and no other spellings") {
    const auto problem =
        load_text("title: T\nfunctions: {a_b: {returns: list<int>}}\nexamples: |\n  >>> a_b()\n  [1,\n  2]\n");
    CHECK_FALSE(std::get<FunctionKind>(problem.kind).runs_sessions());
    CHECK(problem.asked_functions()[0].names().size() == 1);
}

TEST_CASE("a variable takes the type of the parameter that it is passed for") {
    const auto statements = session(declared, "  >>> xs = [1]\n  >>> xs\n  [1]\n  >>> scale_all(xs)\n"
                                              "  >>> xs = [None, 2, 0.5]\n  >>> cards = [Card(1).twin()]\n");
    CHECK(to_string(*statements[0].expression) == "[1.0]");
    CHECK(to_string(statements[1].expected->value) == "[1.0]");
    CHECK(to_string(statements[3].type) == "list<optional<float>>");
    CHECK(statements[3].target->integer == 1);
    CHECK(to_string(*statements[4].expression) == "[Card(1.0).twin()]");
    CHECK(to_string(statements[4].type) == "list<Card>");
}

TEST_CASE("under a statement stands what it prints, and then its value or exception") {
    const auto statements = session(declared, R"(  Some prose.
  >>> Card(1).payFor(price=2)
  ...
  #.#
  <BLANKLINE>
  False

  More prose.
  >>> find([])
  no card
  >>> Card(-1)
  sorry
  Traceback (most recent call last):
    File "shop.py", line 1
  shop.Broke: no: money
  >>> Card(-2)
  Traceback (most recent call last):
  Exception: ...
)");
    CHECK(statements[0].expected->printed == "...\n#.#\n\n");
    CHECK(to_string(statements[0].expected->value) == "False");
    CHECK(behaviour_text(*statements[1].expected) == "no card\n");
    CHECK(statements[2].expected->printed == "sorry\n");
    CHECK(exception_text(*statements[2].expected->raised) == "Broke: no: money");
    CHECK((statements[3].expected->raised->type.empty() && !statements[3].expected->raised->message));
}

TEST_CASE("what a declared session cannot hold is refused with what to write") {
    check_refusal("  >>> Card(1).balance\n", "12:15", "write balance()");
    check_refusal("  >>> Card(1).twine()\n", "12:7", "did you mean 'twin'?");
    check_refusal("  >>> print(Card(1))\n", "12:7", "languages: [python]");
    check_refusal("  >>> card.twin()\n", "12:7", "write '>>> card = ...' above");
    check_refusal("  >>> x = scale_all([])\n", "12:7", "declare its 'returns'");
    check_refusal("  >>> x = [1]\n  >>> y = x\n", "13:7", "write it out again");
    check_refusal("  >>> x = Card(1)\n  >>> scale_all(x)\n", "13:7", "expected list<float>, but x holds Card");
    check_refusal("  >>> x = {1, 2}\n", "12:7", "write a list");
    check_refusal("  >>> Card(1).payFor(1)\n  3\n", "13:3", "expected bool");
    check_refusal("  >>> Card(1)\n  Traceback (most recent call last):\n", "13:3", "ValueError: ...");
    CHECK_THROWS_WITH(load_text("title: T\ntests: [{sessions: ['>>> f()']}]\n"), mentions("languages: [python]"));
    CHECK_THROWS_WITH(load_text(python_only + "tests: [{call: f(n), for: {n: 1..2}}]\n"s), mentions("under 'calls'"));
}

TEST_CASE("a Python-only problem takes any statement") {
    const auto statements = session(python_only, R"(  >>> for n in f('#', x=1):
  ...     print(n)
  ...
  1
  >>> g()  # doctest: +SKIP
  >>> h()  # doctest: +ELLIPSIS
  {frozenset({1}), 2}
)");
    REQUIRE(statements.size() == 2);
    CHECK(statements[0].source == "for n in f('#', x=1):\n    print(n)");
    CHECK((statements[0].written == "1\n" && !statements[0].expression));
    CHECK(statements[1].has_ellipsis);
    CHECK(to_string(statements[1].expected->value) == "{{1}, 2}");
    CHECK(load_text(python_only + "examples: [{input: 1}]\n"s).kind_name() == "io");
}

TEST_CASE("each of `calls` is a test, with the assignments above it") {
    const auto problem =
        load_text(python_only + "tests:\n- calls: |\n    >>> import os\n    >>> x = [1]\n    >>> f(y=x)\n"
                                "    >>> x == [2]\n"s);
    const auto& tests = problem.groups.at(0).tests;
    REQUIRE(tests.size() == 2);
    CHECK(tests[0].as<SessionCase>().statements.size() == 3);
}

TEST_CASE("a problem with sessions is written as it was read") {
    const auto problem = load_text(declared + R"(examples: ['>>> Card(1)', ">>> scale_all([])\n\e[0m"]
tests:
- sessions: [">>> c = Card(1)\n>>> c.payFor(2)\n  indented\n<BLANKLINE>\nTrue"]
  calls: '>>> scale_all([2])'
)"s);
    const test::Folder folder;
    write_problem(problem, folder.path());
    const auto copy = load_problem({"p", folder.path() / "problem.yaml", folder.path()});
    const auto all_of = [](const Problem& one) {
        auto texts = signature_texts(one.asked_functions(), "");
        for (const auto& group : one.groups) {
            for (const auto& test : group.tests) {
                texts.push_back(test.name + doctest_text(test.as<SessionCase>().statements));
            }
        }
        return texts;
    };
    CHECK(all_of(copy) == all_of(problem));
    CHECK(all_of(copy).size() == 9);
}

TEST_CASE("an address is taken out of a repr") {
    CHECK(without_addresses("[<a.b.Card object at 0x7F3c>, <function f at 0x...>] at 0x1") ==
          "[<Card object>, <function f>] at 0x1");
}
