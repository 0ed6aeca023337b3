import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("JUDGE_BUILD", ROOT / "build"))
JUDGE = BUILD / "bin/judge"
CACHE = tempfile.TemporaryDirectory()


def say_skipped(why):
    print(f"\nSKIPPED: {why}", flush=True)
    raise unittest.SkipTest(why)


class FolderTest(unittest.TestCase):
    """Runs commands in a folder of its own, with the built judge first on PATH."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith("GITHUB_")}
        self.environment.update(XDG_CACHE_HOME=CACHE.name, XDG_CONFIG_HOME=CACHE.name,
                                PATH=f"{JUDGE.parent}:{os.environ['PATH']}")

    def skipTest(self, reason):
        print(f"\nSKIPPED: {self.id()}: {reason}")
        super().skipTest(reason)

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def read(self, name):
        return (self.folder / name).read_text(encoding="utf-8")

    def command(self, *arguments, status=0):
        done = subprocess.run(arguments, cwd=self.folder, env=self.environment, capture_output=True, encoding="utf-8",
                              stdin=subprocess.DEVNULL, timeout=600)
        self.assertEqual(done.returncode, status, done.stdout[:3000] + done.stderr[:3000])
        return done

    def grade(self, *arguments, status=0):
        return json.loads(self.command("judge", "grade", *arguments, "--format", "json", status=status).stdout)
