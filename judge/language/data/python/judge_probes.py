"""What the probes in a student's program call: see docs/feedback-data.md."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from os import _exit, write
    from typing import Callable
else:
    from posix import _exit, write

COUNTS, MARKS = 1, 2
MOST_WATCHED_ITEMS = 100

with open("judge_orders", "rb") as orders:
    judge_change, most_steps, report = map(int, orders.read().split()[:3])
steps = 0
next_tally = 1024
counts: "dict[int, int]" = {}
last_values: "dict[int, str]" = {}


def log(line: str) -> None:
    write(2, f"\n{line}\n".encode())


def count(site: int) -> None:
    global next_tally
    if site not in counts:
        counts[site] = 0
        log(f"judge-reached {site}")
    counts[site] += 1
    if steps == next_tally:
        next_tally *= 2
        log(f"judge-counts {steps} {' '.join(f'{number} {times}' for number, times in counts.items())} end")


def judge_step(site: int) -> None:
    global steps
    steps += 1
    if steps == most_steps:
        log("judge-ran-out")
        _exit(3)
    if report == COUNTS:
        count(site)


def judge_watch(number: int, variable: "Callable[[], object]") -> None:
    if report != COUNTS:
        return
    try:
        value = variable()
    except NameError:
        value = None
    # What is not plain or not small counts as changing.
    is_plain = value is None or isinstance(value, (float, str)) or isinstance(value, int) and value.bit_length() < 1000
    if isinstance(value, (list, tuple, set)) and len(value) <= MOST_WATCHED_ITEMS:
        is_plain = all(isinstance(item, (int, float, str, tuple)) for item in value)
    text = repr(value) if is_plain else str(steps)
    if last_values.get(number) != text:
        last_values[number] = text
        counts[number] = counts.get(number, 0) + 1


def judge_mark(mark: str) -> None:
    if report == MARKS:
        sys.stdout.write(f"\x1e{mark}\x1f")


def judge_gives(site: int, value: object) -> object:
    if report == MARKS:
        judge_mark(f"{'n' if value is None else 'v'}{site}")
    return value
