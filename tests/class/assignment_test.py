"""`judge grade --assignment`: where the times come from, and what is done where they do not."""

import csv
import io

from sample_class import PROBLEM, RIGHT, WRONG
from support import ROOT, FolderTest

PLAN = """timezone: Europe/Brussels
assignments:
  week:
    problems: {sum: 30}
    due: 2027-01-15 23:59
    late: {per_day: 10%, until: 3d}
"""
WORKSHEET = ("Identifier,Full name,Status,Grade,Maximum grade,Last modified (submission),Last modified (grade),"
             "Feedback comments\n")


class Assignment(FolderTest):
    def setUp(self):
        super().setUp()
        self.write("problems/sum.yaml", PROBLEM)
        self.write("course.yaml", PLAN)

    def rows(self, name):
        return list(csv.DictReader(io.StringIO(self.read("out/" + name).removeprefix("\ufeff"))))

    def totals(self, *options):
        self.done = self.command("judge", "grade", "class", "--assignment", "week", "--out", "out", *options)
        return {row["student_id"]: row["total"] or row["doubts"] for row in self.rows("totals.csv")}

    def test_every_attempt_is_judged_and_the_best_after_its_penalty_counts(self):
        for user, time, code in [("s1", "15-23-59-59", RIGHT), ("s1", "16-09-00-00", WRONG),
                                 ("s2", "15-10-00-00", WRONG), ("s2", "17-00-00-00", RIGHT),
                                 ("s3", "19-00-00-00", RIGHT), ("s4", "19-00-00-00", RIGHT)]:
            self.write(f"class/Week_{user}_attempt_2027-01-{time}_sum.py", code)
        for name, code in [("15-10-00-00_a", RIGHT), ("15-10-00-00_b", WRONG), ("15-11-00-00_sum", WRONG)]:
            self.write(f"class/Week_s5_attempt_2027-01-{name}.py", code)
        self.write("extensions.csv", "Student ID;Due\r\nS4;17/01/2027 23:59\r\n")
        self.assertEqual(self.totals("--extensions", "extensions.csv"),
                         {"s1": "30", "s2": "24", "s3": "0", "s4": "24", "s5": "ambiguous"})
        self.assertEqual([(row["verdict"], row["late"]) for row in self.rows("grades.csv")[:2]],
                         [("AC", "false"), ("AC", "true")])
        self.assertIn("sum: 24 of 30. Scored 100 of 100, which is 30 of 30 points. It was 2 days late",
                      self.read("out/feedback/s2.txt"))
        self.assertRegex(self.done.stdout, "s5 +week: The earlier attempt")
        self.assertEqual([one["score"] for one in self.grade("class")["submissions"]], [40, 100, 100, 100, 40])

    def test_moodle_has_its_times_in_the_worksheet(self):
        cells = ['Submitted,,60,"Friday, 15 January 2027, 11:59 PM"', 'Submitted,,60,"Sat, 16 Jan 2027, 12:00 AM"',
                 "Submitted for grading - 2 days late,,60,-", 'Submitted,,60,"16. tammikuuta 2027, 10:00"']
        for number in range(len(cells)):
            self.write(f"class/Sample {number}_{number}_assignsubmission_file/sum.py", RIGHT)
        self.write("sheet.csv", WORKSHEET + "".join(f"Participant {number},Sample {number},{row},-,\n"
                                                    for number, row in enumerate(cells)))
        self.assertEqual(self.totals("--moodle", "sheet.csv"),
                         {"0": "30", "1": "27", "2": "time_unknown", "3": "time_unknown"})
        first = self.rows("moodle.csv")
        self.assertEqual([row["Grade"] for row in first], ["60", "54", "", ""])
        self.assertEqual(first[1]["Feedback comments"], "sum: Accepted and late, 27 of 30.")
        self.write("sheet.csv", self.read("out/moodle.csv"))
        self.write("marks.csv", "student_id,item,points,comment\n1,sum,29,Bus strike\n")
        self.totals("--moodle", "sheet.csv", "--marks", "marks.csv")
        self.assertEqual(self.rows("moodle.csv")[1]["Feedback comments"], "sum: Marked by hand, 29 of 30.")
        self.assertEqual(set(self.totals().values()), {"30"})
        self.assertIn("taken to be in time", self.done.stderr)
        self.write("empty.csv", "student_id,due\n1,\n")
        self.totals("--extensions", "empty.csv")
        self.assertIn("empty.csv: no row of this table says anything of week", self.done.stderr)

    def test_an_extension_ends_the_lateness_of_a_student_who_left_a_problem_out(self):
        self.write("problems/other.yaml", PROBLEM)
        self.write("course.yaml", PLAN.replace("sum: 30", "sum: 30, other: 10"))
        self.write("class/Sample 1_1_assignsubmission_file/sum.py", RIGHT)
        self.write("sheet.csv", WORKSHEET + "Participant 1,Sample 1,Submitted - 1 day late,,40,2027-01-17 02:00,-,\n")
        self.write("extensions.csv", "student_id,due\n1,2027-01-18 23:59\n")
        self.assertEqual(self.totals("--moodle", "sheet.csv", "--extensions", "extensions.csv"), {"1": "30"})
        self.assertEqual(self.rows("totals.csv")[0]["late"], "false")

    def test_brightspace_and_gradescope_have_theirs_in_the_download(self):
        self.write("class/7-1 - Sample One - Jan 16, 2027 1205 AM/sum.py", RIGHT)
        self.assertEqual(self.totals(), {"7": "27"})
        (self.folder / "class").rename(self.folder / "earlier")
        self.write("class/submission_1/sum.py", RIGHT)
        self.write("class/submission_metadata.yml", "submission_1:\n  :submitters:\n  - :name: Sample One\n"
                   "    :sid: '7'\n  :created_at: 2027-01-16 15:30:00.000000000 -08:00\n")
        self.assertEqual(self.totals(), {"7": "24"})

    def test_work_that_is_only_called_late_or_is_not_marked_stays_out_of_canvas(self):
        self.write("course.yaml", PLAN + "    marks: {style: 10}\n")
        for name in ["one_501", "two_LATE_502", "three_503"]:
            self.write(f"class/{name}_9001_sum.py", RIGHT)
        self.write("marks.csv", "student_id,item,points,comment\n501,style,7.5,Tidy\n502,style,5,\n")
        options = ["--marks", "marks.csv", "--canvas", "Week (9)", "--out-of", "40"]
        self.assertEqual(self.totals(*options), {"501": "37.5", "502": "time_unknown", "503": "30"})
        self.assertEqual([row["Week (9)"] for row in self.rows("canvas.csv")[1:]], ["37.5"])
        self.assertIn("A rubric item has no points for 1 student", self.done.stderr)
        self.assertIn("Tidy", self.read("out/feedback/one_501.txt"))
        self.write("times.csv", "student_id,submitted\n502,2027-01-16 08:00\n")
        self.assertEqual(self.totals(*options, "--submitted", "times.csv")["502"], "32")
        self.assertRegex(self.done.stdout, r"since the last run\n +two \(502\) +total of week +incomplete -> 32\n")

    def test_mistaken_calls(self):
        self.write("class/s1/sum.py", RIGHT)
        self.write("table.csv", "student_id,due,item,points\ns1,2027-02-01,sum,1\ns2,2027-02-01,sum,1\n")
        for options, words in [(["--assignment", "weak"], "did you mean 'week'"),
                               (["--marks", "table.csv"], "needs --assignment"),
                               (["--assignment", "week", "--problem", "sum"], "not both"),
                               (["--assignment", "week", "--marks", "table.csv"], "table.csv:3: no student has the id"),
                               (["--assignment", "week", "--extensions", "table.csv"], "table.csv:3: no student")]:
            self.assertIn(words, self.command("judge", "grade", "class", *options, status=2).stderr)
        self.write("course.yaml", PLAN.replace("sum:", "sun:"))
        self.assertIn("course.yaml:4:16: the course has no problem 'sun'",
                      self.command("judge", "grade", "class", "--assignment", "week", status=2).stderr)

    def test_the_example_grades_the_sample_class_and_fits_the_schema(self):
        (self.folder / "problems").rename(self.folder / "own")
        for name in ["problems", "reference"]:
            (self.folder / name).symlink_to(ROOT / name)
        self.write("course.yaml", (ROOT / "examples/course.yaml").read_text())
        self.write("class/s1/prog0149.py", (ROOT / "reference/prog0149/accepted/guest.py").read_text())
        self.assertEqual(self.grade("class", "--assignment", "week1")["grades"][0]["score"], 30)
        validate = ["/usr/bin/python3", ROOT / "tests/authoring/validate_schema.py", "course.yaml"]
        self.assertEqual(self.command(*validate).stdout, "")
        self.write("course.yaml", PLAN.replace("10%", "10"))
        self.assertIn("late", self.command(*validate).stdout)
