"""A whole term in Chromium, with grades that are worked out by hand here, and again by `judge grade`."""

import base64
import json
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from site_in_browser import CONTROL, ENTER, TAB, BrowserTest
from support import RIGHT, Visitor, eventually, rows_of

ESCAPE, DOWN = "\ue00c", "\ue015"
ZONE = "Europe/Brussels"
SUM = """
title: Sum of two
counterexamples: false
examples: [{input: "1 2", output: "3"}]
tests:
  - {name: small, points: 40, cases: [{input: "40 2", output: "42"}]}
  - {name: negative, points: 60, cases: [{input: "-7 1", output: "-6"}]}
"""
# Its second test is wrong, until it is mended halfway through the term.
TWICE = """
title: Twice
counterexamples: false
tests:
  - {name: small, points: 10, cases: [{input: "2", output: "4"}]}
  - {name: large, points: 20, cases: [{input: "50", output: "101"}]}
"""
WITH_ABS = "a, b = map(int, input().split())\nif a < 0:\n    a = -a  # Never negative\nprint(a + b)\n"
DOUBLES = "print(2 * int(input()))\n"
PLAN = """
title: Programming 1
timezone: {zone}
assignments:
  week1:
    title: Adding up
    problems: {{sum: 30, twice: 20}}
    marks: {{style: 10}}
    due: {due:%Y-%m-%d %H:%M %z}
    late: {{per_day: 10%, until: 3d}}
  week2:
    title: Doubling
    problems: [twice]
    due: 2999-01-01 23:59
"""
NAMES = {"s01": "Sample Student One", "s02": "Sämple Student Two", "s03": "Sample Student Three",
         "s04": "Sample Student Four"}
# One hands in two days late. Two and Three have an extension, and Four hands in nothing. Worked out by hand:
#   One:   sum 30 × 100% × 80% = 24, twice 20 × 100% × 80% = 16, style 7.5
#   Two:   sum 30 × 40% = 12, twice 20, style 6
#   Three: sum overridden with 15, no twice, style 9
WEEK1 = {"s01": ("judged", "47.5"), "s02": ("judged", "38"), "s03": ("judged", "24"), "s04": ("missing", "0")}
WEEK2 = {"s01": ("judged", "30"), "s02": ("judged", "30"), "s03": ("missing", "0"), "s04": ("missing", "0")}
MARKS = "student_id,item,points,comment\ns01,style,7.5,\ns02,style,6,\ns03,style,9,\ns03,sum,15,The idea is right\n"
WORKSHEET = ("Identifier,Full name,ID number,Status,Grade,Maximum grade,Last modified (submission),"
             "Last modified (grade),Feedback comments\n"
             + "".join(f"Participant 7{user[1:]},{name},{user},,,120.00,-,-,\n" for user, name in NAMES.items()))


def local(**span):
    return datetime.fromtimestamp((datetime.now() + timedelta(**span)).timestamp(), ZoneInfo(ZONE))


