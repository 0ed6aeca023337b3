"""Stays between runs, and forks one process for each, which is several times as fast as starting Python.

Its argument is the module whose main() the runs call. It never loads a student's code itself, so every run starts from
the same state. sandbox/supervisor/resident.hpp has the protocol.
"""

import sys

AT_START = set(sys.modules)

import _socket  # noqa: E402
import gc  # noqa: E402
import io  # noqa: E402
import os  # noqa: E402

# Importing these shows no trace beyond sys.modules, and none has a submodule that would appear without its import.
COMMON_MODULES = ("bisect", "collections", "functools", "heapq", "itertools", "math", "re", "string")
DESCRIPTORS = 4
INT_SIZE = 4


def await_run() -> "tuple[list[str], list[int]]":
    """Returns only in the forked process, with its command and descriptors."""
    channel = _socket.socket(_socket.AF_UNIX, _socket.SOCK_SEQPACKET, 0, 0)
    while True:
        packet, extras, _, _ = channel.recvmsg(1 << 18, _socket.CMSG_SPACE(DESCRIPTORS * INT_SIZE))
        if not packet:
            os._exit(0)
        descriptors = list(memoryview(extras[0][2]).cast("i"))
        middle = os.fork()
        if middle == 0:
            if os.fork() != 0:
                os._exit(0)
            channel.detach()
            return os.fsdecode(packet).split("\0")[:-1], descriptors
        for descriptor in descriptors:
            os.close(descriptor)
        os.waitpid(middle, 0)
        channel.send(b"!")


def reopen_stream(number: int, name: str) -> None:
    """Does what Python does as it starts: the old object remembers what kind of file it had."""
    old = getattr(sys, name)
    raw = io.FileIO(number, old.mode, closefd=False)
    raw.name = old.name
    size = max(os.fstat(number).st_blksize, 2)
    buffer = io.BufferedWriter(raw, size) if number else io.BufferedReader(raw, size)
    stream = io.TextIOWrapper(buffer, old.encoding, old.errors, "\n", line_buffering=number == 2)
    setattr(stream, "mode", old.mode)
    setattr(sys, name, stream)
    setattr(sys, f"__{name}__", stream)


def become_run(command: "list[str]", descriptors: "list[int]") -> None:
    os.read(descriptors[3], 1)
    os.setpgid(0, 0)
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        os.dup2(descriptors[number], number)
        reopen_stream(number, name)
    for descriptor in descriptors:
        os.close(descriptor)
    os.chdir(HOME)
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


HOME = os.environ["HOME"]
RUNNER = __import__(sys.argv[1])
main = RUNNER.main
for common in COMMON_MODULES:
    __import__(common)
MODULES = set(sys.modules)
PRELOADED = {name for name in MODULES - AT_START if not name.startswith("judge_")}
os.chdir("/")
gc.collect()
gc.freeze()

become_run(*await_run())
if not hasattr(RUNNER, "KEEPS_MODULES"):
    forget_preloaded_if_shadowed(sys.argv[1])
STREAMS = (sys.stdout, sys.stderr)
try:
    main()  # from the top level, as in a fresh start, so that just as much recursion fits
except SystemExit as ending:
    leave_quickly(ending.code)
    raise
leave_quickly(None)
