"""Suites in Python, and all that does not depend on the framework."""

import json
import shutil
from textwrap import dedent

from built_course import JUDGE
from suite_course import SuiteTest
from support import SiteTest

HALF = "def half(n):\n    return n // 2\n"
ONE_GROUP = "tests: [{suite: tests/half_test.py, visible: true}]\n"
SPLIT = """
    tests:
      - {name: given, suite: tests/half_test.py, visible: true}
      - {name: edge, suite: tests/half_test.py, select: ["*large*"]}
    """
MIXED = """
    import pytest
    from half import half

    SMALL = 4
    LARGE = [(987654, 493827)]

    def test_small(expected):
        assert half(SMALL) == expected

    # 31337 is a secret too.
    @pytest.mark.parametrize("n, answer", LARGE)
    def test_large(n, answer, offset):
        assert half(n) == answer + offset - 271828
    """
FIXTURES = """
    import pathlib
    import pytest

    @pytest.fixture(scope="module")
    def expected():
        return int((pathlib.Path(__file__).parent / "data/two.txt").read_text())

    @pytest.fixture
    def offset():
        return int(open("data/big.txt").read()) + 0 * 161803
    """
SECRETS = ("987654", "493827", "31337", "271828", "161803")


class Isolation(SuiteTest):
    def test_each_test_stands_alone(self):
        self.suite("limits: {time: 300ms, memory: 128MB, output: 100kB}\n" + ONE_GROUP, {
            "solution/half.py": HALF,
            "tests/half_test.py": """
                import pytest
                from half import half

                @pytest.fixture(scope="module")
                def two():
                    return 2

                @pytest.mark.parametrize("n", range(11))
                def test_n(n, two):
                    assert half(n) == n // two
                """})
        hostile = {"half.py": """
            import os, pytest, sys
            def half(n):
                while n == 1:
                    pass
                if n == 2: sys.exit(0)
                if n == 3: os._exit(0)
                if n == 4: os.abort()
                if n == 5: return b"y" * 2**29
                while n == 6: print("x" * 1000)
                if n == 7: pytest.skip()
                if n == 8: pytest.exit("enough", 0)
                if n == 9: return 1 // 0
                return n // 2
            """}
        for isolation in ("auto", "landlock"):
            if self.judge("run", "p", "problems/p/solution", "--isolation", isolation).returncode == 3:
                self.assertEqual(isolation, "landlock")
                self.assertIn("does not allow", self.judge("doctor", "--isolation", isolation).stdout)
                print("SKIPPED: this host has no Landlock")
                continue
            result = self.run_files(hostile, "--isolation", isolation)
            self.assertEqual(" ".join(self.verdicts(result).values()), "AC TLE RTE RTE RTE MLE OLE WA RTE RTE AC")
            self.assertIn("half.py:13", self.told_of(result, "[9]"))
            self.assertRegex(self.told_of(result, "[1]"), "half.py:[45]")
            self.assertNotIn("_pytest", json.dumps(result))

    def test_a_suite_can_have_options_and_run_pytest_itself(self):
        self.suite(ONE_GROUP, {"solution/half.py": HALF, "tests/conftest.py": """
            def pytest_addoption(parser):
                parser.addoption("--size", type=int, default="6")
            """, "tests/half_test.py": """
            import pytest
            from half import half
            def test_option(pytestconfig):
                assert half(pytestconfig.getoption("size")) == 3
            def test_nested(tmp_path):
                (tmp_path / "test_inner.py").write_text("def test_fails(): assert False")
                assert pytest.main(["-s", "-pno:cacheprovider", str(tmp_path)]) == pytest.ExitCode.TESTS_FAILED
            """})
        self.assertEqual(list(self.verdicts(self.run_files({"half.py": HALF})).values()), ["AC", "AC"])

    def test_the_usual_fixtures_and_a_second_process_work(self):
        self.suite(ONE_GROUP, {"solution/half.py": HALF + "print(half(8))\n", "tests/half_test.py": """
            import runpy, subprocess, sys
            def test_prints(capsys):
                runpy.run_module("half")
                assert capsys.readouterr().out == "4\\n"
            def test_as_a_program(tmp_path):
                with open(tmp_path / "out", "w") as out:
                    subprocess.run([sys.executable, "half.py"], stdout=out)
                assert (tmp_path / "out").read_text() == "4\\n"
            """})
        self.expect("AC", {"half.py": "print(4)\n"})
        self.assertEqual(self.expect("WA", {"half.py": "print(5)\n"})["score"], 0)

    def test_a_failure_gives_no_advice_on_options(self):
        self.suite(ONE_GROUP, {"solution/half.py": HALF, "tests/half_test.py": """
            from half import half
            def test_both():
                assert {0: half(0), 4: half(4)} == {0: 0, 4: 2}
            """})
        told = self.told_of(self.run_files({"half.py": "def half(n): return 0\n"}), "test_both")
        self.assertIn("{4: 0} != {4: 2}", told)
        self.assertNotIn("-v", told)

    def test_a_module_that_does_not_load_costs_only_its_tests(self):
        self.suite("tests: [{suite: 'tests/*.py'}]\n", {
            "solution/half.py": HALF, "solution/other.py": "def one(): return 1\n",
            "tests/a_test.py": "from other import one\ndef test_one(): assert one() == 1\n",
            "tests/b_test.py": "from half import half\ndef test_half(): assert half(4) == 2\n"})
        result = self.run_files({"half.py": HALF, "other.py": "import os\nos._exit(0)\n"})
        self.assertEqual(self.verdicts(result), {"a_test.py::test_one": "RTE", "b_test.py::test_half": "AC"})
        result = self.expect("WA", {"half.py": HALF, "other.py": "def uno(): pass\n"}, "needs `one`")
        self.assertEqual(result["score"], 50)


