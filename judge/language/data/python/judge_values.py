"""Python values to and from the protocol's tokens: see docs/drivers.md."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable, Iterator

MAX_DEPTH = 50
MAX_DESCRIPTION = 80
CHUNK = 4096  # large values are split and joined in pieces, to leave the memory limit to the student


class Type:
    def __init__(self, tokens: "Iterator[str]") -> None:
        token = next(tokens)
        self.tag = token[0]
        count = int(token[1:]) if self.tag == "t" else {"l": 1, "o": 1, "m": 2}.get(self.tag, 0)
        self.parts: "list[Type]" = [Type(tokens) for _ in range(count)]
        self.constructor = int(token[1:]) if self.tag == "r" else None
        self.has_objects: bool = self.tag == "r" or any(part.has_objects for part in self.parts)


def split_tokens(line: str) -> "Iterator[str]":
    start = 0
    while start < len(line):
        end = line.find(" ", start + CHUNK)
        end = len(line) if end < 0 else end
        yield from line[start:end].split()
        start = end


def text_token(text: str, tag: str = "s") -> str:
    return tag + str.encode(text, "utf-8", "backslashreplace").hex()


def decode_scalar(tag: str, text: str) -> object:
    if tag == "i":
        return int(text)
    if tag == "f":
        return float(text)
    return text == "1" if tag == "b" else bytes.fromhex(text).decode("utf-8", "replace")


def describe(value: object) -> str:
    name = type(value).__name__
    kind = ("an " if name[:1].lower() in "aeiou" else "a ") + name
    try:
        shown = repr(value)
    except Exception:
        return kind
    if shown.startswith("<"):  # holds an address, which differs from run to run
        return kind
    return kind + ": " + (shown if len(shown) <= MAX_DESCRIPTION else shown[:MAX_DESCRIPTION] + "...")


def encode(value: object, tokens: "list[str]", parents: "tuple[int, ...]" = (),
           special: "Callable[[object], str | None] | None" = None) -> None:
    """`special` gives the tokens of a value that it knows better, and None for any other."""
    own_form = special(value) if special else None
    if own_form is not None:
        tokens.append(own_form)
    elif value is None:
        tokens.append("n")
    elif isinstance(value, bool):
        tokens.append("b1" if value else "b0")
    elif isinstance(value, int):
        tokens.append("i" + int.__repr__(value))
    elif isinstance(value, float):
        tokens.append("f" + float.__repr__(value))
    elif isinstance(value, str):
        tokens.append(text_token(value))
    elif id(value) in parents:
        tokens.append(text_token("a value that contains itself", "x"))
    elif len(parents) >= MAX_DEPTH:
        tokens.append(text_token("a value that is nested too deeply", "x"))
    elif isinstance(value, (list, tuple, dict)):
        if isinstance(value, dict):
            items = [part for entry in value.items() for part in entry]
            tokens.append(f"m{len(items) // 2}")
        else:
            items = list(value)
            tokens.append(("l" if isinstance(value, list) else "t") + str(len(items)))
        parents += (id(value),)
        for start in range(0, len(items), CHUNK):
            chunk: "list[str]" = []
            for item in items[start:start + CHUNK]:
                encode(item, chunk, parents, special)
            tokens.append(" ".join(chunk))
    elif isinstance(value, getattr(sys.modules.get("numpy"), "generic", ())):
        is_float = isinstance(value, sys.modules["numpy"].floating)
        encode(getattr(value, "__float__" if is_float else "item")(), tokens, parents + (id(value),))
    else:
        tokens.append(text_token(describe(value), "x"))
