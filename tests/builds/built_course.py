"""A course in a temporary folder, whose problem is `p`."""

import json
import os
import pathlib
import subprocess
import tempfile
import unittest

JUDGE = pathlib.Path(os.environ["JUDGE_BUILD"]) / "bin/judge"
CACHE = tempfile.TemporaryDirectory()
DOUBLES = "examples: [{input: 2, output: 4}]\n"


class CourseTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = pathlib.Path(folder.name)

    def write(self, place, files):
        for name, text in files.items():
            path = self.folder / place / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode())

    def problem(self, settings, files=None):
        self.write("problems/p", {"problem.yaml": "title: T\nstatement: S\n" + settings, **(files or {})})

    def judge(self, *arguments):
        return subprocess.run([JUDGE, *arguments], cwd=self.folder, capture_output=True, text=True,
                              env={**os.environ, "XDG_CACHE_HOME": CACHE.name,
                                   "XDG_CONFIG_HOME": str(self.folder / "config")})

    def expect(self, verdict, files, words="", course="."):
        """Judges the files as one folder, and gives the student's view."""
        place = tempfile.mkdtemp(dir=self.folder)
        self.write(place, files)
        finished = self.judge("run", "p", place, "--format", "json", "--course", course)
        self.assertTrue(finished.stdout, finished.stderr)
        result = json.loads(finished.stdout)
        self.assertEqual(result["verdict"], verdict, finished.stdout)
        self.assertIn(words, result["message"])
        return result

    def refuses(self, status, words, *arguments):
        finished = self.judge(*arguments)
        self.assertEqual(finished.returncode, status, finished.stdout + finished.stderr)
        self.assertIn(words, finished.stdout + finished.stderr)
