"""Typed code is never lost."""

from site_in_browser import ENTER, TAB
from support import RIGHT, eventually
from workspace import WorkspaceTest

IN_CPP = "long long twice(long long n) {\n    return 2 * n;\n}\n"


class Drafts(WorkspaceTest):
    def test_edit_and_resubmit_twice_keeps_the_draft(self):
        self.visit("/submissions/" + self.student.submit("print(1)\n"))
        edit = "[href*='submit?from=']"
        self.leave_by(self.find(edit).click)
        self.type_at_end("# an hour's work")
        self.browser.back()
        self.leave_by(self.find(edit).click)
        self.assertEqual(self.code(), "print(1)\n")
        self.editor("undo()")
        self.assertEqual(self.code(), "print(1)\n# an hour's work")
        self.editor("redo()")
        self.find("#draft-action").click()
        self.browser.refresh()
        self.assertEqual(self.code(), "print(1)\n# an hour's work")

    def test_the_language_and_its_draft_last_through_back_and_a_reload(self):
        self.visit("/problems/twice/submit")
        python = self.code()
        self.choose("cpp")
        self.type_at_end("// mine")
        typed = self.code()
        self.assertIn("long long twice", typed)
        # With this listener the browser loads the page anew on the way back.
        self.browser.execute_script("addEventListener('unload', () => {}); window.isOld = true")
        self.visit("/problems/twice/best")
        self.browser.back()
        self.assertIsNone(self.browser.execute_script("return window.isOld"))
        self.assertEqual((self.language(), self.code()), ("cpp", typed))
        self.type_at_end("!")
        self.browser.refresh()
        self.assertEqual((self.language(), self.code()), ("cpp", typed + "!"))
        self.choose("python")
        self.assertEqual(self.code(), python)
        self.choose("cpp")
        self.assertEqual(self.code(), typed + "!")

    def test_what_is_typed_after_an_upload_is_what_is_sent(self):
        self.visit("/problems/sum/submit")
        (self.site.folder / "old.py").write_text("print(0)\n")
        self.find("#files").send_keys(str(self.site.folder / "old.py"))
        self.find("#send").click()
        self.shows("#verdict", "Wrong answer")
        self.leave_by(self.find("#latest a").click)
        self.browser.back()
        self.assertEqual(self.code(), "print(0)\n")
        self.paste_over_all(RIGHT)
        self.find("#send").click()
        self.shows("#verdict", "Accepted")

    def test_two_tabs_keep_their_own_drafts(self):
        self.visit("/problems/sum")
        self.type_at_end("# both")
        first, second = self.new_tab("/problems/sum")
        self.type_at_end(", second")
        self.browser.switch_to.window(first)
        self.shows("#draft-notice", "Another tab has a newer draft")
        self.type_at_end(", first")
        for tab, code in [(first, "# both, first"), (second, "# both, second")]:
            self.browser.switch_to.window(tab)
            self.browser.refresh()
            self.assertEqual(self.code(), code)
        self.new_tab("/problems/sum")
        self.assertEqual(self.code(), "# both, first")
        self.find("#show-versions").click()
        self.assertEqual(self.text("#versions pre"), "# both, second")
        self.find("#versions li button").click()
        self.assertEqual(self.code(), "# both, second")

    def test_pasted_code_stays_when_the_language_is_corrected(self):
        self.visit("/problems/twice")
        self.choose("cpp")
        self.type_at_end("// earlier")
        self.choose("python")
        self.paste_over_all(IN_CPP)
        self.choose("cpp")
        self.assertEqual(self.code(), IN_CPP)
        self.browser.refresh()
        self.assertEqual((self.language(), self.code()), ("cpp", IN_CPP))
        self.find("#show-versions").click()
        self.assertIn("// earlier", self.text("#versions"))

    def test_starting_over_can_be_undone_after_a_reload(self):
        self.visit("/problems/twice")
        starter = self.code()
        self.type_at_end("# mine")
        self.find("#start-over").click()
        self.browser.refresh()
        self.assertEqual(self.code(), starter)
        self.find("#show-versions").click()
        self.find("#versions li button").click()
        self.assertEqual(self.code(), starter + "# mine")

    def test_a_double_click_is_one_press(self):
        self.visit("/problems/sum")
        self.paste_over_all(RIGHT)
        self.find("#start-over").click()
        self.click_again("#start-over")
        self.assertIn("Bring it back", self.text("#draft-notice"))
        self.find("#draft-action").click()
        self.assertEqual(self.code(), RIGHT)
        self.browser.execute_script("window.sent = 0; addEventListener('submit', () => ++window.sent)")
        self.find("#send").click()
        self.shows("#verdict", "Accepted")
        self.click_again("#send")
        self.assertEqual(self.browser.execute_script("return window.sent"), 1)

    def test_an_upload_over_another_languages_draft_can_be_undone(self):
        self.visit("/problems/twice")
        self.choose("cpp")
        self.type_at_end("// earlier")
        earlier = self.code()
        self.choose("python")
        (self.site.folder / "twice.cpp").write_text(IN_CPP)
        self.find("#files").send_keys(str(self.site.folder / "twice.cpp"))
        self.shows("#draft-notice", "Uploaded twice.cpp")
        self.assertIn("Bring it back", self.text("#draft-notice"))
        self.find("#draft-action").click()
        self.assertEqual((self.language(), self.code()), ("cpp", earlier))

    def test_a_draft_of_the_first_release_opens_and_is_nobody_elses(self):
        self.visit("/problems/sum")
        self.browser.execute_script(
            "localStorage.setItem(JSON.stringify(['draft', document.body.dataset.user, 'sum', 'python']), '# old')")
        self.browser.refresh()
        self.assertEqual(self.code(), "# old")
        self.become(self.site.person("next-at-this-desk"))
        self.find("#send").click()
        self.shows("#refusal", "Somebody else has signed in")
        self.browser.refresh()
        self.assertEqual(self.code(), "")

    def test_a_full_store_is_told(self):
        self.visit("/problems/sum")
        self.browser.execute_script("""for (let size = 1 << 22, n = 0; size > 0; n++) {
            try { localStorage.setItem("filler" + n, "x".repeat(size)); } catch { size >>= 1; } }""")
        self.type_at_end("# mine")
        self.shows("#draft-notice", "cannot keep your draft")
        self.browser.execute_script("localStorage.clear()")
        self.type_at_end("!")
        self.assertEqual((self.text("#saved"), self.find("#draft-notice").is_displayed()), ("Draft saved", False))

    def sign_in_in_another_tab(self, address):
        first, _ = self.new_tab(address.removeprefix(self.site.url))
        self.find("[name=name]").click()
        self.leave_by(lambda: self.press(self.name, TAB, self.student.account["password"], ENTER))
        self.browser.switch_to.window(first)

    def test_the_session_ends_while_typing(self):
        self.visit("/problems/sum")
        self.paste_over_all(RIGHT)
        self.student.post("/sign-out")
        self.find("#send").click()
        self.shows("#refusal", "You are signed out")
        stale = self.find("[name=csrf]").get_attribute("value")
        self.sign_in_in_another_tab(self.find("#refusal a").get_attribute("href"))
        eventually(lambda: self.find("[name=csrf]").get_attribute("value") != stale)
        # As in a tab that was asleep, and did not hear of it.
        self.browser.execute_script("document.querySelector('[name=csrf]').value = arguments[0]", stale)
        self.find("#send").click()
        self.shows("#verdict", "Accepted")

    def test_the_session_ends_while_waiting(self):
        problem = self.site.course / "problems/twice.yaml"
        text = problem.read_text()
        self.addCleanup(problem.write_text, text)
        number = self.student.submit("import time\ntime.sleep(1)\ndef twice(n): return 2 * n\n", "twice")
        # The submission waits for as long as its problem is broken.
        problem.write_text("titel: Broken\n")
        teacher = self.site.program("teacher", "--role", "instructor")
        eventually(lambda: teacher.get("/problems/twice").status != 200)
        teacher.request("POST", f"/submissions/{number}/rejudge")
        self.visit("/submissions/" + number)
        self.student.post("/sign-out")
        self.shows("#state", "You are signed out")
        self.sign_in_in_another_tab(self.find("#state a").get_attribute("href"))
        problem.write_text(text)
        eventually(lambda: not self.text("#state"))
        self.shows("#verdict", "Accepted")
