"""Runs statements as Python's prompt does, for problems that declare nothing: see docs/drivers.md."""

import sys

from judge_values import encode, text_token

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, ModuleType

FILE_NAME = "<session>"
MOST_INT_BITS = 63


def compile_statement(source: str) -> "tuple[CodeType, bool]":
    """Also says whether it is an expression. In a loop, the prompt's own mode shows the value of each."""
    for mode in ("eval", "single"):
        try:
            return compile(source + "\n", FILE_NAME, mode), mode == "eval"
        except SyntaxError:
            continue
    return compile(source + "\n", FILE_NAME, "exec"), False


def used_names(source: str) -> "tuple[str, ...]":
    """The names that a statement calls, other than as methods."""
    try:
        names = compile_statement(source)[0].co_names
        return tuple(name for name in names if source.count(f"{name}(") > source.count(f".{name}("))
    except (SyntaxError, ValueError):
        return ()  # it is reported when its turn comes


def shown_form(value: object) -> "str | None":
    """The tokens of a value that the judge can only compare by its repr, or as a set."""
    if isinstance(value, (set, frozenset)):
        tokens = [f"e{len(value)}"]
        for item in value:
            encode(item, tokens, (), shown_form)
        return " ".join(tokens)
    if isinstance(value, int) and not -(1 << MOST_INT_BITS) <= value < 1 << MOST_INT_BITS:
        return text_token(int.__repr__(value), "x")
    is_numpy = isinstance(value, getattr(sys.modules.get("numpy"), "generic", ()))
    if value is None or is_numpy or isinstance(value, (int, float, str, list, tuple, dict)):
        return None
    return text_token(repr(value), "x")


class Prompt:
    def __init__(self, modules: "list[ModuleType]") -> None:
        """As in a doctest, the statements get a copy of the names. The main file is the first, and its names win."""
        self.main = modules[0]
        self.names: "dict[str, object]" = {}
        for module in reversed(modules):
            self.names.update(vars(module))

    def evaluate(self, code: "CodeType") -> object:
        try:
            return eval(code, self.names)
        except ModuleNotFoundError as error:
            link = error.__traceback__
            is_own_import = link is not None and link.tb_next is not None and link.tb_next.tb_next is None
            if not is_own_import or error.name is None or error.name in sys.modules:
                raise
            # A doctest imports the file that its course asked for, and a student's may have any name.
            sys.modules[error.name] = self.main
        return eval(code, self.names)

    def run(self, source: str) -> str:
        code, is_expression = compile_statement(source)
        value = self.evaluate(code)
        if not is_expression or value is None:
            return "value n"
        self.names["_"] = value
        tokens = ["shown"]
        encode(value, tokens, (), shown_form)
        return " ".join(tokens + [text_token(repr(value))])
