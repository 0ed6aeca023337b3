#!/usr/bin/env python3
"""How a site's costs grow with its course, with one user's history, and with its class. JUDGE_BUILD names the build."""

import argparse
import contextlib
import os
import re
import sqlite3
import statistics
import sys
import time
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "tests/site"))

from support import RIGHT, SUM, Site, eventually  # noqa: E402


@contextlib.contextmanager
def site_with(problems: int, has_references: bool = False) -> Iterator[Site]:
    """A reference has to be found among all the others. Without them, all problems are of one version."""
    with contextlib.closing(Site("--rate-limit", "0")) as site:
        os.environ["XDG_CACHE_HOME"] = str(site.folder / "cache")
        for name in ["sum", *(f"sum{number}" for number in range(1, problems))]:
            site.write(f"problems/{name}.yaml", SUM + (f"reference: {name}.py\n" if has_references else ""))
            if has_references:
                site.write(f"reference/{name}.py", RIGHT)
        time.sleep(0.5)
        yield site


@contextlib.contextmanager
def database(site: Site) -> Iterator[sqlite3.Connection]:
    with contextlib.closing(sqlite3.connect(site.data / "judge.db", timeout=30)) as db, db:
        yield db


def copy_first_submission(db: sqlite3.Connection, places: str) -> None:
    """`places` is a query for the user and the problem of each copy."""
    rest = ", ".join(row[1] for row in db.execute("PRAGMA table_info(submissions)").fetchall()[3:])
    db.execute(f"INSERT INTO submissions (user, problem, {rest}) SELECT * FROM ({places}) "
               f"CROSS JOIN (SELECT {rest} FROM submissions WHERE id = 1)")


def megabytes(site: Site, field: str) -> str:
    status = Path(f"/proc/{site.process.pid}/status").read_text()
    return f"{int(re.findall(field + r':[^0-9]*([0-9]+)', status)[0]) / 1024:.0f} MB"


def start_up(problems: int) -> None:
    with site_with(problems, has_references=True) as site:
        start = time.monotonic()
        site.start()
        print(f"start-up with {problems} problems: {time.monotonic() - start:.2f} s", flush=True)


def history(earlier: int) -> None:
    with site_with(1) as site:
        student = site.start().program("student")
        student.result(student.submit())
        with database(site) as db:
            copy_first_submission(db, "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n "
                                      f"WHERE i < {earlier}) SELECT user, problem FROM n, submissions WHERE id = 1")
        times = []
        for _ in range(30):
            start = time.monotonic()
            submission = student.submit()
            while not student.state(submission)["result"]:
                time.sleep(0.001)
            times.append(time.monotonic() - start)
        print(f"from POST to a cached result, after {earlier} submissions: {1000 * statistics.median(times):.1f} ms",
              flush=True)


def export(students: int, problems: int) -> None:
    with site_with(problems) as site:
        instructor = site.start().program("teacher", "--role", "instructor")
        instructor.result(instructor.submit())
        with database(site) as db:
            db.executemany("INSERT INTO users (name, folded_name, full_name, password_hash, token_hash) "
                           "VALUES (?1, ?1, 'Sample Student ' || ?1, '', ?1)",
                           [(f"{number:04}",) for number in range(students)])
            copy_first_submission(db, "SELECT u.id, t.problem FROM timetable t CROSS JOIN users u "
                                      "WHERE u.role = 'student'")
            db.execute("INSERT INTO standings SELECT problem, user, 1, id, id FROM submissions WHERE id > 1")
        print(f"{students} students by {problems} problems, all handed in; the server has {megabytes(site, 'VmRSS')}")
        for path in ["/grades/results.csv", "/grades/gradebook.csv", "/grades"]:
            start = time.monotonic()
            size = len(instructor.get(path).bytes) / 2 ** 20
            print(f"  {path}: {size:.0f} MB in {time.monotonic() - start:.1f} s; the server has "
                  f"{megabytes(site, 'VmRSS')}, and had at most {megabytes(site, 'VmHWM')}", flush=True)


def refused() -> None:
    with site_with(1) as site:
        student = site.start().program("student")
        submission = student.submit("#" * 4_000_000)
        eventually(lambda: student.state(submission)["result"])
        print(f"stored of a refused source of 4,000,000 bytes: {len(student.get('/submissions/1/files/1').bytes)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--problems", type=int, nargs="*", default=[125, 250, 500, 2000], help="for start-up")
    parser.add_argument("--history", type=int, nargs="*", default=[1, 10_000, 100_000])
    parser.add_argument("--students", type=int, nargs="*", default=[3000], help="for the export of 500 problems")
    arguments = parser.parse_args()
    for problems in arguments.problems:
        start_up(problems)
    for earlier in arguments.history:
        history(earlier)
    refused()
    for students in arguments.students:
        export(students, 500)


if __name__ == "__main__":
    main()
