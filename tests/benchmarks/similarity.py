"""Measures the figures of docs/similarity.md: accuracy on public data sets, and speed beside Dolos."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from similarity_class import write_class
from similarity_sets import print_accuracy

ROOT = Path(__file__).resolve().parents[2]
# Its defaults, and the similarity of every pair, which is what its own command lists.
DOLOS = """
import { Dolos } from "@dodona/dolos-lib";
import { readdirSync } from "node:fs";
const folder = process.argv[1];
const report = await new Dolos().analyzePaths(readdirSync(folder).map((name) => `${folder}/${name}`));
console.log(Math.max(...report.allPairs().slice(0, 1000).map((pair) => pair.similarity)));
"""


def timed(command, folder):
    """What it prints, and the cells for its processor time, its time on the clock and its peak memory."""
    started = time.monotonic()
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != 0:
        sys.exit(f"{command[0]} failed with status {process.returncode}")
    seconds = usage.ru_utime + usage.ru_stime
    return output, f"{seconds:.2f} s | {time.monotonic() - started:.2f} s | {usage.ru_maxrss * 1024 / 1e6:.0f} MB"


def print_speed(judge, sizes, dolos, dolos_size):
    print("| Program | Submissions | Processor time | Time | Memory | Copies flagged | Others flagged | Page |\n" +
          "|---" * 8 + "|")
    for size in sorted(set(sizes + ([dolos_size] if dolos else []))):
        with tempfile.TemporaryDirectory() as scratch:
            copied = write_class(Path(scratch, "class"), size)
            output, cost = timed([judge, "similarity", "class", "--format", "json", "--out", "report"], scratch)
            flagged = {(pair["first"], pair["second"]) for pair in json.loads(output)["pairs"] if pair["flagged"]}
            page = Path(scratch, "report", "similarity.html").stat().st_size
            print(f"| judge | {size} | {cost} | {len(flagged & copied)} of {len(copied)} | {len(flagged - copied)} "
                  f"| {page / 1e6:.1f} MB |", flush=True)
            if dolos and size == dolos_size:
                _, cost = timed(["node", "--max-old-space-size=8000", "--input-type=module", "-e", DOLOS,
                                 f"{scratch}/class"], dolos)
                print(f"| Dolos | {size} | {cost} | | | |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--judge", type=Path, default=ROOT / "build/bin/judge")
    parser.add_argument("--ir-plag", type=Path, help="the folder in which IR-Plag-Dataset.zip was unpacked")
    parser.add_argument("--emse", type=Path, help="a clone of tsaglam/EMSE25-SM")
    parser.add_argument("--dolos", type=Path, help="a folder in which @dodona/dolos-lib was installed")
    parser.add_argument("--dolos-size", type=int, default=200, help="the size of the class that Dolos gets")
    parser.add_argument("--sizes", type=int, nargs="*", default=[375, 750, 1500, 3000])
    options = parser.parse_args()
    judge = options.judge.resolve()
    if options.ir_plag or options.emse:
        print_accuracy(judge, options.ir_plag, options.emse)
    else:
        print("SKIPPED: accuracy: it needs --ir-plag or --emse")
    print()
    print_speed(judge, options.sizes, options.dolos, options.dolos_size)
    if not options.dolos:
        print("SKIPPED: the speed of Dolos: it needs --dolos")


if __name__ == "__main__":
    main()