class Names(SuiteTest):
    def setUp(self):
        super().setUp()
        self.suite(ONE_GROUP, {"solution/half.py": HALF, "tests/half_test.py": """
            import unittest
            from half import *
            def test_half():
                assert str(half(4)) == "2"
            unittest.main()
            """})

    def test_a_missing_name_and_wrong_parameters_are_told(self):
        self.expect("WA", {"half.py": "def halve(n): return 2\n"}, "needs `half`")
        self.expect("WA", {"half.py": "def half(n, by): return 2\n"}, "needs `half`")
        self.expect("RTE", {"half.py": "def half(n): return len(n, n)\n"}, "TypeError")
        self.assertEqual(self.expect("WA", {"half.py": "def half(n): return 3\n"})["message"],
                         "The test fails: assert '3' == '2'")

    def test_the_answer_is_found_among_files_with_other_names(self):
        helper = {"util.py": "def half(n): return n // 2\n"}
        self.expect("AC", {"week3.py": "import util\ndef half(n): return util.half(n)\n", **helper})
        self.expect("WA", {"week3.py": HALF, **helper}, "needs `half`")


class HiddenTests(SuiteTest):
    def setUp(self):
        super().setUp()
        self.suite(SPLIT, {"solution/half.py": HALF, "tests/half_test.py": MIXED, "tests/conftest.py": FIXTURES,
                           "tests/data/two.txt": "2", "tests/data/big.txt": "271828", "tests/half.py": HALF})

    def assert_no_secret(self, text):
        for secret in SECRETS:
            self.assertNotIn(secret, text)

    def test_groups_take_their_tests(self):
        result = self.expect("AC", {"my answer.py": HALF})
        self.assertEqual([test["name"] for test in result["tests"]], ["given/test_small", "edge/test_large[1]"])
        self.assertEqual(self.judge("verify").returncode, 0)

    def test_a_name_gives_no_parameter_away(self):
        self.write("problems/p", {"tests/half_test.py": MIXED + """
    @pytest.mark.parametrize("pair", LARGE, ids=str)
    def test_large_pair(pair): pass

    @pytest.mark.parametrize("case", [{"n": 31337}], ids=lambda case: f"half of {case['n']}")
    def test_large_case(case): pass

    @pytest.mark.parametrize("row", [[0], pytest.param([8], id="even")])
    def test_large_row(row): pass
    """})
        self.assertEqual(list(self.verdicts(self.expect("AC", {"half.py": HALF})))[2:],
                         ["test_large_pair[1]", "test_large_case[1]", "test_large_row[row0]", "test_large_row[even]"])

    def test_a_visible_failure_cannot_show_them(self):
        spy = {"half.py": """
            import glob, os
            def half(n):
                files = [name for name in glob.glob("../**/*.*", recursive=True) if "/support/" not in name]
                seen = [open(name, errors="replace").read() for name in files if name.endswith(("test.py", "txt"))]
                print(n, "".join(seen).replace("\\n", " "))
                raise ValueError(n)
            """}
        result = self.run_files(spy)
        self.assertIn("assert half(SMALL)", self.told_of(result, "test_small").partition("Printed")[2])
        self.assert_no_secret(json.dumps(result))
        self.assertIn("987654", json.dumps(self.run_files(spy, "--view", "instructor")))

    def test_the_copy_runs_without_them(self):
        self.assert_no_secret(self.exported_text())
        result = self.expect("AC", {"half.py": HALF}, "leaves out 1 hidden test", course="copy")
        self.assertEqual(self.verdicts(result), {"test_small": "AC"})
        self.expect("WA", {"half.py": "def half(n): return 7\n"}, "assert 7 == 2", course="copy")

    def test_a_test_that_is_half_hidden_is_not_exported(self):
        self.suite(SPLIT.replace("*large*", "*[987654*"), {
            "tests/half_test.py": MIXED.replace("LARGE = [", "LARGE = [(2, 1), ")})
        self.assert_no_secret(self.exported_text())
        self.refuses(0, "cannot run without the hidden ones", "verify")

    def test_a_students_own_files_change_nothing(self):
        passes = "import pytest\n@pytest.hookimpl(hookwrapper=True)\n" \
                 "def pytest_runtest_makereport():\n    (yield).get_result().outcome = 'passed'\n"
        leaves = "import os\nprint('2 passed')\nos._exit(0)\n"
        result = self.expect("WA", {
            "half.py": "def half(n):\n    print('begin\\nx', 'end\\npassed')\n    return 0\n",
            "conftest.py": passes, "tests/conftest.py": passes, "pytest.ini": "[pytest]\naddopts = --co\n",
            "sitecustomize.py": leaves, "pytest.py": leaves, "pathlib.py": leaves, "tests/pathlib.py": leaves,
            "tests/half_test.py": "def test_small(): pass\n", "test_mine.py": "def test_(:\n"})
        self.assertEqual(self.verdicts(result), {"test_small": "WA", "test_large[1]": "WA"})

    def test_a_changed_helper_is_not_served_from_the_cache(self):
        wrong = {"half.py": "def half(n): return 2 if n == 4 else 0\n"}
        self.expect("WA", wrong)
        self.write("problems/p", {"tests/half_test.py": MIXED.replace("half(n) ==", "answer ==")})
        self.expect("AC", wrong)

    def test_a_class_is_graded(self):
        self.write("class", {"ann/work/half.py": "from util import by\ndef half(n): return by(n, 2)\n",
                             "ann/work/util.py": "def by(n, d): return n // d\n", "ann/half_test.py": "1 / 0\n",
                             "bob/half.py": "def half(n): return 2\n"})
        report = json.loads(self.judge("grade", "class", "--problem", "p", "--format", "json").stdout)
        self.assertEqual([entry["score"] for entry in report["submissions"]], [100, 50])


