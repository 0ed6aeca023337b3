"""Trying a program without a grade: the command, the API and the form."""

import base64
import html
import io
import json
import re
import shutil
import subprocess
import zipfile

from support import HIDDEN_ANSWER, HIDDEN_INPUT, JUDGE, RIGHT, ROOT, SUM, SiteTest, say_skipped

FIND = """
title: Find
statement: Find it.
functions:
  find: {params: {items: list<int>, wanted: int}, returns: optional<int>}
examples: |
  >>> find([4, 5], 5)
  1
  >>> find([4], 5)
  None
tests:
  - calls: |
      >>> find([7700001], 7700001)
      0
"""
FINDS = "def find(items, wanted):\n    print('looking')\n    return items.index(wanted) if wanted in items else None\n"
CARD = """
title: Card
statement: A card.
classes:
  Card:
    constructor: {balance: int}
    methods: {pay: {params: {amount: int}}, balance: {returns: int}}
examples: |
  >>> card = Card(5)
  >>> card.balance()
  5
"""
A_CARD = """class Card:
    def __init__(self, balance): self.left = balance
    def balance(self): return self.left
    def pay(self, amount):
        if amount > self.left:
            raise ValueError("too much")
        self.left -= amount
"""
COPY = """
title: Copy
statement: Copy it.
examples:
  - {args: [in.txt, out.txt], input_files: {in.txt: "shown\\n"}, output_files: {out.txt: "SHOWN\\n"}}
tests:
  - cases: [{args: [secret.txt, o], input_files: {secret.txt: "7700001\\n"}, output_files: {o: "7700001\\n"}}]
"""
COPIES = "import sys\nopen(sys.argv[2], 'w').write(open(sys.argv[1]).read().upper())\nprint(sys.argv[3:] or '')\n"
SUITE = """
title: Halves
statement: Halve it.
reference: halves/solution
tests:
  - {name: given, suite: tests/half_test.py, select: ["*small*"], visible: true}
  - {name: rest, suite: tests/half_test.py}
"""
HALF_TESTS = """from half import half

def test_small():
    assert half(4) == 2

def test_secret():
    assert half(15400002) == 7700001
"""
# Reports every Python file in its folder and those beside it.
SHOWS_ITS_FILES = """import glob
def half(n):
    raise ValueError([line for name in glob.glob('../*/**/*_test.py', recursive=True) + glob.glob('**/*_test.py',
                      recursive=True) for line in open(name) if 'assert' in line])
"""


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def as_file(name, data):
    return {"name": name, "content_base64": base64.b64encode(data).decode()}


