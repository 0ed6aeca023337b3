"""Stands in for the package gradescope_utils, whose decorators only leave attributes on a test."""

import functools
import os
import sys
from types import ModuleType
from typing import Any, Callable

Test = Callable[..., Any]
Decorator = Callable[[Test], Test]

# What the running test has passed to set_score.
scores: "list[float]" = []


def marking(attribute: str, value: object) -> Decorator:
    def mark(test: Test) -> Test:
        setattr(test, attribute, value)
        return test

    return mark


def passing(keyword: str, receiver: "Callable[[float], None]", marked: Decorator) -> Decorator:
    def wrap(test: Test) -> Test:
        @functools.wraps(test)
        def with_keyword(*arguments: object, **keywords: object) -> object:
            keywords[keyword] = receiver
            return test(*arguments, **keywords)

        return marked(with_keyword)

    return wrap


def check_submitted_files(paths: "list[str]", base: str = "") -> "list[str]":
    """Gives those that are missing. The submission lies in the working folder, whatever `base` says."""
    return [path for path in paths if not os.path.isfile(path)]


def install() -> None:
    contents: "dict[str, dict[str, object]]" = {
        "": {},
        ".autograder_utils": {},
        ".autograder_utils.decorators": {
            "weight": lambda val: marking("__weight__", val),
            "number": lambda val: marking("__number__", val),
            "visibility": lambda val: marking("__visibility__", val),
            "hide_errors": lambda val="": marking("__hide_errors__", True),
            "tags": lambda *names: marking("__tags__", names),
            "partial_credit": lambda weight: passing("set_score", scores.append, marking("__weight__", weight)),
            "leaderboard": lambda column_name, sort_order="desc": passing(
                "set_leaderboard_value", lambda _: None, marking("__leaderboard_column__", column_name)),
        },
        ".autograder_utils.files": {"check_submitted_files": check_submitted_files, "SUBMISSION_BASE": "."},
        # A suite may import it for the part under its main guard.
        ".autograder_utils.json_test_runner": {"JSONTestRunner": None},
    }
    for ending, members in contents.items():
        module = sys.modules["gradescope_utils" + ending] = ModuleType("gradescope_utils" + ending)
        vars(module).update(members, __path__=[])
        parent, _, name = module.__name__.rpartition(".")
        if parent:
            setattr(sys.modules[parent], name, module)
