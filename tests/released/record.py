"""Makes what lies in tests/data/released, other than the course, the class and the checkers.

Only the released program, commit 230356e, may make it, and on a host whose name is a sample's:

    cd tests/released
    JUDGE_BUILD=/path/to/its/build PYTHONPATH=../site:../cluster unshare --uts \\
        sh -c 'hostname sample-host && python3 -B record.py'

To hold more of that release, add a test and run it with that build and JUDGE_RECORD=1.
"""

import os
import shutil
import unittest

import records
from records import DATA
from support import RIGHT, Site, eventually

SLOW = "import time\nline = input()\ntime.sleep(2 if line == '1 2' else 0)\nprint(sum(map(int, line.split())))\n"


def make_results(site):
    done = site.judge("grade", DATA / "class", "--course", site.course, "--roster", DATA / "roster.csv",
                      "--out", "grades")
    assert done.returncode == 0, done.stderr
    shutil.copy(site.folder / "grades/results.json", DATA)


def make_database(site):
    teacher = site.person("teacher", "--role", "instructor", "--full-name", "Sample Teacher")
    first, second = [site.person(f"sample-0{n}", "--full-name", f"Sample Student 0{n}") for n in (1, 2)]
    # A chosen password is hashed differently from a generated one.
    assert first.post("/account/password", current=first.account["password"], new="a sample password").status == 303
    first.account["password"] = "a sample password"

    def hand_in(student, name):
        file = DATA / "class" / name
        student.result(student.submit(file.read_text(), file.stem, file.name))

    def set_times(problem, **times):
        assert teacher.post("/course/times", problem=problem, **times).status == 303

    hand_in(first, "sample-01/sum.py")
    hand_in(first, "sample-01/half.py")
    for name in ["sample-02/sum.py", "sample-03/sum.py", "sample-04/sum.c99", "sample-06/sum.py", "sample-02/half.py"]:
        hand_in(second, name)
    hand_in(second, "sample-05/sum.pl")
    set_times("half", opens="2020-01-01T09:00", deadline="2020-02-01T17:00", refuses_late="on")
    set_times("sum", deadline="2200-01-01T00:00")
    set_times("exam", opens="2200-01-01T09:00")
    running = first.submit(SLOW)
    eventually(lambda: first.state(running)["status"] == "running")
    second.submit(RIGHT)
    assert teacher.post("/submissions/8/rejudge").status == 303
    assert first.state(running)["status"] == "running"
    site.kill()

    (DATA / "site/judge.db").unlink(missing_ok=True)
    assert site.judge("backup", "--data", site.data, DATA / "site/judge.db").returncode == 0
    records.write("site/accounts", {each.account["name"]: each.account | {"cookie": each.headers["Cookie"]}
                                    for each in (teacher, first, second)})


if __name__ == "__main__":
    released = Site("--jobs", "1", "--machine", "Sample machine", course=DATA / "course")
    try:
        make_results(released)
        make_database(released.start())
    finally:
        released.close()
    os.environ["JUDGE_RECORD"] = "1"
    unittest.main(None, argv=["record", "-v", "commands_test", "site_test"])
