"""Registering with a platform, launches and deep linking."""

import json
import re
import urllib.parse

from cookie_visitor import CookieVisitor, field
from counterpart import ABSENT, FLOOD, rsa_key
from stand_in_platform import (ASSISTANT, CLAIM, COURSE, DEEP, GRADE_SCOPE, INSTRUCTOR, MEMBERSHIP, ROSTER_SCOPE,
                               SPEC, PlatformTest)
from support import AWKWARD, eventually

IN_FRAME = {"Sec-Fetch-Dest": "iframe"}


class Launches(PlatformTest):
    def setUp(self):
        super().setUp()
        self.assertIn("first course", self.platform.add_to_site().stdout)

    def link_last_course(self, **fields):
        course = re.findall(r'name="course" value="(\d+)"', self.owner.get("/platforms").text)[-1]
        response = self.owner.post("/platforms/course", course=course, **{"action": "save", **fields})
        self.assertEqual(response.status, 303)

    def test_a_launch_gives_the_role_and_lands_on_the_assignment(self):
        for subject, roles, role in [("t", INSTRUCTOR, "instructor"), ("a", ASSISTANT, "assistant"),
                                     ("s", ["Learner"], "student"), ("t", ["Learner"], "student")]:
            visitor = self.platform.launch(subject, roles)
            self.assertEqual((visitor.landing.location, visitor.who()), ("/assignments/week", (subject, role)))
        self.assertIn("First week", visitor.get("/assignments/week").text)
        self.assertIn("or it has not opened yet", visitor.get("/assignments/later").prose)
        self.assertEqual(visitor.request("POST", "/account/token", "").status, 403)
        self.assertEqual(self.platform.launch("s", changes={CLAIM + "custom": ABSENT}).landing.location, "/")
        self.assertEqual(self.platform.launch("s", assignment="/../x").landing.location, "/assignments/%2F..%2Fx")
        self.assertTrue(self.platform.launch("s", changes={"description": "long " * 20_000}).who())
        self.assert_refused(self.platform.launch("o", [MEMBERSHIP + "#Mentor"]), "Only the students")
        # A role that was given by hand stays for as long as the platform's does.
        self.site.judge("user", "edit", "s", "--role", "assistant", "--data", self.site.data)
        self.assertEqual(self.platform.launch("s").who(), ("s", "assistant"))
        self.site.judge("user", "disable", "s", "--data", self.site.data)
        self.assert_refused(self.platform.launch("s"), "disabled")

    def test_no_forged_token_signs_in_or_links_a_course(self):
        def changed(name, value):
            return lambda claims: self.platform.sign({**claims, CLAIM + name: value})

        for why, forge in self.platform.forgeries() + [
                ("deployment, 'd2', is not known", changed("deployment_id", "d2")),
                ("no deployment", changed("deployment_id", ABSENT)), ("LTI 1.3", changed("version", "1.1")),
                ("not understood", changed("message_type", "Other")), ("from a course", changed("context", 7)),
                ("from a link", changed("resource_link", ABSENT))]:
            with self.subTest(why):
                self.assert_refused(self.platform.launch("t", INSTRUCTOR, sign=forge), why)
        self.assertNotRegex(self.site.judge("lti", "list", "--data", self.site.data).stdout, "\n  linked")
        self.assertNotIn("Sample t", self.owner.get("/people").text)
        both = {"aud": ["other", self.platform.client_id], "azp": self.platform.client_id}
        self.assertTrue(self.platform.launch("t", changes=both).who())

    def test_one_platform_cannot_speak_for_another(self):
        other = self.new_platform()
        other.keys = {"first": rsa_key("second")}
        response = CookieVisitor(self.site).get("/lti/login?" + urllib.parse.urlencode(other.login_fields()))
        self.assertEqual((response.status, other.requests), (403, []))
        other.add_to_site()
        self.assertEqual(self.platform.launch("t", INSTRUCTOR).who(), ("t", "instructor"))
        self.assert_refused(other.launch("t", changes={"iss": self.platform.url}), "issuer")
        self.assertEqual(other.launch("t").who(), ("t-2", "student"))

    def test_a_launch_works_once_and_only_in_the_browser_that_began_it(self):
        visitor = CookieVisitor(self.site)

        def begun(**keywords):
            asked = self.platform.begin(visitor, **keywords)
            return asked["state"], self.platform.sign(self.platform.launch_claims(asked["nonce"], "s"))

        self.assert_refused(self.platform.finish(CookieVisitor(self.site), *begun()), "another browser")
        self.assert_refused(self.platform.finish(visitor, begun()[0], begun()[1]), "nonce")
        self.assert_refused(self.platform.finish(visitor, "0" * 64, begun()[1]), "expired")
        # A login in a frame needs no cookie, but then it can only choose an assignment.
        in_frame = begun(target="/lti/launch?choose=assignment", headers=IN_FRAME)
        self.assert_refused(self.platform.finish(CookieVisitor(self.site), *in_frame), "another browser")
        first, second = begun(), begun()
        self.assertEqual(self.platform.finish(visitor, *first).landing.status, 303)
        self.assertEqual(self.platform.finish(visitor, *second).landing.status, 303)
        visitor.post("/sign-out")
        self.assert_refused(self.platform.finish(visitor, *first), "used already")

    def test_keys_are_kept_and_followed_but_strangers_cannot_have_them_fetched_at_will(self):
        for trouble, why in [((503,), "status 503"), (FLOOD, "more than"), ((200, []), "no JSON with 'keys'")]:
            self.platform.trouble["/keys"] = trouble
            self.assert_refused(self.platform.launch("s"), why, 502)
        self.platform.trouble.clear()
        self.platform.requests.clear()
        self.assertTrue(self.platform.launch("s").who() and self.platform.launch("s").who())
        self.assertEqual(len(self.platform.asked("/keys")), 1)
        self.platform.keys = {"weak": rsa_key("weak", 1024)}
        self.assert_refused(self.platform.launch("s"), "signature")
        self.platform.keys = {"second": rsa_key("second")}
        self.assertTrue(self.platform.launch("s").who())
        for attempt in range(60):
            self.platform.launch("s", sign=lambda claims: self.platform.sign(claims, kid=str(attempt)))
        self.assertLess(len(self.platform.asked("/keys")), 45)
        self.assertTrue(self.platform.launch("s").who())

    def test_another_course_gives_no_rights_until_it_is_linked(self):
        self.assertEqual(self.platform.launch("s").who(), ("s", "student"))
        odd = {CLAIM + "context": {"id": "c2", "title": AWKWARD}}
        for subject in ["t", "s"]:
            self.assert_refused(self.platform.launch(subject, INSTRUCTOR, changes=odd), "not linked")
        self.assert_refused(self.platform.launch("t", INSTRUCTOR, deep=True, changes=odd), 'href="/platforms"')
        self.assertEqual(self.platform.launch("s").who(), ("s", "student"))
        page = self.owner.get("/platforms")
        self.assertTrue(AWKWARD in page.prose and AWKWARD not in page.text)
        self.link_last_course()
        teacher = self.platform.launch("t", INSTRUCTOR, context="c2")
        both = self.platform.launch("s", ASSISTANT, context="c2")
        self.assertEqual([teacher.who(), both.who()], [("t", "instructor"), ("s", "assistant")])
        self.link_last_course(action="unlink")
        self.assertEqual([teacher.who(), both.who()], [None, ("s", "student")])
        self.assert_refused(self.platform.launch("t", INSTRUCTOR, context="c2"), "not linked")

    def test_a_course_can_be_named_in_advance_and_a_platform_removed(self):
        self.platform.add_to_site("--context", "c2")
        self.assert_refused(self.platform.launch("t", INSTRUCTOR), "not linked")
        teacher = self.platform.launch("t", INSTRUCTOR, context="c2")
        listed = json.loads(self.site.judge("lti", "list", "--data", self.site.data, "--format", "json").stdout)
        self.assertEqual([(course["context"], course["linked"]) for course in listed["platforms"][0]["courses"]],
                         [("c2", True), ("c1", False)])
        self.assertEqual(teacher.who(), ("t", "instructor"))
        removal = ["lti", "remove", "--data", self.site.data, "--issuer", self.platform.url, "--client-id",
                   self.platform.client_id]
        self.assertEqual([self.site.judge(*removal).returncode for _ in range(2)], [0, 2])
        self.assertIsNone(teacher.who())
        for option in ["--issuer", "--auth-url", "--token-url", "--keys-url"]:
            done = self.platform.add_to_site(option, "http://lms.example.edu")
            self.assertEqual((done.returncode, "https://" in done.stderr), (2, True))

    def test_an_account_is_matched_only_where_the_instructor_trusts_the_platform(self):
        self.owner.post("/people/roster", roster="ID,Name,Email\ns1,Sample A,a@example.edu\ns2,Sample B,b@example.edu\n"
                                                 "s3,Sample C,c@example.edu\n")
        self.assertEqual(self.platform.launch("s1", changes={"email": "b@example.edu"}).who(), ("s1-2", "student"))
        self.link_last_course(vouches="on")
        self.assertEqual(self.platform.launch("s3").who(), ("s3", "student"))
        self.assertEqual(self.platform.launch("x", changes={"email": "B@example.edu"}).who(), ("s2", "student"))
        self.assertEqual(self.platform.launch("owner").who(), ("owner-2", "student"))
        self.owner.post("/people/identity", name="s1-2", issuer=self.platform.url, subject="s1", to="s1", action="move")
        self.assertEqual(self.platform.launch("s1").who(), ("s1", "student"))

    def test_nobody_can_make_an_account_that_waits_for_its_rightful_owner(self):
        self.assertEqual(self.platform.launch("a@example.edu").who()[0], "a@example.edu")
        other = self.new_platform()
        other.add_to_site()
        rightful = other.launch("1", changes={"email": "a@example.edu", "email_verified": True})
        self.assertEqual(rightful.who()[0], "1")

    def test_staff_choose_an_assignment_without_any_cookie(self):
        def choice(roles=INSTRUCTOR, **changes):
            asked = self.platform.begin(CookieVisitor(self.site), "/lti/launch?choose=assignment", IN_FRAME)
            claims = self.platform.launch_claims(asked["nonce"], "t", roles, deep=True, changes=changes)
            return self.platform.finish(CookieVisitor(self.site), asked["state"], self.platform.sign(claims))

        def choose(ticket, **fields):
            body = urllib.parse.urlencode({"ticket": ticket, **fields})
            return CookieVisitor(self.site).request("POST", "/lti/choice", body)

        def items(response):
            return self.platform.read_from_site(field("JWT", response.text), self.platform.url)[DEEP + "content_items"]

        self.assert_refused(choice(["Learner"]), "Only instructors")
        teacher = choice()
        self.assertIsNone(teacher.who())
        ticket = field("ticket", teacher.landing.text)
        response = choose(ticket, assignment="Essay")
        self.assertIn(f'action="{self.platform.url}/return?a=1&amp;b=2"', response.text)
        claims = self.platform.read_from_site(field("JWT", response.text), self.platform.url)
        self.assertEqual([claims[CLAIM + "message_type"], claims[CLAIM + "deployment_id"], claims[DEEP + "data"]],
                         ["LtiDeepLinkingResponse", "d1", "opaque"])
        [item] = items(response)
        self.assertEqual((item["type"], item["custom"], item["lineItem"]["scoreMaximum"]),
                         ("ltiResourceLink", {"assignment": "Essay"}, 50))
        self.assertEqual(choose(ticket, assignment="week").status, 403)
        self.assertEqual(len(items(choose(field("ticket", choice().landing.text), all="yes"))), 2)
        self.assertEqual(items(choose(field("ticket", choice().landing.text))), [])
        self.site.write("course.yaml", COURSE + "  half: {problems: {sum: 7.5}}\n  large: {problems: {sum: 101}}\n")
        eventually(lambda: self.owner.get("/assignments/large").status == 200)
        for product, maxima in [("canvas", [80, 50, 7.5, 101]), ("moodle", [80, 50, 100, 100])]:
            page = choice(**{CLAIM + "tool_platform": {"product_family_code": product}}).landing.text
            self.assertEqual(page.count("scaled to 100"), maxima.count(100))
            chosen = items(choose(field("ticket", page), all="yes"))
            self.assertEqual([item["lineItem"]["scoreMaximum"] for item in chosen], maxima)
        script = {DEEP + "deep_linking_settings": {"deep_link_return_url": "javascript:alert(1)"}}
        self.assert_refused(self.platform.launch("t", INSTRUCTOR, deep=True, changes=script), "return to")


