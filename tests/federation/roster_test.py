"""The roster that comes by Names and Roles."""

from stand_in_platform import ASSISTANT, INSTRUCTOR, MEMBERSHIP, PlatformTest, member
from support import eventually


class Roster(PlatformTest):
    def setUp(self):
        super().setUp()
        self.platform.audience = "https://audience.example/token"
        self.platform.add_to_site("--audience", self.platform.audience)
        self.platform.members = [member("t", INSTRUCTOR), member("a", ASSISTANT), member("gone", status="Inactive"),
                                 member("parent", [MEMBERSHIP + "#Mentor"]), "nonsense",
                                 *[member(f"s{number}") for number in range(120)]]
        self.teacher = self.platform.launch("t", INSTRUCTOR)
        self.shows("120 students")

    def fetch(self):
        self.owner.post("/platforms/course", course="1", action="sync")

    def test_every_page_is_read_and_those_who_leave_lose_their_rights(self):
        self.assertEqual(set(self.owner.grades("week")), {f"s{number}" for number in range(120)})
        student, assistant = self.platform.launch("s119"), self.platform.launch("a", ASSISTANT)
        self.assertEqual([student.who(), assistant.who()], [("s119", "student"), ("a", "assistant")])
        # Such as an administrator, whom no roster lists.
        unlisted = self.platform.launch("u", INSTRUCTOR)
        self.platform.members = [member("t", INSTRUCTOR), member("s119"), member("new")]
        self.fetch()
        self.shows("2 students")
        self.assertEqual([student.who(), assistant.who(), unlisted.who()],
                         [("s119", "student"), None, ("u", "instructor")])
        self.assertLessEqual({"s0", "new"}, set(self.owner.grades("week")))

    def test_a_roster_that_is_not_whole_changes_nothing(self):
        student, elsewhere = self.platform.launch("s119"), self.new_platform()
        for next_page, trouble, why in [
                (elsewhere.url + "/c1/members", {}, "another server"),
                (self.platform.url + "/c1/members?from=50", {}, "does not come to an end"),
                ("/broken", {"/broken": (500,)}, "status 500"),
                (None, {"/members": (200, {"members": []})}, "lists nobody"),
                (None, {"/members": (200, {"context": {"id": "c2"}, "members": [member("x")]})}, "another course"),
                (None, {"/members": (200, "<html>")}, "not a list")]:
            self.platform.next_page, self.platform.trouble = next_page, trouble
            self.fetch()
            self.shows(why)
            self.assertIn("120 students", self.owner.get("/platforms").text)
        self.assertEqual((student.who(), elsewhere.requests), (("s119", "student"), []))
        self.platform.trouble = {}
        self.fetch()
        eventually(lambda: "failed" not in self.owner.get("/platforms").text)
