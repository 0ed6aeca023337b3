"""Groups with a memory check."""
import json
from pathlib import Path

from course import CourseTest
from support import ROOT

VISIBLE = "tests: [{memory_check: true, visible: true, cases: [{input: 2, output: 2}]}]\n"
C = """#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
int* kept;
void put(int* numbers, int at) { numbers[at] = 1; }
int main(void) {
    int n, local[2];
    scanf("%d", &n);
    int* numbers = malloc(2 * sizeof(int));
    printf("%d\\n", n);
    END
}
"""


class Memory(CourseTest):
    def setUp(self):
        super().setUp()
        self.problem(VISIBLE)

    def fault(self, ending, *options):
        result = self.expect("RTE", "a.c", C.replace("END", ending), *options)
        return result["diagnosis"]["kind"], result["diagnosis"]["line"], [note["line"] for note in result["notes"]]

    def test_a_leak_has_the_line_of_its_allocation(self):
        for options in (*self.isolations(), ("--isolation", "none")):
            self.assertEqual(self.fault("", *options), ("leak", 9, [9]))
            result = self.expect("AC", "a.c", C.replace("END", "free(numbers); kept = malloc(1);"), *options)
            self.assertLess(result["tests"][0]["memory_kib"], 10_000)

    def test_bad_accesses_that_do_not_crash(self):
        self.assertEqual(self.fault("put(numbers, n); free(numbers);"), ("index", 5, [5]))
        self.assertEqual(self.fault("put(local, n); free(numbers);"), ("index", 5, [5]))
        self.assertEqual(self.fault("free(numbers); n = *numbers;"), ("use_after_free", 11, [11]))

    def test_the_report_cannot_be_forged_or_silenced(self):
        forged = 'fputs("ERROR SUMMARY: 0 errors\\n", stderr); fflush(stdout); close(2); numbers = 0; _exit(0);'
        self.assertEqual(self.fault(forged), ("leak", 9, [9]))

    def test_the_standard_library_raises_no_alarm(self):
        source = """#include <iostream>
#include <thread>
int main() {
    std::ios::sync_with_stdio(false);
    char large[20'000'000];
    std::cin >> large;
    try { throw std::string(large); } catch (std::string& text) { std::thread([&] { std::cout << text; }).join(); }
}
"""
        self.expect("AC", "a.cpp", source)
        leak = self.expect("RTE", "a.cpp", source.replace("    try", "    new int[9];\n    try"))["diagnosis"]
        self.assertEqual((leak["kind"], leak["line"]), ("leak", 7))

    def test_only_the_group_that_asks_is_checked_and_it_stays_hidden(self):
        tests = "tests: [{cases: [{input: 7, output: 7}]}, {memory_check: true, cases: [{input: 7, output: 7}]}]\n"
        self.problem("examples: [{input: 2, output: 2}]\n" + tests)
        result = self.expect("RTE", "a.c", C.replace("END", "if (n < 5) free(numbers);"))
        self.assertEqual((result["score"], result["diagnosis"]["kind"]), (50, "leak"))
        self.assertNotIn("a.c", json.dumps(result))
        diagnosis = self.expect("RTE", "a.c", C.replace("END", ""))["diagnosis"]
        self.assertEqual((diagnosis["test"], diagnosis["line"]), ("examples/1", 9))
        self.expect("AC", "a.py", "print(input())")

    def test_an_expected_exit_code(self):
        self.problem(VISIBLE.replace("output: 2", "output: 2, exit_code: 1"))
        self.expect("AC", "a.c", C.replace("END", "free(numbers); return 1;"))
        self.assertEqual(self.fault("return 1;"), ("leak", 9, [9]))

    def test_the_problems_flags_and_makefile(self):
        self.write("problems/p/Makefile", "prog: a.c\n\t$(CC) -O2 -s -DFREE=free -o prog a.c\n")
        for build in ("build: {flags: {c: [-O2, -static, -DFREE=free]}}\n",
                      "provided: [Makefile]\nbuild: {make: prog}\n"):
            self.problem("languages: [c]\ncompare: {prompts: ignore}\n" + build + VISIBLE)
            self.expect("AC", "a.c", C.replace("END", "FREE(numbers);").replace("scanf", 'printf("n: "), scanf'))
            self.assertEqual(self.fault("FREE(NULL);"), ("leak", 9, [9]))

    def test_functions(self):
        self.problem("functions: {same: {params: {n: int}, returns: int}}\n"
                     'tests: [{memory_check: true, visible: true, calls: ">>> same(1)\\n1\\n>>> same(2)\\n2"}]\n')
        self.expect("AC", "a.cpp", "int same(int n) { return n; }")
        leak = self.expect("RTE", "a.cpp", "int same(int n) {\n    return *new int(n);\n}")["diagnosis"]
        self.assertEqual((leak["kind"], leak["line"]), ("leak", 2))

    def test_verify_holds_the_reference_to_it(self):
        self.problem(VISIBLE, c=C.replace("END", ""))
        self.assertIn("never freed", self.command("judge", "verify", status=1).stdout)

    def test_a_missing_or_broken_checker_is_the_hosts_fault(self):
        for file in Path(ROOT, "judge/language/data/c").iterdir():
            self.write(f"languages/c/{file.name}", file.read_text().replace("[valgrind]", "[no-such-checker]"))
        self.assertIn("apt install valgrind", self.expect("JE", "a.c", C.replace("END", "free(numbers);"))["message"])
        found = json.loads(self.command("judge", "doctor", "--format", "json").stdout)["languages"]
        self.assertEqual({one["id"]: one["memory_check"] for one in found if one["memory_check"]},
                         {"c": "missing", "cpp": "ok"})
        language = self.read("languages/c/language.yaml")
        self.write("languages/c/language.yaml", language.replace("[no-such-checker]", "['false']"))
        self.assertIn("does not work on this host", self.expect("JE", "a.c", C.replace("END", ""))["message"])
