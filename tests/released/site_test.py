"""A database that the released program wrote, served by today's: its content, and the routes with their access."""

import contextlib
import html
import json
import re
import shutil
import sqlite3

from records import DATA, RecordTest, from_csv, from_xml, masked, read
from support import RIGHT, Site, Visitor

# Submission 1 is the student's and 3 is another's. Posts are empty, apart from their CSRF token.
ROUTES = """GET /, GET /healthz, GET /feed.rss, GET /static/site.css, GET /problems/sum, GET /problems/exam,
GET /problems/sum/files/sum.svg, GET /problems/sum/submit, GET /problems/sum/submit?from=3, POST /problems/sum/submit,
GET /problems/sum/submissions, GET /problems/sum/best, GET /submissions, GET /submissions/1, GET /submissions/3,
GET /submissions/1/files/1, GET /submissions/3/files/1, GET /api/v1/problems, POST /api/v1/submissions,
GET /api/v1/submissions, GET /api/v1/submissions/1, GET /api/v1/submissions/1?view=instructor,
GET /api/v1/submissions/3, GET /grades, GET /grades/results.csv, GET /grades/gradebook.csv, GET /course,
POST /course/times, POST /course/rejudge, POST /submissions/1/rejudge, GET /workers, GET /metrics, GET /people,
POST /people/roster, POST /people/add, POST /people/reset, GET /sign-in, POST /sign-in, GET /account,
POST /account/password, POST /account/token, POST /sign-out"""
JUDGED = range(1, 8)
# When the server was killed, the first of these was running and the last was to be judged again.
WAITING = [9, 10, 8]


class ReleasedDatabase(RecordTest):
    def prepare(self, database):
        """Changes the database before today's program first opens it."""

    def setUp(self):
        self.accounts = read("site/accounts")
        self.site = Site("--machine", "Sample machine")
        self.addCleanup(self.site.close)
        shutil.rmtree(self.site.course)
        shutil.copytree(DATA / "course", self.site.course)
        self.site.write("problems/exam.yaml", "title: Exam\nexamples: [{output: 1}]\n")
        self.site.data.mkdir(mode=0o700)
        shutil.copy(DATA / "site/judge.db", self.site.data)
        with contextlib.closing(sqlite3.connect(self.site.data / "judge.db")) as database, database:
            # A session lasts 30 days, and the file is older than that.
            database.execute("UPDATE sessions SET expires = expires * 10")
            self.prepare(database)
        self.site.start()
        self.teacher = Visitor(self.site, self.accounts["teacher"])

    def signed_in(self, name):
        visitor = Visitor(self.site)
        self.assertEqual(visitor.sign_in(name, self.accounts[name]["password"]).status, 303)
        return visitor

    def json_at(self, path):
        return json.loads(self.teacher.get(path).text)


class IncompleteResults(ReleasedDatabase):
    def prepare(self, database):
        """As the released program stored submission 1 without a reference, and 7 before `half` got more points."""
        database.executescript("""
            DELETE FROM jobs WHERE submission = 9;
            DELETE FROM files WHERE submission = 9;
            DELETE FROM submissions WHERE id = 9;
            UPDATE standings SET attempts = 1 WHERE problem = 'sum' AND user = 3;
            UPDATE results SET json = json_set(json, '$.complete', json('false'), '$.score', 0) WHERE submission = 1;
            UPDATE submissions SET score = 0 WHERE id = 1;
            UPDATE submissions SET max_score = 50 WHERE id = 7;""")

    def grades(self):
        return {(row["student_id"], row["problem"]): (row["status"], row["score"], row["doubts"])
                for row in from_csv(self.teacher.get("/grades/results.csv").bytes.decode())["rows"]}

    def test_they_are_no_grades_and_a_rejudge_mends_them(self):
        result = self.teacher.result(1)
        self.assertEqual((result["verdict"], result["score"], result["complete"]), ("JE", None, False))
        self.assertEqual(self.grades()["sample-01", "sum"], ("unjudged", "", "incomplete"))
        self.assertEqual(self.grades()["sample-02", "half"], ("provisional", "", "outdated"))
        self.assertNotIn('"/submissions/1"', self.teacher.get("/problems/sum/best").text)
        self.assertIn("did not yet record which version", self.teacher.get("/grades").text)
        self.teacher.post("/course/rejudge", verdict="JE")
        self.assertEqual(self.teacher.result(1)["score"], 100)
        self.assertEqual(self.grades()["sample-01", "sum"], ("judged", "100", ""))


