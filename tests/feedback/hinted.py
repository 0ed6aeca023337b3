"""Small problems for the tests of hints. A program marks the line that a hint has to name with a last word `here`."""
import json
import shutil

from support import FolderTest

TOOLS = {".java": "javac", ".js": "node", ".rb": "ruby"}

SUM = """title: Sum up to n
limits: {time: 0.3s}
tests:
  - visible: true
    cases: [{input: "3\\n", output: "6\\n"}, {input: "1\\n", output: "1\\n"}, {input: "10\\n", output: "55\\n"}]
"""
COUNT = """title: Count those above a bound
limits: {time: 0.3s}
functions:
  above: {params: {values: list<int>, bound: int}, returns: int}
tests:
  - visible: true
    calls: |
      >>> above([1, 5, 9], 5)
      1
      >>> above([7, 8, 2, 9], 3)
      3
      >>> above([], 0)
      0
"""
CARD = """title: Card
limits: {time: 0.3s}
classes:
  Card:
    constructor: {start: int}
    methods:
      pay: {params: {price: int}}
      left: {returns: int}
tests:
  - visible: true
    sessions:
      - |
        >>> card = Card(10)
        >>> card.pay(3)
        >>> card.left()
        7
        >>> card.pay(8)
        >>> card.pay(7)
        >>> card.left()
        0
"""


def python_only(calls):
    return json.dumps({"title": "T", "languages": ["python"], "tests": [{"visible": True, "calls": calls}]})


class HintTest(FolderTest):
    def judge(self, problem, name, source, *options, status=1):
        tool = TOOLS.get(self.write(name, source).suffix)
        if tool and not shutil.which(tool):
            self.skipTest(f"there is no {tool}")
        self.write("p.yaml", problem)
        done = self.command("judge", "run", "p.yaml", name, "--format", "json", *options, status=status)
        return json.loads(done.stdout)

    def marked_line(self, source):
        (line,) = (number for number, text in enumerate(source.splitlines(), 1) if text.endswith(" here"))
        return line

    def diagnose(self, kind, problem, name, source, *options):
        result = self.judge(problem, name, source, *options)
        found = result.get("diagnosis", {})
        self.assertEqual((found.get("kind"), found.get("file"), found.get("line")),
                         (kind, name, self.marked_line(source)), result)
        self.assertIn(f"{name}:{found['line']}: {found['message']}", result["details"])
        return found
