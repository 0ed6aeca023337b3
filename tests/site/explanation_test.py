"""The verdict comes first, and the line that explains it follows into the editor."""

import html
import json
import shutil

from support import eventually, say_skipped
from workspace import WorkspaceTest

TRIANGLE = """
title: Triangle
statement: Add the numbers from 1 to n.
limits: {time: 300ms}
examples: [{input: "3", output: "6"}]
tests: [{cases: [{input: "4", output: "10"}, {input: "10", output: "55"}]}]
"""
ONE_SHORT = "n = int(input())\ntotal = 0\nk = 1\nwhile k < n:\n    total += k\n    k += 1\nprint(total)\n"
ENDLESS = "n = int(input())\ntotal = 0\nk = 1\nwhile k <= n:\n    total += k\nprint(total)\n"
IN_C = """#include <stdio.h>
int main(void) {
    int n, total;
    scanf("%d", &n);
    for (int k = 1; k <= n; k++)
        total += k;
    printf("%d\\n", total % 2);
}
"""
WARNED = "n = int(input())\nif n is 0:\n    print(0)\nelse:\n    print(n * (n + 1) // 2)\n"


class Explained(WorkspaceTest):
    @classmethod
    def write_course(cls):
        cls.site.write("problems/triangle.yaml", TRIANGLE)

    def hand_in(self, code, verdict, language="python"):
        """Gives the student's result, once the page has all of it."""
        self.visit("/problems/triangle")
        self.choose(language)
        self.paste_over_all(code)
        self.find("#send").click()
        self.shows("#verdict", verdict)
        eventually(lambda: not self.text("#explaining"))
        self.number = self.text("#latest a")[1:]
        return self.student.result(self.number)

    def assert_marked(self, result, kind, lines):
        diagnosis = result["diagnosis"]
        self.assertEqual(diagnosis["kind"], kind)
        self.assertIn(diagnosis["line"], lines)
        self.assertEqual((self.marked_lines(".bad"), self.text(".line-remark.bad")),
                         ([str(diagnosis["line"])], diagnosis["message"]))

    def test_a_small_change_is_marked_and_only_staff_see_the_edit(self):
        self.assert_marked(self.hand_in(ONE_SHORT, "Wrong answer"), "small_change", [4])
        self.inspect("work-small-change")
        teacher = self.site.program("teacher", "--role", "instructor")
        page, address = "/submissions/" + self.number, "/api/v1/submissions/" + self.number
        in_full = json.loads(teacher.get(address + "?view=instructor").text)["result"]
        self.assertIn("k <= n", in_full["diagnosis"]["change"])
        self.assertIn("k <= n", html.unescape(teacher.get(page).text))
        for visitor, path in [(self.student, page), (self.student, page + "?view=instructor"), (self.student, address),
                              (self.student, address + "?view=instructor"),
                              (self.student, address + "?explanation=later"),
                              (self.student, "/problems/triangle/submit?from=" + self.number),
                              (teacher, page + "?view=student"), (teacher, address)]:
            self.assertNotRegex(html.unescape(visitor.get(path).text), r"k <= n|students do not see", path)

    def test_a_crash_is_marked(self):
        self.assert_marked(self.hand_in("n = int(input())\nprint([][n])\n", "Run-time error"), "index", [2])

    def test_an_endless_loop_is_marked(self):
        self.assert_marked(self.hand_in(ENDLESS, "Time limit exceeded"), "endless_loop", [4])

    def test_a_variable_without_a_value_is_marked(self):
        if not shutil.which("gcc"):
            say_skipped("a variable without a value: it needs gcc")
        # Whatever the variable happens to hold, the answer is wrong.
        result = self.hand_in(IN_C, "Wrong answer", "c")
        self.assert_marked(result, "uninitialised", [3, 6])

    def test_a_warning_shows_on_accepted_work_and_in_a_run(self):
        result = self.hand_in(WARNED, "Accepted")
        self.assertEqual([(note["line"], note["origin"]) for note in result["notes"]], [(2, "compiler")])
        self.assertEqual((self.marked_lines(".warn"), self.marked_lines(".bad")), (["2"], []))
        self.inspect("work-warned")
        self.find("#run").click()
        self.shows("#run-verdict", "Passed")
        self.assertEqual(self.marked_lines(".warn"), ["2"])

    def test_a_run_explains_a_compile_error(self):
        self.visit("/problems/triangle")
        self.paste_over_all("n = 1\nif n\n    print(n)\n")
        self.find("#run").click()
        self.shows("#result", "ends with a colon")
        self.assertEqual(self.marked_lines(".bad"), ["2"])
        self.inspect("work-compile-error")
