"""References in any language."""

from built_course import CourseTest

KINDS = {"python": "io function session checker interactive files build rules", "c": "io build rules memory",
         "cpp": "build rules", "java": "build", "javascript": "build"}


class New(CourseTest):
    def test_kinds_verify_in_other_languages_without_a_warning(self):
        for language, kinds in KINDS.items():
            for kind in kinds.split():
                self.refuses(0, "Wrote", "new", f"{kind}-{language}", "--kind", kind, "--language", language)
        self.assertEqual(list(self.folder.glob("problems/*-python/*.cpp")), [])
        finished = self.judge("verify")
        self.assertEqual(finished.returncode, 0, finished.stdout)
        self.assertNotIn("warning", finished.stdout)

    def test_a_language_that_the_kind_lacks_writes_nothing(self):
        self.refuses(2, "one of cpp, java, javascript, python", "new", "p", "--kind", "function", "--language", "c")
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_a_reference_may_be_random_only_where_a_checker_decides(self):
        self.judge("new", "p", "--kind", "checker", "--language", "python")
        self.refuses(0, "p: ok", "verify")
        self.expect("AC", {"a.py": "print(int(input()) - 1, 1)\n"})
        self.problem("tests: [{cases: [{input: 1000000000}]}]\n")
        self.refuses(1, "not deterministic", "verify")
