"""One exercise with a suite of twenty tests in each framework, and a class of solutions that all differ."""
from typing import Callable, NamedTuple

CASES = [(f"{n % 2 and 'odd' or 'even'}{n}", [n + 7, n, n + 3] + [n + 9] * (n % 2 * 2)) for n in range(20)]
JUNIT = ":".join(f"/usr/share/java/junit-{name}.jar" for name in
                 ("platform-console-standalone", "platform-launcher", "platform-reporting", "jupiter-api"))
HEADER = "#pragma once\n#include <vector>\nint median(std::vector<int> values);\n"


class Sample(NamedTuple):
    suite: dict[str, str]
    solution: Callable[[int], dict[str, str]]
    # The baselines, by their descriptions. Each is run in a student's folder, with the suite's folder as $SUITE.
    commands: dict[str, str]


def each_case(template):
    return "".join(template.format(name=name, values=", ".join(map(str, values)),
                                   median=sorted(values)[len(values) // 2]) for name, values in CASES)


PYTEST = Sample(
    {"median_test.py": "from median import median\n"
     + each_case("\n\ndef test_{name}():\n    assert median([{values}]) == {median}\n")},
    lambda n: {"median.py": f"def median(values_{n}):\n    return sorted(values_{n})[len(values_{n}) // 2]\n"},
    {"a loop of pytest": "/usr/bin/python3 -m pytest -q -p no:cacheprovider $SUITE/median_test.py"})

JUNIT_5 = Sample(
    {"MedianTest.java": "import static org.junit.jupiter.api.Assertions.assertEquals;\n"
     "import org.junit.jupiter.api.Test;\n\nclass MedianTest {\n"
     + each_case("    @Test\n    void {name}() {{\n        assertEquals({median}, Median.of({values}));\n    }}\n")
     + "}\n"},
    lambda n: {"Median.java": f"class Median {{\n    static int of(int... values{n}) {{\n"
                              f"        java.util.Arrays.sort(values{n});\n"
                              f"        return values{n}[values{n}.length / 2];\n    }}\n}}\n"},
    {"a loop of javac and JUnit's launcher":
        f"javac -cp {JUNIT} -d $OUT Median.java $SUITE/MedianTest.java && "
        f"java -cp {JUNIT} org.junit.platform.console.ConsoleLauncher -cp $OUT -c MedianTest"})

CATCH_2 = Sample(
    {"median_test.cpp": '#include "median.h"\n#include <catch2/catch.hpp>\n'
     + each_case('\nTEST_CASE("{name}") {{\n    REQUIRE(median({{{values}}}) == {median});\n}}\n')},
    lambda n: {"median.h": HEADER,
               "median.cpp": f'#include "median.h"\n#include <algorithm>\nint median(std::vector<int> values{n}) {{\n'
                             f"    std::sort(values{n}.begin(), values{n}.end());\n"
                             f"    return values{n}[values{n}.size() / 2];\n}}\n"},
    {f"a loop of g++ that {words}":
        f"g++ -std=gnu++20 -I. median.cpp $SUITE/median_test.cpp {flag} -o $OUT/tests && $OUT/tests"
     for words, flag in [("compiles Catch2's main", "-DCATCH_CONFIG_MAIN"),
                         ("links it ready made", "-lCatch2WithMain")]})


def with_own_header(number):
    return {**CATCH_2.solution(number), "median.h": HEADER.replace("values", f"values{number}")}
