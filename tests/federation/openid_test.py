"""Signing in with OpenID Connect, against a stand-in that also lies, fails and hangs."""

import os
import threading
from unittest import mock

from cookie_visitor import CookieVisitor
from counterpart import FLOOD, HANG, rsa_key
from stand_in_provider import SECRET, Provider
from support import AWKWARD, SiteTest, eventually

VERIFIED = {"email": "Ada@example.edu", "email_verified": True}


class OpenId(SiteTest):
    def start(self, *options):
        self.provider = Provider()
        self.addCleanup(self.provider.close)
        self.site = self.new_site("--oidc-issuer", self.provider.url, "--oidc-client", Provider.client_id, *options)
        with mock.patch.dict(os.environ, JUDGE_OIDC_SECRET=SECRET):
            self.site.start()
        self.teacher = self.site.person("teacher", "--role", "instructor")

    def sign_in(self, sub, login="/oidc/login", **claims):
        visitor = CookieVisitor(self.site)
        visitor.landing = visitor.get(self.provider.authorize(visitor.get(login).location, sub=sub, **claims))
        return visitor

    def assert_refused(self, visitor, why, status=403):
        self.assertRegex(visitor.landing.prose, why)
        self.assertEqual((visitor.landing.status, visitor.who()), (status, None))

    def test_the_roster_gets_in_by_a_verified_address_and_is_then_known_by_its_subject(self):
        self.start()
        self.teacher.post("/people/roster", roster="ID,Name,Email\ns001,Sample Ada,ada@example.edu\n")
        self.assertIn('href="/oidc/login?next=%2Fproblems%2Fsum"',
                      CookieVisitor(self.site).get("/sign-in?next=/problems/sum").text)
        self.assert_refused(self.sign_in("x", email="ada@example.edu"), "has not verified")
        self.assert_refused(self.sign_in("x", email="ada@example.edu", email_verified="false"), "has not verified")
        self.assert_refused(self.sign_in("s001", preferred_username="s001"), "roster")
        self.assert_refused(self.sign_in("x", email="teacher", email_verified=True), "roster")
        ada = self.sign_in("1", "/oidc/login?next=/problems/sum", **VERIFIED)
        self.assertEqual((ada.landing.location, ada.who()), ("/problems/sum", ("s001", "student")))
        again = self.sign_in("1", "/oidc/login?next=//example.org", email="new@example.edu")
        self.assertEqual((again.landing.location, again.who()), ("/", ("s001", "student")))
        # The university has given the address to somebody else.
        self.assert_refused(self.sign_in("2", **VERIFIED), "roster")
        self.teacher.post("/people/identity", name="s001", issuer=self.provider.url, subject="1", action="forget")
        self.assertIsNone(ada.who())
        self.assertEqual(self.sign_in("2", **VERIFIED).who(), ("s001", "student"))
        self.site.judge("user", "disable", "s001", "--data", self.site.data)
        self.assert_refused(self.sign_in("2"), "disabled")

    def test_anyone_gets_an_account_of_their_own_once_the_instructor_says_so(self):
        self.start()
        self.site.add_user("ada@example.edu", "--role", "assistant")
        self.assert_refused(self.sign_in("1"), "roster")
        self.teacher.post("/platforms/admission", who="anyone")
        self.assertEqual(self.sign_in("1", email="ada@example.edu").who(), ("ada@example.edu-2", "student"))
        odd = self.sign_in("2", preferred_username="Teacher", name=AWKWARD + "\n" + "x" * 500)
        self.assertEqual(odd.who(), ("Teacher-2", "student"))
        self.assertIn(AWKWARD, odd.get("/account").prose)
        self.assertNotIn("Change your password", odd.get("/account").text)
        self.assertEqual(CookieVisitor(self.site).sign_in("Teacher-2", "").status, 403)
        self.assertEqual(self.sign_in("3", **VERIFIED).who(), ("ada@example.edu", "assistant"))
        self.assertRegex(self.sign_in("4", preferred_username="\0").who()[0], r"^user-\w{8}$")

    def test_a_chosen_claim_names_the_account_and_may_come_from_the_user_information(self):
        self.start("--oidc-claim", "number", "--oidc-admit", "roster")
        self.provider.configuration["token_endpoint_auth_methods_supported"] = ["client_secret_post"]
        self.teacher.post("/platforms/admission", who="anyone")
        self.site.add_user("1001")
        self.site.add_user("ada@example.edu")
        self.provider.user_info = {"sub": "other", "number": 1001}
        self.assert_refused(self.sign_in("1"), "somebody else")
        self.provider.user_info = {"sub": "1", "email": "ada@example.edu", "number": 1002}
        self.assert_refused(self.sign_in("1", email="own@example.edu", email_verified=True), "knows you as '1002'")
        self.provider.user_info = {"sub": "1", "number": 1001}
        self.assertEqual(self.sign_in("1").who(), ("1001", "student"))

    def test_no_forged_token_signs_in_and_a_new_key_does(self):
        self.start("--oidc-admit", "anyone")
        for why, forge in self.provider.forgeries():
            with self.subTest(why):
                self.assert_refused(self.sign_in("1", sign=forge), why)
        self.assertEqual(self.provider.asked("/own"), [])
        self.provider.keys = {"second": rsa_key("second")}
        self.assertTrue(self.sign_in("1").who())
        self.assert_refused(self.sign_in("1", sign=lambda claims: self.provider.sign(claims, rsa_key("first"),
                                                                                     kid="first")), "signature")

    def test_an_answer_works_once_and_only_in_the_browser_that_asked(self):
        self.start("--oidc-admit", "anyone")
        asker, victim = CookieVisitor(self.site), CookieVisitor(self.site)

        def answer():
            return self.provider.authorize(asker.get("/oidc/login").location, sub="1")

        victim.get("/oidc/login")
        for visitor, path, why in [(victim, answer(), "another browser"),
                                   (asker, answer().replace("state=", "state=0"), "expired"),
                                   (asker, answer() + "&iss=https://other.example", "another issuer"),
                                   (asker, answer().replace("code=", "error=access_denied&x="), "access_denied")]:
            visitor.landing = visitor.get(path)
            self.assert_refused(visitor, why)
        self.assertEqual(self.provider.asked("/token"), [])
        # A code that was stolen from one sign-in does not fit the verifier of another.
        asker.landing = asker.get(answer().split("&")[0] + "&" + answer().split("&")[1])
        self.assert_refused(asker, "invalid_grant", 502)
        first, second = answer(), answer()
        self.assertEqual([asker.get(path).status for path in [first, second, first]], [303, 303, 403])

    def test_a_provider_in_trouble_is_named_and_holds_up_nobody_else(self):
        self.start("--oidc-admit", "anyone")
        for answer, why in [((500, "oops"), "status 500"), ((200, "<html>"), "no JSON"), (FLOOD, "more than 1 M"),
                            ((302, "", {"Location": self.provider.url + "/moved"}), "status 302")]:
            self.provider.trouble["/openid-configuration"] = answer
            response = CookieVisitor(self.site).get("/oidc/login")
            self.assertEqual((response.status, why in response.prose), (502, True), response.prose)
        self.assertEqual(self.provider.asked("/moved"), [])
        self.provider.trouble = {"/token": HANG}
        waiting = []
        threads = [threading.Thread(target=lambda: waiting.append(self.sign_in("1"))) for _ in range(5)]
        for thread in threads:
            thread.start()
        eventually(lambda: len(self.provider.asked("/token")) == len(threads))
        self.assertEqual(CookieVisitor(self.site).sign_in("teacher", self.teacher.account["password"]).status, 303)
        self.teacher.submit()
        self.assertEqual(waiting, [])
        for thread in threads:
            thread.join()
        self.assertEqual(len(waiting), len(threads))
        for visitor in waiting:
            self.assert_refused(visitor, "within 10 seconds", 502)

    def test_a_provider_must_be_who_it_was_said_to_be(self):
        for name, value, why in [("issuer", "https://other.example", "calls itself"),
                                 ("token_endpoint", "http://other.example/token", "token_endpoint is not")]:
            self.start()
            self.provider.configuration[name] = value
            self.assertIn(why, CookieVisitor(self.site).get("/oidc/login").prose)

    def test_options_that_cannot_work_are_refused(self):
        site = self.new_site()
        good = ["--oidc-issuer", "http://127.0.0.1:1", "--oidc-client", "c"]
        for options, secret, why in [(["--oidc-issuer", "http://id.example", "--oidc-client", "c"], "s", "https://"),
                                     (good, "", "JUDGE_OIDC_SECRET"), (good[:2], "s", "--oidc-client"),
                                     (good[2:], "s", "needs --oidc-issuer"),
                                     (good + ["--public-url", "http://judge.example"], "s", "--public-url"),
                                     (good + ["--oidc-claim", "email"], "s", "verified")]:
            done = site.judge("serve", "--data", site.data, "--course", site.course, "--port", "0", *options,
                              JUDGE_OIDC_SECRET=secret)
            self.assertEqual((done.returncode, why in done.stderr), (2, True), done.stderr)
