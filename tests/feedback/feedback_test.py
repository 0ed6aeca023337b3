"""Who sees which explanation, what it costs, the class at a glance, and mutants."""
import json

import kernel
from support import ROOT, FolderTest

PROBLEM = """title: Double
statement: Double each number.
limits: {time: 0.5s}
reference: double.py
examples: [{input: "1\\n", output: "2\\n"}]
tests: [{name: secret, cases: [{input: "424242\\n"}]}]
"""
SMALL = "small_inputs: {program: small.py, count: 1, each_line: true}\n"
CRASHES = """#include <stdio.h>
int doubled[10] = {0, 2, 4, 6, 8, 10, 12, 14, 16, 18};
int main(void) {
    for (int n; scanf("%d", &n) == 1;)
        printf("%d\\n", doubled[n]);
}
"""


def doubler(expression):
    return f"import sys\nfor n in map(int, sys.stdin):\n    print({expression})\n"


class FeedbackTest(FolderTest):
    def course(self, more=SMALL):
        self.write("problems/double/problem.yaml", PROBLEM + more)
        self.write("problems/double/double.py", doubler("2 * n"))
        self.write("problems/double/small.py", "print(*range(300, 0, -1), sep='\\n')")

    def judge(self, name, source, *options, status=1):
        self.write(name, source)
        return json.loads(self.command("judge", "run", "double", name, "--format", "json", *options,
                                       status=status).stdout)

    def test_a_hidden_crash_is_shown_on_a_small_case(self):
        self.course()
        for isolation in ("auto", "landlock"):
            with self.subTest(isolation):
                if isolation == "landlock" and not kernel.offers(isolation):
                    self.skipTest("this kernel has no Landlock")
                result = self.judge("a.c", CRASHES, "--isolation", isolation)
                self.assertEqual(len(result["counterexample"]["input"]), len("10\n"))
                self.assertIn("a.c:5: An index is past the end", result["details"])
                self.assertIn('printf("%d\\n", doubled[n]);', result["details"])
                self.assertNotIn("424242", json.dumps(result))

    def test_a_hidden_run_gives_the_student_only_the_kind(self):
        self.course("")
        result = self.judge("a.c", CRASHES)
        self.assertEqual(result["diagnosis"]["kind"], "index")
        for secret in ("424242", "a.c", "doubled", "counterexample", '"line"'):
            self.assertNotIn(secret, json.dumps(result))
        self.assertIn("a.c:5: ", self.judge("a.c", CRASHES, "--view", "instructor")["details"])

    def test_a_forged_report_carries_nothing_out(self):
        self.course()
        forger = doubler("2 * n if n < 1000 else sys.exit(f'Traceback (most recent call last):\\n"
                         "  File \"a.py\", line {n % 3 + 1}, in {n}\\nIndexError: {n}')")
        self.assertIn("424242", json.dumps(self.judge("a.py", forger, "--view", "instructor")["diagnosis"]))
        for secret in ("424242", "a.py"):
            self.assertNotIn(secret, json.dumps(self.judge("a.py", forger)))

    def test_the_traceback_is_that_of_the_small_case(self):
        self.course()
        result = self.judge("a.py", doubler("list(range(0, 200, 2))[n]"))
        self.assertIn('File "a.py", line 3', result["details"])
        self.assertEqual(result["counterexample"]["actual"], "run-time error")
        self.assertNotIn("judge_", result["details"])

    def test_an_exam_and_the_switch_explain_nothing_and_grade_the_same(self):
        self.course()
        explained = self.judge("a.c", CRASHES)
        switched_off = self.judge("a.c", CRASHES, "--no-explain")
        self.course(SMALL + "counterexamples: false\n")
        for result in (switched_off, self.judge("a.c", CRASHES)):
            self.assertEqual(explained.keys() - result.keys(), {"counterexample", "diagnosis"})
            for key in ("verdict", "score", "groups"):
                self.assertEqual(result[key], explained[key])

    def test_an_endless_loop_and_a_carried_over_total_have_their_case(self):
        self.course()
        endless = self.judge("a.py", doubler("2 * n if n < 50 else sum(iter(int, 1))"))["counterexample"]
        self.assertEqual((len(endless["input"]), endless["actual"]), (3, "time limit exceeded"))
        source = "import sys\nt = 0\nfor n in map(int, sys.stdin):\n    t += n % 1000\n    print(2 * t)\n"
        self.assertEqual(len(self.judge("b.py", source)["counterexample"]["input"].split()), 2)

    def test_an_overflow_that_a_passing_test_has_too_is_not_blamed(self):
        self.course()
        result = self.judge("a.c", """#include <stdio.h>
int main(void) {
    for (int n, hash = 1234567890; scanf("%d", &n) == 1; hash = hash * 31 + n) printf("%d\\n", n % 7 + 1);
}
""")
        self.assertNotIn("diagnosis", result)
        self.assertIn("counterexample", result)

    def test_a_broken_generator_is_for_verify_to_report(self):
        self.course()
        self.write("problems/double/small.py", "raise SystemExit(1)")
        result = self.judge("a.py", doubler("n + 1"))
        self.assertEqual((result["verdict"], result.get("counterexample")), ("WA", None))
        self.assertIn("the generator small.py", self.command("judge", "verify", status=1).stdout)

    def test_an_explanation_is_stored_and_costs_an_accepted_program_nothing(self):
        self.course()
        self.environment["XDG_CACHE_HOME"] = str(self.folder / "cache")

        def entries():
            return {path for path in (self.folder / "cache").rglob("*") if path.is_file()}
        self.judge("a.py", doubler("n + n"), "--no-explain", status=0)
        before = entries()
        self.judge("a.py", doubler("n + n"), status=0)
        self.assertEqual(entries(), before)
        erratic = doubler("2 if n == 1 else __import__('os').urandom(8).hex()")
        self.assertEqual(self.judge("b.py", erratic)["counterexample"], self.judge("b.py", erratic)["counterexample"])

    def test_a_class_is_grouped_by_how_it_fails(self):
        names = ["prints"] * 2 + ["one_digit_month"] * 3 + ["returns_list"]
        for number, name in enumerate(names):
            self.write(f"class/s{number}.py", f"# {number}\n" + (ROOT / f"tests/data/mistakes/prog0149/{name}.py")
                       .read_text())
        groups = self.grade("class", "--problem", "prog0149")["common_failures"]
        self.assertEqual([group["students"] for group in groups], [["s2", "s3", "s4"], ["s0", "s1"], ["s5"]])
        self.assertEqual(groups[0]["counterexample"]["input"], "macArthur(885)")
        text = self.command("judge", "grade", "class", "--problem", "prog0149", "--out", "out").stdout
        self.assertIn("3 students: macArthur(885) gives (1, 0) instead of (10, 0)", text)
        self.assertIn("macArthur(885) gives (1, 0) instead of (10, 0)</span>", self.read("out/index.html"))

    def test_mutants_show_the_missing_test_and_fail_nothing(self):
        self.course()
        self.write("problems/double/double.py", doubler("2 * n if n <= 20 else 0"))

        def survivors():
            done = self.command("judge", "verify", "--mutants", "--format", "json")
            found = json.loads(done.stdout)["problems"][0]["mutants"]["survivors"]
            return [(each["line"], each["from"], each["to"], each["counterexample"]["input"]) for each in found]
        self.assertEqual(survivors(), [(3, "<=", "<", "20\n"), (3, "20", "21", "21\n"), (3, "20", "19", "20\n")])
        self.write("problems/double/problem.yaml", PROBLEM.replace("424242", "20\\n21") + SMALL)
        self.assertEqual(survivors(), [])
