"""One small change that makes every test pass: what is found, and what is promised of it."""
import json

from hinted import CARD, COUNT, SUM, HintTest, python_only

PROGRAMS = {
    "a.py": "n = int(input())\ntotal = 0\ni = 1\nwhile i < n:  # here\n    total += i\n    i += 1\nprint(total)\n",
    "a.c": """#include <stdio.h>
int main(void) {
    int n, total = 0;
    scanf("%d", &n);
    for (int i = 1; i < n; i++) // here
        total += i;
    printf("%d\\n", total);
}
""",
    "a.cpp": """#include <cstdio>
int main() {
    int n, total = 0;
    std::scanf("%d", &n);
    for (int i = 1; i < n; i++) // here
        total += i;
    std::printf("%d\\n", total);
}
""",
    "Main.java": """public class Main {
    public static void main(String[] words) {
        int n = new java.util.Scanner(System.in).nextInt(), total = 0;
        for (int i = 1; i < n; i++) // here
            total += i;
        System.out.println(total);
    }
}
""",
    "a.js": """const n = Number(require('fs').readFileSync(0, 'utf8'))
let total = 0
for (let i = 1; i < n; i++) // here
    total += i
console.log(total)
""",
    "a.mjs": """import fs from 'fs';
const n = Number(fs.readFileSync(0, 'utf8'));
let total = 0;
for (let i = 1; i < n; i++) total += i; // here
console.log(total);
""",
}
FUNCTIONS = {
    "a.py": "def above(values, bound):\n    return len([v for v in values if v >= bound])  # here\n",
    "a.cpp": """#include <vector>
int above(const std::vector<int>& values, int bound) {
    int count = 0;
    for (int value : values)
        if (value >= bound) // here
            count++;
    return count;
}
""",
    "Above.java": """class Above {
    static int above(int[] values, int bound) {
        int count = 0;
        for (int value : values)
            if (value >= bound) // here
                count++;
        return count;
    }
}
""",
    "a.js": "function above(values, bound) {\n    return values.filter(value => value >= bound).length; // here\n}\n",
}
CLASSES = {
    "a.py": """class Card:
    def __init__(self, start):
        self.money = start
    def pay(self, price):
        if price < self.money:  # here
            self.money -= price
    def left(self):
        return self.money
""",
    "a.cpp": """class Card {
    int money;
public:
    Card(int start) : money(start) {}
    void pay(int price) {
        if (price < money) // here
            money -= price;
    }
    int left() const { return money; }
};
""",
    "Card.java": """public class Card {
    private int money;
    public Card(int start) { money = start; }
    public void pay(int price) {
        if (price < money) // here
            money -= price;
    }
    public int left() { return money; }
}
""",
    "a.js": """class Card {
    constructor(start) { this.money = start; }
    pay(price) {
        if (price < this.money) // here
            this.money -= price;
    }
    left() { return this.money; }
}
""",
}
HIDDEN = """title: Sum up to n
examples: [{input: "0\\n", output: "0\\n"}]
tests: [{cases: [{input: "4242\\n", output: "8999403\\n"}, {input: "777\\n", output: "302253\\n"}]}]
"""


def counter(*lines):
    return "def above(values, bound):\n" + "".join(f"    {line}\n" for line in lines)


