"""Beginners' mistakes on the starter course: nine in ten are explained, and none falsely."""
import json
import shutil
import subprocess

from support import ROOT, FolderTest

MISTAKES = ROOT / "tests/data/mistakes"
TOOLS = {".java": "javac", ".js": "node"}


class MistakesTest(FolderTest):
    def judge(self, course, path, *options):
        done = self.command("judge", "run", path.parent.name, path, "--course", course, "--format", "json", *options,
                            status=1)
        return json.loads(done.stdout)

    def is_true(self, path, found):
        """Makes the case a problem's only example. A wrong `expected` would then be a judge error."""
        name = path.parent.name
        problem = self.folder / "problems" / name
        shutil.copytree(ROOT / "problems" / name, problem, dirs_exist_ok=True)
        shutil.copytree(ROOT / "reference", self.folder / "reference", dirs_exist_ok=True)
        head = (problem / "problem.yaml").read_text().split("\nexamples:")[0]
        examples = (f">>> {found['input']}\n{found['expected']}\n" if "\nfunctions:" in head
                    else [{"input": found["input"], "output": found["expected"]}])
        (problem / "problem.yaml").write_text(f"{head}\nexamples: {json.dumps(examples)}\n")
        try:
            self.judge(self.folder, path, "--no-explain")
        except (AssertionError, subprocess.SubprocessError):
            return False
        return True

    def assess(self, path, kind, label):
        """Whether the label was met, and what was said that is false."""
        result = self.judge(ROOT, path)
        first = next(test for test in result["tests"] if test["verdict"] == result["verdict"])
        diagnosis, found = result.get("diagnosis"), result.get("counterexample")
        marked = [i for i, line in enumerate(path.read_text().splitlines(), 1) if line.endswith(" here")]
        false = []
        if first.get("mistake", label) != label:
            false.append(first["message"])
        if diagnosis and (diagnosis["kind"] not in (label, "exception", "small_change")
                          or [diagnosis.get("line")] != marked):
            false.append(diagnosis)
        if found and not self.is_true(path, found):
            false.append(found)
        if kind == "mistake":
            return first.get("mistake") == label, false
        if kind == "line":
            return f"{path.name}:{marked[0]}: " in result["details"], false
        return bool(found) and len(found["input"]) < 100 and label in ("", found["input"]), false

    def test_mistakes_are_explained(self):
        rows = [line.split("\t") for line in (MISTAKES / "expected.tsv").read_text().splitlines() if line[0] != "#"]
        self.assertEqual(len(rows), len(list(MISTAKES.glob("*/*"))))
        tried, missed, falsely = 0, [], {}
        for name, kind, *label in rows:
            path = MISTAKES / name
            if not shutil.which(TOOLS.get(path.suffix, "gcc")):
                print(f"\nSKIPPED: {name}: its language is not installed")
                continue
            is_met, false = self.assess(path, kind, "".join(label))
            tried += 1
            missed += [] if is_met else [name]
            falsely.update({name: false} if false else {})
        print(f"\n{tried - len(missed)} of {tried} explained as labelled; missed: {missed}")
        self.assertEqual(falsely, {})
        self.assertGreaterEqual(tried, 40)
        self.assertLessEqual(len(missed), tried / 10)
