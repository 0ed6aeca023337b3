import json
import subprocess

from kernel import offers
from support import FolderTest


class CourseTest(FolderTest):
    """Has one problem, p."""

    def problem(self, text, **references):
        self.write("problems/p/problem.yaml", "title: P\nstatement: S\n" + text)
        for extension, source in references.items():
            self.write(f"reference/p.{extension}", source)

    def judge(self, name, source, *options):
        self.write(name, source)
        done = subprocess.run(["judge", "run", "p", name, "--format", "json", *options], cwd=self.folder,
                              env=self.environment, capture_output=True, encoding="utf-8", timeout=600)
        self.assertTrue(done.stdout, done.stderr)
        return json.loads(done.stdout)

    def expect(self, verdict, name, source, *options):
        result = self.judge(name, source, *options)
        self.assertEqual(result["verdict"], verdict, f"{source}\n{result['message']}\n{result['details']}")
        return result

    def isolations(self):
        for isolation in ("namespaces", "landlock"):
            if offers(isolation):
                yield "--isolation", isolation
            else:
                print(f"\nSKIPPED: {self.id()}: the kernel does not offer {isolation}")