class Registration(PlatformTest):
    def register(self, path, token="sample-token", visitor=None):
        query = urllib.parse.urlencode({"openid_configuration": self.platform.url + "/configuration",
                                        "registration_token": token})
        return (visitor or CookieVisitor(self.site)).get(f"{path}&{query}")

    def test_an_invitation_registers_one_platform(self):
        self.assertIn('href="/platforms"', self.owner.get("/").text)
        path = re.search(r"/lti/register\?invitation=\w+", self.owner.post("/platforms/invite").text)[0]
        self.assertEqual([self.register(wrong).status for wrong in [path + "0", "/lti/register?"]], [403, 403])
        self.assertEqual(self.platform.requests, [])
        self.assertEqual(self.register(path, "wrong").status, 502)
        self.platform.trouble["/configuration"] = 200, {**self.platform.answer_configuration(None)[1],
                                                        "issuer": "https://other.example"}
        self.assertIn("does not come from its issuer", self.register(path).prose)
        self.platform.trouble.clear()
        self.assertIn("org.imsglobal.lti.close", self.register(path).text)
        self.assertEqual(self.register(path).status, 403)
        told = self.platform.registered
        self.assertEqual([told["initiate_login_uri"], *told["redirect_uris"], told["jwks_uri"]],
                         [self.site.url + "/lti/" + name for name in ["login", "launch", "keys"]])
        self.assertLessEqual({ROSTER_SCOPE, GRADE_SCOPE + "score"}, set(told["scope"].split()))
        self.assertEqual(told[SPEC + "lti-tool-configuration"]["messages"][0]["type"], "LtiDeepLinkingRequest")
        self.assert_refused(self.platform.launch("t", INSTRUCTOR), "not linked to this site[.]")
        self.owner.post("/platforms/course", course="1", action="save")
        self.assertEqual(self.platform.launch("t", INSTRUCTOR).who(), ("t", "instructor"))

    def test_an_instructor_without_an_invitation_has_to_confirm(self):
        page = self.register("/lti/register?", visitor=self.owner).text
        self.assertEqual(self.platform.requests, [])
        self.owner.post("/lti/register", **{name: field(name, page)
                                            for name in ["openid_configuration", "registration_token"]})
        self.assertIn(self.platform.url, self.owner.get("/platforms").prose)
