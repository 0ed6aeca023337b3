"""The notes and sections that real compilers and interpreters lead to, and the lines that CI is pointed at."""
import json
import re

from support import FolderTest

SQUARE = """title: Square
examples: [{input: "3\\n", output: "9\\n"}]
tests: [{name: secret, cases: [{input: "424242\\n", output: "179981274564\\n"}]}]
"""
HALF = """title: Half
functions:
  half: {params: {n: int}, returns: int}
examples: |
  >>> half(4)
  2
"""


class Notes(FolderTest):
    def setUp(self):
        super().setUp()
        self.write("problems/square.yaml", SQUARE)
        self.write("problems/half.yaml", HALF)

    def judge(self, problem, name, source, *options):
        """The result, and the lines of its annotations."""
        self.write(name, source)
        result, annotations = (self.command("judge", "run", problem, name, "--format", form, *options, status=1).stdout
                               for form in ("json", "github"))
        return json.loads(result), [int(line) for line in re.findall(rf"^::error file={name},line=(\d+)", annotations,
                                                                     re.MULTILINE)]

    def places(self, result):
        return [(note["origin"], note["file"], note["line"]) for note in result["notes"]]

    def test_each_compile_error(self):
        result, lines = self.judge("square", "a.c", "int main(void) {\n    x = 1;\n    y = 2;\n}\n")
        self.assertEqual(self.places(result), [("compiler", "a.c", 2), ("compiler", "a.c", 3)])
        self.assertIn("undeclared", result["notes"][0]["message"])
        self.assertEqual(lines, [2])

    def test_a_failed_assertion(self):
        result, lines = self.judge("square", "a.c", "#include <assert.h>\nint main(void) {\n    assert(1 > 2);\n}\n")
        self.assertEqual(self.places(result), [("crash", "a.c", 3)])
        self.assertEqual(lines, [3])

    def test_a_function_that_raises_when_it_is_called_or_loaded(self):
        result, lines = self.judge("half", "a.py", "def cut(n):\n    return n // 0\ndef half(n):\n    return cut(n)\n")
        self.assertEqual((self.places(result), lines), ([("crash", "a.py", 2)], [2]))
        self.assertEqual([section["kind"] for section in result["tests"][0]["sections"]],
                         ["call", "expected", "actual", "log"])
        result, lines = self.judge("half", "a.py", "\n\nimport no_such_module\n")
        self.assertEqual((self.places(result), lines), ([("crash", "a.py", 3)], [3]))

    def test_a_wrong_output_has_both_sides(self):
        result, _ = self.judge("square", "a.py", "print(8)\n")
        self.assertEqual([(section["kind"], section["text"]) for section in result["sections"][:3]],
                         [("input", "3\n"), ("expected", "9\n"), ("actual", "8\n")])

    def test_the_line_of_a_hidden_crash_is_the_instructors(self):
        source = "n = int(input())\nassert n < 10, n\nprint(n * n)\n"
        result, lines = self.judge("square", "a.py", source, "--view", "instructor")
        self.assertEqual((self.places(result), lines), ([("crash", "a.py", 2)], [2]))
        result, lines = self.judge("square", "a.py", source)
        self.assertEqual(lines, [])
        for secret in ("424242", "a.py"):
            self.assertNotIn(secret, json.dumps(result))
