"""Runs a suite in the working folder against a solution. Argument: the solution's folder.

Standard input says which tests to run; docs/frameworks.md has the protocol. Importing this module loads all of pytest,
so that a resident interpreter does so only once.
"""

import importlib
import importlib.util
import os
import re
import sys
import unittest
import unittest.mock

import judge_gradescope
import judge_head_start
import pytest
from judge_pools import watch_for_pools
from judge_reporter import Reporter

# For judge_resident: a student's file never takes the place of a module that is loaded here.
KEEPS_MODULES = True
CODING = re.compile(rb"\A((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+")
UNUSED_PLUGINS = ("cacheprovider", "doctest", "faulthandler", "junitxml", "pastebin", "stepwise", "setuponly",
                  "setupplan", "freeze_support", "unraisableexception", "threadexception")
ARGUMENTS = ["--capture=no", "--tb=no", "--no-header", "--no-summary", "--rootdir=.", "--confcutdir=.",
             "--continue-on-collection-errors", "-o", "addopts=", *(f"-pno:{name}" for name in UNUSED_PLUGINS)]

judge_head_start.load_plugins(ARGUMENTS)
importlib.import_module("pdb")
judge_gradescope.install()
watch_for_pools()


def read_request() -> "dict[str, list[str]]":
    request: "dict[str, list[str]]" = {"test": [], "file": [], "solution": []}
    for word in sys.stdin.buffer.read().decode().split("\0")[:-1]:
        key, _, value = word.partition("=")
        request.setdefault(key, []).append(value)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    return request


def module_of(path: str) -> str:
    return path.partition("/")[0].removesuffix(".py")


def is_installed(module: str) -> bool:
    return module in sys.modules or (module.isidentifier() and importlib.util.find_spec(module) is not None)


def python_files(folder: str) -> "list[str]":
    return [os.path.relpath(os.path.join(place, name), folder)
            for place, _, names in os.walk(folder) for name in names if name.endswith(".py")]


def copy_as_utf8(origin: str, path: str) -> None:
    """The judge has converted each file to UTF-8, so a comment that names another encoding is no longer true."""
    with open(origin, "rb") as source:
        text = source.read()
    converted = CODING.sub(rb"\1utf-8", text)
    if origin != path or converted != text:
        os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
        with open(path, "wb") as copy:
            copy.write(converted)


def copy_solution(folder: str, wanted: "list[str]") -> "set[str]":
    """Beside the suite, where it would have lain. A file that the suite does not ask for hides no installed module."""
    asked = {module_of(path) for path in wanted}
    copied = set()
    for path in python_files("."):
        copy_as_utf8(path, path)
    for path in python_files(folder):
        if not os.path.lexists(path) and (module_of(path) in asked or not is_installed(module_of(path))):
            copy_as_utf8(os.path.join(folder, path), path)
            copied.add(os.path.abspath(path))
    for module in asked:
        sys.modules.pop(module, None)
    return copied


def arguments_for(files: "list[str]") -> "list[str]":
    names = [os.path.basename(file) for file in files]
    arguments = ARGUMENTS + (["--import-mode=importlib"] if len(set(names)) < len(names) else [])
    return arguments + ["./" + file for file, name in zip(files, names) if name not in ("conftest.py", "__init__.py")]


def main() -> None:
    request = read_request()
    reporter = Reporter(request, copy_solution(sys.argv[1], request["solution"]))
    # A solution may lie in src/, and be imported with that name or without.
    packages = [os.path.dirname(path) for path in request["solution"] if path.endswith("/__init__.py")]
    folders = [os.path.dirname(path) for path in request["file"] + request["solution"] + packages]
    sys.path[:0] = dict.fromkeys(os.path.abspath(folder) for folder in folders + ["."] if folder not in packages)
    os.environ["PYTHONPATH"] = os.getcwd()
    # A file of tests that is meant to be started often ends with this call, with no guard.
    setattr(unittest, "main", lambda *_, **__: None)
    if request["disabled"] == ["run"]:
        setattr(unittest, "skip", lambda reason: reason if callable(reason) else lambda test: test)
    # pytest's own report goes to what is standard output as it starts.
    sys.stdout = open(os.devnull, "w")
    status = pytest.main(arguments_for(request["file"]), plugins=[reporter])
    sys.stderr.flush()
    os._exit(0 if status in (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED, pytest.ExitCode.NO_TESTS_COLLECTED)
             else int(status))


if __name__ == "__main__":
    main()
