"""What `judge grade` does when it cannot stand behind a number."""

import csv
import fcntl
import os

from sample_class import PROBLEM, RIGHT, WRONG
from support import FolderTest

SHEET = ("Identifier,Full name,Grade,Maximum grade,Last modified (grade),Feedback comments\n"
         "Participant 1,Sample One,,10.00,-,\nParticipant 2,Sample Two,,10.00,-,\n")


class SureGrades(FolderTest):
    def setUp(self):
        super().setUp()
        self.write("problems/sum.yaml", PROBLEM)
        self.write("sheet.csv", SHEET)
        self.hand_in(1, "sum.py", RIGHT)
        self.hand_in(2, "sum.py", WRONG)

    def hand_in(self, number, name, text):
        self.write(f"class/Sample {['One', 'Two'][number - 1]}_{number}_assignsubmission_file/{name}", text)

    def column(self, name, heading):
        with open(self.folder / "out" / name, encoding="utf-8-sig", newline="") as file:
            return [row[heading] for row in csv.DictReader(file)]

    def export(self, *options, status=0):
        return self.command("judge", "grade", "class", "--moodle", "sheet.csv", "--out", "out", *options, status=status)

    def test_an_incomplete_result_is_no_grade(self):
        self.write("problems/sum.yaml", PROBLEM + "  - {name: more, points: 100, cases: [{input: '5 5'}]}\n")
        done = self.export("--fail-under", "90", status=3)
        self.assertRegex(done.stdout, r"Sample One \(1\) +incomplete")
        self.assertRegex(done.stdout, r"(?m)^Mean +-$")
        self.assertNotIn("under 90", done.stderr)
        self.assertEqual(self.column("grades.csv", "status"), ["incomplete"] * 2)
        for name, heading in [("grades.csv", "score"), ("totals.csv", "sum"), ("totals.csv", "total"),
                              ("moodle.csv", "Grade")]:
            self.assertEqual(self.column(name, heading), ["", ""], name)
        self.assertIn('errors="2"', self.read("out/junit.xml"))
        self.assertEqual(self.grade("class", "--out", "out")["changes"], [])
        self.write("problems/sum.yaml", self.read("problems/sum.yaml").replace("'5 5'", "'5 5', output: '10'"))
        self.assertRegex(self.export().stdout, "incomplete -> AC 200")
        self.assertEqual(self.column("moodle.csv", "Grade"), ["10", "7"])

    def test_a_stray_answer_writes_no_platform_file(self):
        self.write("problems/other.yaml", PROBLEM)
        self.hand_in(2, "other.py", RIGHT)
        self.assertIn("Only 1 of 2 submissions answered other", self.export(status=2).stderr)
        self.assertFalse((self.folder / "out/moodle.csv").exists())
        self.assertEqual(len(self.grade("class")["warnings"]), 1)
        self.export("--problem", "sum")
        self.assertEqual(self.column("moodle.csv", "Grade"), ["10", "4"])

    def test_a_misnamed_problem_is_pointed_out(self):
        self.hand_in(1, "other.py", RIGHT)
        for name in ("other/probelm.yaml", "other/problem.yaml.txt", "other.yaml.txt", "other.ymal"):
            with self.subTest(name):
                path = self.write("problems/" + name, PROBLEM)
                self.assertIn(f"problems/{name.split('/')[0]} is not read as a problem", self.export(status=2).stderr)
                self.assertFalse((self.folder / "out/moodle.csv").exists())
                path.unlink()

    def test_a_regrade_renews_the_comment_and_says_which_scale_it_used(self):
        self.export()
        self.write("sheet.csv", self.read("out/moodle.csv"))
        self.hand_in(2, "sum.py", RIGHT)
        self.assertIn("not to --out-of 5", self.export("--out-of", "5").stderr)
        self.assertEqual(self.column("moodle.csv", "Grade"), ["10", "10"])
        self.assertEqual(self.column("moodle.csv", "Feedback comments"), ["sum: Accepted, 100 of 100."] * 2)

    def test_a_folder_that_another_run_holds_is_refused(self):
        (self.folder / "out").mkdir()
        held = os.open(self.folder / "out", os.O_RDONLY)
        fcntl.flock(held, fcntl.LOCK_EX)
        self.assertIn("another 'judge grade'", self.export(status=2).stderr)
        self.assertEqual(list((self.folder / "out").glob("*.*")), [])
        os.close(held)
        self.export()