class ReleasedSite(ReleasedDatabase):
    def test_passwords_tokens_and_sessions_still_sign_in(self):
        self.assertNotIn("password", self.site.greeting)
        for name, account in self.accounts.items():
            returning = Visitor(self.site)
            returning.headers["Cookie"] = account["cookie"]
            for visitor in (self.signed_in(name), Visitor(self.site, account), returning):
                self.assertIn(name, visitor.get("/account").text)
                self.assertEqual(visitor.get("/grades").status, 200 if account["role"] == "instructor" else 403)
        self.assertEqual(Visitor(self.site).sign_in("teacher", self.accounts["sample-01"]["password"]).status, 403)

    def test_it_stays_named_and_tells_its_instructor_until_course_yaml_chooses(self):
        def is_named_and_told():
            return ["Student 02" in self.signed_in("sample-01").get("/problems/sum/submissions").text,
                    "classmates: anonymous" in self.teacher.get("/").text]

        self.assertEqual(is_named_and_told(), [True, True])
        self.site.write("course.yaml", "classmates: anonymous\n")
        self.teacher.get("/course")
        self.assertEqual(is_named_and_told(), [False, False])

    def test_stored_results_are_whole(self):
        paths = [f"/api/v1/submissions/{number}{view}" for number in JUDGED for view in ("", "?view=instructor")]
        sources = [f"/submissions/{number}/files/1" for number in JUDGED]
        self.holds("stored-results", {path: self.json_at(path) for path in paths}
                   | {path: self.teacher.get(path).text for path in sources})

    def test_pages_show_stored_results_and_keep_hidden_tests_hidden(self):
        def text(visitor, number):
            return html.unescape(re.sub("<[^>]*>", "", visitor.get(f"/submissions/{number}").text))
        student = self.signed_in("sample-02")
        for number, words in [(3, "8800003"), (4, "SyntaxError"), (5, "An index is past the end"), (6, "IndexError")]:
            self.assertIn(words, text(self.teacher, number))
            self.assertEqual(words in text(student, number), number != 3)
            self.assertNotIn("7700001", text(student, number))

    def test_waiting_submissions_are_judged_and_times_still_count(self):
        results = {str(number): masked(self.teacher.result(number)) for number in WAITING}
        self.holds("grades", results | {path: self.json_at(path) for path in [
            "/api/v1/problems", "/api/v1/submissions", "/api/v1/submissions?problem=sum&verdict=WA&user=sample-02",
            "/api/v1/submissions?before=3"]} | {
            path: from_csv(self.teacher.get(path).bytes.decode())
            for path in ["/grades/results.csv", "/grades/gradebook.csv"]})
        student = Visitor(self.site, self.accounts["sample-01"])
        self.assertEqual([student.send(problem=name).status for name in ("exam", "half", "sum")], [404, 403, 201])

    def test_routes(self):
        def outline(response):
            return [response.status, (response.getheader("Location") or "").split("?")[0] or
                    response.getheader("Content-Type").split(";")[0]]
        visitors = {"stranger": Visitor(self.site), "student": self.signed_in("sample-01"),
                    "instructor": self.signed_in("teacher")}
        answers = {}
        for route in re.split(r",\s", ROUTES):
            method, path = route.split()
            answers[route] = {who: outline(visitor.get(path) if method == "GET" else visitor.post(path))
                              for who, visitor in visitors.items()}
        self.holds("routes", answers)

    def test_what_programs_send_and_read(self):
        account = self.accounts["sample-01"]
        student = Visitor(self.site, account)
        sent = student.post("/api/v1/submissions", problem="SUM", language="python",
                            files=[{"name": "sum.txt", "content_base64": "cHJpbnQoMyk="}])
        (self.site.folder / "sum.py").write_text(RIGHT)
        submit = self.site.judge("submit", "sum", "sum.py", "--format", "json", JUDGE_SERVER=self.site.url,
                                 JUDGE_TOKEN=account["token"])
        feed = from_xml(student.get("/feed.rss").bytes)["children"][0]["children"]
        self.holds("api", {
            "sent": [sent.status, sent.getheader("Location"), json.loads(sent.text)],
            "result": masked(student.result(json.loads(sent.text)["id"])),
            "error": masked(json.loads(student.get("/api/v1/submissions/999").text)),
            "judge submit": [submit.returncode, masked(json.loads(submit.stdout))],
            "feed": {part["tag"]: dict.fromkeys(child["tag"] for child in part["children"]) for part in feed},
            "metrics": dict.fromkeys(re.findall(r"^(\w\S*) ", self.teacher.get("/metrics").text, re.M))})
