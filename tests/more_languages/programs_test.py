"""The optional languages. One that is not installed is skipped, and says so."""
import json
import shutil
import subprocess

from course import CourseTest
from support import ROOT

SAMPLES = ROOT / "tests/data/more_languages"
CRASH_LINE = 7


class Programs(CourseTest):
    def run_files(self, path, *options):
        done = subprocess.run(["judge", "run", "p", str(path), "--format", "json", *options], cwd=self.folder,
                              env=self.environment, capture_output=True, encoding="utf-8", timeout=600)
        self.assertTrue(done.stdout, done.stderr)
        result = json.loads(done.stdout)
        return result, f"{result['message']}\n{result['details']}"

    def check(self, language, tool):
        if not shutil.which(tool, path="/usr/local/bin:/usr/bin"):
            print(f"\nSKIPPED: {language}, as there is no {tool}")
            self.skipTest(f"there is no {tool}")
        moods, = [path for path in (SAMPLES / language).iterdir() if path.is_file()]

        self.problem("examples: [{input: '40 5000000002', output: 5000000042}]\n")
        shutil.copytree(SAMPLES / language / "parts", self.folder / "parts")
        self.write("parts/old/draft" + moods.suffix, "this is ( no program")
        for isolation in self.isolations():
            result, reason = self.run_files("parts", "--no-cache", *isolation)
            self.assertEqual((result["language"], result["verdict"]), (language, "AC"), reason)

        self.assertIn("broken" + moods.suffix, self.expect("CE", "broken" + moods.suffix, "\n\nx = ) (\n")["details"])

        verdicts = {"crash": "RTE", "hoard": "MLE", "huge": "MLE", "deep": "AC"}
        self.problem("limits: {time: 10s, memory: 200MB}\nexamples:\n"
                     + "".join(f'  - {{input: "{mood}\\n", output: 1}}\n' for mood in verdicts))
        result, reason = self.run_files(moods)
        self.assertEqual(dict(zip(verdicts, (test["verdict"] for test in result["tests"]))), verdicts,
                         [test.get("details") for test in result["tests"]] or reason)
        diagnosis = result["diagnosis"] or {}
        self.assertEqual((diagnosis.get("kind"), diagnosis.get("line")), ("index", CRASH_LINE), reason)

    def test_rust(self):
        self.check("rust", "rustc")

    def test_go(self):
        self.check("go", "go")

    def test_csharp(self):
        self.check("csharp", "mcs")

    def test_kotlin(self):
        self.check("kotlin", "kotlinc")

    def test_haskell(self):
        self.check("haskell", "ghc")

    def test_ruby(self):
        self.check("ruby", "ruby")