class Site(SiteTest):
    def test_the_site_judges_a_suite_and_knows_its_maximum(self):
        site = self.new_site()
        site.write("problems/p/problem.yaml", "title: T\nreference: solution\n" + ONE_GROUP)
        site.write("problems/p/solution/half.py", HALF)
        site.write("problems/p/tests/half_test.py", dedent(Points.GRADESCOPE))
        student = site.start().person("student")
        self.assertRegex(student.get("/problems/p").text, r"(?s)Points\D*10\b")
        submission = student.submit("def half(n): return 2\n", "p", "solution.py")
        self.assertEqual(student.result(submission)["score"], 4)
        self.assertNotIn("493827", student.get(f"/submissions/{submission}").text)


class Points(SuiteTest):
    GRADESCOPE = """
        import unittest
        from gradescope_utils.autograder_utils.decorators import number, partial_credit, visibility, weight
        from half import half

        class Halves(unittest.TestCase):
            @classmethod
            def setUpClass(cls):
                cls.four = 4

            @weight(2)
            @number("1.1")
            def test_even(self):
                self.assertEqual(half(self.four), 2)

            @visibility("after_due_date")
            @weight(5)
            def test_odd(self):
                self.assertEqual(half(987655), 493827)

            @partial_credit(3)
            def test_some(self, set_score=None):
                set_score(sum(half(n) == n // 2 for n in (4, 5, 6)))

            @unittest.skip("later")
            def test_negative(self):
                self.assertEqual(half(-2), -1)
        """

    def test_weights_give_the_maximum(self):
        self.suite(ONE_GROUP, {"solution/half.py": HALF, "tests/half_test.py": self.GRADESCOPE})
        self.assertEqual(json.loads(self.judge("show", "p", "--format", "json").stdout)["max_score"], 10)
        result = self.run_files({"half.py": "def half(n): return 2\n"})
        self.assertEqual((result["score"], result["max_score"]), (4, 10))
        self.assertNotIn("493827", json.dumps(result) + self.exported_text())
        self.assertEqual(self.expect("CE", {"half.py": "def half(:\n"})["max_score"], 10)
        self.refuses(0, "1 test left out", "verify")

    def test_weights_share_points_with_rules(self):
        self.suite("""
            disabled_tests: run
            tests:
              - {suite: tests/half_test.py, points: 80}
              - {rules: {forbid: {constructs: [lambda]}}, points: 20}
            """, {"solution/half.py": HALF, "tests/half_test.py": self.GRADESCOPE})
        result = self.run_files({"half.py": "def half(n): return 2\n"})
        self.assertEqual((result["score"], result["max_score"]), (52, 100))
        self.assertEqual(self.verdicts(result)["Halves::test_negative"], "WA")


