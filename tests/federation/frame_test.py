"""In Chromium, in a frame on another site, with third-party cookies blocked."""

from browser import start_browser
from site_in_browser import BrowserTest
from stand_in_platform import COURSE, Platform, member
from support import eventually

# Another site than 127.0.0.1, as a browser sees it.
OTHER_HOST = "127.0.0.2"


class Frames(BrowserTest):
    def setUp(self):
        self.browser = start_browser(OTHER_HOST, {"profile.cookie_controls_mode": 1})
        self.addCleanup(self.browser.quit)
        self.site = self.new_site()
        self.site.write("course.yaml", COURSE)
        self.platform = Platform(self.site.start(), OTHER_HOST)
        self.addCleanup(self.platform.close)
        self.platform.add_to_site()

    def open_frame(self, who):
        self.browser.get(f"{self.platform.url}/page?who={who}")
        self.browser.switch_to.frame(self.find("iframe"))

    def test_a_teacher_links_in_the_frame_and_a_student_works_in_a_window(self):
        self.platform.members = [member("student"), member("other")]
        self.open_frame("teacher")
        choice = self.find("[value=week]")
        self.assertEqual(self.browser.execute_script(
            "document.cookie = 'probe=1; SameSite=None; Secure'; return document.cookie"), "")
        choice.click()
        self.assertEqual([link["title"] for link in eventually(lambda: self.platform.links)], ["First week"])

        self.open_frame("student")
        self.find("a.button").click()
        self.browser.switch_to.window(eventually(lambda: self.browser.window_handles[1:])[0])
        eventually(lambda: self.browser.current_url == self.site.url + "/assignments/week")
        self.assertEqual(self.find(".who a").text, "Sample student")

        self.platform.trouble = {"/scores": (422, {"errors": {"message": "This assignment is still unpublished"}})}
        self.platform.launch("student", assignment="essay").submit()
        self.platform.launch("stranger", context="c2")
        self.browser.delete_all_cookies()
        self.browser.get_log("browser")
        self.sign_in("owner", "--role", "instructor")
        eventually(lambda: self.browser.get(self.site.url + "/platforms/grades") or "unpub" in self.find("main").text)
        self.inspect("platform-grades")
        self.browser.get(self.site.url + "/platforms")
        self.leave_by(self.find("[action$=invite] button").click)
        self.find("details summary").click()
        self.inspect("platforms")
        self.browser.get(self.site.url + "/people/edit?name=student")
        self.inspect("person-from-platform")
