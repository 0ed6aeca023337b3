"""Uses index.html in a real browser."""

import shutil

from browser import set_width, start_browser
from sample_class import PROBLEM, RIGHT, WRONG
from support import FolderTest

MARKUP = "</script><img src=x onerror=document.title=1>"
HALF = """title: Half
counterexamples: false
functions:
  half: {params: {n: int}, returns: int}
examples: |
  >>> half(2)
  1
tests:
  - name: large
    calls: |
      >>> half(7770000)
      3885000
"""
HALVES = "def half(n):\n    return n // 2\n"
# The line that raises has a hundred and fifty others on each side.
PADDING = "".join(f"# {number}\n" for number in range(150))
RAISES = PADDING + "def half(n):\n    return n // 2 if n < 9 else int('NAME')\n" + PADDING
ROSTER = "Student ID,Name\n5501,Edward Sample\n5502,Maria Exemplo\n5503,Zoë Sample\n5504,Wanda Sample\n"


class Page(FolderTest):
    @classmethod
    def setUpClass(cls):
        cls.browser = start_browser()
        cls.addClassCleanup(cls.browser.quit)
        cls.browser.implicitly_wait(0)

    def setUp(self):
        super().setUp()
        self.write("problems/add.yaml", PROBLEM)
        self.write("problems/half.yaml", HALF)
        self.write("roster.csv", ROSTER)
        self.hand_in("Edward Sample", RIGHT, HALVES)
        self.hand_in("Maria Exemplo", f"# {MARKUP}\n{WRONG}", RAISES)
        self.hand_in("Zoë Sample", RIGHT, RAISES.replace("NAME", "other"))
        set_width(self.browser, 1280)

    def tearDown(self):
        self.assertEqual([entry for entry in self.browser.get_log("browser") if entry["level"] == "SEVERE"], [])

    def hand_in(self, name, add, half):
        self.write(f"class/{name}/add.py", add)
        self.write(f"class/{name}/half.py", half)

    def regrade(self):
        return self.grade("class", "--roster", "roster.csv", "--out", "out")

    def visit(self, address=""):
        self.browser.get("about:blank")
        self.browser.get((self.folder / "out/index.html").as_uri() + address)

    def grade_and_visit(self):
        self.regrade()
        self.visit()

    def find(self, selector, text=""):
        found = self.browser.execute_script(
            "return [...document.querySelectorAll(arguments[0])].find((e) => e.textContent.includes(arguments[1]))",
            selector, text)
        self.assertIsNotNone(found, f"{selector} with {text!r}")
        return found

    def texts(self, selector):
        return self.browser.execute_script(
            "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)", selector)

    def names(self):
        return self.texts("#grades tbody tr:not([hidden]) th a")

    def search(self, text):
        box = self.find("#search")
        box.clear()
        box.send_keys(text)
        return self.names()

    def open_row(self, name):
        self.find("#grades tbody th a", name).click()

    def opened(self):
        """The first name and the problem, or nothing while the panel is closed."""
        return [text.split()[0] for text in self.texts("dialog[open] h2")] + self.browser.execute_script(
            "return [...document.querySelectorAll('dialog[open] [aria-current=true]')].map((e) => e.firstChild.data)")

    def press(self, key):
        from selenium.webdriver import ActionChains, Keys
        ActionChains(self.browser).send_keys(getattr(Keys, key, key)).perform()

    def wait_until(self, condition):
        from selenium.webdriver.support.wait import WebDriverWait
        WebDriverWait(self.browser, 60, poll_frequency=0.02).until(lambda _: condition())

    def is_in_sight(self, element):
        return self.browser.execute_script("""
            const { left, right, top, bottom } = arguments[0].getBoundingClientRect();
            return [left + 8, right - 8].every((x) =>
              arguments[0].contains(document.elementFromPoint(x, (top + bottom) / 2)));""", element)

    def test_sort_filter_and_click_through(self):
        self.hand_in("<img src=x>", RIGHT, HALVES)
        self.grade_and_visit()
        self.assertEqual(self.names(), ["Edward Sample", "<img src=x>", "Maria Exemplo", "Wanda Sample", "Zoë Sample"])
        self.find("#grades thead button", "add").click()
        self.assertEqual(self.names()[:2], ["Wanda Sample", "Maria Exemplo"])
        self.find(".rate", "negative").click()
        self.assertEqual(self.names(), ["Maria Exemplo"])
        self.find("#grades tbody tr:not([hidden]) td").click()
        self.assertIn(MARKUP, self.find("dialog[open]").text)
        self.assertEqual(self.texts(".wanted, .given"), ["-7770000", "7770002"])
        self.assertEqual(self.texts("img"), [])

    def test_a_common_failure_names_its_call_and_exception_and_opens_its_problem(self):
        self.grade_and_visit()
        self.assertEqual(self.texts(".alike span"), ["large/1: half(7770000) raises ValueError"])
        self.open_row("Maria")
        self.assertEqual(self.opened(), ["Maria", "add"])
        self.press("ESCAPE")
        self.find(".alike").click()
        self.assertEqual(self.names(), ["Maria Exemplo", "Zoë Sample"])
        self.open_row("Maria")
        self.assertEqual(self.opened(), ["Maria", "half"])

    def test_students_do_not_learn_the_hidden_call_of_a_common_failure(self):
        for form in ("text", "json"):
            for view in ("student", "instructor"):
                shown = self.command("judge", "grade", "class", "--view", view, "--format", form).stdout
                self.assertEqual("half(7770000) raises ValueError" in shown, view == "instructor")
                self.assertEqual("7770000" in shown or "ValueError" in shown, view == "instructor")

    def test_search_finds_numbers_names_in_any_order_and_verdicts(self):
        self.grade_and_visit()
        for text, first_names in [("5503", "Zoë"), ("zoe", "Zoë"), ("Exemplo, Maria", "Maria"), ("WA", "Maria"),
                                  ("wa", "Maria Wanda"), ("wrong answer", "Maria"), ("missing", "Wanda"),
                                  ("sample rte", "Zoë"), ("TLE", ""), ("Run-time error", "Maria Zoë"),
                                  ("RTE", "Maria Zoë")]:
            self.assertEqual([name.split()[0] for name in self.search(text)], first_names.split(), text)
        self.open_row("Maria")
        self.assertEqual(self.opened(), ["Maria", "half"])

    def test_an_address_keeps_its_student_and_problem_through_a_regrade(self):
        self.hand_in("A & B #1=%", RIGHT, HALVES)
        self.grade_and_visit()
        self.open_row("A & B")
        self.browser.refresh()
        self.assertEqual(self.opened(), ["A", "add"])
        awkward = "#" + self.browser.current_url.split("#")[1]
        self.visit()
        self.open_row("Zoë")
        self.write("problems/abs.yaml", PROBLEM)
        self.write("class/Zoë Sample/abs.py", RIGHT)
        shutil.rmtree(self.folder / "class/A & B #1=%")
        self.regrade()
        self.browser.refresh()
        self.assertEqual(self.opened(), ["Zoë", "half"])
        for address, notice in [("#1-0", "does not name a student"), (awkward, "the student A & B #1=%"),
                                ("#student=Zoë+Sample&name=Other", "the student Other"),
                                ("#student=Zoë+Sample&problem=gone", "the problem gone")]:
            self.visit(address)
            self.assertEqual(self.opened(), [])
            self.assertIn(notice, self.find("#lost").text)

    def test_changed_grades_outlast_the_next_runs(self):
        self.regrade()
        self.hand_in("Maria Exemplo", WRONG, HALVES)
        self.regrade()
        self.hand_in("Edward Sample", WRONG, HALVES)
        self.regrade()
        last = self.regrade()
        self.assertEqual(last["changes"], [])
        self.assertEqual([change["student"] for change in last["earlier_changes"]], ["Edward Sample", "Maria Exemplo"])
        self.visit()
        self.assertRegex(self.find(".list", "Changed in earlier runs").text,
                         r"(?s)Edward Sample, add\s+AC 100 → WA 40.*20\d\d.*Maria Exemplo, half\s+RTE 0 → AC 100")
        self.find(".list a", "Edward").click()
        self.wait_until(lambda: self.opened() == ["Edward", "add"])
        self.press("ESCAPE")
        self.find("#chips button", "Changed earlier").click()
        self.assertEqual(self.names(), ["Edward Sample", "Maria Exemplo"])
        self.open_row("Maria")
        self.assertEqual(self.opened(), ["Maria", "half"])

    def test_the_marked_line_is_in_sight_and_keys_scroll_the_source(self):
        self.regrade()
        for width in (390, 1280):
            set_width(self.browser, width)
            self.visit()
            self.open_row("Zoë")
            self.assertTrue(self.is_in_sight(self.find(".named", "int('other')")))
            self.assertTrue(self.is_in_sight(self.find(".verdict")))
        source = self.find(".sources")
        start = source.get_property("scrollTop")
        self.press("ARROW_DOWN")
        self.wait_until(lambda: source.get_property("scrollTop") > start)
        self.find("dialog h2").click()
        self.press("HOME")
        self.wait_until(lambda: source.get_property("scrollTop") == 0)
        self.press("PAGE_DOWN")
        self.wait_until(lambda: source.get_property("scrollTop") > 300)
        self.assertEqual(self.opened(), ["Zoë", "half"])
        self.press("k")
        self.press("ARROW_LEFT")
        self.assertEqual(self.opened(), ["Wanda", "add"])

    def test_the_rivals_of_an_ambiguous_hand_in_stand_side_by_side(self):
        self.write("class/Edward Sample/add_fixed.py", f"# {MARKUP}\n{WRONG}")
        self.grade_and_visit()
        self.find(".urgent a", "Edward").click()
        self.wait_until(lambda: self.opened() == ["Edward", "add"])
        self.assertCountEqual(self.texts(".rivals code"), ["Edward Sample/add.py", "Edward Sample/add_fixed.py"])
        self.assertCountEqual(self.texts(".differs"), ["print(a + b)", f"# {MARKUP}", "print(abs(a) + b)"])
        self.assertEqual(self.find(".rivals code", "add.py").rect["y"], self.find(".rivals code", "fixed").rect["y"])

    def test_an_incomplete_result_does_not_look_accepted(self):
        self.write("problems/half.yaml", HALF.replace("      3885000\n", ""))
        self.grade_and_visit()
        self.assertEqual(self.texts("#grades tbody tr:first-child .pill"), ["AC", "incomplete"])
        self.assertEqual(self.find(".figure", "all accepted").text.split()[0], "0")
        self.open_row("Edward")
        self.assertEqual(self.opened(), ["Edward", "half"])
        self.assertEqual(self.texts(".verdict"), ["Incomplete"])

    def test_every_filter_is_within_reach_on_a_phone(self):
        set_width(self.browser, 360)
        self.grade_and_visit()
        self.find(".alike").click()
        self.browser.execute_script("document.getElementById('sheet').scrollLeft = 1000")
        self.assertEqual(len(self.texts("#chips button")), 4)
        for label in self.texts("#chips button"):
            self.assertTrue(self.is_in_sight(self.find("#chips button", label)), label)
        self.assertTrue(self.is_in_sight(self.find("#search")))
        self.find("#chips button", "Handed in nothing").click()
        self.assertEqual(self.names(), ["Wanda Sample"])
        self.assertLessEqual(self.browser.execute_script("return document.documentElement.scrollWidth"), 360)
