"""Rules, as students and authors meet them. tests/source holds what counts as a breach."""

import json

from built_course import DOUBLES, CourseTest

RIGHT = "print(2 * int(input()))\n"
EVALUATES = "text = input()\nprint(2 * eval(text))\n"
GROUPS = ("tests:\n- {name: mixed, points: 60, cases: [{input: 3, output: 6}], rules: {forbid: {calls: eval}}}\n"
          "- {name: style, points: 40, rules: {forbid: {constructs: [global]}, require: {calls: [print]}}}\n")


class Rules(CourseTest):
    def test_a_breach_earns_nothing_and_names_its_line(self):
        self.problem("rules: {forbid: {calls: [eval]}}\ntests: [{cases: [{input: 2, output: 4}]}]\n")
        result = self.expect("WA", {"a.py": EVALUATES}, "Line 2 of a.py breaks a rule: do not call eval.")
        self.assertEqual(result["score"], 0)
        self.assertEqual(result["notes"],
                         [{"file": "a.py", "line": 2, "message": "Do not call eval.", "origin": "rule"}])
        self.expect("CE", {"a.py": EVALUATES + "("})
        self.expect("AC", {"p.py": RIGHT, "test_p.py": EVALUATES})

    def test_they_hold_where_prompts_are_ignored(self):
        self.problem("rules: {forbid: {constructs: goto}}\ncompare: {prompts: ignore}\n" + DOUBLES)
        self.expect("WA", {"a.c": "int main(void) { goto end; end: return 0; }"}, "do not use goto")

    def test_in_a_group_each_is_a_test(self):
        self.problem(GROUPS)
        self.assertEqual(self.expect("AC", {"a.py": RIGHT})["score"], 100)
        result = self.expect("WA", {"a.py": EVALUATES + "def f():\n    global text\n"}, "Line 2")
        self.assertEqual([(group["passed"], group["score"]) for group in result["groups"]], [(1, 30), (1, 20)])
        self.assertEqual([note["line"] for note in result["notes"]], [2, 4])

    def test_they_hold_for_functions_but_not_for_provided_files(self):
        self.problem("functions: {f: {returns: int}}\nprovided: given.py\nrules: {forbid: {constructs: [loop]}}\n"
                     "tests: [{calls: \">>> f()\\n1\"}, {rules: {require: {imports: given}}}]\n",
                     {"given.py": "for one in [1]:\n    pass\n"})
        right = "from given import one\ndef f():\n    return one\n"
        self.write("reference", {"p.py": right})
        self.assertEqual(self.judge("verify").returncode, 0)
        self.expect("AC", {"a.py": right})
        self.expect("WA", {"a.py": "def f():\n    return [a for a in [1]][0]\n"}, "do not use a loop")
        self.assertEqual(self.expect("WA", {"a.py": "def f():\n    return 1\n"}, "does not import given")["score"], 50)

    def test_a_required_comprehension_is_no_forbidden_loop(self):
        self.problem("rules: {forbid: {constructs: loop}, require: {constructs: comprehension}}\n" + DOUBLES)
        self.expect("AC", {"a.py": "print(*[2 * int(a) for a in input()])\n"})
        self.refuses(0, "no Java program can use a comprehension", "verify")

    def test_the_statement_and_the_students_copy_have_them(self):
        self.problem("rules: {forbid: {imports: [numpy]}}\n" + DOUBLES + GROUPS)
        rules = json.loads(self.judge("show", "p", "--format", "json").stdout)["rules"]
        self.assertEqual((len(rules), rules[0]), (4, "Do not import numpy."))
        self.assertEqual(self.judge("export", "copy").returncode, 0)
        self.assertIn("\n  ".join(rules), self.judge("show", "p", "--course", "copy").stdout)
        self.assertEqual(self.expect("AC", {"a.py": RIGHT}, "worth 30 points", course="copy")["score"], 70)

    def test_verify_holds_the_reference_to_them(self):
        self.problem(DOUBLES + GROUPS)
        self.write("reference", {"p.py": EVALUATES})
        self.refuses(1, "the reference p.py breaks a rule: it may not call eval", "verify")

    def test_mistakes_say_what_to_write(self):
        for rules, words in [("{forbid: [sorted]}", "as in {calls: [sorted]"),
                             ("{forbid: {constructs: [whle]}}", "while"),
                             ("{forbid: {calls: a b}}", "put several in a list"),
                             ("{forbid: {calls: a}, require: {calls: a}}", "both forbidden and required")]:
            self.problem(f"rules: {rules}\n" + DOUBLES)
            self.refuses(2, words, "show", "p")
