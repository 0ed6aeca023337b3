"""Runs a student's program as __main__. Arguments: the program's folder, its main file, and its own."""

import sys
from posix import environ

from judge_program import Program, new_module
from judge_traceback import describe


def main() -> None:
    if b"JUDGE_READ_MARK" in environ:
        from judge_prompts import mark_reads

        mark_reads(environ[b"JUDGE_READ_MARK"], int(environ[b"JUDGE_MOST_MARKS"]))
    arguments = sys.argv[3:]
    program = Program(sys.argv[1], sys.argv[2])
    sys.argv += arguments
    module, code = new_module("__main__", program.entry)
    sys.modules["judge_run"] = sys.modules["__main__"]
    sys.modules["__main__"] = module
    errors = sys.stderr
    try:
        exec(code, vars(module))
    except SystemExit:
        raise
    except BaseException as error:
        errors.write("\n" * isinstance(error, MemoryError) + describe(error, program.root))
        sys.exit(int(environ.get(b"JUDGE_CRASH_CODE", 1)))


if __name__ == "__main__":
    main()