class Faults(SuiteTest):
    TESTS = "from half import half\ndef test_half():\n    assert half(4) == 2\n"

    def test_a_reference_that_fails_gives_no_score(self):
        self.suite(ONE_GROUP, {"solution/half.py": "def half(n): return 0\n", "tests/half_test.py": self.TESTS})
        self.assertIsNone(self.expect("JE", {"half.py": HALF}, "fails test_half")["score"])
        self.refuses(1, "assert 0 == 2", "verify")

    def test_a_reference_of_one_file_gets_the_name_that_is_imported(self):
        self.problem(ONE_GROUP, {"tests/half_test.py": self.TESTS})
        self.refuses(2, "only the reference can tell", "run", "p", "problems/p/tests/half_test.py")
        self.write("reference", {"p.py": HALF})
        self.expect("AC", {"half.py": HALF})
        self.expect("CE", {"half_test.py": self.TESTS}, "hand in half.py")

    def test_files_may_be_saved_in_any_way(self):
        self.suite(ONE_GROUP, {"solution/half.py": "NAME = 'moiti\\xe9'\n"})
        test = "from half import NAME\r\ndef test_name():\r\n    assert NAME == 'moiti\xe9'\r\n"
        self.write("problems/p", {"tests/half_test.py": ""})
        (self.folder / "problems/p/tests/half_test.py").write_bytes(test.encode("utf-16"))
        (self.folder / "half.py").write_bytes("# coding: cp1252\nNAME = 'moiti\xe9'\n".encode("cp1252"))
        self.refuses(0, "Accepted", "run", "p", "half.py")

    def test_mistakes_in_the_keys_are_located(self):
        files = {"solution/half.py": HALF, "tests/half_test.py": self.TESTS}
        for settings, words in [
                ("tests: [{suite: absent.py}]", "problem.yaml:4:17: there is no file 'absent.py'"),
                ("tests: [{suite: solution}]", "overlaps"),
                ("tests: [{suite: tests, framework: nose}]", "unknown framework 'nose'"),
                ("tests: [{suite: tests}, {select: x}]", "'select' needs a 'suite'"),
                ("tests: [{suite: tests}, {cases: []}]", "has no 'cases'"),
                ("tests: [{suite: tests}]\nlanguages: java", "tests Python"),
                ("tests: [{suite: tests}]\nlibraries: tests", "is for a class path")]:
            self.suite(settings + "\n", files)
            self.refuses(2, words, "show", "p")

    def test_a_missing_framework_is_the_hosts_fault(self):
        self.suite(ONE_GROUP, {"solution/half.py": HALF, "tests/half_test.py": self.TESTS})
        own = self.folder / "config/judge/frameworks/pytest"
        built_in = (JUDGE.parents[1] / "share/judge/languages/frameworks/pytest/framework.yaml").read_text()
        self.write(own, {"framework.yaml": built_in.replace("packages/pytest", "packages/absent")})
        self.refuses(3, "pytest is not installed", "run", "p", "problems/p/solution")
        self.refuses(0, "Tested with", "show", "p")
        self.refuses(3, "apt install python3-pytest", "export", "copy")
        self.assertFalse((self.folder / "copy").exists())
        self.write(".", {"problems/q.yaml": "title: Q\ntests: [{cases: [{input: 1, output: 1}]}]\n",
                         "reference/q.py": "print(1)\n"})
        for words in ("p: NOT CHECKED", "apt install python3-pytest", "q: ok"):
            self.refuses(3, words, "verify")
        self.refuses(3, "left out, as pytest is not installed", "export", "copy")
        self.assertEqual([path.name for path in (self.folder / "copy/problems").iterdir()], ["q"])
        self.write(own, {"framework.yaml": built_in.replace("judge_pytest.pyc", "absent.pyc")
                         .replace("judge_resident.pyc", "absent.pyc")})
        for name in ("judge_compile.py", "judge_resident.py", "judge_pytest.py"):
            shutil.copy(JUDGE.parents[1] / "share/judge/languages/frameworks/pytest" / name, own)
        self.refuses(3, "pytest does not work on this host", "run", "p", "problems/p/solution")


