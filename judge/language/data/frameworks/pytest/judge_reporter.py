"""A pytest plugin that keeps the tests that are asked for, and writes a record of each."""

import inspect
import os
import re
import signal
import sys
import time
from itertools import islice
from types import FrameType, ModuleType
from typing import Any, Callable, Generator, Optional, TypeVar

import judge_gradescope
import pytest

Fields = list[tuple[str, object]]
Wrapper = Generator[None, Any, None]
Method = TypeVar("Method")
LONGEST_VALUE = 4000
MOST_FRAMES = 60
MOST_PARTS = 20
# A student cannot give pytest an option.
ADVICE_ON_OPTIONS = re.compile(r"(?:,|\n) *[Uu]se '?-vv?'? to (?:show|get [a-z ]*diff)")
WRONG_PARAMETERS = re.compile(r"([\w.]+)\(\) (?:missing \d|takes |got an unexpected keyword|got multiple values)")


def hook(**options: bool) -> Callable[[Method], Method]:
    """pytest's own decorator has no types."""
    decorator: Callable[[Method], Method] = pytest.hookimpl(**options)
    return decorator


def frame_fields(places: "list[tuple[str, int]]", home: str) -> Fields:
    """From the innermost on. The outermost are kept too, as they are the test's own."""
    own = [f"{path[len(home):]}:{line}" for path, line in places if path.startswith(home)]
    return [("frame", place) for place in own[:MOST_FRAMES] + own[MOST_FRAMES:][-5:]]


def words_of(error: BaseException) -> str:
    try:
        return str(error)
    except Exception:
        return ""


def spells_out(label: str, value: object, depth: int = 3) -> bool:
    if isinstance(value, (str, bytes)):
        return any(text and text in label for text in (str(value), ascii(value).lstrip("b")[1:-1]))
    if isinstance(value, (int, float, complex)):
        return str(value) in label
    if isinstance(value, dict):
        value = list(value.items())
    elif not isinstance(value, (list, tuple, set, frozenset)):
        value = list(getattr(value, "__dict__", {}).values())
    return depth > 0 and any(spells_out(label, part, depth - 1) for part in islice(value, MOST_PARTS))


def spells_out_parameters(item: Any) -> bool:
    call = getattr(item, "callspec", None)
    if call is None:
        return False
    # pytest itself labels a list or an object with the parameter's name and a number.
    label = re.sub(rf"\b(?:{'|'.join(map(re.escape, call.params))})\d+\b", "", call.id)
    return any(spells_out(call.id if isinstance(value, str) else label, value) for value in call.params.values())


