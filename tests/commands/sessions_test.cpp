#include "judge/base/text.hpp"
#include "tests/commands/course.hpp"

using namespace judge;
using namespace std::literals;
using test::mentions;
using test::summary;
using test::verdicts_of;

namespace {

constexpr auto card_problem = R"(title: T
classes:
  Card:
    constructor: {balance: float}
    methods:
      eat_lunch: {}
      give: {params: {other: Card, amounts: list<int>}}
      balance: {returns: float}
examples: |
  >>> card = Card(3)
  >>> card.eat_lunch()
  Enjoy!
  >>> card.balance()
  >>> card.eat_lunch()
  Traceback (most recent call last):
  ValueError: too poor
  >>> card.balance()
  0.5
tests:
  - sessions:
      - |
        >>> secret = Card(7777)
        >>> friend = Card(0)
        >>> amounts = [1, 2]
        >>> secret.give(friend, amounts)
        >>> amounts
        []
        >>> friend.balance()
)";

constexpr auto card = R"(class Card:
    def __init__(self, balance):
        self.left = balance
    def eat_lunch(self):
        if self.left < 2.5:
            raise ValueError('too poor')
        self.left -= 2.5
        print('Enjoy!')
    def give(self, other, amounts):
        other.left += sum(amounts)
        amounts.clear()
    def balance(self):
        return self.left
)";

struct CardCourse : test::Course {
    CardCourse() {
        write("problems/p.yaml", card_problem);
        write("reference/p.py", card);
    }

    Json with(std::string_view old_part, std::string_view new_part) {
        return run("card.py", replace_all(card, old_part, new_part));
    }
};

struct PythonCourse : test::Course {
    explicit PythonCourse(const std::string& rest) {
        write("problems/p.yaml", "title: T\nlanguages: [python]\n" + rest);
    }
};

} // namespace

TEST_CASE("A session holds a class to what it prints, returns and raises") {
    CardCourse course;
    CHECK(course.with("eat_lunch", "eatLunch")["verdict"].text() == "AC");
    CHECK_THAT(summary(course.with("Enjoy!", "Enjoy")), mentions("WA 100 card.eat_lunch() prints the wrong text"));
    CHECK_THAT(summary(course.with("print(", "return (")), mentions("returns instead of printing"));
    CHECK_THAT(summary(course.with("ValueError", "KeyError")), mentions("raises KeyError, but must raise ValueError"));
    CHECK_THAT(summary(course.with("too poor", "poor")), mentions("the message 'poor', but 'too poor' is expected"));
    CHECK_THAT(summary(course.with("raise ValueError('too poor')", "return")), mentions("raises no exception"));
    CHECK_THAT(summary(course.with("amounts.clear()", "amounts = []")), mentions("WA 0 A variable does not hold"));
    CHECK_THAT(summary(course.with(".left", ".balance")), mentions("self.balance hides the method"));
    CHECK_THAT(summary(course.with("class Card", "class card")), mentions("no class named Card; is 'card'"));
    CHECK_THAT(summary(course.with("__init__", "_init_")), mentions("it has no __init__ method"));
    CHECK_THAT(summary(course.with("eat_lunch(self)", "eat_lunch()")), mentions("first parameter must be self"));
}

TEST_CASE("A failure shows the session up to its statement, whatever comes later") {
    CardCourse course;
    const auto result = course.run("card.py", replace_all(replace_all(card, "-= 2.5", "-= 2"),
                                                          "raise ValueError('too poor')", "__import__('os').abort()"));
    CHECK(summary(result) == "WA 100 card.balance() returns 1.0, but 0.5 is expected.");
    CHECK_THAT(result["details"].text(), mentions(">>> card.eat_lunch()\n  Enjoy!\n  >>> card.balance()\n"));
    CHECK_THAT(result["details"].text(), !mentions("too poor"));
    CHECK_THAT(course.with("-= 2.5", "/= 0")["details"].text(), mentions("card.py:7"));
}

TEST_CASE("A hidden session stays hidden") {
    CardCourse course;
    for (const auto* leak : {"raise Exception(self.left)", "print(self.left)", "return self.left"}) {
        const auto result = course.with("amounts.clear()", leak);
        CHECK(result["score"].number() == 0);
        CHECK_THAT(result.compact(), !mentions("7777.0") && !mentions("secret"));
    }
}

