"""The staff's page of similar work."""

import html
import json
import re

from made_up_programs import disguised, program
from support import AWKWARD, RIGHT, SiteTest, eventually


class Similarity(SiteTest):
    def test_each_students_best_submission_is_compared_with_the_others(self):
        site = self.new_site().start()
        teacher = site.person("teacher", "--role", "instructor")
        ann, bo, cy = (site.program(name) for name in ["ann", "bo", "cy"])
        original = f"# {AWKWARD}\n{program(1)}{RIGHT}"
        for who, code in [(ann, original), (ann, original), (ann, program(4)), (cy, program(2)), (teacher, original)]:
            who.result(who.submit(code))

        def flagged():
            eventually(lambda: teacher.get("/similarity/sum/report.json").status == 200)
            pairs = json.loads(teacher.get("/similarity/sum/report.json").text)["pairs"]
            return [(pair["first"], pair["second"]) for pair in pairs if pair["flagged"]]

        self.assertIn('href="/similarity/sum"', teacher.get("/similarity").text)
        self.assertIn("being compared", teacher.get("/similarity/sum").text)
        self.assertEqual(flagged(), [])
        bo.result(bo.submit(disguised(program(1)) + RIGHT))
        self.assertIn("There is newer work", teacher.get("/similarity/sum").text)
        self.assertEqual(flagged(), [("ann", "bo")])

        overview = teacher.get("/similarity/sum").text
        self.assertIn("3 submissions were compared. 1 pair is flagged", overview)
        link = html.unescape(re.search(r'href="([^"]*)">Side by side', overview)[1])
        page = teacher.get(link).text
        self.assertIn(html.escape(AWKWARD).replace("&#x27;", "&#39;"), page)
        self.assertIn('data-match="1"', page)
        self.assertNotIn("style=", overview + page)
        self.assertIn(".panes", teacher.get("/static/similarity.css").text)
        self.assertEqual([ann.get(link).status, teacher.get(link + "x").status, teacher.get("/similarity/x").status],
                         [403, 404, 404])

        site.judge("user", "delete", "bo", "--data", site.data)
        self.assertEqual([teacher.get(link).status, flagged()], [303, []])
