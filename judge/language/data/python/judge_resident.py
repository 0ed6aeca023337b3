"""Stays between runs, and is copied for each, which is several times as fast as starting Python.

Its argument is the module whose main() the runs call. It never loads a student's code itself, so every run starts from
the same state. sandbox/resident/protocol.hpp has the protocol.
"""

import sys

AT_START = set(sys.modules)

import ctypes  # noqa: E402
import gc  # noqa: E402
import io  # noqa: E402
import os  # noqa: E402
import stat  # noqa: E402

# Importing these shows no trace beyond sys.modules, and none has a submodule that would appear without its import.
COMMON_MODULES = ("bisect", "collections", "functools", "heapq", "itertools", "math", "re", "string")


def await_run() -> "list[str]":
    """Returns only in a copy, with its command. The two calls around the wait are those that os.fork() makes."""
    wait = ctypes.PyDLL(os.path.join(os.path.dirname(os.path.abspath(__file__)), "judge_resident.so")).judge_await_run
    wait.restype = ctypes.POINTER(ctypes.c_char)
    size = ctypes.c_size_t()
    after_fork = ctypes.pythonapi.PyOS_AfterFork_Child
    gc.collect()
    gc.freeze()
    ctypes.pythonapi.PyOS_BeforeFork()
    command = wait(ctypes.byref(size))[:size.value]
    after_fork()
    return str(command, "utf-8", "surrogateescape").split("\0")[:-1]


def reopen_stream(number: int, name: str, block_size: int) -> None:
    """Does what Python does as it starts: the old object remembers what kind of file it had."""
    old = getattr(sys, name)
    raw = io.FileIO(number, old.mode, closefd=False)
    raw.name = old.name
    size = max(block_size, 2)
    buffer = io.BufferedWriter(raw, size) if number else io.BufferedReader(raw, size)
    stream = io.TextIOWrapper(buffer, old.encoding, old.errors, "\n", line_buffering=number == 2)
    setattr(stream, "mode", old.mode)
    setattr(sys, name, stream)
    setattr(sys, f"__{name}__", stream)


def reopen_as_usual() -> int:
    """Makes the streams for what most runs have, a file and two pipes, and gives that file's block size.

    In a copy this would touch, and so copy, more pages of memory than all else that a short test does.
    """
    reader, writer = os.pipe()
    file = os.open(__file__, os.O_RDONLY)
    size = os.fstat(writer).st_blksize
    for number, (name, usual) in enumerate((("stdin", file), ("stdout", writer), ("stderr", writer))):
        own = os.dup(number)
        os.dup2(usual, number)
        reopen_stream(number, name, size)
        os.dup2(own, number)
        os.close(own)
    for descriptor in (reader, writer, file):
        os.close(descriptor)
    return size


def become_run(command: "list[str]", usual_size: int) -> None:
    status = os.fstat(0)
    if not stat.S_ISREG(status.st_mode) or status.st_blksize != usual_size or os.lseek(0, 0, os.SEEK_CUR) != 0:
        reopen_stream(0, "stdin", status.st_blksize)
    sys.argv[:] = command[2:]
    gc.freeze()


def forget_preloaded_if_shadowed(folder: str) -> None:
    """A student's file takes the place of a standard module of its name, also for the other standard modules."""
    names = os.listdir(folder)
    if any(name.partition(".")[0] in PRELOADED or not name.endswith((".py", "__pycache__")) for name in names):
        for name in PRELOADED:
            del sys.modules[name]


def leave_quickly(status: object) -> None:
    """Python's own exit takes longer than most tests, so it is skipped where it would have nothing to run or flush."""
    if not (status is None or type(status) is int and status == 0):
        return
    if (sys.stdout, sys.stderr) != STREAMS or len(sys.modules) != len(MODULES):
        return
    if not any(hasattr(kind, "__del__") for kind in set(map(type, gc.get_objects()))):
        try:
            sys.stdout.flush()
            sys.stderr.flush()
        except (OSError, ValueError):
            return
        os._exit(0)


RUNNER = __import__(sys.argv[1])
main = RUNNER.main
for common in COMMON_MODULES:
    __import__(common)
MODULES = set(sys.modules)
PRELOADED = {name for name in MODULES - AT_START if not name.startswith("judge_")}

BLOCK_SIZE = reopen_as_usual()
become_run(await_run(), BLOCK_SIZE)
if not hasattr(RUNNER, "KEEPS_MODULES"):
    forget_preloaded_if_shadowed(sys.argv[1])
STREAMS = (sys.stdout, sys.stderr)
try:
    main()  # from the top level, as in a fresh start, so that just as much recursion fits
except SystemExit as ending:
    leave_quickly(ending.code)
    raise
leave_quickly(None)
