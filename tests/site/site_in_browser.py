"""Visits a site in Chromium, and checks how its pages look."""

import os
from pathlib import Path

from browser import set_width, start_browser, tap
from support import SiteTest, eventually

TAB, ENTER, CONTROL = "\ue004", "\ue007", "\ue009"
FOCUS = """const focused = document.activeElement;
return [focused.matches("a, button") && focused.innerText, focused.matches("#typed *")]"""


class BrowserTest(SiteTest):
    """A browser, and a site that the test starts. With SCREENSHOTS=FOLDER, `inspect` leaves pictures there."""

    def setUp(self):
        self.browser = start_browser()
        self.addCleanup(self.browser.quit)
        self.site = self.new_site()

    def find(self, selector):
        return self.browser.find_element("css selector", selector)

    def press(self, *keys):
        self.browser.switch_to.active_element.send_keys(*keys)

    def leave_by(self, action):
        self.browser.execute_script("window.left = false")
        action()
        eventually(lambda: self.browser.execute_script("return window.left ?? document.readyState == 'complete'"))

    def follow(self, text):
        """By keyboard alone."""
        for _ in range(80):
            label, in_editor = self.browser.execute_script(FOCUS)
            if label == text:
                return self.leave_by(lambda: self.press(ENTER))
            tap(self.browser, *(("Escape", 27) if in_editor else ("Tab", 9)))
        self.fail(f"the keyboard does not reach {text}")

    def editor(self, call, *arguments):
        return self.browser.execute_script("return document.querySelector('.CodeMirror').CodeMirror." + call,
                                           *arguments)

    def sign_in(self, name, *options):
        password = self.site.add_user(name, *options)["password"]
        self.browser.get(self.site.url + "/sign-in")
        self.inspect("sign-in")
        self.find("[name=name]").click()
        self.leave_by(lambda: self.press(name, TAB, password, ENTER))

    def inspect(self, name, allowed=None):
        """No error but a status that is `allowed`, nothing from another host, and nothing wider than the screen."""
        for width in [390, 1280]:
            set_width(self.browser, width)
            size = self.browser.execute_script(
                "return [document.documentElement.scrollWidth, document.body.scrollHeight]")
            self.assertLessEqual(size[0], width, name)
            if folder := os.environ.get("SCREENSHOTS"):
                set_width(self.browser, width, max(size[1], 500))
                self.browser.save_screenshot(str(Path(folder) / f"{name}-{width}.png"))
        loaded = self.browser.execute_script("return performance.getEntriesByType('resource').map((one) => one.name)")
        self.assertEqual([one for one in loaded if not one.startswith(self.site.url + "/")], [])
        errors = [line["message"] for line in self.browser.get_log("browser") if line["level"] == "SEVERE"]
        self.assertEqual([error for error in errors if f"status of {allowed}" not in error], [], name)
