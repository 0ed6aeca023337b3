"""Prints a mark each time that the program reads, so that the judge can tell its prompts from its answers."""

import io
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from _typeshed import WriteableBuffer


class Keyboard(io.RawIOBase):
    """Gives one line for each read, as a terminal does."""

    name = "<stdin>"

    def __init__(self, mark: bytes, most_marks: int) -> None:
        self.source = open(0, "rb", closefd=False)
        self.output = sys.stdout
        self.mark = mark.decode()
        self.marks_left = most_marks

    def fileno(self) -> int:
        return 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: "WriteableBuffer") -> int:
        if self.marks_left == 0 or self.output.closed:
            return self.source.readinto(buffer)
        self.marks_left -= 1
        self.output.write(self.mark)
        self.output.flush()
        space = memoryview(buffer)
        line = self.source.readline(len(space))
        space[:len(line)] = line
        return len(line)


def mark_reads(mark: bytes, most_marks: int) -> None:
    stream = io.TextIOWrapper(io.BufferedReader(Keyboard(mark, most_marks)), sys.stdin.encoding, sys.stdin.errors, "\n")
    setattr(sys, "stdin", stream)
    setattr(sys, "__stdin__", stream)
