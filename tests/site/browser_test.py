"""The site in Chromium."""

import shutil

from site_in_browser import CONTROL, ENTER, BrowserTest
from support import AWKWARD, ROOT, eventually

KNOWN = ROOT / "reference/prog0149"
WITH_MATHS = rf"""
title: Sum of squares
tags: [math]
statement: |
  Read $n$, with $1 \le n \le 10^6$, and print

  $$\sum_{{k=1}}^{{n}} k^2 = \frac{{n(n+1)(2n+1)}}{{6}} \ge \sqrt{{n}}$$

  {AWKWARD}
examples:
  - {{input: "3\n", output: "14\n"}}
tests:
  - {{name: large, cases: [{{input: "10\n", output: "385\n"}}]}}
"""


class InBrowser(BrowserTest):
    def setUp(self):
        super().setUp()
        for folder in ["problems", "reference"]:
            shutil.copytree(ROOT / folder, self.site.course / folder, dirs_exist_ok=True)
        self.site.write("problems/squares.yaml", WITH_MATHS)
        self.site.start()

    def test_a_student_solves_prog0149_by_keyboard(self):
        rival = self.site.program("sample-02", "--full-name", "Sample Student 02")
        rival.submit((KNOWN / "accepted/guest.py").read_text(), "prog0149")
        self.sign_in("sample-01", "--full-name", "Sample Student 01")
        self.follow("MacArthur's number game")
        for text in ["surprise the guests", ">>> guest(2, 40)\n125", "Peter Dawyndt", "2011-08-09", "50000 B",
                     "Back to list"]:
            self.assertIn(text, self.find("main").text)
        self.inspect("problem")
        self.follow("Nederlands")
        for text in ["Het getallenspel", "verraste graag", ">>> gast(2, 40)"]:
            self.assertIn(text, self.find("main").text)
        self.assertIn("def gast(maand: int, leeftijd: int) -> int:", self.editor("getValue()"))
        self.inspect("submit")

        wrong = (KNOWN / "wrong_answer/one_digit_month.py").read_text() + "import time\ntime.sleep(1)\n"
        self.editor("setValue(arguments[0])", wrong)
        self.browser.refresh()
        self.assertEqual(self.editor("getValue()"), wrong)
        self.editor("focus()")
        self.browser.execute_script("window.stayed = true")
        self.press(CONTROL, ENTER)
        self.assertEqual(self.find("#verdict").text, "Wrong answer")
        self.assertTrue(self.browser.execute_script("return window.stayed"))
        self.follow("#2")
        eventually(lambda: self.browser.execute_script("return !document.querySelector('[data-pending]')"))
        self.assertEqual([self.find(f"#details .{side}-line").text for side in ["expected", "got"]],
                         ["Expected: (12, 35)", "Got:      (1, 35)"])
        self.inspect("wrong")

        self.follow("Edit and resubmit")
        self.assertEqual(self.editor("getValue()"), wrong)
        self.find("#files").send_keys(str(KNOWN / "accepted/gast.py"))
        self.find("#send").send_keys(ENTER)
        self.assertEqual(self.find("#verdict").text, "Accepted")
        self.inspect("accepted")
        self.follow("Best solutions")
        self.assertIn("Sample Student 01", self.find("#best .own").text)
        self.inspect("best")
        for link, name in [("All submissions", "all-submissions"), ("← Back to list", "problems"),
                           ("Submissions", "history"), ("Sample Student 01", "account"), ("Make a new token", "token")]:
            self.follow(link)
            self.inspect(name)
        self.assertRegex(self.find("#token").text, r"^judge_\w+$")

    def test_an_instructor_runs_the_course(self):
        self.site.write("problems/draft.yaml", "titel: A draft\n")
        for number, formula in enumerate(["n * (n + 1) * (2 * n + 1) // 6", "n * n", "14"], 1):
            student = self.site.program(f"sample-0{number}", "--full-name", f"Sample Student 0{number}")
            student.result(student.submit(f"n = int(input())\nprint({formula})\n", "squares"))
        self.sign_in("teacher", "--role", "instructor", "--full-name", "Sample Instructor")
        self.browser.get(self.site.url + "/problems/squares")
        self.assertTrue(self.find(".math.display .katex .mfrac").is_displayed())
        self.assertIn(AWKWARD.replace("&amp;", "&"), self.find(".statement").text)
        self.inspect("maths")
        self.browser.get(self.site.url + "/submissions/2")
        self.find(".group:last-child summary").click()
        self.assertIn("385", self.find(".group:last-child").text)
        self.inspect("hidden-tests")

        self.follow("Course")
        self.assertIn("titel", self.find(".outcome").text)
        self.browser.execute_script("arguments[0].value = '2099-09-01T17:00'", self.find("[name='deadline.0']"))
        self.browser.execute_script("arguments[0].value = '2099-08-01T09:00'", self.find("[name='opens.2']"))
        self.leave_by(lambda: self.find("[name='opens.2']").send_keys(ENTER))
        self.assertEqual([self.find(f"[name='{name}']").get_attribute("value") for name in ["deadline.0", "opens.2"]],
                         ["2099-09-01T17:00", "2099-08-01T09:00"])
        self.inspect("course")
        for link in ["Problems", "Submissions", "Grades", "People"]:
            self.follow(link)
            self.inspect("instructor-" + link.lower())
        roster = self.site.folder / "roster.csv"
        roster.write_text("ID\tName\nsample-04\tSämple Student 04\n", encoding="utf-16")
        self.find("#roster-upload input").send_keys(str(roster))
        eventually(lambda: self.find("[name=roster_base64]").get_attribute("value"))
        self.follow("Preview")
        self.follow("Make accounts")
        self.assertIn("Sämple Student 04", self.find("table").text)
        self.inspect("passwords")
