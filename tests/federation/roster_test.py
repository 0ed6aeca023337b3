"""The roster that comes by Names and Roles."""

from stand_in_platform import ASSISTANT, INSTRUCTOR, LEARNER, MEMBERSHIP, PlatformTest, member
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
        self.platform.members = [member("t", INSTRUCTOR), member("s119"), member("new", name="R &amp; D")]
        self.fetch()
        self.shows("2 students")
        self.assertEqual([student.who(), assistant.who(), unlisted.who()],
                         [("s119", "student"), None, ("u", "instructor")])
        self.assertLessEqual({"s0", "new"}, set(self.owner.grades("week")))
        self.assertIn("R & D", self.owner.get("/people/edit?name=new").prose)
        self.assertEqual(self.platform.asked("/members")[0].query, {"limit": "200"})

    def test_moodles_non_editing_teacher_is_an_assistant(self):
        def fetch_with(*members):
            self.platform.members += [*members, member(f"new{len(self.platform.members)}")]
            self.fetch()
            eventually(lambda: self.platform.members[-1]["user_id"] in self.owner.grades("week"))

        listed, unlisted = self.platform.launch("s0", INSTRUCTOR), self.platform.launch("late", INSTRUCTOR)
        self.assertEqual(listed.who(), ("s0", "assistant"))
        fetch_with(member("late"))
        self.assertEqual([listed.who(), unlisted.who()], [("s0", "assistant"), ("late", "assistant")])
        self.assertEqual(self.platform.launch("late").who(), ("late", "student"))
        # Those whose role really changes are not held halfway.
        self.platform.members[0]["roles"], self.platform.members[5]["roles"] = LEARNER, INSTRUCTOR
        for _ in range(2):
            fetch_with()
            self.assertEqual([self.teacher.who(), listed.who()], [("t", "student"), ("s0", "instructor")])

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
