"""tidy.py BUILD FILE...: runs clang-tidy on the files that have changed since they last passed.

A pass is remembered by the hash of the file, of the project's headers that it includes, and of the configuration.
Most of a check goes into the standard headers, so changed files that the build compiles as one unit share one check.
"""
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

TIDY = "clang-tidy-19"
ROOT = Path.cwd()
STAMPS = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "judge-lint"
INCLUDE = re.compile(rb'^#include ["<]([^">]+)[">]', re.MULTILINE)
# References, checkers and drivers are compiled by the judge, not by the build.
STANDALONE_FLAGS = ["-std=gnu++20", "-Ijudge/include"]
OWN_FILES = r"/(judge|sandbox|tests)/.*\.[ch]pp$"


class Unit(NamedTuple):
    files: list[Path]
    flags: list[str]


def add_with_headers(file: Path, found: set[Path]) -> None:
    found.add(file)
    for name in INCLUDE.findall(file.read_bytes()):
        for folder in (file.parent, ROOT, ROOT / "judge/include"):
            header = folder / name.decode()
            if header.is_file() and header not in found:
                add_with_headers(header, found)


def stamp_of(file: Path, version: bytes) -> Path:
    inputs = {folder / ".clang-tidy" for folder in file.parents if folder.is_relative_to(ROOT)}
    add_with_headers(file, inputs)
    digest = hashlib.sha256(version)
    for path in sorted(inputs):
        if path.exists():
            digest.update(bytes(path.relative_to(ROOT)) + b"\0" + path.read_bytes())
    return STAMPS / digest.hexdigest()


def units_of(build: Path) -> list[Unit]:
    units = []
    for entry in json.loads((build / "compile_commands.json").read_text()):
        file = Path(entry["file"])
        members = INCLUDE.findall(file.read_bytes()) if file.parent.name == "Unity" else [bytes(file)]
        words = shlex.split(entry["command"])
        units.append(Unit([Path(name.decode()).resolve() for name in members], words[1:words.index("-o")]))
    return units


def main() -> int:
    build, *names = sys.argv[1:]
    version = subprocess.run([TIDY, "--version"], capture_output=True, check=True).stdout
    stamps = {ROOT / name: stamp_of(ROOT / name, version) for name in names if name.endswith(".cpp")}
    changed = {file for file, stamp in stamps.items() if not stamp.exists()}
    STAMPS.mkdir(parents=True, exist_ok=True)

    units = [Unit([file for file in files if file in changed], flags) for files, flags in units_of(Path(build))]
    units += [Unit([file], STANDALONE_FLAGS) for file in changed.difference(*(unit.files for unit in units))]
    largest_first = sorted((unit for unit in units if unit.files), key=lambda unit: -len(unit.files))

    def check(unit: Unit) -> bool:
        *others, last = unit.files
        # Warnings are g++'s business: clang does not know all its flags, and warns inside libstdc++.
        flags = [*unit.flags, "-w", *(f"--include={file}" for file in others)]
        run = subprocess.run([TIDY, "--quiet", f"--header-filter={OWN_FILES}", str(last), "--", *flags],
                             capture_output=True, text=True, errors="replace")
        if run.returncode != 0:
            print(run.stdout or run.stderr, flush=True)
            return False
        for file in unit.files:
            stamps[file].touch()
        return True

    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        failures = list(pool.map(check, largest_first)).count(False)
    print(f"clang-tidy: {len(changed)} files checked, {len(stamps) - len(changed)} unchanged; "
          f"{failures} of {len(largest_first)} checks found something")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
