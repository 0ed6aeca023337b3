"""Finds the functions in a student's files, without running the program that may surround them."""

import builtins
import io
import sys

from judge_program import Program, StandardImports, absolute, module_name, new_module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ast import stmt
    from types import CodeType, ModuleType
    from typing import Callable

    from judge_top_level import TopLevel

SUPPORT = absolute(__file__).rpartition("/")[0]
MOST_EMPTY_READS = 20


class KeepsAsking(BaseException):
    """Ends top-level code that asks for input until it gets some."""


def stop_at_next_line(frame: object, event: str, detail: object) -> None:
    if event == "line":
        raise KeepsAsking


def switch_tracing_on(*_: object) -> None:
    sys.settrace(lambda *_: None)


class NoInput(io.RawIOBase):
    """An empty standard input that counts how often it is read."""

    reads = 0
    is_loading = False

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, buffer: object) -> int:
        self.reads += 1
        if self.is_loading and self.reads > MOST_EMPTY_READS:
            # A bare `except` would swallow an exception from here, but not one from its own first line.
            frame = sys._getframe(1)
            while frame.f_back is not None and frame.f_globals is not globals():
                frame.f_trace = stop_at_next_line
                frame = frame.f_back
            sys.setprofile(switch_tracing_on)  # at each return, since raising switches it off
            switch_tracing_on()
        return 0

    def run(self, code: "CodeType", names: "dict[str, object]") -> None:
        self.reads = 0
        self.is_loading = True
        try:
            exec(code, names)
        finally:
            self.is_loading = False
            if self.reads > MOST_EMPTY_READS:
                sys.setprofile(None)
                sys.settrace(None)


def read_source(path: str) -> str:
    with open(path, encoding="utf-8", errors="replace") as source:
        return source.read()


class Submission:
    def __init__(self, program: Program, sources: "list[str]") -> None:
        self.program = program
        self.sources = [absolute(program.root + source) for source in sources]
        self.modules: "dict[str, ModuleType]" = {}
        self.wanted: "set[str]" = set()
        self.skipped_code: "list[str]" = []
        self.input = NoInput()
        sys.stdin = io.TextIOWrapper(io.BufferedReader(self.input), encoding="utf-8")

    def load(self, wanted: "list[list[str]]") -> None:
        """Loads the main file, and another only if it seems to define a function that is still missing."""
        self.wanted = {name for names in wanted for name in names}
        self.load_file(self.program.entry)
        for path in self.sources:
            missing = [name for names in wanted if self.find(names) is None for name in names]
            if missing and path not in self.modules:
                text = "\n" + read_source(path)
                signs = ("def {}", "class {}", "\n{} ", "\n{}=")
                if any(sign.format(name) in text for name in missing for sign in signs):
                    self.load_file(path)

    def load_file(self, path: str) -> None:
        name = module_name(path)
        if getattr(sys.modules.get(name), "__file__", None) == path:
            self.modules[path] = sys.modules[name]
            return
        if name in sys.modules or not self.is_importable(name, path):
            name = f"submission_{len(self.modules)}"
        self.load_module(name, path)

    def load_module(self, name: str, path: str) -> None:
        module, code = new_module(name, path)
        self.modules[path] = sys.modules[name] = module
        try:
            self.input.run(code, vars(module))
        except MemoryError:
            raise
        except BaseException as error:
            needs_input = self.input.reads > 0 or "open(0" in read_source(path)
            if not (needs_input or isinstance(error, SystemExit)):
                raise
            (_, _, line), *imports = self.files_under_way(error) or [(name, path, 0)]
            if imports and imports[-1][1] not in self.modules:
                # It is a helper that has stopped. Once that is loaded as far as it goes, importing it works.
                self.load_module(*imports[-1][:2])
                self.load_module(name, path)
                return
            top_level = self.top_level(module, path)
            unfinished = top_level.run_below(line, needs_input)
            self.note_skipped(top_level, unfinished if needs_input else [])
        else:
            if self.input.reads > 0:
                top_level = self.top_level(module, path)
                self.note_skipped(top_level, top_level.readers())
        functions = {getattr(constant, "co_name", "") for constant in code.co_consts}
        if any((name in functions or name in vars(builtins)) and not callable(value) and not name.startswith("__")
               for name, value in vars(module).items()):
            self.top_level(module, path).restore_functions(self.wanted)

    def files_under_way(self, error: BaseException) -> "list[tuple[str, str, int]]":
        """The module's name, the path and the line of each top-level code that was running, the outermost first."""
        files: "list[tuple[str, str, int]]" = []
        link = error.__traceback__
        while link is not None:
            code = link.tb_frame.f_code
            if code.co_name == "<module>" and code.co_filename in self.sources:
                files.append((link.tb_frame.f_globals["__name__"], code.co_filename, link.tb_lineno))
            link = link.tb_next
        return files

    def top_level(self, module: "ModuleType", path: str) -> "TopLevel":
        with StandardImports(self.program.root):
            sys.path.append(SUPPORT)
            from judge_top_level import TopLevel

            sys.path.remove(SUPPORT)
        return TopLevel(path, read_source(path), vars(module), self.input.run)

    def note_skipped(self, top_level: "TopLevel", statements: "list[stmt]") -> None:
        lines, names = top_level.bearing_on(self.wanted, statements)
        if lines:
            self.skipped_code.append(
                f"{top_level.path[len(self.program.root):]}: the code at line{'s' * (len(lines) > 1)} "
                f"{', '.join(map(str, lines))} needs input, so it did not set {', '.join(names)}."
            )

    def is_importable(self, name: str, path: str) -> bool:
        for finder in sys.meta_path[:-1]:
            found = finder.find_spec(name, None)
            if found is not None:
                return found.origin == path
        return False

    def find(self, names: "list[str]") -> "Callable[..., object] | None":
        for module in self.modules.values():
            for name in names:
                found: object = vars(module).get(name)
                if callable(found):
                    return found
        return None

    def defined_names(self, of_classes: bool) -> "list[str]":
        return [
            name
            for module in self.modules.values()
            for name, value in vars(module).items()
            if callable(value) and isinstance(value, type) == of_classes
            and getattr(value, "__module__", "") == module.__name__
        ]


def signature_fault(function: object, count: int) -> str:
    """Says why the function cannot take this many arguments; empty if it can, or if that cannot be told."""
    has_self = isinstance(function, type) or hasattr(function, "__func__")
    if isinstance(function, type):
        if all(getattr(function, name) is getattr(object, name) for name in ("__new__", "__init__")):
            return "it has no __init__ method, which needs two underscores on each side" if count else ""
        function = getattr(function, "__init__")
    function = getattr(function, "__wrapped__", function)
    code = getattr(function, "__code__", None)
    if code is None:
        return ""
    if code.co_kwonlyargcount > len(getattr(function, "__kwdefaults__", None) or ()):
        return "it has a keyword-only parameter, but is called with positional arguments"
    takes_any_number = code.co_flags & 0x04
    most = code.co_argcount - has_self
    least = most - len(getattr(function, "__defaults__", None) or ())
    if least <= count and (takes_any_number or count <= most):
        return ""
    if has_self and most == count - 1 and code.co_varnames[:1] != ("self",):
        return "its first parameter must be self"
    takes = least if count < least else most
    return f"it takes {takes} parameter{'' if takes == 1 else 's'}{' besides self' * has_self}, but must take {count}"
