"""A course whose problem `p` has a suite."""

import json
import tempfile
from textwrap import dedent

from built_course import CourseTest


class SuiteTest(CourseTest):
    def write(self, place, files):
        super().write(place, {name: dedent(text) for name, text in files.items()})

    def suite(self, settings, files):
        self.problem("reference: solution\n" + dedent(settings), files)

    def run_files(self, files, *options):
        place = tempfile.mkdtemp(dir=self.folder)
        self.write(place, files)
        finished = self.judge("run", "p", place, "--format", "json", *options)
        self.assertTrue(finished.stdout, finished.stderr)
        return json.loads(finished.stdout)

    def verdicts(self, result):
        return {test["name"].partition("/")[2]: test["verdict"] for test in result["tests"]}

    def told_of(self, result, name):
        return next(test["message"] + "\n" + test["details"] for test in result["tests"] if test["name"].endswith(name))

    def exported_text(self):
        finished = self.judge("export", "copy")
        self.assertEqual(finished.returncode, 0, finished.stderr)
        files = [path for path in (self.folder / "copy").rglob("*") if path.is_file() and path.suffix != ".jar"]
        return "".join(path.read_text() for path in files)