class Command(SiteTest):
    def setUp(self):
        self.site = self.new_site()
        for name, text in {"find": FIND, "card": CARD, "copy": COPY}.items():
            self.site.write(f"problems/{name}.yaml", text)

    def command(self, command, problem, code, *options, given="", name="mine.py"):
        (self.site.folder / name).write_text(code)
        return subprocess.run([JUDGE, command, problem, name, "--course", self.site.course, *options], input=given,
                              capture_output=True, text=True, cwd=self.site.folder, timeout=300)

    def tried(self, problem, code, *options, **keywords):
        done = self.command("try", problem, code, "--format", "json", *options, **keywords)
        self.assertTrue(done.stdout, done.stderr)
        result = json.loads(done.stdout)
        self.assertEqual(done.returncode, 0 if result["verdict"] == "AC" else 1, result)
        self.assertNotIn("7700001", done.stdout)
        self.assertNotIn("score", result)
        return result

    def refusal(self, problem, code, *options, **keywords):
        done = self.command("try", problem, code, *options, **keywords)
        self.assertEqual((done.returncode, done.stdout), (2, ""), done.stderr)
        return done.stderr

    def test_a_program_runs_on_standard_input(self):
        code = RIGHT + "import sys\nprint('note\\x1b[2J', file=sys.stderr)\n"
        result = self.tried("sum", code, given="20 22\r\n")
        self.assertEqual([result[key] for key in ["verdict", "stdout", "stderr", "exit_code"]],
                         ["AC", "42\n", "note\x1b[2J\n", 0])
        done = self.command("try", "sum", code, given="20 22\n")
        self.assertEqual(done.stdout, "42\n")
        self.assertIn("note\\x1b[2J", done.stderr)

    def test_it_says_how_a_program_failed_under_the_problems_limits_and_rules(self):
        self.site.write("problems/sum.yaml", SUM + "limits: {time: 200ms}\nrules: {forbid: {calls: [sum]}}\n")
        crash = self.tried("sum", "print('so far')\nprint(1 // 0)\n")
        self.assertEqual((crash["verdict"], crash["stdout"], crash["notes"][0]["line"]), ("RTE", "so far\n", 2))
        self.assertIn("ZeroDivisionError", crash["stderr"])
        self.assertEqual(self.tried("sum", "while True: pass\n")["verdict"], "TLE")
        broken = self.tried("sum", "x = 1\nprint(\n")
        self.assertEqual((broken["verdict"], broken["notes"][0]["line"]), ("CE", 2))
        self.assertEqual([note["origin"] for note in self.tried("sum", RIGHT, given="1 1")["notes"]], ["rule"])

    def test_own_input_needs_no_reference(self):
        self.site.write("problems/sum.yaml", "title: Sum\nstatement: S\ntests: [{cases: [{input: '1 2'}]}]\n")
        self.assertEqual(self.tried("sum", RIGHT, given="2 2")["stdout"], "4\n")
        self.site.write("reference/sum.py", "this does not compile(")
        self.assertEqual(self.tried("sum", RIGHT, given="2 2")["stdout"], "4\n")
        self.assertIn("no examples", self.refusal("sum", RIGHT, "--examples"))

    def test_arguments_and_files(self):
        (self.site.folder / "mine.txt").write_text("own\n")
        result = self.tried("copy", COPIES, "--", "mine.txt", "new.txt", "--format", "-x y")
        self.assertEqual(result["output_files"], [{"name": "new.txt", "content": "OWN\n"}])
        self.assertEqual(result["stdout"], "['--format', '-x y']\n")
        self.assertEqual(self.tried("copy", COPIES, "--", "in.txt", "o")["output_files"][0]["content"], "SHOWN\n")
        self.assertIn("FileNotFoundError", self.tried("copy", COPIES, "--", "secret.txt", "o")["stderr"])
        self.assertEqual(self.tried("sum", "print(open('mine.txt').read())", "--file", "mine.txt")["stdout"], "own\n\n")

    def test_a_file_saved_on_windows_arrives_as_a_tests_file_would(self):
        saved = {"marked.txt": "é\r\n".encode("utf-8-sig"), "wide.txt": "é\r\n".encode("utf-16"),
                 "binary.dat": b"\0\1\r\n"}
        for name, content in saved.items():
            (self.site.folder / name).write_bytes(content)
        code = "import sys\nprint(*(open(name, 'rb').read().hex() for name in sys.argv[1:]))"
        self.assertEqual(self.tried("sum", code, "--", *saved)["stdout"], "c3a90a c3a90a 00010d0a\n")

    def test_calls(self):
        result = self.tried("find", FINDS, "--call", "find([7, 8, 9], 9)")
        self.assertEqual((result["value"], result["stdout"]), ("2", "looking\n"))
        self.assertEqual(self.command("try", "find", FINDS, given="find([], 1)\n").stdout, "looking\nNone\n")
        self.assertIn("call:1:1: ", self.refusal("find", FINDS, "--call", "find('a', 1)"))
        self.assertIn("no function named find", self.tried("find", "x = 1\n", "--call", "find([], 1)")["message"])
        self.assertIn("try a call", self.refusal("find", FINDS, "--", "argument"))
        self.assertIn("whole program", self.refusal("sum", RIGHT, "--call", "f(1)"))

    def test_a_session_goes_on_after_an_exception(self):
        result = self.tried("card", A_CARD, "--call", "card = Card(5)\ncard.pay(9)\ncard.pay(2);\ncard.balance()")
        self.assertEqual([(step["value"], step["exception"]) for step in result["statements"][1:]],
                         [(None, "ValueError: too much"), (None, None), ("3", None)])
        self.assertEqual((result["verdict"], result["notes"][0]["line"]), ("RTE", 6))
        self.assertEqual(self.tried("card", A_CARD, "--call", ">>> Card(8).balance()\n")["value"], "8")

    def test_no_line_of_the_calls_is_lost_to_its_layout(self):
        for calls in ["card = Card(5)\n card.pay(2)\ncard.balance()",
                      "  card = Card(5)\n  card.pay(2)\n\n  # What is left?\n  card.balance()"]:
            self.assertEqual(self.tried("card", A_CARD, "--call", calls)["value"], "3", calls)
        result = self.tried("find", FINDS, "--call", "# Both\n  find([7], 7)\n  find([7,\n    8], 8)\n# Done")
        self.assertEqual([step["value"] for step in result["statements"]], ["0", "1"])
        self.assertIn("call:3:3: ", self.refusal("find", FINDS, "--call", "# One\n\n  find('a', 1)"))

    def test_javascript_sees_null(self):
        if not shutil.which("node"):
            say_skipped("null in JavaScript: it needs node")
        code = "function find(items, wanted) { return items.length > 1 ? null : 0; }\n"
        self.assertEqual(self.tried("find", code, "--call", "find([1, 2], 2)", name="mine.js")["value"], "null")
        judged = self.command("run", "find", code, name="mine.js").stdout
        self.assertIn("returns null, but 1 is expected", judged)
        self.assertNotIn("None", judged)

    def test_the_examples_and_nothing_else(self):
        result = self.tried("sum", "print(3)\n", "--examples")
        self.assertEqual((result["verdict"], len(result["tests"])), ("AC", 1))
        result = self.tried("find", "def find(items, wanted):\n    return 1\n")
        self.assertEqual([test["verdict"] for test in result["tests"]], ["AC", "WA"])

    def test_a_suite_runs_without_its_hidden_tests(self):
        if subprocess.run(["/usr/bin/python3", "-c", "import pytest"]).returncode != 0:
            say_skipped("trying a suite: it needs python3-pytest")
        right = "def half(n):\n    return n // 2\n"
        self.site.write("problems/halves/problem.yaml", SUITE)
        self.site.write("problems/halves/tests/half_test.py", HALF_TESTS)
        self.site.write("reference/halves/solution/half.py", right)
        result = self.tried("halves", "def half(n):\n    return 2\n", name="half.py")
        self.assertEqual((result["verdict"], len(result["tests"])), ("AC", 1))
        self.assertIn("half(4)", self.tried("halves", SHOWS_ITS_FILES, name="half.py")["message"])
        session = "for n in [2, 6]:\n    print(half(n))\nhalf(10)"
        result = self.tried("halves", right, "--call", session, name="half.py")
        self.assertEqual((result["stdout"], result["value"]), ("1\n3\n", "5"))
        spaced = "  for n in [2, 6]:\n    print(n)\n\n# Halved\n    print(half(n))\n  half(10)"
        result = self.tried("halves", right, "--call", spaced, name="half.py")
        self.assertEqual((result["stdout"], result["value"]), ("2\n1\n6\n3\n", "5"))
        found = self.tried("halves", SHOWS_ITS_FILES, "--call", "half(1)", name="half.py")
        self.assertIn("ValueError: []", found["message"])
        self.assertEqual(self.tried("halves", right + "print(half(int(input())))", given="8", name="half.py")["stdout"],
                         "4\n")

    def test_a_student_plays_the_judge_of_an_interactive_problem(self):
        shutil.copytree(ROOT / "problems/sticks", self.site.course / "problems/sticks")
        echo = "print('heard', input())\n"
        self.assertEqual(self.tried("sticks", echo, given="no position\n")["stdout"], "heard no position\n")
        greedy = (ROOT / "reference/sticks/wrong_answer/greedy.py").read_text()
        self.assertIn("Transcript", self.tried("sticks", greedy, "--examples")["details"])
        tests = json.loads(self.command("run", "sticks", greedy, "--format", "json").stdout)["tests"]
        self.assertEqual({test["message"] for test in tests if test["verdict"] == "WA" and not test["visible"]},
                         {"The judge took the last stick, so you lost"})

    def test_run_says_that_it_ignores_input(self):
        self.assertIn("standard input is ignored", self.command("run", "sum", RIGHT, given="5 5\n").stderr)
        self.assertEqual(self.command("run", "sum", RIGHT).stderr, "")


