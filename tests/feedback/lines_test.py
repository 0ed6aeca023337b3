"""The line of a variable without a value, of an endless loop and of a named mistake."""
import json
import shutil

from hinted import CARD, COUNT, SUM, HintTest, python_only

HIDDEN_SUM = 'title: T\nlimits: {time: 0.3s}\ntests: [{cases: [{input: "4242\\n", output: "8999403\\n"}]}]\n'
POWER = """title: Two to the power of n
limits: {time: 0.2s}
tests: [{visible: true, cases: [{input: "3\\n", output: "8\\n"}, {input: "40\\n", output: "1099511627776\\n"}]}]
"""
STUCK = "while (i <= n) { // here\ntotal += i % 2;\n}\n"
STUCK_PYTHON = "n = int(input())\ni, total = 1, 0\nwhile i <= n:  # here\n    total += i\nprint(total)\n"


def in_c(body):
    return f'#include <stdio.h>\nint main(void) {{\nint n;\nscanf("%d", &n);\n{body}return 0;\n}}\n'


def in_java(body):
    return ("public class Main { public static void main(String[] words) {\n"
            f"int n = new java.util.Scanner(System.in).nextInt();\n{body}}} }}\n")


def in_javascript(body):
    return f"const n = Number(require('fs').readFileSync(0, 'utf8'));\n{body}"


class UnsetValueTest(HintTest):
    def test_the_first_use_is_named_with_its_variable(self):
        source = in_c('int unused, total;\nfor (int i = 1; i < n; i++)\ntotal += i; // here\nprintf("%d", total);\n')
        for name in ("a.c", "a.cpp"):
            with self.subTest(name):
                found = self.diagnose("uninitialised", SUM, name, source)
                self.assertIn("'total' is declared on line 5", found["particulars"])

    def test_in_a_function(self):
        self.diagnose("uninitialised", COUNT, "a.cpp", """#include <vector>
int above(const std::vector<int>& values, int bound) {
    int count;
    for (int value : values)
        count += value >= bound; // here
    return count;
}
""")

    def test_a_member_takes_the_memory_checker(self):
        if not shutil.which("valgrind"):
            self.skipTest("there is no valgrind")
        self.diagnose("uninitialised", SUM, "a.c", "#include <stdlib.h>\n" + in_c(
            "struct sum { int total; } *sum = malloc(sizeof *sum);\n"
            'if (sum->total < n) // here\nputs("none");\nelse puts("some");\n'))

    def test_one_that_does_not_matter_is_not_blamed(self):
        source = in_c('int total, copy;\nif (n > 99) copy = total;\ntotal = n * 7 + 100;\nprintf("%d", total);\n')
        self.assertNotIn("diagnosis", self.judge(SUM, "a.c", source))


class EndlessLoopTest(HintTest):
    def test_the_loop_and_its_variables_are_named(self):
        native = in_c(f'int i = 1; volatile unsigned total = 0;\n{STUCK}printf("%u", total);\n')
        for problem, name, source in (
            (SUM, "a.py", STUCK_PYTHON),
            (SUM, "a.c", native),
            (SUM, "a.cpp", native),
            (SUM, "Main.java", in_java(f"int i = 1, total = 0;\n{STUCK}System.out.println(total);\n")),
            (SUM, "a.js", in_javascript(f"let i = 1, total = 0;\n{STUCK}console.log(total);\n")),
            (COUNT, "a.py", "def above(values, n):\n    i = 0\n    while i < n:  # here\n        pass\n"),
            (CARD, "a.py", "class Card:\n    def __init__(self, n):\n        i = 0\n        while i < n:  # here\n"
                           "            pass\n"),
        ):
            with self.subTest(problem.splitlines()[0], name=name):
                found = self.diagnose("endless_loop", problem.replace("0.3s", "0.2s"), name, source)
                self.assertIn("'i' and 'n' never change", found["particulars"])

    def test_the_outer_loop_is_named_and_no_variable_that_changes(self):
        source = "n = int(input())\nwhile n != 0:  # here\n    for i in range(3):\n        n += 1\n"
        self.assertEqual(self.diagnose("endless_loop", SUM, "a.py", source)["particulars"], "")

    def test_a_slow_loop_is_not_called_endless(self):
        problem = HIDDEN_SUM.replace("4242", "4000000000").replace("[{cases", "[{visible: true, cases")
        source = "n = int(input())\ni = 0\nwhile i < n:\n    i += 1\nprint(i)\n"
        result = self.judge(problem, "a.py", source)
        self.assertEqual((result["verdict"], result.get("diagnosis")), ("TLE", None))

    def test_a_search_that_answers_the_smaller_inputs_is_not_called_endless(self):
        for loop in ("while c < 2 ** n:\n    c += 1\n", "for i in range(2 ** n):\n    c += 1\n",
                     "while not done:\n    c += 1\n    if c == 2 ** n:\n        done = True\n",
                     "while n > 0:\n    c += 1\n    if c == 2 ** n:\n        break\n"):
            with self.subTest(loop):
                result = self.judge(POWER, "a.py", f"n, c, done = int(input()), 0, False\n{loop}print(c)\n")
                self.assertEqual((result["verdict"], result.get("diagnosis")), ("TLE", None))

    def test_a_loop_that_stands_still_is_named_though_smaller_inputs_end(self):
        self.diagnose("endless_loop", POWER, "a.py", "n = int(input())\nwhile n > 9:  # here\n    n - 1\nprint(8)\n")

    def test_a_hidden_test_gives_the_student_only_the_kind(self):
        result = self.judge(HIDDEN_SUM, "a.py", STUCK_PYTHON)
        self.assertEqual(result["diagnosis"]["kind"], "endless_loop")
        for secret in ("4242", "a.py", "'i'"):
            self.assertNotIn(secret, json.dumps(result))
        self.diagnose("endless_loop", HIDDEN_SUM, "a.py", STUCK_PYTHON, "--view", "instructor")


