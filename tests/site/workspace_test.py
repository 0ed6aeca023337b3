"""The one page to work in."""

import re
import zipfile
from browser import set_width
from site_in_browser import ENTER, TAB
from support import RIGHT, ROOT, eventually, from_now, say_skipped
from workspace import FILES, WorkspaceTest

AXE = ROOT / "build/axe-core/axe.min.js"
WORDS = " ".join(f"word{number}" for number in range(60))
LONG = f"""
title: Long lines
statement: |
  Print $n$ words, as [the list](/) says.

  | Given | Printed |
  |---|---|
  | `60` | all of them |
examples: [{{input: "60", output: "{WORDS}"}}]
"""
CRASHES = "def twice(n):\n    if n == 0:\n        return [][n]\n    return 2 * n\n"


class Working(WorkspaceTest):
    @classmethod
    def write_course(cls):
        super().write_course()
        cls.site.write("problems/long.yaml", LONG)
        cls.site.write("course.yaml", f"assignments: {{week: {{problems: [sum], due: {from_now(days=1)}}}}}")

    def test_from_the_statement_to_accepted_on_one_page_by_keyboard_alone(self):
        self.browser.delete_all_cookies()
        self.visit("/problems/twice")
        self.follow("Sign in")
        self.tab_to("[name=name]")
        self.leave_by(lambda: self.press(self.name, TAB, self.student.account["password"], ENTER))
        self.assertEqual(self.browser.current_url, self.site.url + "/problems/twice")
        self.browser.execute_script("window.stayed = true")

        self.tab_to("#typed textarea")
        self.keys("Ctrl+a")
        self.write(CRASHES)
        eventually(lambda: self.code() == CRASHES)
        self.keys("Escape", "Enter")
        self.shows("#run-verdict", "Passed")

        self.keys("Tab", "ArrowRight")
        self.tab_to("[name=own]")
        self.keys("Ctrl+a")
        self.write("twice(50)")
        self.keys("Ctrl+Shift+Enter")
        self.shows("#output", ">>> twice(50)\n100")

        self.tab_to("#send", "Shift+Tab")
        self.keys("Enter")
        self.shows("#verdict", "Run-time error")
        self.assertEqual(self.marked_lines(), [])

        self.tab_to("[name=own]")
        self.keys("Ctrl+a")
        self.write("twice(0)")
        self.keys("Ctrl+Shift+Enter")
        eventually(lambda: self.marked_lines() == ["3"])
        self.inspect("work-marked")
        for part in [".statement", ".marked-line", "#run-verdict", "#send"]:
            box = self.browser.execute_script("return arguments[0].getBoundingClientRect()", self.find(part))
            self.assertTrue(0 <= box["top"] < box["bottom"] <= self.browser.execute_script("return innerHeight"), part)
        self.tab_to(".places button")
        self.keys("Enter", "Shift+End")
        self.write("return 0")
        eventually(lambda: self.marked_lines() == [])
        self.keys("Ctrl+Enter")
        self.shows("#verdict", "Accepted")
        self.assertIn("Accepted", self.text("#announcement"))
        self.assertTrue(self.browser.execute_script("return window.stayed"))
        self.assertEqual(self.student.get("/api/v1/submissions").text.count('"id"'), 2)

    def test_tab_indents_and_never_traps(self):
        self.visit("/problems/twice")
        starter = self.code()
        self.tab_to("#run")
        self.tab_to("[name=language]", "Shift+Tab")
        self.assertEqual(self.code(), starter)
        self.tab_to("#typed textarea")
        self.keys("Ctrl+End", "Tab", "Tab", "Tab", "Backspace", "Shift+Tab")
        self.assertEqual(self.code(), starter + "    ")
        self.keys("Shift+Tab", "Shift+Tab")
        self.assertEqual((self.code(), self.focused("#typed *")), (starter, False))

    def test_a_slow_run_says_whether_its_turn_has_come(self):
        self.visit("/problems/sum")
        self.paste_over_all(RIGHT)
        # The server says these things only after 25 seconds, so the test answers in its place.
        self.browser.execute_script("window.fetch = () => new Promise((resolve) => { window.answer = resolve; })")
        self.find("#run").click()
        for status, words in [("queued", "Waiting for your turn"), ("running", "Still running")]:
            self.browser.execute_script("answer(Response.json({id: 1, status: arguments[0]}, {status: 202}))", status)
            self.shows("#state", words)

    def test_several_files_are_tabs(self):
        self.visit("/problems/parts")
        self.assertEqual(self.text("#file-tabs").split(), ["reading.py", "adding.py", "main.py", "read-only"])
        self.paste_over_all("def read():\n    return map(int, input().split())\n")
        self.tab_to("[role=tab]", "Shift+Tab")
        self.keys("ArrowRight", "ArrowRight")
        self.editor("focus()")
        self.keys("Backspace", "Enter")
        self.assertEqual(self.code(), FILES["main.py"])
        self.find("#file-1").click()
        self.paste_over_all("def add(numbers):\n    return total(numbers)\n")
        self.browser.refresh()
        self.find("#run").click()
        eventually(lambda: self.marked_lines() == ["2"])
        self.assertEqual(self.text("[aria-selected=true]"), "adding.py")
        self.inspect("work-tabs")

        with zipfile.ZipFile(self.site.folder / "mine.zip", "w") as archive:
            archive.writestr("mine/adding.py", "def add(numbers):\r\n    return sum(numbers)\r\n")
            archive.writestr("mine/main.py", "print('my own')\n")
        self.find("#files").send_keys(str(self.site.folder / "mine.zip"))
        self.shows("#draft-notice", "Uploaded adding.py. Left out: main.py (provided).")
        self.find("#send").click()
        self.shows("#verdict", "Accepted")
        (self.site.folder / "essay.pdf").write_text("%PDF")
        self.find("#files").send_keys(str(self.site.folder / "essay.pdf"))
        self.shows("#refusal", "takes source files in Python (.py)")
        self.find("#start-over").click()
        self.visit("/problems/parts/submit?from=" + self.text("#latest a")[1:])
        self.assertIn("input().split()", self.code())
        self.assertEqual(self.text("#file-tabs").split()[:2], ["reading.py", "adding.py"])

    def test_every_language_has_its_colours(self):
        modes = {path.parent.name: re.search(r"^editor: .*mode: ([^,}]+)", path.read_text(), re.M)[1]
                 for path in ROOT.glob("judge/language/data/*/language.yaml")}
        self.assertLessEqual({"python", "rust", "go", "csharp", "kotlin", "haskell", "ruby"}, set(modes))
        self.visit("/problems/sum")
        for language, mode in modes.items():
            self.editor("setOption('mode', arguments[0])", mode)
            self.editor("setValue('if (x) \"text\"')")
            self.assertEqual([self.editor(f"getTokenAt({{line: 0, ch: {at}}}, true).type") for at in [1, 10]],
                             ["keyword", "string"], language)

    def test_long_lines_wrap_and_their_first_difference_is_marked(self):
        self.visit("/problems/long")
        self.paste_over_all(f"print({WORDS.replace('word47', 'ward47')!r})\n")
        self.find("#run").click()
        self.shows("#run-verdict", "Wrong answer")
        self.inspect("work-long")
        self.assertEqual([mark.text for mark in self.find("#details").find_elements("css selector", "mark")],
                         ["word47", "ward47", "ord47", "ard47"])
        self.assertTrue(self.browser.execute_script("return details.scrollWidth <= details.clientWidth"))

    def assert_accessible(self, name):
        self.browser.execute_script(AXE.read_text())
        for scheme, width in [("light", 390), ("dark", 1280)] if "phone" in name else [("light", 1280), ("dark", 390)]:
            set_width(self.browser, width)
            self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia",
                                         {"features": [{"name": "prefers-color-scheme", "value": scheme}]})
            found = self.browser.execute_async_script("axe.run({resultTypes: ['violations']}).then(arguments[0])")
            with self.subTest(page=name, scheme=scheme):
                self.assertIn("color-contrast", [rule["id"] for rule in found["passes"] + found["violations"]])
                self.assertEqual([(rule["id"], node["target"], node["failureSummary"]) for rule in found["violations"]
                                  for node in rule["nodes"] if node["impact"] in ("serious", "critical")], [])
        set_width(self.browser, 1280)

    def test_axe_finds_nothing_serious_on_any_students_page(self):
        if not AXE.exists():
            say_skipped("accessibility: it needs axe-core, which scripts/install-axe fetches")
        self.browser.set_script_timeout(300)
        wrong = self.student.submit("# one\nprint('x' + str(1 // 0))\n")
        self.student.result(wrong)
        self.student.result(self.student.submit(RIGHT))
        for path in ["/", "/assignments/week", "/problems/sum/submissions", "/problems/sum/best", "/submissions",
                     "/submissions/" + wrong, "/account", "/problems/absent", "/problems/parts"]:
            self.visit(path)
            self.assert_accessible(path)
        self.visit("/problems/long")
        self.paste_over_all(f"def f(n):  # {WORDS}\n    return print('{WORDS}!', 1, None)\nf(1)\n" + "\n" * 60)
        self.find("#send").click()
        self.shows("#verdict", "Wrong answer")
        eventually(lambda: not self.text("#explaining"))
        self.find("#result summary").click()
        self.assert_accessible("a verdict beside the editor")
        self.paste_over_all("print('x')\nprint(1 // 0)\n")
        self.find("#on-own").click()
        self.find("#run").click()
        self.shows("#run-verdict", "Run-time error")
        self.assert_accessible("a run, light on a phone")
        self.find("#start-over").click()
        self.assert_accessible("a notice")
        self.find("#show-versions").click()
        self.assert_accessible("versions")
        self.browser.delete_all_cookies()
        for path in ["/problems/long", "/sign-in"]:
            self.visit(path)
            self.assert_accessible(path)