class SmallChangeTest(HintTest):
    def test_a_comparison_is_found_in_each_language_and_kind_of_problem(self):
        for problem, sources in ((SUM, PROGRAMS), (COUNT, FUNCTIONS), (CARD, CLASSES)):
            for name, source in sources.items():
                with self.subTest(problem.splitlines()[0], name=name):
                    self.assertIn("a comparison", self.diagnose("small_change", problem, name, source)["message"])

    def test_each_sort_of_change_is_named(self):
        start, loop, test, step = "count = 0", "for value in values:", "    if value > bound:", "        count += 1"
        for hint, source in {
            "an operator": counter(start, loop, test, "        count -= 1  # here", "return count"),
            "a number": counter("count = 1  # here", loop, test, step, "return count"),
            "which variable": counter(start, loop, test, step, "return bound  # here"),
            "indentation": counter(start, loop, test, step, "    return count  # here"),
            "a return is missing": counter(start, loop, test, step + "  # here"),
        }.items():
            with self.subTest(hint):
                self.assertIn(hint, self.diagnose("small_change", COUNT, "a.py", source)["message"])
        source = "n = int(input())\nprint(sum(range(n)))  # here\n"
        self.assertIn("one off", self.diagnose("small_change", SUM, "a.py", source)["message"])

    def test_only_the_instructor_gets_the_change_and_it_passes(self):
        source = PROGRAMS["a.py"]
        self.assertNotIn("<=", json.dumps(self.judge(SUM, "a.py", source)))
        result = self.judge(SUM, "a.py", source, "--view", "instructor")
        self.assertEqual(result["diagnosis"]["change"], "Line 4 becomes: while i <= n:  # here")
        self.assertIn("while i <= n:", result["details"])
        self.judge(SUM, "a.py", source.replace("i < n", "i <= n"), status=0)

    def test_a_class_report_has_the_change_and_a_feedback_file_only_the_line(self):
        self.write("p.yaml", SUM)
        self.write("class/sample.py", PROGRAMS["a.py"])
        (entry,) = self.grade("class", "--problem", "p.yaml", "--out", "out")["submissions"]
        self.assertIn("i <= n", entry["diagnosis"]["change"])
        self.assertIn("Line 4 becomes", self.read("out/index.html"))
        (feedback,) = (path.read_text() for path in (self.folder / "out/feedback").rglob("*") if path.is_file())
        self.assertIn("sample.py:4: One small change", feedback)
        self.assertNotIn("i <= n", feedback)

    def test_hidden_tests_give_the_line_and_none_of_their_data(self):
        result = self.judge(HIDDEN, "a.py", PROGRAMS["a.py"])
        self.assertEqual(result["diagnosis"]["line"], 4)
        for secret in ("4242", "8999403", "8995161", "302253", "<="):
            self.assertNotIn(secret, json.dumps(result))

    def test_the_search_can_be_turned_off_and_changes_no_grade(self):
        source = PROGRAMS["a.c"]
        for problem in (SUM, HIDDEN):
            explained = self.judge(problem, "a.c", source)
            self.assertIn("diagnosis", explained)
            for result in (self.judge(problem + "counterexamples: false\n", "a.c", source, "--view", "instructor"),
                           self.judge(problem, "a.c", source, "--no-explain")):
                self.assertNotIn("diagnosis", result)
                for key in ("verdict", "score", "groups"):
                    self.assertEqual(result[key], explained[key])

    def test_a_change_has_to_pass_hidden_tests_small_inputs_and_rules(self):
        source = "n = int(input())\nprint(n - 3)\n"
        problem = 'title: T\nexamples: [{input: "3\\n", output: "6\\n"}]\n'
        alike = 'tests: [{cases: [{input: "3\\n", output: "6\\n"}]}]\n'
        self.write("sum.py", "n = int(input())\nprint(n * (n + 1) // 2)\n")
        self.write("ten.py", "print(10)\n")
        self.assertIn("diagnosis", self.judge(problem + alike, "a.py", source))
        for more in ('tests: [{cases: [{input: "10\\n", output: "55\\n"}]}]\n',
                     alike + "reference: sum.py\nsmall_inputs: {program: ten.py, count: 1}\n"):
            self.assertNotIn("diagnosis", self.judge(problem + more, "a.py", source))
        largest = python_only(">>> f([1, 5, 3])\n5\n>>> f([4, 2])\n4\n")
        source = "def f(values):\n    return min(values)  # here\n"
        self.diagnose("small_change", largest, "a.py", source)
        forbidding = json.dumps({**json.loads(largest), "rules": {"forbid": {"calls": ["max"]}}})
        self.assertNotIn("diagnosis", self.judge(forbidding, "a.py", source))

    def test_a_truth_value_is_not_called_one_off(self):
        source = ("def above(values, bound):\n    n = sum(v > bound for v in values)\n"
                  "    if n:\n        return n\n")
        self.assertIn("return", self.judge(COUNT, "a.py", source)["diagnosis"]["message"])

    def test_two_faults_get_no_line(self):
        source = PROGRAMS["a.py"].replace("print(total)", "print(total * 7 + 100)")
        self.assertNotIn("diagnosis", self.judge(SUM, "a.py", source))

    def test_a_program_that_waits_uses_up_the_budget(self):
        # The changes to twenty comparisons come before the change that mends it.
        source = ("n = int(input())\n" + "if n > 1000: print('large')\n" * 20
                  + "print(n * (n + 1) // 3)  # here\n")
        problem = SUM.replace("0.3s", "20s")
        self.diagnose("small_change", problem, "a.py", source)
        result = self.judge(problem, "a.py", "import time\ntime.sleep(0.1)\n" + source, "--time-scale", "0.1")
        self.assertEqual((result["verdict"], result.get("diagnosis")), ("WA", None))

    def test_a_language_without_probes_gets_no_hint(self):
        self.write("languages/shell.yaml", "name: Shell\nextensions: [.sh]\ntools: {sh: [sh]}\n"
                                           "run: ['{sh}', '{program}/{entry}']\n")
        self.write("problems/sum.yaml", SUM)
        self.write("a.sh", "read n\necho $((n * (n - 1) / 2))\n")
        result = json.loads(self.command("judge", "run", "sum", "a.sh", "--format", "json", status=1).stdout)
        self.assertEqual((result["verdict"], result.get("diagnosis")), ("WA", None))