class Term(BrowserTest):
    def visit(self, path):
        self.browser.get(self.site.url + path)

    def text(self, selector="main"):
        return self.find(selector).text

    def become(self, visitor):
        name, value = visitor.headers["Cookie"].split("=")
        self.browser.add_cookie({"name": name, "value": value})

    def click(self, selector, confirms=False):
        if confirms:
            self.browser.execute_script("window.confirm = () => true")
        self.leave_by(lambda: self.find(selector).click())

    def save_by(self, *keys, click=None):
        """The marking page puts a new form in the place of the one that it has sent."""
        self.browser.execute_script("document.getElementById('marking').dataset.old = 1")
        if click:
            self.find(click).click()
        else:
            self.press(*keys)
        self.find("#marking:not([data-old])")

    def test_a_term(self):
        self.site.write("problems/sum.yaml", SUM)
        self.site.write("problems/twice.yaml", TWICE)
        self.site.write("course.yaml", PLAN.format(zone=ZONE, due=local(hours=-30)))
        self.site.start()
        self.teacher = self.site.person("teacher", "--role", "instructor", "--full-name", "Sample Instructor")
        self.assistant = self.site.person("helper", "--role", "assistant", "--full-name", "Sample Assistant")
        self.visit("/")
        for step in [self.enrol, self.extend, self.hand_in, self.mark, self.rejudge, self.release, self.export,
                     self.grade_offline]:
            step()

    def enrol(self):
        self.become(self.teacher)
        self.visit("/people")
        self.find("[name=roster]").send_keys(
            "Number,Username,Name\n" + "".join(f"{user[2]},{user},{name}\n" for user, name in NAMES.items()))
        self.follow("Preview")
        self.inspect("roster")
        self.follow("Make accounts")
        shown = self.text("table")
        self.browser.refresh()
        self.assertEqual(self.text("table"), shown)
        self.students = {}
        for user, _, password in rows_of(self.download("[download]"))[1:]:
            self.students[user] = Visitor(self.site)
            self.assertEqual(self.students[user].sign_in(user, password).status, 303)
        self.assertEqual(list(self.students), list(NAMES))
        for path, name in [("/people", "people"), ("/people/edit?name=s02", "person"), ("/course", "term-course")]:
            self.visit(path)
            self.inspect(name)

    def download(self, selector):
        return base64.b64decode(self.find(selector).get_attribute("href").split(",")[1])

    def extend(self):
        self.extended = f"{local(days=2):%Y-%m-%d}"
        self.visit("/grades/assignments/week1/extensions")
        self.browser.execute_script("document.querySelector('[name=due]').value = arguments[0]",
                                    self.extended + "T23:59")
        self.leave_by(lambda: self.find("[name=user]").send_keys("sample two", ENTER))
        self.find("[name=table]").send_keys(f"student_id;due\ns03;{self.extended}")
        self.click("[action$=table] button")
        self.assertEqual(self.text().count("Take back"), 2)
        self.inspect("extensions")

    def hand_in(self):
        self.become(self.students["s01"])
        self.visit("/problems/sum/submit")
        self.assertIn("2 days late, which costs 20% of the points earned", self.text("#late"))
        self.editor("setValue(arguments[0])", RIGHT)
        self.find("#send").click()
        self.assertEqual(self.text("#verdict"), "Accepted")
        self.assertIn("costs 20%", self.text("#late"))
        self.inspect("late-submission")
        for user, code, problem in [("s01", DOUBLES, "twice"), ("s02", WITH_ABS, "sum"), ("s02", DOUBLES, "twice"),
                                    ("s03", WITH_ABS + "print(end='')\n", "sum")]:
            self.students[user].result(self.students[user].submit(code, problem, problem + ".py"))
        self.visit("/")
        # twice gives 10 of 30 so far: 20 × 1/3 × 80% is 5.33.
        self.assertIn("29.33 / 60 so far", self.text(".assignment"))
        self.inspect("home")
        self.visit("/problems/sum")
        self.inspect("assigned-problem")

    def mark(self):
        self.become(self.assistant)
        self.visit("/grades/assignments/week1")
        self.assertIn("0 of 3 marked", self.text())
        self.browser.find_element("xpath", "//summary[contains(., 'sum')]").click()
        self.find(".failure[open] textarea").send_keys("Try it with a negative number.")
        self.inspect("overview")
        self.click(".failure[open] button")
        self.assertIn("added for 2 students", self.text())
        self.follow("Mark the next")

        self.assertEqual(self.text("#student"), NAMES["s01"])
        self.save_by("j", "c", "Give the numbers", CONTROL, ENTER)
        self.find("[data-edit]").click()
        self.save_by(" names.", CONTROL, ENTER)
        self.save_by("c", "Not meant", CONTROL, ENTER)
        self.save_by(click=".remark + .remark [name=remove]")
        self.assertEqual([remark.text for remark in self.browser.find_elements("css selector", ".remark .lines")],
                         ["Give the numbers names."])
        self.teacher.put("/api/v1/marks", user="s01", assignment="week1", item="style", points=7)
        self.save_by("m", "2", ESCAPE, "]")
        self.save_by(click="[data-theirs]")
        self.assertEqual(self.find("[data-rubric]").get_attribute("value"), "7")
        self.save_by("m", "7,5", ENTER)

        self.assertEqual(self.text("#student"), NAMES["s02"])
        self.save_by("j", "j", "2")
        self.assertEqual(self.text(".line[data-line='2'] + .remark .lines"), "Give the numbers names.")
        self.teacher.put("/api/v1/marks", user="s02", assignment="week1", item="style", points=8, comment="Fine.")
        self.save_by("m", "6", TAB, "Too terse.", ESCAPE, "n")
        self.assertIn("Sample Instructor changed this while you were marking, and gave 8", self.text("[data-trouble]"))
        self.assertEqual(self.find("[name='comment:style']").get_attribute("value"), "Too terse.")
        self.inspect("collision", allowed="409")
        self.save_by(ENTER)

        self.assertEqual(self.text("#student"), NAMES["s03"])
        self.press("j", "j", "j", "c", "neg")
        self.inspect("marking")
        self.save_by(DOWN, ENTER)
        self.assertEqual(self.text(".line[data-line='3'] + .remark .lines"), "Try it with a negative number.")
        self.find(".override summary").click()
        self.find("[name='points:sum']").send_keys("15", TAB, "The idea is right")
        # A session that has ended loses nothing.
        self.browser.delete_all_cookies()
        self.press(ESCAPE, "m", "9", ENTER)
        eventually(lambda: "What you typed is still here" in self.text("#unreachable"))
        self.become(self.assistant)
        self.leave_by(lambda: self.press(ENTER))
        self.assertIn("3 of 3 marked", self.text())

    def rejudge(self):
        self.site.write("problems/twice.yaml", TWICE.replace("101", "100"))
        eventually(lambda: self.teacher.grades("week1")["s01"] == ("provisional", "36.83"))
        self.become(self.teacher)
        self.visit("/course")
        self.find("#rejudge [name=reason]").send_keys("A test was wrong")
        self.click("[form=rejudge][value=twice]", confirms=True)
        eventually(lambda: "provisional" not in str(self.teacher.grades("week1")))
        self.assertEqual((self.teacher.grades("week1"), self.teacher.grades("week2")), (WEEK1, WEEK2))
        self.visit("/grades/history?assignment=week1&user=s02")
        for words in ["10 of 30 → 30 of 30", "A test was wrong", "style: 8 → 6", "Fine.", "Extended the deadline"]:
            self.assertIn(words, self.text())
        self.inspect("history-of-grades")

    def release(self):
        def own_score():
            return json.loads(self.students["s03"].get("/api/v1/assignments").text)["assignments"][0]["grade"]["score"]

        self.assertEqual(own_score(), 12)
        self.visit("/grades/assignments/week1")
        self.click("[value=released]", confirms=True)
        self.assertEqual(own_score(), 24)
        for path, name in [("/grades", "grades-by-assignment"), ("/", "staff-home"), ("/submissions", "crowded-list")]:
            self.visit(path)
            self.inspect(name)
        self.become(self.students["s03"])
        self.visit("/")
        self.follow("Read the comments on your code")
        for words in ["24 / 60", "set by hand, in place of 12", "The idea is right", "Try it with a negative number."]:
            self.assertIn(words, self.text())
        self.inspect("own-grade")

    def export(self):
        self.become(self.teacher)
        self.visit("/grades/assignments/week1/export")
        (self.site.folder / "worksheet.csv").write_text(WORKSHEET)
        self.find("#worksheet").send_keys(str(self.site.folder / "worksheet.csv"))
        eventually(lambda: self.find("[name=table_base64]").get_attribute("value"))
        self.click("[value=moodle]")
        self.inspect("export")
        self.moodle = self.download("#download")
        self.assertEqual([row[4] for row in rows_of(self.moodle)[1:]], ["95", "76", "48", ""])

    def grade_offline(self):
        """On the same work, named as Blackboard names it."""
        for one in json.loads(self.teacher.get("/api/v1/submissions").text)["submissions"]:
            time = datetime.fromisoformat(one["submitted"]).strftime("%Y-%m-%d-%H-%M-%S")
            for assignment in ["week1", "week2"] if one["problem"] == "twice" else ["week1"]:
                self.site.write(f"../{assignment}-work/Week_{one['user']}_attempt_{time}_{one['problem']}.py",
                                self.teacher.get(f"/submissions/{one['id']}/files/1").text)
        self.site.write("../marks.csv", MARKS)
        self.site.write("../extensions.csv", f"student_id,due\ns02,{self.extended}\ns03,{self.extended}\n")
        tables = ["--marks", "marks.csv", "--extensions", "extensions.csv", "--moodle", "worksheet.csv"]
        for assignment, expected, options in [("week2", WEEK2, []), ("week1", WEEK1, tables)]:
            done = self.site.judge("grade", assignment + "-work", "--assignment", assignment, "--out", assignment,
                                   "--course", self.site.course, "--roster", "worksheet.csv", *options)
            self.assertEqual(done.returncode, 0, done.stderr)
            headings, *rows = rows_of((self.site.folder / assignment / "totals.csv").read_bytes())
            self.assertEqual({row[0]: (row[headings.index("status")], row[headings.index("total")]) for row in rows},
                             expected)
        self.assertEqual((self.site.folder / "week1/moodle.csv").read_bytes(), self.moodle)
        self.browser.get((self.site.folder / "week1/index.html").as_uri())
        self.assertIn("47.5", self.text("#grades"))
        self.inspect("offline-report")