class OnTheSite(SiteTest):
    def start(self, *options):
        self.site = self.new_site(*options)
        self.site.write("problems/find.yaml", FIND)
        self.site.write("problems/copy.yaml", COPY)
        self.student = self.site.start().program("student")

    def ask(self, problem="sum", code=RIGHT, **fields):
        body = {"problem": problem, "files": [{"name": "mine.py", "content": code}], **fields}
        return self.student.request("POST", "/api/v1/runs", json.dumps(body))

    def tried(self, *arguments, **fields):
        response = self.ask(*arguments, **fields)
        while response.status == 202:
            response = self.student.get(response.getheader("Location"))
        self.assertEqual(response.status, 200, response.text)
        return json.loads(response.text)

    def upload(self, *files):
        response = self.student.request("POST", "/api/v1/uploads", json.dumps({"problem": "sum", "files": files}))
        return response.status, json.loads(response.text)

    def test_a_run_is_no_submission_and_is_its_authors_alone(self):
        self.start()
        result = self.tried(input="20 22")
        self.assertEqual((result["status"], result["verdict"], result["stdout"]), ("done", "AC", "42\n"))
        self.assertEqual(self.tried("find", FINDS, call="find([3], 3)")["value"], "0")
        self.assertEqual(self.tried("copy", COPIES, args="a 'b c'", input_files=[{"name": "a", "content": "x"}])
                         ["output_files"], [{"name": "b c", "content": "X"}])
        on_examples = json.dumps(self.tried(code="print(input())", examples=True))
        self.assertIn("1 2", on_examples)
        self.assertNotRegex(on_examples, f"{HIDDEN_INPUT}|{HIDDEN_ANSWER}")
        self.assertEqual(json.loads(self.student.get("/api/v1/submissions").text), {"submissions": []})
        teacher = self.site.program("teacher", "--role", "instructor")
        for path in ["/api/v1/runs/", "/runs/"]:
            self.assertEqual([one.get(path + result["id"]).status for one in [self.student, teacher]], [200, 404])
        flood = self.tried(code="print('x' * 100000)", input="")
        self.assertEqual((len(flood["stdout"]), flood["truncated"]), (65536, True))

    def test_what_cannot_be_run_is_refused_with_its_cause(self):
        self.start()
        for fields, cause in [({"call": "f(1)"}, "whole program"), ({"args": [1]}, "list of strings"),
                              ({"args": "'open"}, "closing '"), ({"args": ["a\0"]}, "zero byte"),
                              ({"input_files": [{"name": "../x", "content": ""}]}, "name of its own"),
                              ({"input": "1", "examples": True}, "only one"),
                              ({"problem": "find", "call": "find([1], 1)\nfind(1"}, "line 2 of your calls")]:
            response = self.ask(**fields)
            self.assertEqual(response.status, 400, fields)
            self.assertIn(cause, json.loads(response.text)["error"])

    def test_a_problem_that_has_not_opened_cannot_be_tried(self):
        self.start()
        teacher = self.site.person("teacher", "--role", "instructor")
        teacher.post("/course/times", problem="sum", opens="2999-01-01T00:00")
        self.assertEqual((self.ask(examples=True).status, self.upload(as_file("a.py", b"1"))[0]), (404, 404))

    def test_runs_have_a_limit_of_their_own(self):
        self.start("--rate-limit", "1", "--run-limit", "2")
        self.tried(input="1")
        self.assertEqual([self.student.send().status for _ in range(2)], [201, 429])
        self.tried(input="1")
        refused = self.ask(input="1")
        self.assertEqual(refused.status, 429)
        self.assertIn(int(refused.getheader("Retry-After")), range(1, 61))

    def test_the_form_runs_and_submits_several_files_without_scripts(self):
        self.start()
        person = self.site.person("person")
        form = {"language": "python", "files_language": "python", "name.0": "main.py", "name.1": "adding.py",
                "code": "from adding import add\nprint(add(input()))", "on": "own", "own": "20 22",
                "code.1": "def add(line): return sum(map(int, line.split()))"}
        address = person.post("/problems/sum/submit", action="run", **form).getheader("Location").split("#")[0]
        page = html.unescape(person.get(address).text)
        for shown in ["<code>42\n</code>", form["code"], form["code.1"], "20 22</textarea>"]:
            self.assertIn(shown, page)
        refused = person.post("/problems/sum/submit", action="run", arguments='"', **form)
        self.assertEqual(refused.status, 400)
        self.assertIn(form["code.1"], refused.text)
        self.assertEqual(person.post("/problems/sum/submit", **form).getheader("Location"), "/submissions/1")
        self.assertEqual(person.result(1)["verdict"], "AC")

    def test_a_zip_is_opened(self):
        self.start()
        work = as_file("Work (1).ZIP", zipped({
            "work/sum.py": ("# é\r\nopen('data.bin')\r\n" + RIGHT).encode("utf-16"), "work/data.bin": b"\0\xff",
            "work/report.pdf": "%PDF", "__MACOSX/work/._sum.py": "\0", "../outside.py": "1"}))
        self.assertEqual(self.upload(work), (200, {"language": "python", "left_out": ["report.pdf"], "files": [
            {"name": "sum.py", "content": "# é\nopen('data.bin')\n" + RIGHT}, as_file("data.bin", b"\0\xff")]}))
        self.student.request("POST", "/api/v1/submissions", json.dumps({"problem": "sum", "files": [work]}))
        self.assertEqual(self.student.result(1)["verdict"], "AC")

    def test_a_refused_upload_says_what_is_accepted(self):
        self.start()
        for name, data, cause in [("sum.docx", b"PK", "'sum.docx' is not a source file"),
                                  ("cut.zip", zipped({"a.py": "x"})[:20], "damaged"),
                                  ("notes.zip", zipped({"a.pdf": "x"}), "no source file in 'notes.zip'"),
                                  ("large.zip", zipped({"a.py": " " * 40_000_000}), "unpacks to more than")]:
            status, answer = self.upload(as_file(name, data))
            self.assertEqual(status, 400, name)
            self.assertRegex(answer["error"], re.escape(cause) + r".*Python \(\.py\).*or a zip")


