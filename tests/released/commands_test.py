"""The released commands, flags, exit statuses and formats, a released course and results.json, and checker.hpp."""

import json
import re
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path

import cluster
from records import DATA, VARYING, RecordTest, broken_promises, from_csv, from_xml, masked
from support import JUDGE, ROOT, eventually, say_skipped

COMMANDS = ["list", "show", "run", "grade", "new", "verify", "export", "doctor", "serve", "user add", "user reset",
            "backup", "submit", "worker", "queue"]


def from_github(text):
    return [re.sub(r",?title=.*|(?<=.)::.*", "", line) for line in text.splitlines() if line.startswith("::")]


READERS = {"json": json.loads, "gradescope": json.loads, "csv": from_csv, "junit": from_xml, "xml": from_xml,
           "github": from_github}


class Commands(RecordTest):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(shutil.copytree(DATA, Path(folder.name) / "released"))

    def judge(self, line):
        return subprocess.run([JUDGE, *shlex.split(line)], cwd=self.folder, capture_output=True, encoding="utf-8",
                              stdin=subprocess.DEVNULL, timeout=600)

    def answer(self, line, varying=VARYING):
        done = self.judge(line)
        chosen = re.search(r"--format (\w+)", line)
        printed = READERS[chosen[1]](done.stdout) if chosen and done.stdout else bool(done.stdout)
        return {"status": done.returncode, "printed": masked(printed, varying)}

    def answers(self, *lines):
        return {line: self.answer(line) for line in lines}

    def files(self, folder):
        """Each file there, with the content of those that programs read."""
        def content(file):
            reader = READERS.get(file.suffix[1:])
            return masked(reader(file.read_bytes().decode())) if reader else None
        return {str(file.relative_to(self.folder)): content(file)
                for file in sorted((self.folder / folder).rglob("*.*"))}

    def test_the_comparison_allows_new_fields_and_nothing_else(self):
        released = {"a": [1, {"b": True}], "c": None}
        self.assertEqual(list(broken_promises(released, {"a": [1.0, {"b": True, "new": 0}], "c": None})), [])
        for changed in [{"a": [1, {"b": True}]}, {**released, "c": ""}, {**released, "a": [1, {"b": 1}]},
                        {**released, "a": [2, {"b": True}]}, {**released, "a": [1]}]:
            self.assertEqual(len(list(broken_promises(released, changed))), 1, changed)

    def test_the_comparison_allows_new_languages_and_lines(self):
        released = {"languages": ["c", "java"], "a": "::error file=a.py", "b": "::error file=b.py,line=1"}
        gained = {**released, "languages": ["c", "go", "java"], "a": "::error file=a.py,line=2"}
        self.assertEqual(list(broken_promises(released, gained)), [])
        for changed in [{"languages": ["c", "go"]}, {"a": "::error file=c.py"}, {"b": "::error file=b.py,line=2"}]:
            self.assertEqual(len(list(broken_promises(released, released | changed))), 1, changed)

    def test_flags(self):
        def flags(command):
            found = re.findall(r"^  (--[\w-]+)(?: (\S+))?( REQUIRED)?", self.judge(command + " --help").stdout, re.M)
            return {name: {"takes_value": bool(value), **({} if required else {"optional": True}),
                           "choices": dict.fromkeys(value.split("|") if "|" in value else [], True)}
                    for name, value, required in found}
        self.holds("flags", {f"{command} {name}": flag for command in COMMANDS
                             for name, flag in flags(command).items()})

    def test_wrong_calls(self):
        self.assertRegex(self.judge("--version").stdout, r"^judge \d+\.\d+\.\d+\n$")
        self.holds("wrong-calls", self.answers(
            "", "--help", "-h", "rnu", "run", "user", "list --colour", "list --course nowhere", "show absent",
            "run sum absent.py --course course", "run sum roster.csv --course course", "grade nowhere",
            "grade class --course course --canvas Lab", "export class --course course", "new sum --course course",
            "backup copy.db --data nowhere", "user reset nobody --data nowhere", "serve", "worker", "queue"))

    def test_list_and_show(self):
        self.holds("list-and-show", {line: self.answer(line, set()) for line in [
            "list", "show PROG0149", "list --course course --format json", "list --course checkers --format json",
            "list --course course --locale nl --format json", "show SUM --course course --format json",
            "show course/problems/half.yaml --locale nl --format json"]})

    def test_run(self):
        hidden = "run sum class/sample-02/sum.py --course course"
        self.holds("run", self.answers(
            "run sum class/sample-01/sum.py --course course", hidden,
            *[f"{hidden} --format {name}" for name in ("json", "junit", "gradescope", "github")],
            hidden + " --format json --view instructor --jobs 1 --isolation auto --time-scale 2 --no-cache"
                     " --no-explain",
            "run half class/sample-02/half.py --course course --format json",
            "run sum class/sample-03 --course course --format json",
            "run sum class/sample-03/sum.py --course course --format github",
            "run sum class/sample-06/sum.py --course course --format json",
            "run sum class/sample-01/sum.py --course course --language perl --format json"))

    def test_a_course_with_languages_of_its_own(self):
        self.holds("languages", self.answers(
            "run sum class/sample-05/sum.pl --course course --format json",
            "run sum class/sample-04/sum.c99 --course course --format json",
            "run half class/sample-04/half.pm --course course --format json --view instructor"))

    def test_grade(self):
        grade = "grade class --course course --roster roster.csv"
        answers = self.answers(grade + " --out out", *[f"{grade} --format {name}" for name in ("csv", "github")],
                               grade + " --problem sum --layout plain --view student --fail-under 80 --format json",
                               "grade class --course course --pattern {name}/{file} --fail-under 10")
        self.holds("grade", answers | self.files("out"))

    def test_grade_for_a_platform(self):
        shutil.copytree(self.folder / "class/sample-02", self.folder / "moodle/A_71_assignsubmission_file")
        (self.folder / "sheet.csv").write_text("Identifier,Full name,Grade,Maximum Grade\nParticipant 71,A,,20.00\n")
        (self.folder / "canvas").mkdir()
        shutil.copy(self.folder / "class/sample-02/sum.py", self.folder / "canvas/onesample_71_900_sum.py")
        answers = self.answers("grade moodle --course course --problem sum --out out --moodle sheet.csv",
                               "grade canvas --course course --problem sum --out out --canvas 'Lab (7)' --out-of 5")
        files = self.files("out")
        self.holds("platforms", answers | {name: files[name] for name in ("out/moodle.csv", "out/canvas.csv")})

    def test_a_released_results_json_tells_what_changed(self):
        (self.folder / "out").mkdir()
        shutil.copy(self.folder / "results.json", self.folder / "out")
        shutil.copy(self.folder / "class/sample-01/sum.py", self.folder / "class/sample-02")
        done = self.judge("grade class --course course --roster roster.csv --out out --format json")
        self.assertEqual(list(broken_promises([{
            "student_id": "sample-02", "student": "Sample Student 02", "problem": "sum",
            "before": {"status": "judged", "verdict": "WA", "score": 40},
            "after": {"status": "judged", "verdict": "AC", "score": 100}}], json.loads(done.stdout)["changes"])), [])

    def test_the_table_of_the_example_class(self):
        done = self.judge(f"grade {shlex.quote(str(ROOT / 'examples/class'))}")
        self.holds("example-class", {"status": done.returncode, "table": done.stdout.split("\n\n")[0].splitlines()})

    def test_authoring(self):
        answers = self.answers(
            *[f"verify --course course --format {name}" for name in ("json", "junit", "github")],
            "verify half --course course --mutants --validate-inputs --format json",
            "export handout --course course --with-checkers --format json", "list --course handout --format json",
            *[f"new my-{kind} --kind {kind} --course fresh --format json"
              for kind in ("io", "function", "checker", "interactive")], "list --course fresh --format json")
        shutil.copy(self.folder / "course/reference/sum.py", self.folder / "course/reference/sum/wrong_answer")
        answers["a solution differs"] = self.answer("verify sum --course course --format json")
        (self.folder / "course/problems/half.yaml").write_text("titel: Half\n")
        answers["a problem does not load"] = self.answer("verify half --course course --format json")
        answers["the list goes on"] = self.answer("list --course course --format json")
        self.holds("authoring", answers)

    def test_doctor(self):
        answer = self.answer("doctor --course course --format json", {"isolation", "accounting", "cache", "remedy"}
                             | VARYING)
        report = answer["printed"]
        for details in (report["isolation_details"], report["accounting_details"]):
            details["gives_up"] = isinstance(details["gives_up"], list)
        report["languages"] = {language["id"]: language for language in report["languages"]
                               if language["id"] in ("c", "cpp", "python", "c99", "perl")}
        self.holds("doctor", answer)

    def test_accounts_and_backup(self):
        self.holds("accounts", self.answers(
            "user add sample --data data --format json", "user add sample --data data",
            "user add teacher --data data --role instructor --full-name 'Sample Teacher' --format json",
            "user reset sample --data data --format json", "backup copy.db --data data"))

    def test_checker_hpp(self):
        # Here the words are those of the checkers, so they have to arrive.
        def told(line):
            done = self.judge(f"run {line} --course checkers --format json --view instructor")
            result = json.loads(done.stdout)
            return done.returncode, [(part["verdict"], part["message"] + part["details"])
                                     for part in result["tests"] or [result]]
        for line, status, expected in [
            ("endings checkers/prints.py", 1, [("AC", ""), ("AC", ""),
                                               ("WA", r'read 6 10.25 "word|the rest|last\x09line" to the end'),
                                               ("WA", "Output, line 4: failed at 6")]),
            ("faulty checkers/prints.py", 3, [("JE", "the answer is forty two")]),
            ("double checkers/squares.py", 1, [("AC", ""), ("WA", "9 is not twice 3")]),
        ]:
            with self.subTest(line):
                actual_status, parts = told(line)
                self.assertEqual((actual_status, [part[0] for part in parts]), (status, [each[0] for each in expected]))
                for (_, text), (_, words) in zip(parts, expected):
                    self.assertIn(words, text)

    def test_checker_hpp_needs_only_cpp17(self):
        subprocess.run(["g++", "-std=c++17", "-fsyntax-only", "-Wall", "-Wextra", "-Werror", "-I",
                        JUDGE.parents[1] / "share/judge/include", DATA / "checkers/problems/check.cpp"], check=True)

    def test_queue(self):
        if cluster.NATS_SERVER is None:
            say_skipped("the released `judge queue`, as nats-server is not installed")
        machines = cluster.Cluster()
        self.addCleanup(machines.close)
        machines.start_broker()
        machines.write("class/sample/sum.py", cluster.RIGHT)
        grade = machines.grade()
        cluster.eventually(machines.jobs_waiting)
        line = f"queue --queue {machines.url} --format json"
        answers = {"without a worker": self.answer(line)}
        machines.worker()
        answers["grade"] = masked(grade.results())
        workers = eventually(lambda: json.loads(self.judge(line).stdout)["workers"])
        answers["workers"] = masked([each | {"languages": each["languages"][:1]} for each in workers], varies=True)
        self.holds("queue", answers)
