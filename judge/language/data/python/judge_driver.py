"""Makes the calls on standard input: see docs/drivers.md. Arguments: the program's folder, main file and sources."""

import sys

from judge_functions import Submission, signature_fault
from judge_program import Program
from judge_session import Prompt, used_names
from judge_traceback import describe, message, type_name
from judge_values import Type, decode_scalar, encode, split_tokens, text_token

TYPE_CHECKING = False
if TYPE_CHECKING:
    from os import _exit, dup, write
    from typing import Callable, Iterator
else:
    from posix import _exit, dup, write


class Answer(Exception):
    """Ends a call early, with its one argument as the record."""


class Unfit(Exception):
    """A value is not of the type that a parameter needs."""


class Function:
    def __init__(self, line: str) -> None:
        tokens = iter(line.split())
        owner, _, names = next(tokens).rpartition(".")
        self.is_method = bool(owner and names)
        self.is_constructor = not names
        self.names = (names or owner).split(",")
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
        self.variables: "dict[str, object]" = {}
        self.classes: "dict[int, type]" = {}
        self.prompt: "Prompt | None" = None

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

    def object_token(self, value: object) -> "str | None":
        return next((f"r{number}" for number, kind in self.classes.items() if isinstance(value, kind)), None)

    def encoded(self, value: object) -> str:
        tokens: "list[str]" = []
        encode(value, tokens, (), self.object_token if self.classes else None)
        return " ".join(tokens)

    def fits(self, value: object, wanted: Type) -> bool:
        if wanted.constructor is not None:
            return isinstance(value, self.classes.get(wanted.constructor, ()))
        if not wanted.has_objects:
            tokens = split_tokens(self.encoded(value))
            try:
                self.evaluate(next(tokens), tokens, wanted)
            except Unfit:
                return False
            return True
        if wanted.tag == "o":
            return value is None or self.fits(value, wanted.parts[0])
        if wanted.tag == "m":
            return isinstance(value, dict) and all(all(map(self.fits, each, wanted.parts)) for each in value.items())
        if not isinstance(value, (list, tuple)):
            return False
        parts = wanted.parts * len(value) if wanted.tag == "l" else wanted.parts
        return len(parts) == len(value) and all(map(self.fits, value, parts))

    def variable(self, number: str) -> object:
        if number not in self.variables:
            raise NameError("the variable was never set, since its assignment raised an exception")
        return self.variables[number]

    def kept_result(self, number: str, tokens: "Iterator[str]", wanted: Type) -> object:
        """The very value that a call returns, and not a copy."""
        value = self.call(int(number), tokens)
        if not self.fits(value, wanted):
            raise Answer(f"inner {number} {self.encoded(value)}")
        return value

    def evaluate(self, token: str, tokens: "Iterator[str]", wanted: Type) -> object:
        tag, text = token[0], token[1:]
        if tag == "v":
            return self.variable(text)
        if tag == "c":
            if wanted.has_objects:
                return self.kept_result(text, tokens, wanted)
            result = self.encoded(self.call(int(text), tokens))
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

    def method(self, number: int, owner: object) -> "Callable[..., object]":
        names = self.functions[number].names
        for name in names:
            found: object = getattr(owner, name, None)
            if callable(found):
                return found
        for name in names:
            if hasattr(owner, name):
                is_hidden = callable(getattr(type(owner), name, None))
                fault = f"the attribute self.{name} hides the method, so give it another name" if is_hidden else (
                    "it is an attribute or a property, but must be a method")
                raise Answer(f"signature {number} {text_token(fault)}")
        methods = [name for name in dir(type(owner)) if not name.startswith("_")]
        raise Answer(f"missing {number} " + text_token(" ".join(methods)))

    def call(self, number: int, tokens: "Iterator[str]") -> object:
        declared = self.functions[number]
        parameters = declared.parameters
        if declared.is_method:
            owner = self.evaluate(next(tokens), tokens, parameters[0])
            function: "Callable[..., object] | None" = self.method(number, owner)
            parameters = parameters[1:]
        else:
            function = self.classes.get(number) if declared.is_constructor else self.submission.find(declared.names)
        if function is None:
            defined = self.submission.defined_names(declared.is_constructor)
            raise Answer(f"missing {number} " + text_token(" ".join(defined)))
        arguments = [self.evaluate(next(tokens), tokens, wanted) for wanted in parameters]
        try:
            return function(*arguments)
        except TypeError:
            fault = signature_fault(function, len(arguments))
            if fault:
                raise Answer(f"signature {number} {text_token(fault)}") from None
            raise

    def assign(self, number: str, tokens: "Iterator[str]") -> str:
        wanted = Type(tokens)
        token = next(tokens)
        self.variables[number] = (self.kept_result(token[1:], tokens, wanted) if token[0] == "c" else
                                  self.evaluate(token, tokens, wanted))
        return "value n"

    def answer(self, line: str) -> str:
        tokens = split_tokens(line)
        token = next(tokens)
        tag, text = token[0], token[1:]
        try:
            if tag == "p":
                self.prompt = self.prompt or Prompt(list(self.submission.modules.values()))
                return self.prompt.run(str(decode_scalar("s", text)))
            if tag == "=":
                return self.assign(text, tokens)
            return "value " + self.encoded(self.variable(text) if tag == "v" else self.call(int(text), tokens))
        except Answer as early:
            return str(early)
        except BaseException as error:
            return self.failure(error)

    def load(self) -> None:
        wanted = [function.names for function in self.functions if not function.is_method]
        for line in self.calls:
            if line[0] == "p":
                wanted += [[name] for name in used_names(str(decode_scalar("s", line[1:])))]
        self.submission.load(wanted)
        for number, function in enumerate(self.functions):
            found = self.submission.find(function.names) if function.is_constructor else None
            if isinstance(found, type):
                self.classes[number] = found

    def serve(self) -> int:
        try:
            self.load()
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
