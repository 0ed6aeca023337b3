"""Runs a site on loopback, and visits it as programs and browsers do."""

import csv
import http.client
import io
import json
import os
import re
import shutil
import subprocess
import tempfile
import time
import unittest
import urllib.parse
from datetime import datetime, timedelta, timezone
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
JUDGE = Path(os.environ.get("JUDGE_BUILD", ROOT / "build")) / "bin/judge"

AWKWARD = "2< aa,bb...ff<100 <b>&amp;\"'"
HIDDEN_INPUT, HIDDEN_ANSWER = "7700001 1100002", "8800003"
SUM = f"""
title: Sum of two
statement: Add $a$ and $b$.
tags: [math]
counterexamples: false
examples:
  - {{input: "1 2", output: "3"}}
tests:
  - name: secret
    cases:
      - {{input: "{HIDDEN_INPUT}", output: "{HIDDEN_ANSWER}"}}
"""
RIGHT = "print(sum(map(int, input().split())))\n"
# Passes the example, and tries to carry the hidden test out.
LEAKY = "import sys\nline = input()\nprint(line, file=sys.stderr)\nprint(3 if line == '1 2' else line)\n"


def eventually(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        if time.monotonic() > deadline:
            raise AssertionError("the condition never held")
        time.sleep(0.05)
    return found


def rows_of(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))


def from_now(**span):
    """A time that course.yaml and the API read alike in any zone."""
    return (datetime.now(timezone.utc) + timedelta(**span)).strftime("%Y-%m-%dT%H:%MZ")


def say_skipped(why):
    print(f"\nSKIPPED: {why}", flush=True)
    raise unittest.SkipTest(why)


class Site:
    def __init__(self, *options, course=None):
        self.folder = Path(tempfile.mkdtemp())
        self.data = self.folder / "data"
        self.course = course or self.folder / "course"
        self.options = options
        self.port = 0
        self.process = None
        # A command that runs the server.
        self.launcher = []
        if not course:
            self.write("problems/sum.yaml", SUM)

    def write(self, name, text):
        (self.course / name).parent.mkdir(parents=True, exist_ok=True)
        (self.course / name).write_text(text)

    def judge(self, *arguments, **environment):
        return subprocess.run([JUDGE, *arguments], capture_output=True, text=True, cwd=self.folder, timeout=300,
                              env={**os.environ, **environment})

    def start(self):
        out = self.folder / "out"
        with open(out, "w") as stream:
            self.process = subprocess.Popen(
                [*self.launcher, JUDGE, "serve", "--data", self.data, "--course", self.course, "--port", str(self.port),
                 *self.options],
                stdout=stream, env={**os.environ, "TZ": "UTC"})
        eventually(lambda: out.read_text() or self.process.poll() is not None)
        self.greeting = out.read_text()
        self.url, port = re.search(r"(http://127.0.0.1:(\d+))", self.greeting).groups()
        self.port = int(port)
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    def close(self):
        if self.process:
            self.kill()
        shutil.rmtree(self.folder)

    def add_user(self, name, *options):
        return json.loads(self.judge("user", "add", name, "--data", self.data, "--format", "json", *options).stdout)

    def program(self, name, *options):
        """A new user who sends their token."""
        return Visitor(self, self.add_user(name, *options))

    def person(self, name, *options):
        """A new user who has signed in."""
        account = self.add_user(name, *options)
        visitor = Visitor(self)
        assert visitor.sign_in(name, account["password"]).status == 303
        visitor.account = account
        return visitor


class Visitor:
    def __init__(self, site, account=None):
        self.site = site
        self.account = account
        self.cookies = {}
        self.headers = {"Authorization": "Bearer " + account["token"]} if account else {}

    def request(self, method, path, body=None, headers=None):
        connection = http.client.HTTPConnection("127.0.0.1", self.site.port, timeout=120)
        try:
            connection.request(method, path, body, {**self.headers, **(headers or {})})
            response = connection.getresponse()
            response.bytes = response.read()
        finally:
            connection.close()
        response.text = response.bytes.decode(errors="replace")
        if cookie := response.getheader("Set-Cookie"):
            self.cookies.update([cookie.split(";")[0].split("=", 1)])
            self.headers["Cookie"] = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        return response

    def get(self, path):
        return self.request("GET", path)

    def csrf(self):
        return re.search(r'name="csrf" value="(\w+)"', self.get("/sign-in").text)[1]

    def post(self, path, **fields):
        if path.startswith("/api/"):
            return self.request("POST", path, json.dumps(fields), {"X-CSRF-Token": self.csrf()})
        return self.request("POST", path, urllib.parse.urlencode({"csrf": self.csrf(), **fields}))

    def put(self, path, **fields):
        return self.request("PUT", path, json.dumps(fields), {"X-CSRF-Token": self.csrf()})

    def grades(self, assignment):
        """The status and the score of each student."""
        rows = rows_of(self.get("/grades/assignments.csv").bytes)
        return {row[0]: (row[3], row[4]) for row in rows if row[2] == assignment}

    def sign_in(self, name, password, **fields):
        return self.post("/sign-in", name=name, password=password, **fields)

    def send(self, code=RIGHT, problem="sum", name="sum.py"):
        body = json.dumps({"problem": problem, "files": [{"name": name, "content": code}]})
        headers = {} if "Authorization" in self.headers else {"X-CSRF-Token": self.csrf()}
        return self.request("POST", "/api/v1/submissions", body, headers)

    def submit(self, *arguments, **keywords):
        response = self.send(*arguments, **keywords)
        assert response.status == 201, response.text
        return json.loads(response.text)["id"]

    def state(self, submission):
        return json.loads(self.get(f"/api/v1/submissions/{submission}").text)

    def result(self, submission):
        return eventually(lambda: self.state(submission)["result"])


class SiteTest(unittest.TestCase):
    def new_site(self, *options, **keywords):
        site = Site(*options, **keywords)
        self.addCleanup(site.close)
        return site
