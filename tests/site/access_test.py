"""Who gets in where."""

import html
import re
import xml.etree.ElementTree as xml

from support import AWKWARD, HIDDEN_ANSWER, HIDDEN_INPUT, LEAKY, RIGHT, ROOT, SUM, SiteTest, Visitor, eventually

SIGN_IN = 303
# What a stranger, a student, an assistant and an instructor get. Submission 1 is the student's, 2 is another's, and 3
# is the student's to `exam`, which was closed again afterwards. The assignment `final`, with the problem `planned`, has
# not opened, and the marks of `week` are not released. Posts are empty, apart from their CSRF token.
ROUTES = """
GET  /                                               200 200 200 200
GET  /healthz                                        200 200 200 200
GET  /feed.rss                                       200 200 200 200
GET  /static/site.css                                200 200 200 200
GET  /static/fonts/..%2Fsite.css                     404 404 404 404
GET  /problems/sum                                   200 200 200 200
GET  /problems/exam                                  404 404 200 200
GET  /problems/..%2Freference                        404 404 404 404
GET  /problems/exam/files/shown.svg                  404 404 200 200
GET  /problems/exam/files/other.svg                  404 404 404 404
GET  /problems/sum/files/sum.yaml                    404 404 404 404
GET  /problems/sum/submit                            303 200 200 200
GET  /problems/sum/submit?from=2                     303 404 200 200
GET  /problems/exam/submit                           303 404 200 200
POST /problems/sum/submit                            303 400 400 400
POST /problems/exam/submit                           303 404 400 400
GET  /problems/sum/submissions                       303 200 200 200
GET  /problems/exam/submissions                      303 404 200 200
GET  /problems/sum/best                              303 200 200 200
GET  /problems/exam/best                             303 404 200 200
GET  /submissions                                    303 200 200 200
GET  /submissions?user=secret-name                   303 200 200 200
GET  /submissions/1                                  303 200 200 200
GET  /submissions/1?view=instructor                  303 200 200 200
GET  /submissions/2                                  303 404 200 200
GET  /submissions/3                                  303 404 200 200
GET  /submissions/1/files/1                          303 200 200 200
GET  /submissions/2/files/1                          303 404 200 200
GET  /api/v1/problems                                401 200 200 200
POST /api/v1/submissions                             401 400 400 400
GET  /api/v1/submissions                             401 200 200 200
GET  /api/v1/submissions/1                           401 200 200 200
GET  /api/v1/submissions/1?view=instructor           401 403 200 200
GET  /api/v1/submissions/2                           401 404 200 200
GET  /api/v1/submissions/3                           401 404 200 200
POST /api/v1/runs                                    401 400 400 400
GET  /api/v1/runs/0                                  401 404 404 404
GET  /runs/0                                         303 404 404 404
POST /api/v1/uploads                                 401 400 400 400
GET  /grades                                         303 403 200 200
GET  /grades/results.csv                             303 403 200 200
GET  /grades/gradebook.csv                           303 403 200 200
GET  /similarity                                     303 403 200 200
GET  /similarity/planned/pair                        303 403 303 303
GET  /similarity/exam                                303 403 200 200
GET  /similarity/absent/report.json                  303 403 404 404
GET  /course                                         303 403 403 200
POST /course/times                                   303 403 403 400
POST /course/drop                                    303 403 403 400
POST /course/rejudge                                 303 403 403 303
POST /submissions/1/rejudge                          303 403 403 303
GET  /workers                                        303 403 403 200
GET  /metrics                                        303 403 403 200
GET  /people                                         303 403 403 200
POST /people/roster                                  303 403 403 400
POST /people/add                                     303 403 403 400
POST /people/reset                                   303 403 403 404
GET  /assignments/week                               303 200 200 200
GET  /assignments/week?user=secret-name              303 200 200 200
GET  /assignments/final                              303 404 200 200
GET  /problems/planned                               404 404 200 200
GET  /api/v1/assignments                             401 200 200 200
GET  /api/v1/assignments?user=secret-name            401 200 200 200
PUT  /api/v1/extensions                              401 403 403 400
PUT  /api/v1/marks                                   401 403 400 400
GET  /grades?by=problem                              303 403 200 200
GET  /grades/assignments.csv                         303 403 200 200
GET  /grades/history                                 303 403 200 200
GET  /grades/assignments/week                        303 403 200 200
GET  /grades/assignments/week/marking?user=secret-name     303 403 200 200
POST /grades/assignments/week/marking?user=secret-name     303 403 303 303
POST /grades/assignments/week/failures               303 403 400 400
POST /grades/assignments/week/release                303 403 403 400
GET  /grades/assignments/week/extensions             303 403 403 200
POST /grades/assignments/week/extensions             303 403 403 400
POST /grades/assignments/week/extensions/table       303 403 403 400
GET  /grades/assignments/week/export                 303 403 403 200
POST /grades/assignments/week/export                 303 403 403 400
POST /course/timetable                               303 403 403 303
POST /course/open                                    303 403 403 400
POST /people/roster/preview                          303 403 403 400
GET  /people/passwords/0                             303 403 403 404
GET  /people/edit?name=secret-name                   303 403 403 200
POST /people/edit                                    303 403 403 404
POST /people/delete                                  303 403 403 404
POST /people/identity                                303 403 403 404
GET  /platforms                                      303 403 403 200
POST /platforms/invite                               303 403 403 200
POST /platforms/add                                  303 403 403 400
POST /platforms/remove                               303 403 403 404
POST /platforms/course                               303 403 403 404
POST /platforms/admission                            303 403 403 400
GET  /platforms/grades                               303 403 403 200
POST /platforms/grades                               303 403 403 400
GET  /oidc/login                                     404 404 404 404
GET  /oidc/callback                                  404 404 404 404
GET  /lti/keys                                       200 200 200 200
GET  /lti/login                                      400 400 400 400
POST /lti/login                                      400 400 400 400
POST /lti/launch                                     403 403 403 403
GET  /lti/launch                                     403 403 403 403
POST /lti/choice                                     403 403 403 403
GET  /lti/register                                   403 403 403 400
GET  /lti/register?invitation=0                      403 403 403 403
POST /lti/register                                   303 403 403 400
GET  /sign-in                                        200 200 200 200
POST /sign-in                                        403 403 403 403
GET  /account                                        303 200 200 200
POST /account/password                               303 403 403 403
POST /account/token                                  303 200 200 200
POST /sign-out                                       303 303 303 303
"""
TABLE = [line.split() for line in ROUTES.strip().splitlines()]
# A platform's pages post to these, so a one-time secret stands in for the CSRF token, and no session counts.
POSTED_BY_PLATFORMS = ["/lti/login", "/lti/launch", "/lti/choice"]


