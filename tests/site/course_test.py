"""What instructors do."""

import base64
import json
import re

from support import HIDDEN_ANSWER, LEAKY, RIGHT, SUM, SiteTest, Visitor, eventually, rows_of

PAST = "2001-01-01T00:00"


class Course(SiteTest):
    def setUp(self):
        self.site = self.new_site().start()
        self.instructor = self.site.program("teacher", "--role", "instructor")
        self.student = self.site.program("student")

    def judged(self, *arguments, **keywords):
        return self.student.result(self.student.submit(*arguments, **keywords))["verdict"]

    def test_a_roster_makes_accounts_once(self):
        roster = "Username;Name\r\ns01;Sämple Student 01\r\ns02;=Sample Student 02\r\nstudent;Known\r\n"
        page = self.instructor.post("/people/roster", roster_base64=base64.b64encode(roster.encode("cp1252"))).text
        self.assertIn("Made 2 accounts. These already exist, and are unchanged: student", page)
        _, first, second = rows_of(base64.b64decode(re.search(r'base64,([^"]*)', page)[1]))
        self.assertEqual([first[:2], second[:2]], [["s01", "Sämple Student 01"], ["s02", "'=Sample Student 02"]])
        self.assertIn("Made 0 accounts", self.instructor.post("/people/roster", roster=roster).text)
        self.assertEqual(Visitor(self.site).sign_in("s01", first[2]).status, 303)
        fresh = re.search(r'"password">([^<]*)', self.instructor.post("/people/reset", name="s01").text)[1]
        self.assertEqual([Visitor(self.site).sign_in("s01", one).status for one in [first[2], fresh]], [403, 303])
        self.assertIn("line 2", self.instructor.post("/people/roster", roster="ID,Name\n1.2E+11,Rounded\n").text)

    def test_deadlines_decide_the_grades(self):
        self.site.add_user("absent")
        self.assertEqual([self.judged(LEAKY), self.judged()], ["WA", "AC"])
        self.assertEqual(rows_of(self.instructor.get("/grades/gradebook.csv").bytes), [
            ["student_id", "student", "sum", "total"],
            ["absent", "absent", "", "0"],
            ["student", "student", "100", "100"]])
        self.instructor.post("/course/times", problem="sum", deadline=PAST)
        self.assertEqual(rows_of(self.instructor.get("/grades/results.csv").bytes)[1:], [
            ["absent", "absent", "sum", "missing", "", "", "100", "", "0", ""],
            ["student", "student", "sum", "late", "", "", "100", "100", "2", ""]])
        self.assertTrue(self.student.state(self.student.submit())["late"])
        self.instructor.post("/course/times", problem="sum", deadline=PAST, refuses_late="on")
        self.assertEqual(self.student.send().status, 403)
        backwards = self.instructor.post("/course/times", problem="sum", opens="2002-01-01T00:00", deadline=PAST)
        self.assertEqual(backwards.status, 400)

    def test_a_problem_that_was_planned_is_never_open_early(self):
        self.instructor.post("/course/times", problem="Exam", opens="2999-01-01T00:00")
        self.site.write("problems/exam.yaml", SUM)
        self.assertEqual([one.send(problem="exam").status for one in [self.student, self.instructor]], [404, 201])
        self.instructor.post("/course/times", problem="exam", opens=PAST)
        self.assertEqual(self.judged(problem="exam"), "AC")

    def test_an_edit_counts_at_once_and_a_rejudge_applies_it(self):
        self.site.write("problems/files.yaml", "title: Files\ntests:\n  - {name: all, files: ../tests/*.in}\n")
        self.assertEqual(self.student.send(problem="files").status, 409)
        self.site.write("tests/1.in", "1 2\n")
        self.site.write("tests/1.ans", "4\n")
        eventually(lambda: self.student.get("/problems/files").status == 200)
        self.assertEqual(self.judged(problem="files"), "WA")
        self.site.write("tests/1.ans", "3\n")
        self.assertEqual(self.judged(problem="files"), "AC")
        self.assertEqual(self.student.result("1")["verdict"], "WA")
        self.instructor.post("/course/rejudge", problem="files")
        self.assertEqual(self.student.result("1")["verdict"], "AC")
        self.site.write("tests/2.in", "1 2\n")
        self.site.write("tests/2.ans", "5\n")
        self.assertEqual(self.judged(problem="files"), "WA")

    def test_a_broken_problem_is_reported_and_its_work_waits(self):
        self.site.write("problems/other.yaml", SUM)
        self.assertEqual(self.judged(), "AC")
        self.site.write("problems/sum.yaml", SUM.replace("tags:", "tagz:"))
        eventually(lambda: re.search(r"sum\.yaml:4.*tagz", self.instructor.get("/course").text))
        self.instructor.post("/submissions/1/rejudge")
        refusal = self.student.send()
        self.assertEqual((refusal.status, json.loads(refusal.text)["error"]),
                         (409, "This problem is being repaired. Try again later."))
        self.assertEqual(self.judged(problem="other"), "AC")
        self.assertEqual(self.student.state("1")["status"], "queued")
        self.site.write("problems/sum.yaml", SUM.replace(HIDDEN_ANSWER, "1"))
        self.assertEqual(self.student.result("1")["verdict"], "WA")

    def test_a_judge_error_is_an_empty_cell(self):
        self.site.write("problems/sum.yaml", "title: Sum\ntests:\n  - {name: all, cases: [{input: 1 2}]}\n")
        self.site.write("reference/sum.cpp", "SECRET-REFERENCE")
        self.assertEqual(self.judged(), "JE")
        self.assertNotIn("SECRET", self.student.get("/submissions/1").text)
        self.assertIn("1 judge error", self.instructor.get("/course").text)
        self.assertEqual(rows_of(self.instructor.get("/grades/results.csv").bytes)[1][3:6], ["unjudged", "", ""])

    def exported(self):
        """The student's status, score and doubts in the details, and all after their name in the gradebook."""
        row = rows_of(self.instructor.get("/grades/results.csv").bytes)[1]
        return [row[3], row[5], row[9]], rows_of(self.instructor.get("/grades/gradebook.csv?status=1").bytes)[1][2:]

    def test_a_renamed_reference_costs_nobody_a_score(self):
        self.site.write("problems/sum.yaml", SUM.replace(f', output: "{HIDDEN_ANSWER}"', "") + "reference: sum.py\n")
        self.site.write("reference/sum.py", RIGHT)
        self.assertEqual(self.judged(), "AC")
        (self.site.course / "reference/sum.py").rename(self.site.course / "reference/other.py")
        for path in ["/course", "/grades"]:
            self.assertIn("sum gives no scores", self.instructor.get(path).text)
        (self.site.folder / "sum.py").write_text(RIGHT)
        sent = self.site.judge("submit", "sum", "sum.py", JUDGE_SERVER=self.site.url,
                               JUDGE_TOKEN=self.student.account["token"])
        self.assertEqual((sent.returncode, sent.stdout.splitlines()[0]), (3, "sum: Judge error (JE), no score"))
        self.instructor.post("/course/rejudge", problem="sum")
        self.assertEqual([self.student.result(one)["score"] for one in "12"], [100, None])
        self.assertEqual(self.student.state("1")["rejudge_failed"], "incomplete")
        self.assertIn("the earlier result is kept", self.student.get("/submissions/1").text)
        doubts = "incomplete rejudge_failed outdated"
        self.assertEqual(self.exported(), (["provisional", "100", doubts],
                                           ["100", "100", "provisional", "sum: " + doubts]))
        self.assertRegex(self.instructor.get("/grades").text, r"(?s)1 incomplete result.*100<small>incomplete<")
        self.site.write("reference/sum.py", RIGHT)
        self.instructor.post("/course/rejudge", verdict="JE")
        self.assertEqual([self.student.result(one)["score"] for one in "12"], [100, 100])
        self.assertEqual(self.exported(), (["judged", "100", ""], ["100", "100", "judged", ""]))
        self.assertNotIn("provisional", self.instructor.get("/grades").text)

    def test_a_misnamed_problem_keeps_its_column_across_a_restart(self):
        self.judged()
        self.site.kill()
        (self.site.course / "problems/sum.yaml").rename(self.site.course / "problems/sum.yam")
        self.site.start()
        self.assertEqual(self.exported(), (["provisional", "100", "problem_missing"],
                                           ["100", "100", "provisional", "sum: problem_missing"]))
        for path in ["/course", "/grades"]:
            self.assertRegex(self.instructor.get(path).text, r"(?s)sum is missing.*sum\.yam may be a misnamed problem")
        self.site.write("problems/sum.yaml", SUM)
        self.assertEqual(self.exported()[0], ["judged", "100", ""])

    def test_a_large_export_arrives_whole(self):
        for number in range(40):
            self.site.write(f"problems/{'long' * 40}{number}.yaml", SUM)
        roster = "Username\n" + "".join(f"sample-{number}\n" for number in range(79))
        self.instructor.post("/people/roster", roster=roster)
        export = self.instructor.get("/grades/results.csv")
        self.assertEqual(export.getheader("Transfer-Encoding"), "chunked")
        rows = rows_of(export.bytes)[1:]
        self.assertEqual((len(rows), len({(row[0], row[2]) for row in rows})), (80 * 41, 80 * 41))

    def test_a_wide_gradebook_has_fewer_students_on_a_page(self):
        for number in range(98):
            self.site.write(f"problems/sum{number}.yaml", SUM)
        self.instructor.post("/people/roster", roster="Username\n" + "".join(f"sample-{n}\n" for n in range(59)))
        pages = [self.instructor.get(f"/grades?page={page}").text for page in (1, 2)]
        self.assertEqual([page.count('scope="row"') for page in pages], [50, 10])

    def test_the_list_is_searched_and_shows_progress(self):
        self.site.write("problems/other.yaml", SUM.replace("Sum of two", "Één erbij").replace("math", "text"))
        self.judged(problem="other")
        for query, found in [("", ["other", "sum"]), ("q=%C3%A9%C3%89N", ["other"]), ("tag=math", ["sum"]),
                             ("tag=math&q=erbij", [])]:
            page = self.student.get("/?" + query).text
            self.assertEqual(re.findall(r'class="name" href="/problems/(\w+)', page), found)
            self.assertIn("solved 1 of 2", page)

    def test_the_editor_works_without_scripts(self):
        response = self.student.post("/problems/sum/submit", language="python", code="print(3)")
        self.assertEqual(response.getheader("Location"), "/submissions/1")
        self.assertEqual(self.student.result("1")["verdict"], "WA")