class MistakeLineTest(HintTest):
    def test_the_return_or_the_end_that_gave_nothing(self):
        for name, source, words in (
            ("a.py", "def above(values, bound):\n    if bound > 9:\n        return None\n"
                     "    return None  # here\n", "this return statement"),
            ("a.py", "def above(values, bound):\n    if not values:\n        return 0\n    values.sort()  # here\n",
             "reaches its end"),
            ("a.js", "function above(values, bound) {\n  if (bound > 9) return 0;\n  return; // here\n}\n",
             "this return statement"),
        ):
            with self.subTest(words, name=name):
                found = self.diagnose("no_return", COUNT, name, source)
                self.assertIn(words, found["message"])
                self.assertEqual(found["particulars"], "above([1, 5, 9], 5)")

    def test_a_change_elsewhere_comes_with_the_end_that_was_reached(self):
        source = ("def above(values, bound):\n    if bound > 0:  # here\n"
                  "        return sum(v > bound for v in values)\n")
        self.assertIn("a.py:3: For this call, the function reaches its end",
                      self.diagnose("small_change", COUNT, "a.py", source)["particulars"])

    def test_a_later_value_that_rounds_right_by_chance_does_not_blame_the_print(self):
        result = self.judge(SUM, "a.py", "n = int(input())\nprint(n ** 3 / 0.9)\n")
        self.assertEqual([test.get("mistake") for test in result["tests"]], [None, "rounding", None])
        self.assertNotIn("diagnosis", result)

    def test_the_print_that_holds_the_answer(self):
        for problem, name, source in (
            (COUNT, "a.py", "def above(values, bound):\n    print('start')\n"
                            "    print(sum(v > bound for v in values))  # here\n    print('end')\n"),
            (COUNT, "a.js", "function above(values, bound) {\n  console.log('start');\n"
                            "  console.log(values.filter(v => v > bound).length); // here\n}\n"),
            (CARD, "a.py", "class Card:\n    def __init__(self, start):\n        pass\n    def pay(self, price):\n"
                           "        pass\n    def left(self):\n        print(7)  # here\n"),
        ):
            with self.subTest(problem.splitlines()[0], name=name):
                self.diagnose("prints", problem, name, source)

    def test_the_statement_that_prints_a_prompt(self):
        for name, source in {
            "a.py": "n = int(input('Enter n: '))  # here\nprint(n * (n + 1) // 2)\n",
            "a.c": in_c('printf("Enter n: "); // here\nprintf("%d", n * (n + 1) / 2);\n'),
            "a.cpp": in_c('printf("Enter n: "); // here\nprintf("%d", n * (n + 1) / 2);\n'),
            "Main.java": in_java('System.out.print("Enter n: "); // here\nSystem.out.println(n * (n + 1) / 2);\n'),
            "a.js": in_javascript("console.log('Enter n: '); // here\nconsole.log(n * (n + 1) / 2);\n"),
        }.items():
            with self.subTest(name):
                self.diagnose("prompt", SUM, name, source)

    def test_needless_text_beside_a_wrong_answer_but_not_in_its_place(self):
        self.diagnose("extra_text", SUM, "a.py", "print('Un nombre, svp')  # here\nprint(int(input()) * 7 + 100)\n")
        self.assertNotIn("diagnosis", self.judge(SUM, "a.py", "print('There is no such sum')\n"))

    def test_the_return_of_a_wrong_type(self):
        for problem in (COUNT, python_only(">>> above([1, 5, 9], 5)\n1\n>>> above([7, 8], 3)\n2\n")):
            self.diagnose("type", problem, "a.py",
                          "def above(values, bound):\n    return str(sum(v > bound for v in values))  # here\n")
            self.diagnose("other_type", problem, "a.py", "def above(values, bound):\n    return [0] * 9  # here\n")

    def test_a_misspelt_definition(self):
        self.diagnose("misspelt_function", COUNT, "a.py", "\ndef abov(values, bound):  # here\n    return 0\n")
