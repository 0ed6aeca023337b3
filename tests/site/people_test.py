"""Accounts: rosters, passwords, and changing or deleting one."""

import re
from concurrent.futures import ThreadPoolExecutor

from support import SiteTest, Visitor


class People(SiteTest):
    def setUp(self):
        self.site = self.new_site().start()
        self.teacher = self.site.person("teacher", "--role", "instructor")

    def passwords_after(self, path, **fields):
        page = self.teacher.get(self.teacher.post(path, **fields).getheader("Location")).text
        return re.findall(r'"password">([^<]*)', page)

    def test_a_form_that_is_sent_twice_gives_the_same_passwords(self):
        roster = "Username,Name\ns01,Sample One\ns02,Sample Two\nS01,Sample Third\n"
        self.assertRegex(self.teacher.post("/people/roster/preview", roster=roster).text, "(?s)S01-2.*name was taken")
        self.assertNotIn("Sample One", self.teacher.get("/people").text)
        seen = []
        for path, fields, count in [("/people/roster", {"roster": roster}, 3), ("/people/reset", {"name": "s01"}, 1),
                                    ("/people/reset", {"whose": "ticked", "name.0": "s01", "name.7": "s02"}, 2),
                                    ("/people/reset", {"whose": "students"}, 3)]:
            with ThreadPoolExecutor(2) as pool:
                first, second = pool.map(lambda _: self.passwords_after(path, once="a", **fields), range(2))
            self.assertEqual((first, len(first)), (second, count))
            seen += first
        self.assertEqual(len(set(seen)), 9)
        self.assertEqual(Visitor(self.site).sign_in("s02", seen[-1]).status, 303)

    def test_an_account_is_renamed_disabled_promoted_and_deleted(self):
        def user(*arguments):
            return self.site.judge("user", *arguments, "--data", self.site.data).returncode

        student = self.site.program("student", "--full-name", "Zoë Sämple")
        student.result(student.submit())
        self.assertEqual(user("edit", "student", "--name", "s01"), 0)
        for path in ["/people?q=sample+zoe", "/grades?q=ZOE", "/submissions?user=S%C3%A4mple,+Zoe"]:
            self.assertIn("Zoë Sämple", self.teacher.get(path).text)
        self.assertEqual([user("disable", "s01"), student.get("/submissions/1").status], [0, 401])
        self.assertIn("s01,Zoë Sämple,100", self.teacher.get("/grades/gradebook.csv").text)
        self.assertEqual([user("enable", "s01"), student.get("/grades").status], [0, 403])
        self.teacher.post("/people/edit", name="s01", new_name="s01", role="assistant")
        self.assertEqual([student.get(path).status for path in ["/grades", "/people"]], [200, 403])
        self.assertEqual(self.teacher.post("/people/delete", name="s01", confirmation="s02").status, 400)
        self.assertEqual([user("delete", "s01"), user("delete", "s01")], [0, 2])
        self.assertEqual([student.get("/account").status, self.teacher.get("/submissions/1").status], [401, 404])

    def test_a_refused_form_comes_back_with_what_was_typed(self):
        for path, fields in [("/people/add", {"name": "TEACHER", "full_name": "Typed text"}),
                             ("/people/roster/preview", {"roster": "ID,Name\n1.2E+11,Typed text\n"}),
                             ("/people/edit", {"name": "teacher", "new_name": "", "full_name": "Typed text"}),
                             ("/course/times", {"problem": "Typed text", "opens": "soon"}),
                             ("/problems/sum/submit", {"language": "klingon", "code": "Typed text"})]:
            response = self.teacher.post(path, **fields)
            self.assertIn(response.status, [400, 409])
            self.assertRegex(response.text, r'(?s)role="alert".*<form.*Typed text("|\s*</textarea)')