class Reporter:
    def __init__(self, request: "dict[str, list[str]]", own_files: "set[str]") -> None:
        self.request = request
        self.own_files = own_files
        self.home = os.getcwd() + "/"
        self.marker = request["marker"][0].encode()
        self.output = os.dup(1)
        self.process = os.getpid()
        self.stdout = sys.stdout
        self.failure: Fields = []
        self.numbers: "dict[str, int]" = {}
        signal.signal(signal.SIGPROF, self.run_out_of_time)

    def say(self, fields: Fields) -> None:
        try:
            self.stdout.flush()
        except (OSError, ValueError):
            sys.stdout = self.stdout = open(os.dup(self.output), "w", encoding="utf-8")
        if os.getpid() != self.process:
            os._exit(0)
        text = b""
        for key, value in fields + [("printed", "")]:
            shown = str(value) if key == "begin" else str(value)[:LONGEST_VALUE]
            text += self.marker + f"{key}\n{shown}".encode(errors="replace")
        while text:
            text = text[os.write(self.output, text):]

    def run_out_of_time(self, _: int, frame: Optional[FrameType]) -> None:
        places = []
        while frame is not None:
            places.append((frame.f_code.co_filename, frame.f_lineno))
            frame = frame.f_back
        self.stdout = open(os.devnull, "w")  # the signal may have come in the middle of a write to the real one
        self.say(frame_fields(places, self.home) + [("end", "time")])
        os._exit(0)

    def missing_name(self, error: BaseException) -> str:
        if isinstance(error, ImportError):
            return words_of(error).partition("'")[2].partition("'")[0]
        if type(error) is NameError:  # after `from solution import *`
            return str(getattr(error, "name", "") or "")
        if isinstance(error, TypeError):
            call = WRONG_PARAMETERS.match(words_of(error))
            return call[1] if call else ""
        owner = getattr(error, "obj", None)
        kind = owner if isinstance(owner, type) else type(owner)
        module = owner if isinstance(owner, ModuleType) else sys.modules.get(kind.__module__)
        is_own = isinstance(error, AttributeError) and getattr(module, "__file__", "") in self.own_files
        return str(getattr(error, "name", "") or "") if is_own else ""

    def describe(self, error: BaseException) -> Fields:
        places = []
        link = error.__traceback__
        while link is not None:
            places.append((link.tb_frame.f_code.co_filename, link.tb_lineno))
            link = link.tb_next
        places.reverse()
        words = ADVICE_ON_OPTIONS.sub("", words_of(error).replace(self.home, ""))
        fields = frame_fields(places, self.home)
        if isinstance(error, MemoryError):
            return fields + [("end", "memory")]
        is_in_own_code = any(path in self.own_files for path, _ in places)
        if isinstance(error, (AssertionError, pytest.fail.Exception)) and not is_in_own_code:
            # The first line has the values, and the rest takes them apart.
            return fields + [("message", part) for part in words.strip().split("\n", 1)] + [("end", "failed")]
        missing = "" if is_in_own_code else self.missing_name(error)
        return fields + [("message", words), ("exception", type(error).__name__), ("missing", missing),
                         ("end", "raised")]

    def fail_to_load(self, place: str, error: BaseException) -> None:
        """`place` is the id of a file or a class, or "" for all."""
        while type(error).__module__.startswith("_pytest") and error.__cause__ is not None:
            error = error.__cause__
        place = "" if place == "." else place
        asked = [test for test in self.request["test"] if not place or test.startswith((place + "::", place + "/"))]
        for test in asked if self.request["test"] else [place]:
            self.say([("begin", test), *self.describe(error)])

    def description_of(self, item: Any) -> Fields:
        file, _, name = item.nodeid.partition("::")
        name = name if len(self.request["file"]) == 1 else f"{os.path.basename(file)}::{name}"
        bare = name.partition("[")[0]
        self.numbers[bare] = self.numbers.get(bare, 0) + 1
        fields: Fields = [("name", name), ("file", file), ("part", file), ("alias", item.nodeid), ("alias", item.name),
                          ("alias", item.nodeid.partition("::")[2]), ("alias", item.name.partition("[")[0])]
        if spells_out_parameters(item):
            fields += [("plain", f"{bare}[{self.numbers[bare]}]"), ("title", name)]
        test = getattr(item, "function", None)
        code = getattr(inspect.unwrap(test), "__code__", None) if test is not None else None
        if code is not None:
            fields += [("source", code.co_filename[len(self.home):]), ("line", code.co_firstlineno)]
        if getattr(test, "__weight__", None) is not None:
            fields.append(("weight", getattr(test, "__weight__")))
        visibility = "hidden" if hasattr(test, "__hide_errors__") else getattr(test, "__visibility__", "")
        return fields + [("visibility", visibility or "")]

    @hook(hookwrapper=True)
    def pytest_load_initial_conftests(self) -> Wrapper:
        outcome = yield
        if outcome.excinfo is not None:
            self.fail_to_load("", outcome.excinfo[1])

    @hook(trylast=True)
    def pytest_sessionstart(self) -> None:
        sys.stdout = self.stdout

    def pytest_exception_interact(self, node: Any, call: Any, report: Any) -> None:
        if report.when == "collect":
            self.fail_to_load(node.nodeid, call.excinfo.value)

    def pytest_collectreport(self, report: Any) -> None:
        if report.skipped and not self.request["test"]:
            file = report.nodeid.partition("::")[0]
            self.say([("begin", report.nodeid), ("name", report.nodeid), ("file", file), ("end", "skipped")])

    @hook(trylast=True)
    def pytest_collection_modifyitems(self, items: "list[Any]") -> None:
        asked = set(self.request["test"])
        items[:] = [item for item in items if not asked or item.nodeid in asked]
        for item in items:
            # pytest's own account of a failure takes longer than most tests.
            item.repr_failure = item._repr_failure_py = lambda *_, **__: ""
            for node in item.listchain() if self.request["disabled"] == ["run"] else []:
                node.own_markers[:] = [mark for mark in node.own_markers if mark.name != "skip"]

    @hook(hookwrapper=True)
    def pytest_runtest_protocol(self, item: Any) -> Wrapper:
        self.failure = []
        judge_gradescope.scores.clear()
        self.say([("begin", item.nodeid), *self.description_of(item)])
        start = time.thread_time()
        signal.setitimer(signal.ITIMER_PROF, int(self.request["time"][0]) / 1000)
        outcome = yield
        signal.setitimer(signal.ITIMER_PROF, 0)
        fields: Fields = [("cpu", round(1000 * (time.thread_time() - start), 3))]
        weight = getattr(getattr(item, "function", None), "__weight__", None)
        if weight and judge_gradescope.scores and isinstance(judge_gradescope.scores[-1], (int, float)):
            fields.append(("share", judge_gradescope.scores[-1] / weight))
        if outcome.excinfo is not None:
            self.say(fields + self.describe(outcome.excinfo[1]))
            os._exit(0)
        self.say(fields + (self.failure or [("end", "passed")]))

    @hook(hookwrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, call: Any) -> Wrapper:
        report = (yield).get_result()
        if self.failure or report.passed:
            return
        if report.skipped:
            self.failure = [("message", words_of(call.excinfo.value) if call.excinfo else ""), ("end", "skipped")]
        elif call.excinfo is None:
            self.failure = [("message", "It passes, but is marked to fail."), ("end", "failed")]
        else:
            self.failure = self.describe(call.excinfo.value)
