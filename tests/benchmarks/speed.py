#!/usr/bin/python3
"""Measures the judge beside a baseline for each row of docs/performance.md. scripts/benchmark runs it.

Arguments name the rows to measure; by default all. Each figure is the median of --repeat rounds, in which the judge
and its baseline take turns.
"""
import argparse
import itertools
import json
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import sample_programs
import sample_suites

ROOT = Path(__file__).resolve().parents[2]
JUDGE = str(ROOT / "build/bin/judge")
PYTHON = "/usr/bin/python3"
COMPILE = "g++ -std=gnu++20 -O2"
STUDENTS, TESTS, JOBS = 40, 20, 2
EXCHANGES = 100_000
serial = itertools.count()
common_options = []


def timed(*command):
    start = time.perf_counter()
    done = subprocess.run(command, stdout=subprocess.PIPE, stdin=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start, done.stdout


def seconds(*command):
    return timed(*command)[0]


def write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text)
    return str(path)


def write_problem(name, cases, limits="{}"):
    for number, (given, answer) in enumerate(cases):
        write(f"problems/{name}/{number}.in", given)
        write(f"problems/{name}/{number}.ans", answer)
    write(f"problems/{name}/problem.yaml", f"title: {name}\nlimits: {limits}\ntests: [{{files: '*.in'}}]\n")


def run(problem, source, *options):
    """Fails unless the submission is accepted."""
    return seconds(JUDGE, "run", problem, source, *options, *common_options)


def spawn_each(command, count):
    start = time.perf_counter()
    streams = [(os.POSIX_SPAWN_OPEN, 0, "problems/few/0.in", os.O_RDONLY, 0),
               (os.POSIX_SPAWN_OPEN, 1, "/dev/null", os.O_WRONLY, 0)]
    for _ in range(count):
        assert os.waitpid(os.posix_spawn(command[0], command, {}, file_actions=streams), 0)[1] == 0
    return (time.perf_counter() - start) / count


def further_test():
    more = 2000
    for name, count in (("few", 20), ("many", 20 + more)):
        if not Path("problems", name).exists():
            write_problem(name, [(f"{n} 1\n", f"{n + 1}\n") for n in range(count)])
    source = write("sum.cpp", sample_programs.TRIVIAL + f"// {next(serial)}\n")
    timed(*COMPILE.split(), source, "-o", "plain")
    timed(*COMPILE.split(), source, "-static", "-o", "static")
    # The first run compiles. The two that are timed differ in their limits, so that no result is reused.
    run("few", source)
    each = (run("many", source, "--jobs", "1", "--time-scale", "2")
            - run("few", source, "--jobs", "1", "--time-scale", "2")) / more
    bwrap = [shutil.which("bwrap"), "--unshare-all", "--ro-bind", "/", "/"]
    return [("each further test; bwrap --unshare-all", each, spawn_each(bwrap + ["./static"], 200)),
            ("each further test; a bare spawn", each, spawn_each(["./plain"], 1000)),
            ("each further test; a bare spawn, linked statically", each, spawn_each(["./static"], 1000))]


def write_class(extension, make_source):
    if not Path("problems/median").exists():
        write_problem("median", [sample_programs.median_case(random.Random(seed)) for seed in range(TESTS)])
    folder = f"class-{next(serial)}"
    for _ in range(STUDENTS):
        number = next(serial)
        write(f"{folder}/student-{number}{extension}", make_source(number))
    return folder


def grade(folder, *options, wrong=0, problem="median"):
    took, output = timed(JUDGE, "grade", folder, "--problem", problem, "--jobs", str(JOBS), "--format", "json",
                         *options, *common_options)
    verdicts = sorted(entry["verdict"] for entry in json.loads(output)["submissions"])
    assert verdicts == ["AC"] * (STUDENTS - wrong) + ["WA"] * wrong
    return took


def shell_loop(folder, build, command, on_difference=""):
    """In a clean environment, since a shell's variables can treble the start of Node.js."""
    one = write("one.sh", f"set -e\n{build}\nfor test in problems/median/*.in; do\n"
                          f"    {command} <$test | cmp -s - ${{test%.in}}.ans {on_difference}\ndone\nrm -rf $1.out\n")
    return seconds("env", "-i", "PATH=/usr/local/bin:/usr/bin:/bin", "LANG=C.UTF-8",
                   "sh", "-c", f"ls {folder}/* | xargs -P {JOBS} -n 1 sh {one}")