def routes_in_sources():
    """The method and pattern of every route in any folder, and how often those files name an access level."""
    without_routes = {"judge/web/route.hpp", "judge/web/auth/access.hpp", "judge/web/render/page_renderer.cpp"}
    files = [file for file in (ROOT / "judge").rglob("*.[ch]pp") if str(file.relative_to(ROOT)) not in without_routes]
    sources = "".join(file.read_text() for file in files)
    return re.findall(r'"([A-Z]+)",\s+"(/[^"]*)",\s+Access::', sources), len(re.findall(r"\bAccess::", sources))


def is_row_of(route, row):
    method, pattern = route
    return row[0] == method and re.fullmatch(re.escape(pattern).replace(r"\*", "[^/]+"), row[1].split("?")[0])


class Access(SiteTest):
    def test_the_table_has_every_route(self):
        routes, access_levels = routes_in_sources()
        self.assertEqual(len(routes), access_levels, "a route is written in a way that this audit cannot read")
        self.assertEqual([route for route in routes if not any(is_row_of(route, row) for row in TABLE)], [])
        # The other way round, so that the audit fails if it stops finding routes.
        self.assertEqual([row for row in TABLE if not any(is_row_of(route, row) for route in routes)], [])

    def test_every_route_as_a_stranger_a_student_an_assistant_and_an_instructor(self):
        site = self.new_site()
        exam = SUM.replace("Sum of two", "SECRET-TITLE").replace("math", "SECRET-TAG")
        site.write("problems/exam/problem.yaml", exam.replace("Add", "See ![](shown.svg)"))
        site.write("problems/exam/shown.svg", "<svg/>")
        site.write("problems/exam/other.svg", "<svg/>")
        site.write("reference/sum.cpp", "// SECRET-REFERENCE\n#include <iostream>\n"
                   "int main() { long a, b; std::cin >> a >> b; std::cout << a + b; }")
        site.write("problems/planned.yaml", exam)
        site.write("course.yaml", "assignments:\n"
                   "  week: {problems: {sum: 80, exam: 10}, marks: {style: 10}, due: 2999-01-01 00:00}\n"
                   "  final: {title: SECRET-ASSIGNMENT, problems: [planned, sum], opens: 2999-01-01 00:00}\n")
        site.start()
        student, other = site.person("student"), site.person("SECRET-NAME", "--full-name", "SECRET-FULL-NAME")
        assistant = site.person("helper", "--role", "assistant")
        instructor = site.person("teacher", "--role", "instructor")
        self.assertEqual(student.result(student.submit(LEAKY))["verdict"], "WA")
        other.result(other.submit(RIGHT + "# SECRET-SOURCE"))
        student.result(student.submit(problem="exam"))
        instructor.post("/course/times", problem="EXAM", opens="2999-01-01T00:00")
        for item, points, comment in [("style", 7.77, "SECRET-MARK"), ("sum", 71.11, "SECRET-REASON")]:
            assistant.put("/api/v1/marks", user="student", assignment="week", item=item, points=points, comment=comment)
        assistant.post("/grades/assignments/week/marking?user=student", place="1:1", line="1", text="SECRET-COMMENT")
        instructor.put("/api/v1/extensions", user="secret-name", assignment="week", due="2999-02-02T00:00Z",
                       reason="SECRET-ILLNESS")
        secrets = ["SECRET-TITLE", "SECRET-TAG", "SECRET-SOURCE", HIDDEN_INPUT, HIDDEN_ANSWER, "SECRET-ASSIGNMENT",
                   "SECRET-NAME", "SECRET-FULL-NAME", "SECRET-MARK", "SECRET-REASON", "SECRET-COMMENT",
                   "SECRET-ILLNESS", "2999-02-02", "7.77", "71.11", "88.88"]
        seen_by_instructor = ""
        for column, visitor in enumerate([Visitor(site), student, assistant, instructor]):
            for method, path, *statuses in TABLE:
                with self.subTest(method=method, path=path, column=column):
                    response = getattr(visitor, method.lower())(path)
                    self.assertEqual(response.status, int(statuses[column]))
                    self.assertIn("default-src 'none'", response.getheader("Content-Security-Policy"))
                    if not path.startswith("/lti/"):
                        self.assertIn("frame-ancestors 'none'", response.getheader("Content-Security-Policy"))
                    self.assertNotIn("SECRET-REFERENCE", response.text)
                    if column == 0 and response.status == SIGN_IN:
                        self.assertRegex(response.getheader("Location"), "^/sign-in")
                    if visitor is instructor and path != "/feed.rss":
                        seen_by_instructor += response.text
                        continue
                    if visitor is assistant and path != "/feed.rss":
                        self.assertNotIn("SECRET-ILLNESS", response.text)
                        continue
                    # A figure of time or memory may look like a mark.
                    text = re.sub(r'_ms":[\d.]+', "", response.text)
                    for secret in secrets + ([] if "/exam" in path else ["/exam", '"exam"']):
                        self.assertNotIn(secret, text)
        for secret in secrets:
            self.assertIn(secret, seen_by_instructor)
        self.assertEqual(student.get("/account").status, SIGN_IN)

    def test_no_post_works_without_the_token_of_its_own_session(self):
        site = self.new_site().start()
        instructor = site.person("teacher", "--role", "instructor")
        for method, path in [(method, path) for method, path, *_ in TABLE if method != "GET"]:
            if path in POSTED_BY_PLATFORMS:
                continue
            for body, headers in [("", {}), ("csrf=" + Visitor(site).csrf(), {}),
                                  ("csrf=" + instructor.csrf(), {"Sec-Fetch-Site": "cross-site"})]:
                response = instructor.request(method, path, body, headers)
                self.assertEqual((path, response.status), (path, 403))
                self.assertIn("came from another site", response.text)

    def test_a_private_site_shows_strangers_no_statement(self):
        site = self.new_site("--private").start()
        self.assertEqual([Visitor(site).get(path).status for path in ["/", "/problems/sum"]], [SIGN_IN, SIGN_IN])
        self.assertEqual(xml.fromstring(Visitor(site).get("/feed.rss").bytes).findtext(".//item/description"), "")
        self.assertEqual(site.person("student").get("/problems/sum").status, 200)

    def test_the_first_start_tells_how_to_sign_in_and_no_later_one_does(self):
        site = self.new_site("--public-url", "https://judge.example.edu").start()
        name, password = re.search(r"user name: (\S+)\s+password: +(\S+)", site.greeting).groups()
        visitor = Visitor(site)
        response = visitor.sign_in(name, password, next="//example.org/")
        self.assertEqual(response.getheader("Location"), "/")
        self.assertRegex(response.getheader("Set-Cookie"),
                         r"^__Host-judge=\w{64}; Path=/;.* HttpOnly; SameSite=Lax; Secure$")
        site.kill()
        self.assertNotIn("password", site.start().greeting)
        self.assertEqual(visitor.get("/grades").status, 200)

    def test_guessing_is_limited_without_locking_the_owner_out(self):
        site = self.new_site("--public-url", "https://judge.example.edu").start()
        password = site.add_user("student")["password"]
        guesser, owner = Visitor(site), Visitor(site)
        statuses = []
        for attempt in range(11):
            guesser.headers["X-Forwarded-For"] = f"203.0.113.{attempt}, 192.0.2.1"
            statuses.append(guesser.sign_in("Student", "wrong").status)
        self.assertEqual(statuses, [403] * 10 + [429])
        self.assertEqual(guesser.sign_in("student", password).status, 429)
        owner.headers["X-Forwarded-For"] = "192.0.2.2"
        self.assertEqual(owner.sign_in("student", password).status, 303)
        fresh = re.search(r"password: +(\S+)", site.judge("user", "reset", "student", "--data", site.data).stdout)[1]
        self.assertEqual(guesser.sign_in("student", fresh).status, 303)

    def test_secrets_are_stored_only_as_hashes(self):
        site = self.new_site().start()
        student, elsewhere = site.person("student"), Visitor(site)
        elsewhere.sign_in("student", student.account["password"])
        for new, status in [("short", 400), ("a chosen password", 303)]:
            response = student.post("/account/password", current=student.account["password"], new=new)
            self.assertEqual(response.status, status)
        token = re.search(r"judge_\w{64}", student.post("/account/token").text)[0]
        self.assertEqual(elsewhere.get("/account").status, SIGN_IN)
        self.assertEqual(elsewhere.sign_in("student", "a chosen password").status, 303)
        self.assertEqual(Visitor(site, student.account).get("/api/v1/problems").status, 401)
        self.assertEqual(Visitor(site, {"token": token}).get("/api/v1/problems").status, 200)
        stored = b"".join(file.read_bytes() for file in site.data.iterdir())
        self.assertIn(b"$argon2id$v=19$m=65536", stored)
        for secret in ["a chosen password", student.account["password"], token, student.headers["Cookie"][-64:]]:
            self.assertNotIn(secret.encode(), stored)
        self.assertEqual([path for path in [site.data, *site.data.iterdir()] if path.stat().st_mode & 0o077], [])

    def test_a_submission_cannot_read_the_database(self):
        site = self.new_site().start()
        student = site.program("student")
        result = student.result(student.submit(f"print(open({str(site.data / 'judge.db')!r}, 'rb').read(15))"))
        self.assertEqual(result["verdict"], "RTE")
        self.assertRegex(result["details"], "FileNotFoundError|PermissionError")

    def test_text_stays_text(self):
        site = self.new_site("--title", AWKWARD).start()
        quoted = "'" + AWKWARD.replace("'", "''") + "'"
        site.write("problems/odd.yaml", f"author: {quoted}" + SUM.replace("Sum of two", quoted).replace("math", quoted))
        instructor = site.person("teacher", "--role", "instructor")
        student = site.person(AWKWARD, "--full-name", AWKWARD)
        student.result(student.submit(f"print(r'''{AWKWARD} ''')", "odd", "<b>.py"))
        student.result(student.submit(problem="odd"))
        eventually(lambda: "/problems/odd" in student.get("/").text)
        for path in ["/", "/?q=%3Cb%3E", "/problems/odd", "/problems/odd/best", "/problems/odd/submissions",
                     "/problems/odd/submit?from=1", "/problems/%3Cb%3E&amp;", "/submissions", "/submissions/1",
                     "/grades", "/people", "/course"]:
            page = instructor.get(path).text
            self.assertNotIn("<b>&amp;", page, path)
            self.assertNotIn("<b>.py", page, path)
            self.assertIn("<b>&amp;" if "%3Cb%3E&" in path else AWKWARD, html.unescape(page.split("<main")[1]), path)
        feed = xml.fromstring(Visitor(site).get("/feed.rss").bytes)
        self.assertEqual([item.findtext("title") for item in feed.iter("item")], [AWKWARD, "Sum of two"])