TEST_CASE("Sessions are shown, exported and verified with the reference's answers") {
    CardCourse course;
    const auto shown = course.judge({"show", "p"}).out;
    CHECK_THAT(shown, mentions("Card.give(other: Card, amounts: list<int>)\n"));
    CHECK_THAT(shown, mentions("  Enjoy!\n  >>> card.balance()\n  0.5\n  >>> card.eat_lunch()\n  Traceback"));
    CHECK(course.judge({"verify"}).status == 0);

    test::Course copy;
    REQUIRE(course.judge({"export", copy.path()}).status == 0);
    CHECK_THAT(read_file(copy.path() / "problems/p/problem.yaml"), !mentions("secret"));
    CHECK(copy.run("card.py", card)["verdict"].text() == "AC");
    CHECK(copy.run("card.py", replace_all(card, "-= 2.5", "-= 2"))["verdict"].text() == "WA");

    course.write("reference/p.py", replace_all(card, "too poor", "no money"));
    CHECK_THAT(course.judge({"verify"}).out, mentions("p.yaml:14:7") && mentions("contradicts"));
    CHECK(course.with("too poor", "no money")["verdict"].text() == "JE");
}

TEST_CASE("A Python-only problem takes a doctest as it is") {
    PythonCourse course(R"(compare: {tolerance: 1e-3}
examples: |
  Some prose.

      >>> from letters import letters, Box
      >>> letters('abca', skip='b')
      {'c', 'a'}
      >>> for n in range(2):
      ...     print(Box(n))
      box 0
      box 1
      >>> [Box(1), 2 ** 70]
      [Box(1), 1180591620717411303424]
      >>> {'third': Box(1).n / 3}
      {'third': 0.3333}
      >>> object(), list(range(9))  # doctest: +ELLIPSIS
      (<object object at 0x...>, [0, ..., 8])
      >>> letters(None)
      Traceback (most recent call last):
        ...
      TypeError: ...
)");
    const auto source = R"(def letters(word, skip=''):
    return set(word) - set(skip)
class Box:
    def __init__(self, n): self.n = n
    def __str__(self): return f'box {self.n}'
    def __repr__(self): return f'Box({self.n})'
print('loaded')
)"s;
    CHECK(course.run("mine.py", source)["verdict"].text() == "AC");
    CHECK_THAT(summary(course.run("mine.py", replace_all(source, "set(word) - set(skip)", "['c', 'a']"))),
               mentions("gives ['c', 'a'], but {'c', 'a'} is expected"));
    CHECK_THAT(summary(course.run("mine.py", replace_all(source, "f'Box(", "f'Bag("))), mentions("gives [Bag(1), "));
}

TEST_CASE("Calls share a process, outlive a crash, and may print beside their value") {
    PythonCourse course("tests:\n- visible: true\n  calls: |\n    >>> xs = (1, 2)\n    >>> f(xs)\n    2\n"
                        "    >>> f([])\n    0\n    >>> f(xs)\n    2\n");
    const auto tests = [&](const char* body) {
        return verdicts_of(course.run("f.py", "def f(xs):\n "s + body)["tests"]);
    };
    CHECK(tests("print('debug'); return len(xs)") == "AC AC AC");
    CHECK(tests("return len(xs) or __import__('os').abort()") == "AC RTE AC");
    CHECK(tests("return len(xs) or False") == "AC WA AC");
    // Only a reference can tell that 2 is to be returned.
    CHECK(tests("print(len(xs))") == "AC AC AC");
    course.write("reference/p.py", "f = len\n");
    CHECK(tests("print(len(xs))") == "WA WA WA");
}

TEST_CASE("Each session has a fresh process, and without a reference shows only what is written") {
    PythonCourse course("tests:\n- sessions: ['>>> tick()', \">>> tick()\\n>>> tick()\\nagain\"]\n");
    const auto source = "seen = []\ndef tick():\n    if seen: print('again')\n    seen.append(1)\n"s;
    CHECK(verdicts_of(course.run("t.py", source)["tests"]) == "AC AC");
    CHECK(verdicts_of(course.run("t.py", source + "    return 1\n")["tests"]) == "WA WA");
}

