#!/usr/bin/env python3
"""A deadline rush on loopback: 500 students stay connected, browse, and send 2,000 submissions in a minute."""

import argparse
import asyncio
import collections
import contextlib
import json
import os
import random
import sqlite3
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "tests/site"))

from support import LEAKY, RIGHT, SUM, Site, Visitor, eventually, from_now  # noqa: E402

PROBLEMS = [f"sum{number}" for number in range(15)]
STUDENT_PAGES = ["/", "/assignments/week1", "/problems/*", "/problems/*/submit", "/problems/*/submissions",
                 "/problems/*/best", "/submissions"]
INSTRUCTOR_PAGES = ["/grades", "/grades/assignments/week1", "/grades/assignments/week1/marking?user=sample-000",
                    "/submissions?verdict=TLE", "/course", "/people"]


def course_file() -> str:
    """Five assignments of three problems. The first two are past their deadlines, and take work at a cost."""
    return "timezone: Europe/Brussels\nassignments:\n" + "".join(
        f"  week{week}:\n    problems: {{{', '.join(f'{name}: 30' for name in PROBLEMS[3 * week:3 * week + 3])}}}\n"
        f"    marks: {{style: 10}}\n    due: {from_now(hours=24 * week - 36)}\n    late: {{per_day: 10%, until: 3d}}\n"
        for week in range(5))


def add_history(site: Site, count: int) -> None:
    """Copies the first submission, with its source and result, for every student and problem in turn."""
    with contextlib.closing(sqlite3.connect(site.data / "judge.db", timeout=30)) as db, db:
        users = [row[0] for row in db.execute("SELECT id FROM users WHERE role = 'student'")]
        chance = random.Random(1)
        db.executemany(
            "INSERT INTO submissions (user, problem, verdict, score, cpu_ms, {0}) SELECT ?, ?, ?, ?, ?, {0} "
            "FROM submissions WHERE id = 1".format("language, submitted, max_score, memory_kib, version"),
            [(chance.choice(users), chance.choice(PROBLEMS), *chance.choice([("AC", 100), ("WA", 0)]),
              chance.randrange(500)) for _ in range(count)])
        own = "SELECT id FROM submissions WHERE problem = s.problem AND user = s.user"
        db.execute(f"INSERT OR REPLACE INTO standings SELECT problem, user, count(*), ({own} ORDER BY score DESC), "
                   f"({own} AND verdict = 'AC' ORDER BY cpu_ms) FROM submissions s GROUP BY problem, user")
        db.execute("INSERT INTO files SELECT s.id, name, content FROM submissions s, files "
                   "WHERE submission = 1 AND s.id > 1")
        db.execute("INSERT INTO results SELECT s.id, judged, machine, json FROM submissions s, results "
                   "WHERE submission = 1 AND s.id > 1")


def has_right_grades(site: Site, instructor: Visitor) -> bool:
    """In week1, a solved problem gives 30 with an extension and 27 without, and everybody has 7 for style."""
    with contextlib.closing(sqlite3.connect(site.data / "judge.db")) as db:
        solved = db.execute(
            "SELECT name, count(DISTINCT problem) FROM users u LEFT JOIN submissions ON user = u.id AND score = 100 "
            "AND problem IN (?, ?, ?) WHERE role = 'student' GROUP BY name", PROBLEMS[3:6]).fetchall()
    expected = {name: ("judged", str(7 + count * (30 if name.endswith("0") else 27))) for name, count in solved}
    return bool(instructor.grades("week1") == expected)


def processor_seconds(process: int) -> float:
    user, system = Path(f"/proc/{process}/stat").read_text().rsplit(")", 1)[1].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


