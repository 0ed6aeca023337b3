import csv
import json
import subprocess
import time
from xml.etree import ElementTree

from sample_class import LAYOUTS, PROBLEM, RIGHT, WRONG, expected_outcomes, outcomes, write_class
from support import ROOT, FolderTest


class Downloads(FolderTest):
    def test_every_student_is_accounted_for_in_every_layout(self):
        for layout in LAYOUTS:
            with self.subTest(layout):
                students = write_class(self.folder, layout, 26)
                report = self.grade("class.zip", "--problem", "sum", "--roster", "roster.csv")
                self.assertEqual(report["layout"], layout)
                self.assertEqual(outcomes(report["submissions"]), expected_outcomes(students))
                self.assertEqual(len({row["student_id"] for row in report["submissions"]}), 26)
                self.assertEqual(report["warnings"], [])

    def test_the_sample_class_has_every_student_verdict(self):
        report = self.grade(str(ROOT / "examples/class"))
        self.assertEqual({row["verdict"] for row in report["submissions"]},
                         {"AC", "WA", "TLE", "MLE", "OLE", "RTE", "CE", None})
        self.assertEqual(report["skipped"], [])


class SmallClass(FolderTest):
    def setUp(self):
        super().setUp()
        self.write("problems/sum.yaml", PROBLEM)
        self.write("class/Zoë/sum.py", RIGHT)
        self.write("class/=cmd() <b>/sum.py", WRONG)
        self.write("class/cy/sum.py", "import sys\nline = input()\nprint(line, file=sys.stderr)\n"
                   "assert line[0] != '-', line\nprint(sum(map(int, line.split())))\n")

    def rows(self, name):
        with open(self.folder / name, encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    def test_the_table_shows_each_student_and_why(self):
        done = self.command("judge", "grade", "class")
        self.assertRegex(done.stdout, r"(?m)^Zoë +AC +100$")
        self.assertRegex(done.stdout, r"(?m)^cy +RTE +40 +\w")
        self.assertRegex(done.stdout, r"(?m)^Accepted +1 of 3$")
        self.assertIn("3 students", done.stderr)

    def test_the_reports_agree_and_keep_names_as_text(self):
        printed = self.grade("class", "--out", "out")
        self.assertEqual(json.loads(self.read("out/results.json")), printed)
        self.assertTrue((self.folder / "out/grades.csv").read_bytes().startswith(b"\xef\xbb\xbfstudent_id,"))
        self.assertEqual([(row["student"], row["verdict"], row["score"]) for row in self.rows("out/grades.csv")],
                         [("'=cmd() <b>", "WA", "40"), ("cy", "RTE", "40"), ("Zoë", "AC", "100")])
        suites = ElementTree.parse(self.folder / "out/junit.xml").getroot()
        self.assertEqual([(suite.get("name"), suite.get("failures")) for suite in suites],
                         [("=cmd() <b>", "1"), ("cy", "1"), ("Zoë", "0")])

    def test_feedback_holds_nothing_of_hidden_tests(self):
        self.grade("class", "--out", "out")
        self.assertIn("777000", self.read("out/index.html"))
        files = list((self.folder / "out/feedback").iterdir())
        self.assertEqual(len(files), 3)
        for file in files:
            self.assertNotIn("777000", file.read_text(encoding="utf-8"))
        self.assertIn("40 of 100", self.read("out/feedback/cy.txt"))
        for format in ("text", "json", "csv", "junit", "github"):
            shown = self.command("judge", "grade", "class", "--view", "student", "--format", format).stdout
            self.assertNotIn("777000", shown)

    def test_a_mended_test_lists_whose_grades_changed(self):
        self.assertNotIn("changes", self.grade("class", "--out", "class/out"))
        self.assertEqual(self.grade("class", "--out", "class/out")["changes"], [])
        self.write("problems/sum.yaml", PROBLEM.replace("-7770001 1", "5 1").replace("-7770000", "6"))
        (self.folder / "class/Zoë").rename(self.folder / "Zoë")
        text = self.command("judge", "grade", "class", "--out", "class/out").stdout
        self.assertRegex(text, r"cy +sum +RTE 40 -> AC 100")
        self.assertRegex(text, r"Zoë +sum +AC 100 -> not in the class")
        self.assertFalse((self.folder / "class/out/feedback/Zoë.txt").exists())

    def test_a_killed_run_resumes(self):
        # Each prints the time, so a result that was kept shows a time from before the kill.
        self.write("problems/sum.yaml", "title: T\ntests: [{name: t, cases: [{input: '', output: x}]}]\n")
        for number in range(12):
            self.write(f"slow/{number}/sum.py", f"import time # {number}\ntime.sleep(0.2)\nprint(f'<{{time.time()}}>')")
        self.environment["XDG_CACHE_HOME"] = str(self.folder / "cache")
        self.grade("class")

        def stored():
            # Drafts are renamed or removed while the judge runs, so only finished entries can be read.
            entries = [path for path in self.folder.glob("cache/judge/*/*") if not path.name.startswith("draft-")]
            return sum(path.is_file() and b"<1" in path.read_bytes() and b"WA" in path.read_bytes() for path in entries)

        with subprocess.Popen(["judge", "grade", "slow", "--jobs", "1"], cwd=self.folder, env=self.environment,
                              stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as first:
            while first.poll() is None and stored() < 2:
                time.sleep(0.05)
            first.kill()
        killed = time.time()
        times = [float(row["details"].split("<")[1].split(">")[0]) for row in self.grade("slow")["submissions"]]
        self.assertLess(times[0], killed)
        self.assertGreater(times[-1], killed)

    def test_a_judge_error_is_no_zero(self):
        self.write("reference/sum.cpp", "int main() { return 1; }\n")
        self.write("problems/sum.yaml", "title: T\ntests: [{name: t, cases: [{input: '1 2'}]}]\n")
        done = self.command("judge", "grade", "class", "--out", "out", status=3)
        self.assertIn("Needs attention", done.stdout)
        self.assertEqual({(row["verdict"], row["score"]) for row in self.rows("out/grades.csv")}, {("JE", "")})

    def test_fail_under_looks_at_the_whole_class(self):
        self.command("judge", "grade", "class", "--fail-under", "60")
        self.assertIn("60%", self.command("judge", "grade", "class", "--fail-under", "60.5", status=1).stderr)

    def test_import_files(self):
        write_class(self.folder, "moodle", 2)
        self.write("sheet.csv", "Identifier,Full name,Grade,Maximum Grade,Last modified (grade)\n"
                   "Participant 70001,Sämple Étudiant 0001,,20.00,-\nParticipant 70000,Sample Student 0000,,20.00,-\n")
        self.grade("class.zip", "--out", "out", "--moodle", "sheet.csv")
        self.assertEqual([row["Grade"] for row in self.rows("out/moodle.csv")], ["8", "20"])
        write_class(self.folder, "canvas", 2)
        self.grade("class.zip", "--out", "out", "--canvas", "Lab (7)", "--out-of", "5")
        self.assertEqual({row["ID"]: row["Lab (7)"] for row in self.rows("out/canvas.csv")},
                         {"": "5", "70000": "5", "70001": "2"})

    def test_a_wrong_call_names_its_cause(self):
        for arguments, cause in [(["nowhere"], "nowhere"), (["class/cy/sum.py"], "judge run"),
                                 (["class", "--problem", "smu"], "sum"), (["class", "--out", "class"], "--out"),
                                 (["class", "--out", "problems/sum.yaml"], "cannot write"),
                                 (["class", "--roster", "none.csv"], "none.csv"),
                                 (["class", "--canvas", "Lab"], "--out"), (["class", "--fail-under", "101"], "100")]:
            with self.subTest(arguments):
                self.assertIn(cause, self.command("judge", "grade", *arguments, status=2).stderr)
