"""A course is edited while its problems are being judged, on the site and by `run` and `grade`."""

import contextlib
import json
import os
import threading
import time

from support import SiteTest, eventually

FILES = "title: T\ntests:\n  - files: ../data/*.in\n"
SLOW_ECHO = "import sys, time\ntime.sleep(0.3)\nsys.stdout.write(sys.stdin.read())\n"
LARGE = "1234567\n" * 400_000


@contextlib.contextmanager
def repeated(edit, times, pause):
    """Makes an edit a number of times in the background."""
    def work():
        for number in range(times):
            time.sleep(pause)
            edit(number)
    thread = threading.Thread(target=work)
    thread.start()
    try:
        yield
    finally:
        thread.join()


class LiveEdits(SiteTest):
    def setUp(self):
        self.site = self.new_site()
        self.site.write("problems/p.yaml", FILES)

    def two_versions(self):
        """Gives an edit that swaps all tests at once. An echo is right in both versions, and wrong in any mix."""
        for version in "ab":
            for name in ["1.in", "1.ans", "2.in", "2.ans", "3.in", "3.ans"]:
                self.site.write(f"{version}/{name}", f"{version}{name[0]}\n")

        def switch(number):
            os.symlink("ba"[number % 2], self.site.course / "next")
            os.replace(self.site.course / "next", self.site.course / "data")
        switch(1)
        return switch

    def large_answer(self):
        """Gives an edit that empties the answer, and slowly fills it again."""
        self.site.write("data/1.in", LARGE)
        self.site.write("data/1.ans", LARGE)

        def rewrite(_):
            with open(self.site.course / "data/1.ans", "w") as answer:
                time.sleep(0.4)
                answer.write(LARGE)
        return rewrite

    def command(self, *arguments):
        done = self.site.judge(*arguments, "--course", self.site.course, "--format", "json", "--jobs", "1")
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        return json.loads(done.stdout)

    def check_the_site(self, edit, pause):
        self.site.start()
        instructor = self.site.program("teacher", "--role", "instructor")
        with repeated(edit, 4, pause):
            sent = [instructor.submit(f"{SLOW_ECHO}# {number}\n", problem="p") for number in range(5)]
        self.assertEqual([instructor.result(one)["verdict"] for one in sent], ["AC"] * 5)
        instructor.post("/course/rejudge", problem="p")
        self.assertEqual([instructor.result(one)["verdict"] for one in sent], ["AC"] * 5)

    def check_the_commands(self, edit, pause):
        (self.site.folder / "class").mkdir()
        for number in range(3):
            (self.site.folder / f"class/sample{number}.py").write_text(f"{SLOW_ECHO}# {number}\n")
        with repeated(edit, 3, pause):
            self.assertEqual(self.command("run", "p", "class/sample0.py")["verdict"], "AC")
        with repeated(edit, 3, pause):
            self.command("grade", "class", "--problem", "p", "--fail-under", "100")
        self.command("grade", "class", "--problem", "p", "--fail-under", "100")

    def test_the_site_mixes_no_versions(self):
        self.check_the_site(self.two_versions(), 0.7)

    def test_the_commands_mix_no_versions(self):
        self.check_the_commands(self.two_versions(), 0.5)

    def test_the_site_waits_for_an_answer_that_is_rewritten_in_place(self):
        self.check_the_site(self.large_answer(), 0.4)

    def test_the_commands_wait_for_an_answer_that_is_rewritten_in_place(self):
        self.check_the_commands(self.large_answer(), 0.2)

    def test_the_site_follows_a_generator_of_small_inputs_and_a_module_beside_it(self):
        self.site.write("problems/p.yaml", "title: T\nreference: ../tools/echo.py\ntests: [cases: [input: 5]]\n"
                                           "small_inputs: {program: ../tools/small.py, count: 1}\n")
        self.site.write("tools/echo.py", "print(input())\n")
        self.site.write("tools/small.py", "print(11)\n")
        student = self.site.start().program("student")

        def counterexample():
            return student.result(student.submit("print(0)\n", problem="p"))["counterexample"]["input"]
        self.assertEqual(counterexample(), "11\n")
        self.site.write("tools/first.py", "NUMBER = 22\n")
        self.site.write("tools/small.py", "import first\nprint(first.NUMBER)\n")
        self.assertEqual(counterexample(), "22\n")
        self.site.write("tools/first.py", "NUMBER = 33\n")
        self.assertEqual(counterexample(), "33\n")

    def test_a_problem_that_is_removed_goes(self):
        self.two_versions()
        student = self.site.start().program("student")
        self.assertEqual(student.get("/problems/p").status, 200)
        (self.site.course / "problems/p.yaml").unlink()
        eventually(lambda: student.get("/problems/p").status == 404)