def cpp_classes():
    shutil.rmtree("cache", ignore_errors=True)
    rows = []
    for name in ("a C++ class, empty cache", "the next C++ class"):
        folder = write_class(".cpp", sample_programs.cpp_source)
        rows.append((name + "; the shell loop", grade(folder), shell_loop(folder, COMPILE + " $1 -o $1.out", "$1.out")))
    return rows + [("that C++ class again; its first grading", grade(folder), rows[-1][1])]


def wrong_answers():
    shutil.rmtree("cache", ignore_errors=True)
    folders = [write_class(".cpp", sample_programs.every_other_cpp_source_wrong) for _ in range(3)]
    times = [grade(folder, *options, wrong=STUDENTS // 2)
             for folder, options in zip(folders, ([], [], ["--no-explain"]))]
    loop = shell_loop(folders[1], COMPILE + " $1 -o $1.out", "$1.out", on_difference="|| true")
    names = ("a half wrong C++ class, empty cache", "the next half wrong C++ class", "the next, with --no-explain")
    return [(name + "; the shell loop", took, loop) for name, took in zip(names, times)]


def python_class():
    shutil.rmtree("cache", ignore_errors=True)
    folder = write_class(".py", sample_programs.python_source)
    first = grade(folder)
    return [("a Python class, empty cache; the shell loop", first, shell_loop(folder, "", PYTHON + " $1")),
            ("that Python class again; its first grading", grade(folder), first)]


def java_class():
    shutil.rmtree("cache", ignore_errors=True)
    folder = write_class(".java", sample_programs.java_source)
    return [("a Java class, empty cache; the shell loop", grade(folder),
             shell_loop(folder, "javac -d $1.out $1", "java -cp $1.out Main"))]


def javascript_class():
    shutil.rmtree("cache", ignore_errors=True)
    folder = write_class(".js", sample_programs.javascript_source)
    return [("a JavaScript class, empty cache; the shell loop", grade(folder), shell_loop(folder, "", "node $1"))]


def exchanges():
    write("problems/echo/problem.yaml", "title: Echo\nlimits: {time: 20s}\ninteractor: ask.py\n"
                                        f"tests: [{{cases: [{{input: '{EXCHANGES}'}}]}}]\n")
    asker = write("problems/echo/ask.py", sample_programs.ASKER)
    source = write("answer.py", sample_programs.ANSWERER + f"# {next(serial)}\n")
    write("count.txt", f"{EXCHANGES}\n")
    took, output = timed(JUDGE, "run", "echo", source, "--format", "json", *common_options)

    start = time.perf_counter()
    program = subprocess.Popen([PYTHON, source], stdin=subprocess.PIPE, stdout=subprocess.PIPE, env={})
    interactor = subprocess.Popen([PYTHON, asker, "count.txt"], stdin=program.stdout, stdout=program.stdin, env={})
    usage = os.wait4(program.pid, 0)[2]
    assert interactor.wait() == 42
    return [(f"{EXCHANGES:,} exchanges; a plain pipe", took, time.perf_counter() - start),
            ("the program's processor time in that; the same", json.loads(output)["tests"][0]["cpu_ms"] / 1000,
             usage.ru_utime + usage.ru_stime)]


def write_files(folder, files):
    for name, text in files.items():
        write(f"{folder}/{name}", text)


def write_suite_class(solution):
    folder = f"class-{next(serial)}"
    for _ in range(STUDENTS):
        number = next(serial)
        write_files(f"{folder}/student-{number}", solution(number))
    return folder


def suite_loop(folder, command):
    one = write("one.sh", f'set -e\nSUITE={Path("problems/whole/tests").resolve()}\nOUT=$(mktemp -d -p "$PWD")\n'
                          f"cd $1\n{command}\n")
    return seconds("sh", "-c", f"ls -d {folder}/* | xargs -P {JOBS} -n 1 sh {one}")


def suite_classes(name, sample, *more):
    """Each of `more` is a further class, as a description and its solutions. All have the first one's baselines."""
    for problem, groups in (("whole", "[{suite: tests}]"),
                            ("split", "[{suite: tests, visible: true}, {suite: tests, select: '*odd*'}]")):
        shutil.rmtree(f"problems/{problem}", ignore_errors=True)
        write(f"problems/{problem}/problem.yaml", f"title: {name}\nreference: solution\ntests: {groups}\n")
        write_files(f"problems/{problem}/tests", sample.suite)
        write_files(f"problems/{problem}/solution", sample.solution(next(serial)))
    shutil.rmtree("cache", ignore_errors=True)
    folder = write_suite_class(sample.solution)
    first = grade(folder, problem="whole")
    loops = [(words, suite_loop(folder, command)) for words, command in sample.commands.items()]
    rows = [(f"a {name} class, empty cache", first),
            (f"the next {name} class", grade(write_suite_class(sample.solution), problem="whole")),
            ("the same with half the tests hidden", grade(write_suite_class(sample.solution), problem="split"))]
    rows += [(words, grade(write_suite_class(solution), problem="whole")) for words, solution in more]
    return [(f"{words}; {baseline}", took, loop) for baseline, loop in loops for words, took in rows]


def pytest_classes():
    return suite_classes("pytest", sample_suites.PYTEST)


def junit_classes():
    return suite_classes("JUnit", sample_suites.JUNIT_5)


def catch2_classes():
    return suite_classes("Catch2", sample_suites.CATCH_2,
                         ("a class in which each has a header of their own", sample_suites.with_own_header))


def prog0149():
    def judge_new_source():
        source = (ROOT / "reference/prog0149/accepted/guest.py").read_text() + f"# {next(serial)}\n"
        return run("prog0149", write("guest.py", source), "--course", str(ROOT))

    judge_new_source()
    pairs = [(judge_new_source(), seconds(PYTHON, "-c", "pass")) for _ in range(15)]
    return [("prog0149 on new Python source; python3 -c pass", *map(statistics.median, zip(*pairs)))]


def comparing():
    block = "".join(f"{random.randrange(10**9)}{' ' if n % 10 else chr(10)}" for n in range(1, 100_001))
    text = block * (200 * 2**20 // len(block))
    write("expected.txt", text)
    rows = []
    for name, actual in (("equal", text), ("with CRLF", text.replace("\n", "\r\n"))):
        write("actual.txt", actual)
        took, output = timed(str(ROOT / "build/tests/bin/compare_files"), "expected.txt", "actual.txt")
        write("actual.txt", text)
        rows.append((f"comparing 200 MB, {name}, in {int(output) // 1024} MB of memory; cmp", took,
                     seconds("cmp", "expected.txt", "actual.txt")))
    return rows


def two_jobs():
    write_problem("slow", [(f"{n}\n", f"{n}\n") for n in range(40)])
    source = write("slow.cpp", sample_programs.SLOW + f"// {next(serial)}\n")
    one, two = (run("slow", source, "--jobs", jobs, "--no-cache") for jobs in "12")
    return [("40 slow tests, two jobs; one job", two, one)]


def show(amount):
    return f"{amount:.2f} s" if amount >= 1 else f"{amount * 1000:.3g} ms"


def main():
    rows = {row.__name__: row
            for row in (further_test, cpp_classes, wrong_answers, python_class, java_class, javascript_class,
                        exchanges, pytest_classes, junit_classes, catch2_classes, prog0149, comparing, two_jobs)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", help=", ".join(rows))
    parser.add_argument("--repeat", type=int, default=3)
    parser.add_argument("--isolation", default="auto", help="as for the judge")
    options = parser.parse_args()
    common_options.extend(["--isolation", options.isolation])
    print(f"{os.cpu_count()} processors, load {os.getloadavg()[0]:.1f} at the start\n")
    print("| Work; baseline | Judge | Baseline | Baseline / judge |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ["XDG_CACHE_HOME"] = folder + "/cache"
        for name in options.rows or rows:
            for rounds in zip(*[rows[name]() for _ in range(options.repeat)]):
                ours, theirs = (statistics.median(measured[i] for measured in rounds) for i in (1, 2))
                print(f"| {rounds[0][0]} | {show(ours)} | {show(theirs)} | {theirs / ours:.2f} |", flush=True)


if __name__ == "__main__":
    sys.exit(main())
