"""Runs the rest of a file whose top-level code has stopped, one statement at a time."""

import ast
import builtins

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Callable

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)
DECLARATIONS = (*DEFINITIONS, *IMPORTS, ast.Assign, ast.AnnAssign)


def names_in(tree: ast.AST, context: "type[ast.expr_context]" = ast.expr_context) -> "set[str]":
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name) and isinstance(node.ctx, context)}


def outer_names(statement: ast.stmt) -> "set[str]":
    """The top-level names that a statement uses. Loop variables, parameters and local variables are its own."""
    own: "set[str]" = set()
    shared: "set[str]" = set()
    for node in ast.walk(statement):
        if isinstance(node, (ast.For, ast.comprehension)):
            own |= names_in(node.target, ast.Store)
        elif isinstance(node, ast.arg):
            own.add(node.arg)
        elif isinstance(node, ast.Global):
            shared.update(node.names)
    if isinstance(statement, DEFINITIONS):
        own |= names_in(statement, ast.Store)
    return names_in(statement) - own | shared


class TopLevel:
    def __init__(self, path: str, source: str, names: "dict[str, object]",
                 run: "Callable[[CodeType, dict[str, object]], None]") -> None:
        self.path = path
        self.statements = ast.parse(source).body
        self.names = names
        self.run = run
        self.definitions = {each.name: each for each in self.statements if isinstance(each, DEFINITIONS)}
        self.uses = {name: outer_names(each) for name, each in self.definitions.items()}

    def succeeds(self, statement: ast.stmt) -> bool:
        try:
            self.run(compile(ast.Module([statement], []), self.path, "exec"), self.names)
        except BaseException:
            return False
        return True

    def reach(self, names: "set[str]", not_through: "set[str]") -> "set[str]":
        """Adds the names that these use, where they are functions or classes."""
        found = set(names)
        pending = list(names)
        while pending:
            name = pending.pop()
            more = set() if name in not_through else self.uses.get(name, set()) - found
            found |= more
            pending += more
        return found

    def run_below(self, line: int, needs_input: bool) -> "list[ast.stmt]":
        """Gives the statements that did not run to their end. After an exit(), only declarations are made."""
        unfinished: "list[ast.stmt]" = []
        # These may hold a value that the input was to replace, on which a loop might never end.
        stale: "set[str]" = set()
        for statement in self.statements:
            if (statement.end_lineno or 0) < line:
                continue
            is_sound = not self.reach(outer_names(statement) & names_in(statement, ast.Load), set()) & stale
            is_due = statement.lineno > line and (isinstance(statement, DECLARATIONS) or needs_input and is_sound)
            is_done = is_due and self.succeeds(statement)
            if isinstance(statement, DEFINITIONS):
                continue
            if is_done and is_sound:
                stale -= names_in(statement, ast.Store)
            else:
                stale |= names_in(statement, ast.Store)
                unfinished.append(statement)
        return unfinished

    def bearing_on(self, functions: "set[str]", statements: "list[ast.stmt]") -> "tuple[list[int], list[str]]":
        """The lines of the statements that touch a top-level variable which the functions use, and those variables."""
        variables: "set[str]" = set()
        for statement in self.statements:
            if isinstance(statement, DEFINITIONS):
                variables.update(*[node.names for node in ast.walk(statement) if isinstance(node, ast.Global)])
            elif isinstance(statement, IMPORTS):
                if statement in statements:
                    variables.update(alias.asname or alias.name for alias in statement.names)
            else:
                variables |= names_in(statement, ast.Store)
        # In a file that has none of the functions, they may use any of its own.
        variables &= self.reach(functions & set(self.definitions) or set(self.definitions), set()) - functions
        lines: "list[int]" = []
        touched: "set[str]" = set()
        for statement in statements:
            imported = {each.asname or each.name for each in ast.walk(statement) if isinstance(each, ast.alias)}
            its_own = (self.reach(names_in(statement), functions) | imported) & variables
            if its_own:
                lines.append(statement.lineno)
                touched |= its_own
        return lines, sorted(touched)

    def readers(self) -> "list[ast.stmt]":
        """The statements that read input. One that catches the EOFError seems to have run to its end."""
        def reads(tree: ast.AST) -> bool:
            return any(getattr(node, "id", getattr(node, "attr", "")) in ("input", "stdin") for node in ast.walk(tree))

        functions = {name for name, each in self.definitions.items() if reads(each)}
        return [each for each in self.statements
                if not isinstance(each, DEFINITIONS) and (reads(each) or self.reach(names_in(each), set()) & functions)]

    def restore_functions(self, wanted: "set[str]") -> None:
        """After `f = f(2)` or `sum = f(2)`, a name that is still to be called has to be given back to its function."""
        called = set(wanted)
        for name, definition in self.definitions.items():
            called |= self.uses[name] & {node.func.id for node in ast.walk(definition)
                                         if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)}
        for name in sorted(called & set(self.names)):
            if callable(self.names[name]):
                continue
            if name in self.definitions:
                self.succeeds(self.definitions[name])
            elif name in vars(builtins):
                del self.names[name]