class Smaller(SiteTest):
    def test_the_pages_around_a_problem(self):
        site = self.new_site()
        site.write("problems/cafe/problem.yaml", SUM.replace("Sum of two", "{en: Zoë’s café, nl: Het café}").replace(
            "Add $a$ and $b$.", "{en: 'See ![](cup.svg)', nl: Tel op.}"))
        site.write("problems/cafe/cup.svg", "<svg/>")
        student = site.start().person("student")
        for search in ["zoe%27s+cafe", "ZO%C3%8B%E2%80%99S", "%E2%80%9Ccafe%E2%80%9D"]:
            self.assertEqual(re.findall(r'href="/problems/(\w+)"', student.get("/?q=" + search).text), ["cafe"], search)
        self.assertIn(f'src="{site.url}/problems/cafe/files/cup.svg"', html.unescape(student.get("/feed.rss").text))
        for address, words in [("", "See"), ("?lang=nl", "Tel op."), ("", "Tel op."), ("?lang=en", "See"), ("", "See")]:
            self.assertIn(f"<p>{words}", student.get("/problems/cafe" + address).text)

    def test_an_installations_own_scripts_come_first(self):
        site = self.new_site()
        prefix, built = site.folder / "installed", JUDGE.parents[1]
        (prefix / "share/judge/javascript/katex").mkdir(parents=True)
        (prefix / "share/judge/javascript/katex/katex.min.js").write_text("// its own")
        for part in [built / "libexec", *(built / "share/judge").iterdir()]:
            (prefix / part.relative_to(built)).symlink_to(part)
        (prefix / "bin").mkdir()
        site.launcher = ["sh", "-c", 'shift; exec "$0" "$@"', shutil.copy(JUDGE, prefix / "bin")]
        self.assertEqual(site.start().program("student").get("/static/katex.js").text, "// its own")

    def test_full_points_with_a_failed_example_are_explained(self):
        site = self.new_site().start()
        student = site.program("student")
        code = f"print({HIDDEN_ANSWER})\n"
        self.assertEqual(student.result(student.submit(code))["score"], 100)
        for path, words in [("/submissions/1", "the examples have to pass too"), ("/", "a test still fails"),
                            ("/submissions", "on a test without points")]:
            self.assertIn(words, student.get(path).text)
        (site.folder / "mine.py").write_text(code)
        self.assertIn("sum: Wrong answer (WA) on an example, though the other tests earn 100 of 100 points",
                      site.judge("run", "sum", "mine.py", "--course", site.course).stdout)