TEST_CASE("A function that prints gets a counterexample") {
    test::Course course;
    course.write("problems/p.yaml", "title: T\nfunctions: {stars: {params: {n: int}}}\n"
                                    "tests: [{call: stars(n), for: {n: 1..12}}]\n");
    course.write("reference/p.py", "def stars(n):\n    print('*' * n)\n");
    CHECK(course.run("s.py", "def stars(n):\n    pass\n")["score"].number() == 0);
    const auto found = course.run("s.py", "def stars(n):\n    print('*' * min(n, 3))\n")["counterexample"];
    CHECK(found["input"].text() + found["expected"].text() + " " + found["actual"].text() == "stars(4)**** ***");
}

TEST_CASE("A method that is named by a keyword of C++ leaves that language out") {
    test::Course course;
    const auto problem = "title: T\nclasses: {L: {methods: {delete: {}}}}\nexamples: '>>> L().delete()'\n"s;
    course.write("problems/p.yaml", problem);
    CHECK(course.run("l.py", "class L:\n    def delete(self): pass\n")["verdict"].text() == "AC");
    CHECK_THAT(summary(course.run("l.cpp", "struct L {};")), mentions("cannot be solved in C++"));
    course.write("problems/p.yaml", problem + "languages: [python, cpp]\n");
    CHECK_THAT(course.judge({"show", "p"}).err, mentions("'delete' is a keyword of C++; rename it"));
}

TEST_CASE("A checker judges calls, and the reference may be random") {
    test::Course course;
    course.write("problems/p.yaml",
                 "title: T\nchecker: check.py\nfunctions: {below: {params: {n: int}, returns: int}}\n"
                 "tests: [{visible: true, call: below(n), for: {n: [5, 1000000]}}]\n");
    course.write("problems/check.py", R"(import sys
limit = int(open(sys.argv[1]).read().strip()[6:-1])
assert int(open(sys.argv[2]).read()) < limit
print('too large', file=sys.stderr)
sys.exit(42 if int(sys.stdin.read()) < limit else 43)
)");
    course.write("reference/p.py", "from random import randrange as below\n");
    CHECK(course.judge({"verify"}).status == 0);
    CHECK(summary(course.run("b.py", "def below(n):\n    print('debug')\n    return 7\n")) == "WA 50 too large");
    CHECK(verdicts_of(course.run("b.py", "def below(n):\n    return 'x' if n == 5 else 1 / 0\n")["tests"]) == "WA RTE");
}

TEST_CASE("verify warns of a starter or an empty solution that earns points") {
    const auto warnings = [](const std::string& problem, const char* reference) {
        test::Course course;
        course.write("problems/p.yaml", "title: T\n" + problem);
        course.write("problems/start.py", "print('a')\n");
        course.write("reference/p.py", reference);
        const auto finished = course.judge({"verify"});
        CHECK(finished.status == 0);
        return finished.out + finished.err;
    };
    CHECK_THAT(warnings("functions: {f: {returns: optional<int>}}\ntests: [{calls: '>>> f()'}]\n", "def f(): print(1)"),
               mentions("earns 100 of 100 points"));
    CHECK_THAT(warnings("languages: [python]\ntests: [{sessions: ['>>> f(1, x=2)', '>>> f(0, x=2)']}]\n",
                        "def f(n, x): n and print(n) or None"),
               mentions("earns 50 of 100 points, as on tests/2"));
    CHECK_THAT(warnings("tests: [{cases: [{input: ' '}, {input: a}]}]\n", "print(input())"),
               mentions("an empty solution earns 50 of 100"));
    CHECK_THAT(warnings("languages: [c]\ntests: [{cases: [{input: ' '}, {input: a}]}]\n", "print(input())"),
               mentions("an empty solution earns 50 of 100"));
    CHECK_THAT(warnings("starter: [start.py]\ntests: [{cases: [{input: b}, {input: a}]}]\n", "print(input())"),
               mentions("the starter in Python earns 50 of 100"));
    CHECK_THAT(warnings("tests: [{scoring: all, cases: [{input: ' '}, {input: a}]}]\n", "print(input())"),
               !mentions("earns"));
}
