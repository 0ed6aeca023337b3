"""Grades that go back by Assignment and Grade Services."""

import re
import time

from counterpart import DROP, HANG
from stand_in_platform import COURSE, GRADE_SCOPE, GRADES, INSTRUCTOR, PlatformTest, member
from support import HIDDEN_ANSWER, SUM, eventually, from_now

PAGE = "/platforms/grades"
WRONG = "print(3)"


class Grades(PlatformTest):
    def setUp(self):
        super().setUp()
        self.platform.add_to_site()
        self.student = self.platform.launch("s")

    def hand_in(self, *arguments, student=None):
        student = student or self.student
        return student.result(student.submit(*arguments))

    def arrives(self, points, subject="s", column="week"):
        eventually(lambda: self.platform.score(subject, column) == points)

    def sent(self, subject="s"):
        return [score.get("scoreGiven") for score in self.platform.scores if score["userId"] == subject]

    def mark(self, assignment, item, points):
        response = self.owner.put("/api/v1/marks", user="s", assignment=assignment, item=item, points=points,
                                  comment="Sample")
        self.assertEqual(response.status, 200)

    def release(self, assignment, marks="released"):
        self.assertEqual(self.owner.post(f"/grades/assignments/{assignment}/release", marks=marks).status, 303)

    def test_each_kind_of_change_arrives(self):
        teacher = self.platform.launch("t", INSTRUCTOR)
        self.hand_in(student=teacher)
        self.hand_in(WRONG)
        self.arrives(0)
        self.hand_in()
        self.arrives(80)
        self.assertLessEqual({"scoreMaximum": 80, "gradingProgress": "FullyGraded",
                              "activityProgress": "Completed"}.items(), self.platform.scores[-1].items())
        late = f"{{sum: 80}}, due: {from_now(hours=-2)}, late: {{per_day: 25%}}"
        self.site.write("course.yaml", COURSE.replace("{sum: 80}", late))
        self.arrives(60)
        self.owner.put("/api/v1/extensions", user="s", assignment="week", due=from_now(days=1))
        self.arrives(80)
        self.site.write("problems/sum.yaml", SUM.replace(HIDDEN_ANSWER, "1"))
        self.shows("provisional (outdated). The platform has an earlier grade", PAGE)
        self.owner.post("/course/rejudge")
        self.arrives(0)
        self.assertEqual((self.sent(), self.sent("t")), ([0, 80, 60, 80, 0], []))
        self.shows("Every grade has arrived", PAGE)
        self.assertEqual([request.form["scope"] for request in self.platform.asked("/token")].count(
            GRADE_SCOPE + "score"), 1)

    def test_marks_go_only_once_they_are_released_and_are_taken_back_with_that(self):
        self.platform.launch("s", assignment="essay")
        self.mark("essay", "style", 7.5)
        self.hand_in()
        self.arrives(80)
        self.mark("week", "sum", 33)
        self.shows("The marks are not released", PAGE)
        self.release("essay")
        self.arrives(47.5, column="essay")
        self.assertEqual(self.sent(), [80, 47.5])
        self.release("week")
        self.arrives(33)
        self.release("essay", "hidden")
        self.arrives(None, column="essay")

    def test_an_incomplete_result_is_never_sent(self):
        self.site.write("problems/half.yaml", SUM + '      - {input: "5 6"}\n')
        self.site.write("course.yaml", COURSE + "  other: {problems: [half]}\n")
        eventually(lambda: self.student.get("/assignments/other").status == 200)
        self.platform.launch("s", assignment="other")
        self.assertFalse(self.student.result(self.student.submit(problem="half"))["complete"])
        self.hand_in()
        self.arrives(80)
        self.shows("provisional (incomplete)", PAGE)
        self.assertEqual(list(self.platform.cells), [("week", "s")])

    def test_grades_wait_through_an_outage_and_a_kill_and_only_the_latest_goes(self):
        self.platform.trouble = {"/scores": (503, {"error": "maintenance"})}
        self.hand_in(WRONG)
        self.shows("maintenance", PAGE)
        self.shows("Not yet on the platform", "/grades")
        self.platform.trouble = {"/scores": HANG}
        attempts = len(self.platform.asked("/scores"))
        eventually(lambda: len(self.platform.asked("/scores")) > attempts)
        self.hand_in()
        self.site.kill()
        self.platform.trouble = {}
        self.site.start()
        self.arrives(80)
        self.shows("Every grade has arrived", PAGE)
        # Nothing that has arrived is sent again, and a token that the platform forgot is replaced.
        self.site.kill()
        self.site.start()
        for subject in ["x", "y"]:
            self.platform.tokens.clear()
            self.hand_in(student=self.platform.launch(subject))
            self.arrives(80, subject)
        self.assertEqual(self.sent(), [80])

    def test_a_newer_score_on_the_platform_stays_until_the_instructor_says(self):
        self.platform.trouble = {"/token": (500,)}
        self.hand_in()
        self.shows("status 500", PAGE)
        self.platform.cells["week", "s"] = {"scoreGiven": 55, "scoreMaximum": 80}, int(time.time())
        self.platform.trouble = {}
        self.owner.post(PAGE, action="retry")
        self.shows("newer there", PAGE)
        self.assertEqual(self.platform.score("s"), 55)
        self.owner.post(PAGE, action="force", column="1", subject="s")
        self.arrives(80)

    def test_neither_a_lost_answer_nor_a_clock_that_is_ahead_is_taken_for_a_newer_score(self):
        # In Canvas's words.
        self.platform.too_old = 400, {"errors": {"message": "Provided timestamp before last updated timestamp"}}
        self.platform.clock_lead = 3
        self.platform.trouble = {"/scores": DROP}
        self.hand_in(WRONG)
        self.arrives(0)
        self.platform.trouble = {}
        self.shows("Every grade has arrived", PAGE)
        self.hand_in()
        self.arrives(80)
        self.assertEqual(self.sent(), [0, 80])

    def test_a_refusal_is_shown_and_holds_up_no_other_column(self):
        self.platform.trouble = {"/week/scores": (422, {"errors": {"message": "It is <b>unpublished"}})}
        self.site.write("course.yaml", COURSE + "  resit: {problems: {sum: 20}}\n  last: {problems: {sum: 5}}\n")
        self.platform.launch("s", assignment="resit")
        self.hand_in()
        self.arrives(20, column="resit")
        self.shows("It is <b>unpublished", PAGE)
        self.assertNotIn("<b>unpublished", self.owner.get(PAGE).text)
        # What needs the instructor comes before grades that are only unfinished.
        self.platform.trouble["/last/scores"] = (404,)
        for assignment in ["essay", "last"]:
            self.platform.launch("s", assignment=assignment)
        self.shows("status 404", PAGE)
        self.assertEqual(re.findall(r'class="pill \w+">([^<]*)', self.owner.get(PAGE).text),
                         ["refused", "refused", "not final"])
        self.hand_in(student=self.site.person("outsider"))
        self.shows("outsider", PAGE)
        self.platform.trouble = {}
        self.owner.post(PAGE, action="retry")
        self.arrives(80)

    def test_a_column_that_always_fails_holds_up_no_other(self):
        self.platform.trouble = {"/week/scores": (500,)}
        for number in range(12):
            self.hand_in(student=self.platform.launch(f"s{number}"))
        self.site.write("course.yaml", COURSE + "  resit: {problems: {sum: 20}}\n")
        self.platform.launch("s", assignment="resit")
        eventually(lambda: len(self.platform.scores) == 12)
        self.assertLess(len(self.platform.asked("/week/scores")), 12)
        self.shows("status 500", PAGE)

    def test_a_column_is_found_or_made_without_a_launch_that_names_it(self):
        self.site.write("course.yaml", COURSE + "  resit: {problems: {sum: 20}}\n  last: {problems: {sum: 5}}\n")
        eventually(lambda: self.student.get("/assignments/last").status == 200)
        self.hand_in()
        self.platform.columns = [{"id": f"{self.platform.url}/c1/columns/{name}?type=1", "resourceId": "Resit",
                                  "tag": tag} for name, tag in [("foreign", "quiz"), ("linked", "judge")]]
        without_column = {"scope": [GRADE_SCOPE + "score", GRADE_SCOPE + "lineitem"],
                          "lineitems": self.platform.url + "/c1/columns"}
        self.platform.members = [member("s")]
        for _ in range(2):
            self.platform.launch("s", assignment="last", changes={GRADES: without_column})
            self.arrives(5, column="made")
        self.arrives(20, column="linked")
        self.assertEqual([column.get("scoreMaximum") for column in self.platform.columns], [None, None, 5])
        self.assertIsNone(self.platform.score("s", "foreign"))
