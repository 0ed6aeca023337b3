"""Writes a traceback as Python does, with only the student's frames.

The standard traceback module is slow to import, and a student's file may have replaced a module that it needs.
"""

import io
import sys

REPEATS_SHOWN = 3
FRAMES_SHOWN = 40
CAUSES_SHOWN = 5


def type_name(error: BaseException) -> str:
    return "MemoryError" if isinstance(error, MemoryError) else type(error).__name__


def message(error: BaseException) -> str:
    try:
        return str(error)
    except Exception:
        return ""


def source_line(path: str, number: int) -> str:
    try:
        with open(path, encoding="utf-8", errors="replace") as source:
            return "    " + source.readlines()[number - 1].strip() + "\n"
    except (OSError, IndexError):
        return ""


def frames(error: BaseException, root: str) -> "list[str]":
    places: "list[tuple[str, int, str]]" = []
    counts: "list[int]" = []
    link = error.__traceback__
    while link is not None:
        place = (link.tb_frame.f_code.co_filename, link.tb_lineno or 0, link.tb_frame.f_code.co_name)
        if places[-1:] == [place]:
            counts[-1] += 1
        elif place[0].startswith(root):
            places.append(place)
            counts.append(1)
        link = link.tb_next
    left_out = len(places) - FRAMES_SHOWN
    lines = [f"  [{left_out} earlier calls left out]\n"] if left_out > 0 else []
    for (path, number, name), count in zip(places[-FRAMES_SHOWN:], counts[-FRAMES_SHOWN:]):
        frame = f'  File "{path[len(root):]}", line {number}, in {name}\n' + source_line(path, number)
        lines.append(frame * min(count, REPEATS_SHOWN))
        if count > REPEATS_SHOWN:
            lines.append(f"  [Previous line repeated {count - REPEATS_SHOWN} more times]\n")
    return lines


def suggestion(error: BaseException) -> str:
    """Python works out its "Did you mean" only as it prints an exception, so it is made to print this one."""
    if not isinstance(error, (NameError, AttributeError, ImportError)):
        return ""
    errors = sys.stderr
    sys.stderr = printed = io.StringIO()
    try:
        sys.__excepthook__(type(error), error, error.__traceback__)
    finally:
        sys.stderr = errors
    _, found, rest = printed.getvalue().rstrip().rpartition("\n")[2].partition(". Did you ")
    return found + rest if found not in message(error) else ""


def describe(error: BaseException, root: str, causes: int = CAUSES_SHOWN) -> str:
    text = ""
    cause = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    if cause is not None and causes > 0:
        text = describe(cause, root, causes - 1) + "\nThat exception led to this one:\n\n"
    lines = frames(error, root)
    if lines:
        text += "Traceback (most recent call last):\n" + "".join(lines)
    detail = message(error).replace(root, "")
    return text + type_name(error) + (": " + detail if detail else "") + suggestion(error) + "\n"
