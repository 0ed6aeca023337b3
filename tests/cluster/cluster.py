"""A broker, workers and senders on loopback, for tests and benchmarks. It ends only the processes that it started."""

import json
import os
import shutil
import socket
import subprocess
import tempfile
import time
import unittest
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
JUDGE = Path(os.environ.get("JUDGE_BUILD", ROOT / "build")) / "bin/judge"
NATS_SERVER = shutil.which("nats-server", path=os.environ["PATH"] + ":/usr/sbin")

SUM = 'title: Sum\ntests:\n  - visible: true\n    cases:\n      - {input: "1 2\\n", output: "3\\n"}\n'
RIGHT = "print(sum(map(int, input().split())))\n"


def eventually(condition: Callable[[], object], seconds: float = 120) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError("the condition never held")
        time.sleep(0.02)


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


class Program:
    def __init__(self, command: Sequence[object], folder: Path, home: Path) -> None:
        home.mkdir(parents=True, exist_ok=True)
        self.home = home
        places = {"XDG_CACHE_HOME": str(home / "cache"), "XDG_CONFIG_HOME": str(home / "config")}
        with open(home / "out", "wb") as out, open(home / "err", "wb") as err:
            self.process = subprocess.Popen([str(word) for word in command], cwd=folder, env=os.environ | places,
                                            stdin=subprocess.DEVNULL, stdout=out, stderr=err)

    def out(self) -> str:
        return (self.home / "out").read_text()

    def err(self) -> str:
        return (self.home / "err").read_text()

    def says(self, words: str) -> None:
        eventually(lambda: words in self.err() or self.process.poll() is not None)
        assert words in self.err(), self.err()

    def wait(self) -> int:
        return self.process.wait(600)

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def results(self, status: int = 0) -> list[Any]:
        assert self.wait() == status, self.err() + self.out()[:3000]
        return list(json.loads(self.out())["submissions"])


class Cluster:
    def __init__(self) -> None:
        self.temporary = tempfile.TemporaryDirectory()
        self.folder = Path(self.temporary.name)
        self.programs: list[Program] = []
        self.port = free_port()
        self.url = f"nats://127.0.0.1:{self.port}"
        self.write("course/problems/sum.yaml", SUM)

    def close(self) -> None:
        for program in reversed(self.programs):
            program.kill()
        self.temporary.cleanup()

    def write(self, name: str, content: str | bytes) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def start(self, *command: object, home: str = "", in_home: bool = False) -> Program:
        place = self.folder / "homes" / (home or str(len(self.programs)))
        self.programs.append(Program(command, place if in_home else self.folder, place))
        return self.programs[-1]

    def start_broker(self, *options: object) -> Program:
        self.broker = self.start(NATS_SERVER, "-js", "-a", "127.0.0.1", "-p", self.port,
                                 "-sd", self.folder / "jetstream", *options)
        self.broker.says("Server is ready")
        return self.broker

    def worker(self, *options: object, name: str = "worker", jobs: int = 1, url: str = "") -> Program:
        """Workers of one name share a cache, as on one machine."""
        return self.start(JUDGE, "worker", "--queue", url or self.url, "--name", name, "--jobs", jobs, *options,
                          home=name, in_home=True)

    def grade(self, *options: object, path: object = "class", course: object = "course", url: str = "") -> Program:
        return self.grade_locally("--queue", url or self.url, *options, path=path, course=course)

    def grade_locally(self, *options: object, path: object = "class", course: object = "course") -> Program:
        return self.start(JUDGE, "grade", path, "--course", course, "--format", "json", *options)

    def ask(self, operation: str, body: object = None) -> Any:
        """Calls the JetStream API over a connection of its own, to see what the judge left in the broker."""
        data = b"" if body is None else json.dumps(body).encode()
        with socket.create_connection(("127.0.0.1", self.port), 10) as link, link.makefile("rb") as lines:
            inbox = b"answer." + os.urandom(8).hex().encode()
            link.sendall(b'CONNECT {"verbose":false}\r\nSUB %s 1\r\nPUB $JS.API.%s %s %d\r\n%s\r\n'
                         % (inbox, operation.encode(), inbox, len(data), data))
            heading = next(line for line in lines if line.startswith(b"MSG"))
            return json.loads(lines.read(int(heading.split()[-1])))

    def stream(self, name: str) -> Any:
        return self.ask(f"STREAM.INFO.JUDGE_{name}").get("state", {"messages": 0, "last_seq": 0})

    def jobs_waiting(self) -> int:
        return int(self.stream("JOBS")["messages"])

    def results_stored(self) -> int:
        return int(self.stream("RESULTS")["last_seq"])

    def jobs_taken(self) -> int:
        lanes = self.ask("CONSUMER.LIST.JUDGE_JOBS").get("consumers") or []
        return sum(lane["num_ack_pending"] for lane in lanes)

    def consumers(self) -> list[Any]:
        return [each for name in ("JOBS", "RESULTS") for each in self.ask(f"CONSUMER.LIST.JUDGE_{name}")["consumers"]]

    def is_quiet(self, lease: float) -> bool:
        """Whether the broker has nothing left to deliver: by its own count, or as it delivers nothing for 5 leases."""
        before = self.consumers()
        if not any(each["num_pending"] + each["num_ack_pending"] for each in before):
            return True
        time.sleep(5 * lease)
        counts = [{each["name"]: each["delivered"]["consumer_seq"] for each in seen}
                  for seen in (before, self.consumers())]
        return counts[0] == counts[1]


class ClusterTest(unittest.TestCase):
    def setUp(self) -> None:
        if NATS_SERVER is None:
            print("\nSKIPPED: workers, as nats-server is not installed")
            self.skipTest("nats-server is not installed")
        self.cluster = Cluster()
        self.addCleanup(self.cluster.close)