class Rush:
    def __init__(self, port: int, seconds: float) -> None:
        self.port = port
        self.seconds = seconds
        self.times: dict[str, list[float]] = collections.defaultdict(list)
        self.statuses: collections.Counter[int] = collections.Counter()
        self.expected: dict[int, str] = {}

    async def visit(self, token: str, pages: list[str], submissions: int, seed: int) -> None:
        """On one connection: a page every 5 s, and while the latest submission has no verdict, a poll every 2 s."""
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        chance = random.Random(seed)

        async def ask(label: str, path: str, body: str = "") -> bytes:
            start = time.monotonic()
            writer.write(f"{'POST' if body else 'GET'} {path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer "
                         f"{token}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode())
            head = await reader.readuntil(b"\r\n\r\n")
            answer = await reader.readexactly(int(head.split(b"Content-Length: ")[1].split()[0]))
            self.times[label].append(1000 * (time.monotonic() - start))
            self.statuses[int(head.split()[1])] += 1
            return answer

        def every(period: float, kind: str) -> list[tuple[float, str]]:
            first = chance.uniform(0, period)
            return [(first + period * step, kind) for step in range(int(self.seconds / period))]

        plan = every(5, "page") + every(2, "poll")
        plan += [(chance.uniform(0, self.seconds), "submit") for _ in range(submissions)]
        begin, awaited = time.monotonic(), 0
        for moment, kind in sorted(plan):
            await asyncio.sleep(begin + moment - time.monotonic())
            problem = chance.choice(PROBLEMS)
            if kind == "page":
                page = chance.choice(pages)
                await ask(page.split("?user")[0], page.replace("*", problem))
            elif kind == "submit":
                code, verdict = chance.choice([(RIGHT, "AC"), (LEAKY, "WA")])
                file = {"name": "sum.py", "content": f"{code}# {seed} {moment}\n"}
                answer = await ask("submit", "/api/v1/submissions", json.dumps({"problem": problem, "files": [file]}))
                awaited = int(json.loads(answer)["id"])
                self.expected[awaited] = verdict
            elif awaited and json.loads(await ask("poll", f"/api/v1/submissions/{awaited}"))["result"]:
                await ask("/submissions/*", f"/submissions/{awaited}")
                awaited = 0
        writer.close()

    async def run(self, tokens: list[str], instructor: str, each: int) -> None:
        await asyncio.gather(*[self.visit(token, STUDENT_PAGES, each, seed) for seed, token in enumerate(tokens)],
                             *[self.visit(instructor, [page], 0, -1 - n) for n, page in enumerate(INSTRUCTOR_PAGES)])

    def report(self) -> None:
        pages = [one for label, times in self.times.items() if label.startswith("/") for one in times]
        print(f"{'ms':<34}{'count':>7}{'median':>8}{'95th':>8}{'most':>8}")
        for label, times in [*sorted(self.times.items()), ("all pages", pages)]:
            times.sort()
            print(f"{label:<34}{len(times):>7}{times[len(times) // 2]:>8.1f}{times[len(times) * 95 // 100]:>8.1f}"
                  f"{times[-1]:>8.1f}")
        print("statuses:", dict(self.statuses))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=500)
    parser.add_argument("--each", type=int, default=4, help="submissions for each student")
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--stored", type=int, default=100_000, help="submissions that are there beforehand")
    arguments = parser.parse_args()
    with contextlib.closing(Site()) as site:
        os.environ["XDG_CACHE_HOME"] = str(site.folder / "cache")
        for problem in PROBLEMS:
            site.write(f"problems/{problem}.yaml", SUM)
        site.write("course.yaml", course_file())
        instructor = site.start().program("teacher", "--role", "instructor")
        with ThreadPoolExecutor(8) as pool:
            names = [f"sample-{number:03}" for number in range(arguments.students)]
            tokens = [account["token"] for account in pool.map(site.add_user, names)]
        instructor.result(instructor.submit())
        add_history(site, arguments.stored)
        for name in names:
            instructor.put("/api/v1/marks", user=name, assignment="week1", item="style", points=7, comment="Tidy.")
        for name in names[::10]:
            instructor.put("/api/v1/extensions", user=name, assignment="week1", due=from_now(hours=1))
        instructor.post("/grades/assignments/week1/release", marks="released")

        print(f"load average beforehand: {os.getloadavg()[0]:.1f}, on {os.cpu_count()} processors", flush=True)
        rush, start = Rush(site.port, arguments.seconds), time.monotonic()
        used = processor_seconds(site.process.pid)
        asyncio.run(rush.run(tokens, instructor.account["token"], arguments.each))
        rush.report()
        print(f"load average afterwards: {os.getloadavg()[0]:.1f}; the server, without the submissions, used "
              f"{processor_seconds(site.process.pid) - used:.0f} s of processor time", flush=True)
        with contextlib.closing(sqlite3.connect(site.data / "judge.db")) as db:
            eventually(lambda: not db.execute("SELECT id FROM jobs LIMIT 1").fetchall(), 3600)
            verdicts = dict(db.execute("SELECT id, verdict FROM submissions WHERE id > ?", [arguments.stored + 1]))
        is_right = verdicts == rush.expected and set(rush.statuses) == {200, 201} and has_right_grades(site, instructor)
        print(f"{len(verdicts)} judged {time.monotonic() - start:.0f} s after the start: "
              f"{'all as expected' if is_right else 'WRONG'}")
    return 0 if is_right else 1


if __name__ == "__main__":
    sys.exit(main())
