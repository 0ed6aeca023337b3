"""course.yaml on a live site: late work, marks, privacy, and edits that go wrong."""

import base64
import html
import json
import re

from support import LEAKY, RIGHT, SUM, SiteTest, Visitor, from_now, rows_of

FAR = "2999-01-01 00:00"
EXAM = f"assignments:\n  final:\n    problems: [exam]\n    opens: {FAR}\n"
WEEK = "/grades/assignments/week"


class WithPlan(SiteTest):
    def start(self, plan):
        self.site = self.new_site()
        self.site.write("course.yaml", plan)
        self.site.start()
        self.teacher = self.site.program("teacher", "--role", "instructor")
        self.student = self.site.program("student")

    def edit(self, plan):
        """Gives the Course page, which looks at the files first."""
        self.site.write("course.yaml", plan)
        return html.unescape(self.teacher.get("/course").text)

    def mark(self, item, points, **more):
        return self.teacher.put("/api/v1/marks", user="student", assignment="week", item=item, points=points, **more)


class Grades(WithPlan):
    def test_late_work_is_told_what_it_costs_and_an_extension_moves_the_last_day(self):
        self.start("assignments: {week: {problems: {sum: 30}, late: {per_day: 10%, until: 3d}, "
                   f"due: '{from_now(hours=-100)}'}}}}")
        refused = self.student.send()
        self.assertEqual(refused.status, 403)
        self.assertIn("late submissions were taken until", refused.text)
        for user, due, status in [("student", from_now(hours=-101), 400), ("student", "soon", 400),
                                  ("teacher", FAR, 400), ("nobody", FAR, 404), ("student", from_now(hours=-30), 200)]:
            self.assertEqual(self.teacher.put("/api/v1/extensions", user=user, assignment="week", due=due).status,
                             status)
        (self.site.folder / "sum.py").write_text(RIGHT)
        sent = self.site.judge("submit", "sum", "sum.py", JUDGE_SERVER=self.site.url,
                               JUDGE_TOKEN=self.student.account["token"])
        self.assertRegex(sent.stderr, "warning: The extended deadline .* 2 days late, which costs 20% of the points")
        self.assertEqual([self.student.state("1")[key] for key in ["late", "late_days", "late_penalty"]], [True, 2, 20])
        self.assertEqual(self.teacher.grades("week"), {"student": ("judged", "24")})
        self.teacher.put("/api/v1/extensions", user="student", assignment="week", due=FAR)
        self.assertEqual(rows_of(self.teacher.get("/grades/gradebook.csv").bytes)[1][2:], ["100", "100"])
        self.teacher.put("/api/v1/extensions", user="student", assignment="week", due=None)
        self.assertEqual(self.teacher.grades("week"), {"student": ("judged", "0")})

        table = self.teacher.post(WEEK + "/extensions/table", table=f"student_id,due\nstudent,{FAR}\nstudnet,{FAR}\n")
        self.assertIn("No extension was saved.\nOn line 3: no student has the id 'studnet'",
                      json.loads(table.text)["error"])
        self.assertEqual(self.teacher.grades("week"), {"student": ("judged", "0")})

    def test_only_a_grade_that_is_sure_goes_to_a_platform(self):
        def canvas():
            page = self.teacher.post(WEEK + "/export", platform="canvas", column="Week", table=(
                "Student,ID,SIS User ID,SIS Login ID,Section,Week (9)\nPoints Possible,,,,,20\n"
                "Sample Student,501,,student,A,\n")).text
            return [row[5] for row in rows_of(base64.b64decode(re.search(r'base64,([^"]*)', page)[1]))[2:]], page

        plan = "assignments: {week: {problems: {sum: 30}, marks: {style: 10}}}"
        self.start(plan)
        self.teacher.post("/people/edit", name="student", new_name="student", full_name="Sample Student")
        self.student.result(self.student.submit())
        self.assertIn("the marking is not finished", canvas()[1])
        for item, points in [("style", 11), ("style", -1), ("style", 1.005), ("style", "7"), ("stile", 7), ("sum", 7)]:
            self.assertEqual(self.mark(item, points).status, 400)
        self.assertEqual([self.mark("STYLE", points).status for points in [0.1 + 0.2, 7]], [200, 200])
        self.assertEqual(canvas()[0], ["18.5"])
        for edited, doubt in [(plan.replace("10", "5"), "above_maximum"), (plan + "}", "course_file_broken"),
                              (plan.replace("30}", "30, absent: 1}"), "problem_missing")]:
            self.edit(edited)
            self.assertEqual(self.teacher.grades("week"), {"student": ("provisional", "37")})
            grades, page = canvas()
            self.assertEqual(grades, [])
            self.assertIn(doubt, page)
        self.assertIn("There are marks for style of week", self.edit(plan.replace("style", "form")))
        self.edit(plan)
        self.assertEqual(canvas()[0], ["18.5"])

    def test_released_marks_change_only_with_a_reason_and_new_work_is_marked_again(self):
        self.start("assignments: {week: {problems: {sum: 30}, marks: {style: 10}}}")
        self.student.result(self.student.submit(LEAKY))
        self.mark("style", 7)
        self.teacher.post(WEEK + "/marking?user=student", place="1:1", line="2", text="<b>Look</b>")
        self.teacher.post(WEEK + "/release", marks="released")
        self.assertEqual(self.student.result("1")["notes"],
                         [{"file": "sum.py", "line": 2, "message": "<b>Look</b>", "origin": "comment"}])
        self.assertIn("&lt;b&gt;Look", self.student.get("/assignments/week").text)
        self.assertEqual([self.mark("style", 8).status, self.mark("style", 8, reason="Appeal").status], [400, 200])
        self.assertIn("Why: Appeal", self.teacher.get("/grades/history").text)
        self.assertIn("1 of 1 marked", self.teacher.get(WEEK).text)
        self.student.result(self.student.submit())
        self.assertIn("0 of 1 marked", self.teacher.get(WEEK).text)
        self.teacher.post(WEEK + "/release", marks="hidden")
        self.assertNotIn("Look", self.student.get("/assignments/week").text + str(self.student.result("1")))

    def test_two_markers_are_sent_to_different_students(self):
        self.start("assignments: {week: {problems: [sum], marks: {style: 10}}}")
        for student in [self.student, self.site.program("student2")]:
            student.submit()
        paths = []
        for marker in [self.teacher, self.site.program("helper", "--role", "assistant")]:
            paths.append(marker.get(WEEK + "/marking").getheader("Location"))
            self.assertEqual(marker.get(paths[-1]).status, 200)
        self.assertEqual([path.split("=")[1] for path in paths], ["student", "student2"])
        refused = marker.post(paths[1], place="1:1", line="1", text="On the wrong work",
                              **{"points:style": "lots", "comment:style": "Typed", "revision:style": "0"})
        self.assertEqual(refused.status, 400)
        for typed in ['value="lots"', ">Typed<", ">On the wrong work<"]:
            self.assertIn(typed, refused.text)


