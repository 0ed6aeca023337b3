"""Works on a problem's page in Chromium."""

from browser import start_browser
from site_in_browser import BrowserTest
from support import Site, eventually

TWICE = """
title: Twice
statement: Return twice the number.
languages: [python, cpp]
functions:
  twice: {params: {n: int}, returns: int}
examples: |
  >>> twice(2)
  4
tests:
  - calls: |
      >>> twice(0)
      0
      >>> twice(21)
      42
"""
PARTS = """
title: In parts
statement: Finish both modules.
languages: [python]
provided: [main.py]
starter: [reading.py, adding.py]
examples: [{input: "1 2", output: "3"}]
tests: [{cases: [{input: "5 6", output: "11"}]}]
"""
FILES = {"main.py": "import adding, reading\nprint(adding.add(reading.read()))\n",
         "reading.py": "def read():\n    pass\n", "adding.py": "def add(numbers):\n    pass\n"}
KEYS = {"Tab": 9, "Enter": 13, "Escape": 27, "End": 35, "Home": 36, "ArrowRight": 39, "ArrowDown": 40, "Backspace": 8,
        "a": 65, "z": 90}
MODIFIERS = {"Ctrl": 2, "Shift": 8}


class WorkspaceTest(BrowserTest):
    """The tests of a class share a browser and a site. Each has a student of its own, who has signed in."""

    @classmethod
    def setUpClass(cls):
        cls.browser = start_browser()
        cls.addClassCleanup(cls.browser.quit)
        cls.site = Site()
        cls.addClassCleanup(cls.site.close)
        cls.write_course()
        cls.site.start()

    @classmethod
    def write_course(cls):
        cls.site.write("problems/twice.yaml", TWICE)
        cls.site.write("problems/parts/problem.yaml", PARTS)
        for name, content in FILES.items():
            cls.site.write("problems/parts/" + name, content)

    def setUp(self):
        self.name = self._testMethodName[:60]
        self.student = self.site.person(self.name)
        self.visit("/healthz")
        self.become(self.student)
        self.browser.get_log("browser")

    def become(self, person):
        name, value = person.headers["Cookie"].split("=")
        self.browser.add_cookie({"name": name, "value": value})

    def visit(self, path):
        self.browser.get(self.site.url + path)

    def new_tab(self, path):
        """Gives the tab that was in front, and the new one."""
        first = self.browser.current_window_handle
        self.browser.switch_to.new_window("tab")
        second = self.browser.current_window_handle
        self.addCleanup(lambda: (self.browser.switch_to.window(second), self.browser.close(),
                                 self.browser.switch_to.window(first)))
        self.visit(path)
        return first, second

    def keys(self, *chords):
        for chord in chords:
            *modifiers, key = chord.split("+")
            event = {"key": key, "windowsVirtualKeyCode": KEYS[key], "modifiers": sum(MODIFIERS[m] for m in modifiers)}
            down = {"type": "keyDown", "text": "\r"} if chord == "Enter" else {"type": "rawKeyDown"}
            for stage in [down, {"type": "keyUp"}]:
                self.browser.execute_cdp_cmd("Input.dispatchKeyEvent", {**event, **stage})

    def click_again(self, selector):
        """The second half of a double click, however long the first half took."""
        x, y = self.browser.execute_script("""const box = document.querySelector(arguments[0]).getBoundingClientRect();
            return [box.x + box.width / 2, box.y + box.height / 2]""", selector)
        for stage in ["mousePressed", "mouseReleased"]:
            self.browser.execute_cdp_cmd("Input.dispatchMouseEvent",
                                         {"type": stage, "x": x, "y": y, "button": "left", "clickCount": 2})

    def write(self, text):
        self.browser.execute_cdp_cmd("Input.insertText", {"text": text})

    def type_at_end(self, text):
        self.editor("focus()")
        self.keys("Ctrl+End")
        self.write(text)
        eventually(lambda: self.code().endswith(text))

    def paste_over_all(self, text):
        self.editor("focus()")
        self.keys("Ctrl+a")
        self.browser.execute_script("""const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", arguments[0]);
            document.activeElement.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}))""", text)
        eventually(lambda: self.code() == text)

    def code(self):
        return self.editor("getValue()")

    def marked_lines(self, tone=""):
        return self.browser.execute_script(
            "return [...document.querySelectorAll(arguments[0])].map((number) => number.textContent)",
            f".marked-line{tone} .CodeMirror-linenumber")

    def language(self):
        return self.find("[name=language]").get_attribute("value")

    def choose(self, language):
        self.find(f"option[value={language}]").click()

    def text(self, selector):
        return self.browser.execute_script("return document.querySelector(arguments[0])?.innerText ?? ''", selector)

    def shows(self, selector, words):
        eventually(lambda: words in self.text(selector))

    def focused(self, selector):
        return self.browser.execute_script("return document.activeElement.matches(arguments[0])", selector)

    def tab_to(self, selector, chord="Tab"):
        for _ in range(60):
            if self.focused(selector):
                return
            self.keys(chord)
        self.fail(f"{chord} does not reach {selector}")
