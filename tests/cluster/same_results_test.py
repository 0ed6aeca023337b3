"""Workers that have nothing but the broker give the results of a local run."""

import json
import os
import shutil
import socket
from pathlib import Path

from cluster import JUDGE, RIGHT, ROOT, ClusterTest, eventually

SHELL = """name: Shell
extensions: [.sh]
tools: {sh: [sh]}
run: ["{sh}", "{support}/start.sh", "{program}/{entry}"]
"""


def without_measurements(value):
    if isinstance(value, list):
        return [without_measurements(item) for item in value]
    if isinstance(value, dict):
        return {key: without_measurements(item) for key, item in value.items()
                if key not in ("cpu_ms", "wall_ms", "memory_kib", "machine")}
    return value


class SameResults(ClusterTest):
    maxDiff = None

    def setUp(self):
        super().setUp()
        self.cluster.start_broker()

    def compare(self, *options, status=0):
        """The course is gone by the time that the worker starts."""
        cluster = self.cluster
        local = cluster.grade_locally(*options).results(status)
        judged = [result for result in local if result["status"] == "judged"]
        self.assertEqual({result["machine"] for result in judged}, {socket.gethostname()})
        sender = cluster.grade(*options)
        eventually(lambda: cluster.jobs_waiting() == len(judged) or sender.process.poll() is not None)
        shutil.rmtree(cluster.folder / "course")
        cluster.worker(name="far away", jobs=2)
        self.remote = remote = sender.results(status)
        self.assertEqual(without_measurements(remote), without_measurements(local))
        self.assertEqual({result["machine"] for result in remote if result["status"] == "judged"}, {"far away"})
        return [result["verdict"] for result in judged]

    def test_a_suite_with_its_helpers_and_weights(self):
        write = self.cluster.write
        write("course/problems/twice.yaml", "title: Twice\ntests: [{suite: ../suites/twice_test.py}]\n")
        write("course/suites/twice_test.py",
              "from gradescope_utils.autograder_utils.decorators import weight\nfrom twice import twice\n"
              "@weight(3)\ndef test_twice(four):\n    assert twice(2) == four\n")
        write("course/suites/conftest.py", "import pytest\n@pytest.fixture\ndef four():\n    return 4\n")
        write("course/reference/twice.py", "def twice(n):\n    return 2 * n\n")
        write("class/a/twice.py", "def twice(n):\n    return n + n\n")
        write("class/b/twice.py", "def twice(n):\n    return n\n")
        self.assertEqual(self.compare(), ["AC", "WA"])
        self.assertEqual([result["score"] for result in self.remote], [3, 0])

    def test_programs_modules_and_shared_tests(self):
        write = self.cluster.write
        write("course/problems/twice/problem.yaml",
              "title: Twice\nreference: twice.py\ntests:\n  - files: ../../../shared/*.in\n"
              "    generate: {program: gen.py, count: 3}\n")
        write("course/problems/twice/gen.py", "import sys, spread\nprint(spread.of(int(sys.argv[1])))\n")
        write("course/problems/twice/spread.py", "def of(seed):\n    return 7 * seed\n")
        write("course/reference/twice.py", "print(2 * int(input()))\n")
        write("shared/1.in", "4\n")
        write("shared/2.in", "5\n")
        write("shared/2.ans", "10\n")
        write("class/a/twice.py", "print(2 * int(input()))\n")
        write("class/b/twice.py", "n = int(input())\nprint(2 * n if n < 10 else 0)\n")
        write("class/c/twice.py", b"# caf\xe9\nprint(2 * int(input()) +)\n")
        write("class/d/twice/main.py", "import part\nprint(part.NOTHING)\n")
        write("class/d/twice/part.py", "")
        self.assertEqual(self.compare("--time-scale", "1.5"), ["AC", "WA", "CE", "RTE"])

    def test_data_files_and_the_choice_of_files(self):
        write = self.cluster.write
        write("class/a/sum/main.py", "print(sum(map(int, input().split())) * open('one.bin', 'rb').read()[1])\n")
        write("class/a/sum/one.bin", b"\xff\x01")
        write("class/a/sum/test_main.py", "import pytest\n")
        self.assertEqual(self.compare(), ["AC"])
        self.assertEqual(self.remote[0]["start"]["left_out"], ["test_main.py"])

    def small_inputs_problem(self):
        write = self.cluster.write
        write("course/problems/twice.yaml", "title: Twice\nreference: twice.py\nsmall_inputs: {program: small.py}\n"
              "tests:\n  - cases:\n      - input: '100'\n")
        write("course/problems/small.py", "print(2)\n")
        write("course/reference/twice.py", "print(2 * int(input()))\n")
        write("class/a/twice.py", "print(3 * int(input()))\n")

    def test_small_inputs(self):
        self.small_inputs_problem()
        self.assertEqual(self.compare(), ["WA"])
        self.assertIn("counterexample", self.remote[0])

    def test_no_explain(self):
        self.small_inputs_problem()
        self.assertEqual(self.compare("--no-explain"), ["WA"])
        self.assertNotIn("counterexample", self.remote[0])

    def test_functions(self):
        shutil.copytree(ROOT / "problems/prog0149", self.cluster.folder / "course/problems/prog0149")
        self.cluster.write("course/reference/prog0149.cpp", (ROOT / "reference/prog0149.cpp").read_bytes())
        for label in ("accepted", "wrong_answer"):
            solution = min((ROOT / "reference/prog0149" / label).glob("*.py"))
            self.cluster.write(f"class/{label}/prog0149.py", solution.read_bytes())
        self.assertEqual(self.compare(), ["AC", "WA"])

    def test_sessions_files_rules_and_makefiles(self):
        write = self.cluster.write
        for problem, reference, wrong in [("chessboard", "accepted/slices.py", "new_list.py"),
                                          ("cheque-book", "accepted/line_by_line.py", "appends.py"),
                                          ("fraction-module", "accepted/with_a_loop.c", "keeps_the_sign.c"),
                                          ("merge-sort", "accepted/own_sort.py", "built_in.py")]:
            solutions, name = ROOT / "reference" / problem, problem + Path(reference).suffix
            shutil.copytree(ROOT / "problems" / problem, self.cluster.folder / "course/problems" / problem)
            write(f"course/reference/{name}", (solutions / reference).read_bytes())
            write(f"class/a/{name}", (solutions / reference).read_bytes())
            write(f"class/b/{name}", (solutions / "wrong_answer" / wrong).read_bytes())
        self.assertEqual(self.compare(), ["AC"] * 4 + ["WA"] * 4)

    def test_packages(self):
        for name in ("guess", "subtasks"):
            package = ROOT / "tests/data/packages" / name
            shutil.make_archive(self.cluster.folder / "course/problems" / name, "zip", package)
            shutil.copytree(package / "submissions/accepted", self.cluster.folder / "class" / name / name)
        self.assertEqual(self.compare(), ["AC", "AC"])

    def test_a_language_of_the_course(self):
        self.cluster.write("course/languages/shell/language.yaml", SHELL)
        self.cluster.write("course/languages/shell/start.sh", 'read a b\n. "$1"\n')
        self.cluster.write("class/a/sum.sh", "echo $((a + b))\n")
        self.cluster.write("class/b/sum.sh", "echo $((a - b))\n")
        self.assertEqual(self.compare(), ["AC", "WA"])

    def test_a_fault_of_the_problem_names_the_senders_file(self):
        self.cluster.write("course/problems/odd.yaml",
                           "title: Odd\nreference: odd.py\ntests:\n  - cases:\n      - input: x\n")
        self.cluster.write("course/problems/odd.py", "raise SystemExit(3)\n")
        self.cluster.write("class/a/odd.py", "print(1)\n")
        self.assertEqual(self.compare(status=3), ["JE"])

    def test_an_absolute_path_is_a_judge_error(self):
        test = self.cluster.write("elsewhere/1.in", "1 2\n")
        self.cluster.write("elsewhere/1.ans", "3\n")
        self.cluster.write("course/problems/sum.yaml", f"title: Sum\ntests:\n  - files: {test}\n")
        self.cluster.write("class/a/sum.py", RIGHT)
        self.cluster.worker()
        [result] = self.cluster.grade().results(3)
        self.assertIn("name it by a relative path", result["details"])

    def test_large_tests_travel_once(self):
        cluster = self.cluster
        cluster.write("course/problems/size/1.in", os.urandom(6_000_000).hex())
        cluster.write("course/problems/size/1.ans", "12000000\n")
        problem = "title: Size\nlimits: {source: 4MB}\ntests:\n  - files: 1.in\n"
        cluster.write("course/problems/size/problem.yaml", problem)
        cluster.write("class/a/size.py", f"print(len(input()))\n# {os.urandom(700_000).hex()}\n")
        cluster.worker()
        self.assertEqual([result["verdict"] for result in cluster.grade().results()], ["AC"])

        # The problem changes but its tests do not, and the broker has them no longer.
        cluster.write("course/problems/size/problem.yaml", problem + "    points: 7\n")
        cluster.write("class/a/size.py", "print(len(input()))\n")
        cluster.programs[1].kill()
        sender = cluster.grade()
        eventually(lambda: cluster.jobs_waiting() == 1)
        last = cluster.stream("FILES")["last_seq"]
        cluster.ask("STREAM.PURGE.JUDGE_FILES", {"keep": 2})
        self.assertLess(cluster.stream("FILES")["bytes"], 10_000)
        cluster.worker()
        self.assertEqual([result["score"] for result in sender.results()], [7])
        self.assertEqual(cluster.stream("FILES")["last_seq"], last)

    def test_a_worker_takes_only_its_languages(self):
        cluster = self.cluster
        cluster.write("class/a/sum.py", RIGHT)
        cluster.write("class/b/sum.c", '#include <stdio.h>\nint main(void) { puts("3"); }\n')
        cluster.worker("--language", "python", name="snake").says("takes")
        sender = cluster.grade()
        sender.says("no worker has c;")
        eventually(lambda: cluster.jobs_waiting() == 1)
        shown = cluster.start(JUDGE, "queue", "--queue", cluster.url, "--format", "json")
        self.assertEqual(shown.wait(), 0)
        status = json.loads(shown.out())
        self.assertEqual([(worker["machine"], worker["languages"]) for worker in status["workers"]],
                         [("snake", ["python"])])
        self.assertEqual(status["lanes"],
                         [{"priority": "batch", "languages": ["c"], "waiting": 1, "running": 0, "workers": 0}])
        cluster.worker("--language", "c", name="sea")
        self.assertEqual([(result["verdict"], result["machine"]) for result in sender.results()],
                         [("AC", "snake"), ("AC", "sea")])

    def test_a_worker_leaves_a_language_whose_tool_it_lacks(self):
        self.cluster.write("course/languages/rare.yaml",
                           'name: Rare\nextensions: [.rare]\ntools: {it: [no-such-tool]}\nrun: ["{it}"]\n')
        self.cluster.write("class/a/sum.rare", "3\n")
        self.cluster.worker().says("takes")
        self.cluster.grade().says("no worker has rare;")
        self.assertEqual(self.cluster.jobs_waiting(), 1)