class Privacy(WithPlan):
    def test_each_setting_shows_what_it_says_and_is_not_lost_with_its_line(self):
        def seen():
            lists = [self.student.get(f"/problems/sum/{page}").text for page in ["submissions", "best"]]
            return ["name" if "Sample Other" in page else "row" if "A classmate" in page else "nothing"
                    for page in lists] + ["Solved by" in Visitor(self.site).get("/").text]

        self.start("title: Sample course")
        other = self.site.program("other", "--full-name", "Sample Other")
        other.result(other.submit())
        self.assertIn("Sample course", self.student.get("/").text)
        self.assertEqual(seen(), ["row", "row", True])
        for plan, expected in [("classmates: named", ["name", "name", True]),
                               ("classmates: hidden", ["nothing", "nothing", False]),
                               ("title: Cut off", ["nothing", "nothing", False])]:
            self.edit(plan)
            self.assertEqual(seen(), expected)
        answers = {self.student.get("/api/v1/submissions?user=" + name).text for name in ["other", "nobody"]}
        self.assertEqual(answers, {'{"submissions":[]}\n'})


class Exams(WithPlan):
    def is_open(self, problem="exam"):
        self.assertEqual(self.teacher.get("/problems/" + problem).status, 200)
        return self.student.get("/problems/" + problem).status == 200

    def test_no_broken_or_half_edited_file_opens_an_exam(self):
        self.start(EXAM)
        self.site.write("problems/exam.yaml", SUM)
        for plan, told in [(EXAM.replace("opens", "opnes"), r"course\.yaml:4:5: unknown key 'opnes'"),
                           ("", "this file is empty"), (EXAM.split("    opens")[0], "exam is kept closed")]:
            self.assertRegex(self.edit(plan), told)
            self.assertFalse(self.is_open())
        self.assertNotIn("kept closed", self.edit(EXAM))

        self.edit(EXAM + "  quiz: {problems: [quiz], opens: " + FAR)
        self.site.write("problems/quiz.yaml", SUM)
        self.assertFalse(self.is_open("quiz"))
        self.site.kill()
        self.site.start()
        self.assertEqual([self.is_open(), self.is_open("quiz"), self.is_open("sum")], [False, False, True])
        self.edit(EXAM.replace(FAR, "2001-01-01 00:00"))
        self.assertEqual([self.is_open(), self.is_open("quiz")], [True, True])
        for path in ["/course", "/grades", "/grades/history"]:
            self.assertIn("Changed &#39;opens&#39; of final: 1 Jan 2999", self.teacher.get(path).text)

    def test_renaming_an_exam_or_planning_it_again_leaves_it_closed(self):
        self.start("")
        self.teacher.post("/course/times", problem="exam", opens=FAR)
        self.site.write("problems/exam/problem.yaml", SUM)
        self.assertEqual(self.teacher.post("/course/times", problem="EXAM", deadline="2999-02-01T00:00").status, 303)
        self.assertEqual(self.teacher.post("/course/times", problem="exam", new="1").status, 409)
        self.assertFalse(self.is_open())
        (self.site.course / "problems/exam").rename(self.site.course / "problems/june")
        self.assertFalse(self.is_open("june"))
        self.site.kill()
        (self.site.course / "problems/june").rename(self.site.course / "problems/july")
        self.site.start()
        self.assertFalse(self.is_open("july"))
        self.teacher.post("/course/open", problem="july")
        self.assertTrue(self.is_open("july"))

    def test_the_table_saves_what_was_changed_in_it_and_nothing_else(self):
        self.start("")
        teacher = self.site.person("browsing", "--role", "instructor")
        self.site.write("problems/exam.yaml", SUM)
        form = dict(re.findall(r'name="(\w+\.\d)" value="([^"]*)"', teacher.get("/course").text))
        self.teacher.post("/course/times", problem="exam", opens=FAR)
        form |= {"deadline.0": "2999-02-01T00:00", "opens.1": "2999-03-01T00:00", "deadline.1": "2999-02-02T00:00"}
        refused = teacher.post("/course/timetable", **form)
        self.assertEqual(refused.status, 400)
        self.assertRegex(refused.text, "(?s)Nothing was saved. For sum.*2999-02-01T00:00.*2999-03-01T00:00")
        teacher.post("/course/timetable", **form | {"opens.1": ""})
        problems = json.loads(self.teacher.get("/api/v1/problems").text)["problems"]
        self.assertEqual([problem["deadline"][:10] for problem in problems], ["2999-02-01", "2999-02-02"])
        self.assertFalse(self.is_open())

    def test_a_site_does_not_start_on_times_that_it_cannot_read(self):
        site = self.new_site()
        serve = ["serve", "--data", site.data, "--course", site.course, "--port", "0"]
        self.assertIn("TZ names an unknown time zone", site.judge(*serve, TZ="Europe/Brusels").stderr)
        site.write("course.yaml", "timezone: Europe/Brusels\n")
        for done in [site.judge(*serve), site.judge("verify", "--course", site.course)]:
            self.assertEqual(done.returncode, 2)
            self.assertIn("course.yaml:1:11: unknown time zone 'Europe/Brusels'; did you mean", done.stderr)
        verify = ["verify", "--course", site.course, "--format"]
        checked = json.loads(site.judge(*verify, "json").stdout)["course_file"]
        self.assertEqual((checked["ok"], "1:11: unknown time zone" in checked["errors"][0]), (False, True))
        self.assertRegex(site.judge(*verify, "junit").stdout, '<testsuite name="course.yaml" tests="1" failures="1"')
        (site.course / "course.yaml").rename(site.course / "course.yml")
        self.assertIn("course.yml: this file is read only under the name", site.judge(*serve).stderr)
