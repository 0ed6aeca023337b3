"""Compiles the judge's own files once. Those that a command names also get a copy beside their source."""

import os
import py_compile
import sys

for name in os.listdir():
    if name.startswith("judge_") and name.endswith(".py"):
        compiled = py_compile.compile(name, doraise=True,
                                      invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH)
        if name in sys.argv:
            with open(str(compiled), "rb") as source, open(name + "c", "wb") as copy:
                copy.write(source.read())
