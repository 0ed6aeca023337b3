"""Checks the syntax of each source file, and stores its bytecode where import looks for it."""

import marshal
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.util import MAGIC_NUMBER, cache_from_source
    from os import mkdir
else:  # the same, from modules that Python has loaded already
    from _frozen_importlib_external import MAGIC_NUMBER, cache_from_source
    from posix import mkdir

# For judge_resident: no file of a student's is imported here.
KEEPS_MODULES = True
# Flags and source hash of a .pyc file that is used without a look at its source (PEP 552).
UNCHECKED = (1).to_bytes(4, "little") + bytes(8)


def compile_file(path: str) -> None:
    # Compiling text, not bytes, ignores a coding comment: the judge has converted the file to UTF-8.
    with open(path, encoding="utf-8", errors="replace") as source:
        code = compile(source.read(), path, "exec", dont_inherit=True)
    cached = cache_from_source(path)
    try:
        mkdir(cached.rpartition("/")[0])
    except FileExistsError:
        pass
    with open(cached, "wb") as output:
        output.write(MAGIC_NUMBER + UNCHECKED + marshal.dumps(code))


def main() -> None:
    for path in sys.argv[1:]:
        try:
            compile_file(path)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            import traceback

            if not getattr(error, "filename", None):
                print(f'  File "{path}"', file=sys.stderr)
            sys.stderr.writelines(traceback.format_exception_only(type(error), error))
            sys.exit(1)


if __name__ == "__main__":
    main()
