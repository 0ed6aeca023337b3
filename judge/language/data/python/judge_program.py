"""Loads a student's files. Every run pays for this module, so it imports only what Python has loaded already."""

import builtins
import sys

from judge_pools import watch_for_pools

TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
    from os import getcwd
    from types import CodeType, ModuleType
else:
    from _frozen_importlib_external import PathFinder, SourceFileLoader
    from posix import getcwd

    ModuleType = type(sys)

STANDARD_PATH = sys.path[1:]


def absolute(path: str) -> str:
    parts: "list[str]" = []
    for part in (path if path.startswith("/") else getcwd() + "/" + path).split("/"):
        if part == "..":
            del parts[-1:]
        elif part not in ("", "."):
            parts.append(part)
    return "/" + "/".join(parts)


class StandardImports:
    """Inside this context, import does not see the student's files."""

    def __init__(self, root: str) -> None:
        self.root = root

    def __enter__(self) -> None:
        self.path = sys.path[:]
        self.hidden = {
            name: module
            for name, module in sys.modules.items()
            if name != "__main__" and str(getattr(module, "__file__", "")).startswith(self.root)
        }
        for name in self.hidden:
            del sys.modules[name]
        sys.path[:] = STANDARD_PATH

    def __exit__(self, *_: object) -> None:
        sys.path[:] = self.path + [folder for folder in sys.path if folder not in self.path]
        sys.modules.update(self.hidden)


class InstalledPackages:
    """Python starts without `site`, which is slow. This last of the finders runs it when an import needs it."""

    def __init__(self, root: str) -> None:
        self.root = root
        self.added = False

    def find_spec(self, name: str, path: object = None, target: object = None) -> "ModuleSpec | None":
        if self.added or path is not None:
            return None
        self.added = True
        with StandardImports(self.root):
            import site

            site.main()
        return PathFinder.find_spec(name)


class NotItself:
    """Lets a main file named fractions.py import the standard fractions."""

    def __init__(self, name: str) -> None:
        self.name = name

    def find_spec(self, name: str, path: object = None, target: object = None) -> "ModuleSpec | None":
        return PathFinder.find_spec(name, STANDARD_PATH) if name == self.name else None


class Program:
    def __init__(self, folder: str, entry: str) -> None:
        self.root = absolute(folder) + "/"
        self.entry = absolute(self.root + entry)
        home = self.entry.rpartition("/")[0]
        sys.argv[:] = [self.entry]
        sys.path[:] = [home] + STANDARD_PATH + ([] if home + "/" == self.root else [self.root[:-1]])
        sys.meta_path.insert(len(sys.meta_path) - 1, NotItself(module_name(self.entry)))
        sys.meta_path.append(InstalledPackages(self.root))
        watch_for_pools()
        vars(builtins).update(exit=leave, quit=leave, help=show_help)


def leave(code: object = None) -> None:
    raise SystemExit(code)


def show_help(*topics: object) -> None:
    import pydoc

    pydoc.help(*topics)


def module_name(path: str) -> str:
    return path.rpartition("/")[2].rpartition(".")[0]


def new_module(name: str, path: str) -> "tuple[ModuleType, CodeType]":
    module = ModuleType(name)
    loader = SourceFileLoader(name, path)
    vars(module).update(__file__=path, __loader__=loader, __builtins__=builtins)
    code = loader.get_code(name)
    assert code is not None
    return module, code