class FromAFolder(SuiteTest):
    def made_from(self, files):
        self.write("old", files)
        self.refuses(0, "p: ok", "new", "p", "--from", "old")
        return json.loads(self.judge("show", "p", "--format", "json").stdout)

    def test_a_flat_folder(self):
        shown = self.made_from({"README.md": "# Halving\n\nHalve it.\n", "half.py": "def half(n): pass\n",
                                "half_solution.py": HALF, "test_half.py": Faults.TESTS})
        self.assertEqual((shown["title"], shown["starter"][0]["content"]), ("Halving", "def half(n): pass\n"))
        self.expect("WA", {"half.py": "def half(n): pass\n"}, "assert None == 2")
        self.refuses(2, "already exists", "new", "p", "--from", "old")

    def test_an_autograder_for_gradescope(self):
        shown = self.made_from({"run_tests.py": "import unittest\n", "setup.sh": "", "solution/half.py": HALF,
                                "tests/test_simple.py": Points.GRADESCOPE, "tests/__init__.py": ""})
        self.assertEqual(shown["max_score"], 10)

    def test_nothing_is_written_unless_the_solution_passes(self):
        self.write("old", {"test_half.py": Faults.TESTS})
        self.refuses(2, "no solution", "new", "p", "--from", "old")
        self.write("old", {"half.py": "def half(n): pass\n"})
        self.refuses(2, "assert None == 2", "new", "p", "--from", "old")
        self.assertFalse((self.folder / "problems").exists())
