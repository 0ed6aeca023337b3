"""Makes the calls on standard input: see docs/drivers.md. Arguments: the program's folder, main file and sources."""

import sys

from judge_functions import Submission, signature_fault
from judge_program import Program
from judge_traceback import describe, message, type_name
from judge_values import Type, decode_scalar, encode, split_tokens, text_token

TYPE_CHECKING = False
if TYPE_CHECKING:
    from os import _exit, dup, write
    from typing import Iterator
else:
    from posix import _exit, dup, write


class Answer(Exception):
    """Ends a call early, with its one argument as the record."""


class Unfit(Exception):
    """A value is not of the type that a parameter needs."""


class Function:
    def __init__(self, line: str) -> None:
        tokens = iter(line.split())
        self.names = next(tokens).split(",")
        Type(tokens)
        self.parameters = [Type(tokens) for _ in range(int(next(tokens)))]


class Driver:
    def __init__(self) -> None:
        lines = sys.stdin.buffer.read().decode("ascii").splitlines()
        self.marker = lines[0]
        count = int(lines[1])
        self.functions = [Function(line) for line in lines[2:2 + count]]
        self.calls = lines[3 + count:][:int(lines[2 + count])]
        self.channel = dup(1)
        self.first_stdout = sys.stdout
        folder, entry, *sources = sys.argv[1:]
        self.submission = Submission(Program(folder, entry), sources)

    def report(self, record: str) -> None:
        for stream in (self.first_stdout, sys.stdout):
            try:
                stream.flush()
            except Exception:
                continue  # the student closed or replaced it
        rest = memoryview(f"\n{self.marker} {record}\n".encode())
        while rest:
            rest = rest[write(self.channel, rest):]

    def failure(self, error: BaseException) -> str:
        if isinstance(error, MemoryError):
            return "memory"
        root = self.submission.program.root
        texts = (type_name(error), message(error).replace(root, ""), describe(error, root))
        return "raised " + " ".join(map(text_token, texts))

    def evaluate(self, token: str, tokens: "Iterator[str]", wanted: Type) -> object:
        tag, text = token[0], token[1:]
        if tag == "c":
            result = self.call(int(text), tokens)
            try:
                inner = split_tokens(result)
                return self.evaluate(next(inner), inner, wanted)
            except Unfit:
                raise Answer(f"inner {text} {result}") from None
        if wanted.tag == "o":
            return None if tag == "n" else self.evaluate(token, tokens, wanted.parts[0])
        if tag in "ifbs" and (tag == wanted.tag or tag + wanted.tag == "if"):
            return decode_scalar(wanted.tag, text)
        if tag in "lt" and wanted.tag == "l":
            return [self.evaluate(next(tokens), tokens, wanted.parts[0]) for _ in range(int(text))]
        if tag in "lt" and wanted.tag == "t" and int(text) == len(wanted.parts):
            return tuple([self.evaluate(next(tokens), tokens, part) for part in wanted.parts])
        if tag == wanted.tag == "m":
            items = [self.evaluate(next(tokens), tokens, part) for part in wanted.parts * int(text)]
            return dict(zip(items[::2], items[1::2]))
        raise Unfit

    def call(self, number: int, tokens: "Iterator[str]") -> str:
        declared = self.functions[number]
        function = self.submission.find(declared.names)
        if function is None:
            raise Answer(f"missing {number} " + text_token(" ".join(self.submission.defined_names())))
        arguments = [self.evaluate(next(tokens), tokens, wanted) for wanted in declared.parameters]
        try:
            value = function(*arguments)
        except TypeError:
            fault = signature_fault(function, len(arguments))
            if fault:
                raise Answer(f"signature {number} {text_token(fault)}") from None
            raise
        result: "list[str]" = []
        encode(value, result)
        return " ".join(result)

    def answer(self, line: str) -> str:
        tokens = split_tokens(line)
        try:
            return "value " + self.call(int(next(tokens)[1:]), tokens)
        except Answer as early:
            return str(early)
        except BaseException as error:
            return self.failure(error)

    def serve(self) -> int:
        try:
            self.submission.load([function.names for function in self.functions])
        except BaseException as error:
            self.report(self.failure(error))
            return 1
        skipped = " ".join(self.submission.skipped_code)
        self.report("ready " + text_token(skipped) if skipped else "ready")
        for line in self.calls:
            record = self.answer(line)
            self.report(record)
            if record == "memory":
                return 1
        return 0


def main() -> None:
    _exit(Driver().serve())  # without waiting for the student's threads or exit handlers


if __name__ == "__main__":
    main()
