"""Provided files, flags and make."""

import json

from built_course import DOUBLES, CourseTest
from support import SiteTest

MAIN = ('#include <stdio.h>\n#include "twice.h"\n'
        'int main(void) { int n; if (scanf("%d", &n) == 1) printf("%d\\n", twice(n)); return 0; }\n')
C_FILES = {"main.c": MAIN, "twice.h": "int twice(int n);\n"}
TWICE = '#include "twice.h"\nint twice(int n) { return 2 * n; }\n'
OWN_MAIN = "int main(void) { return twice(0); }\n"
MAKEFILE = "twice: main.o twice.o\n\t$(CC) -o $@ $^\n"
PYTHON_MAIN = "from twice import twice\nprint(twice(int(input())))\n"
PYTHON_TWICE = "def twice(n):\n    return 2 * n\n"
FUNCTION = "functions: {twice: {params: {n: int}, returns: int}}\nexamples: |\n  >>> twice(2)\n  4\n"


class Provided(CourseTest):
    def test_they_join_replace_and_start(self):
        self.problem("provided: [main.c, twice.h]\n" + DOUBLES, C_FILES)
        self.expect("AC", {"twice.c": TWICE, "twice.h": "broken", "main.c": "broken"})
        result = self.expect("AC", {"twice.c": TWICE, "try.c": '#include "twice.h"\n' + OWN_MAIN})
        self.assertEqual(result["start"]["left_out"], ["try.c"])
        self.expect("CE", {"twice.c": TWICE + OWN_MAIN}, "twice.c has a main function")
        self.expect("CE", {"main.c": TWICE + OWN_MAIN}, "provides main.c, which replaces yours")

    def test_a_header_can_be_the_whole_answer(self):
        self.problem("provided: main.c\n" + DOUBLES, {"main.c": MAIN})
        self.expect("AC", {"twice.h": "static int twice(int n) { return 2 * n; }\n"})
        self.expect("CE", {"twice.h": "#define main }\n"})

    def test_each_language_has_its_own(self):
        java = "public class Main { public static void main(String[] a) { System.out.println(Twice.of(2)); } }"
        self.problem("provided: {python: [py/main.py], java: [java/Main.java]}\nstarter: {python: py/twice.py}\n"
                     "examples: [{input: 2}]\n", {"py/main.py": PYTHON_MAIN, "py/twice.py": "", "java/Main.java": java})
        self.write("reference", {"p.py": PYTHON_TWICE})
        self.expect("AC", {"sample student.py": PYTHON_TWICE})
        self.expect("AC", {"Twice.java": "class Twice { static int of(int n) { return 2 * n; }\n"
                                         "public static void main(String[] a) {} }"})

    def test_a_library_does_not_take_over_and_data_is_there(self):
        tools = ("def factor():\n    return int(open('data/factor.txt').read())\n"
                 "if __name__ == '__main__':\n    print(0)\n")
        files = {"tools.py": tools, "data/factor.txt": "2"}
        self.problem("provided: [tools.py, data]\n" + DOUBLES, files)
        self.expect("AC", {"a.py": "import tools\nprint(tools.factor() * int(input()))\n"})
        self.problem("provided: [tools.py, data]\n" + FUNCTION, files)
        self.expect("AC", {"a.py": "import tools\ndef twice(n):\n    return tools.factor() * n\n"})

    def test_a_broken_one_is_the_problems_fault(self):
        for name, text in [("main.c", MAIN + "int x = ;\n"), ("twice.h", "int twice(int n) = ;\n")]:
            self.problem("languages: [c]\nprovided: [main.c, twice.h]\n" + DOUBLES, {**C_FILES, name: text})
            self.expect("JE", {"twice.c": TWICE}, "the provided file " + name)
            self.refuses(1, "the provided file " + name, "verify")

    def test_an_error_that_a_student_puts_into_one_is_not(self):
        self.problem("provided: [main.c, twice.h]\n" + DOUBLES, C_FILES)
        for code in ['#define twice 1\n#include "twice.h"\n', '#line 1 "main.c"\nint x = ;\n', "int other;\n"]:
            self.expect("CE", {"twice.c": code})

    def test_students_see_them_and_the_copy_works(self):
        self.problem("provided: [given/*]\nstarter: twice.c\nbuild: {make: twice, flags: -Wall -Werror}\n" + DOUBLES,
                     {"given/main.c": MAIN, "given/twice.h": C_FILES["twice.h"], "given/Makefile": MAKEFILE,
                      "twice.c": "/* start */\n"})
        shown = self.judge("show", "p", "--format", "json").stdout
        self.assertEqual([file["name"] for file in json.loads(shown)["provided"]], ["Makefile", "main.c", "twice.h"])
        self.assertRegex(self.judge("show", "p").stdout, r"(?s)int twice\(int n\);.*/\* start \*/.*-Wall -Werror")
        self.assertEqual(self.judge("export", "copy").returncode, 0)
        self.assertEqual(self.judge("show", "p", "--format", "json", "--course", "copy").stdout, shown)
        self.expect("AC", {"twice.c": TWICE}, course="copy")

    def test_a_class_is_graded_with_them(self):
        self.problem("provided: main.py\n" + DOUBLES, {"main.py": "import other\n" + PYTHON_MAIN})
        self.write("class/sample1", {"twice.py": PYTHON_TWICE, "other.py": "def f():\n    pass\n"})
        self.assertRegex(self.judge("grade", "class", "--format", "csv").stdout, "sample1.*AC")

    def test_mistakes_say_what_to_write(self):
        for settings, words in [("provided: [absent.h]", "there is no file"), ("provided: '*'", "would then see"),
                                ("provided: {cobol: []}", "unknown language"), ("build: {make: true}", "make: lists"),
                                ("build: {flags: {python: [-O]}}", "Python takes no flags"),
                                ("build: {flags: [-Wall -Werror]}", "put commas"),
                                ("languages: [java]\nbuild: {make: a}", "C and C++ are")]:
            self.problem(settings + "\n" + DOUBLES)
            self.refuses(2, words, "show", "p")


class Flags(CourseTest):
    def test_warnings_are_the_students_errors(self):
        self.problem("build: {flags: {c: [-Wall, -Werror, -ansi, -pedantic, -DN=4]}}\n" + DOUBLES)
        program = '#include <stdio.h>\nint main(void) {\n%s\nprintf("%%d", N); return 0; }\n'
        self.expect("AC", {"a.c": program % ""})
        refused = self.expect("CE", {"a.c": program % "int unused;"}, "warnings as errors")
        self.assertEqual(refused["notes"][0]["line"], 3)
        self.expect("CE", {"a.c": program % "// C99"})
        # Only the optimiser, which the problem did not ask for, warns of this.
        self.expect("AC", {"a.c": program % 'int a; if (getchar() > 0) a = 1; if (getchar() == 7) putchar(a);'})
        crash = self.expect("RTE", {"a.c": program % "*(volatile int*)0 = N;"})
        self.assertEqual(crash["diagnosis"]["line"], 3)

    def test_a_standard_holds_for_the_source_and_not_for_the_driver(self):
        flags = "build: {flags: {cpp: [-std=c++11, -pedantic, -Wall, -Wextra, -Werror, -DN=2]}}\n"
        self.problem(flags + FUNCTION)
        self.expect("AC", {"a.cpp": "int twice(int n) { return N * n; }\n"})
        self.expect("CE", {"a.cpp": "auto twice(int n) { return N * n; }\n"})
        self.problem(flags + DOUBLES)
        self.expect("CE", {"a.cpp": "auto f() { return 0; }\nint main() { return f(); }\n"})

    def test_java_takes_them(self):
        self.problem("build: {flags: {java: ['-Xlint:all', -Werror]}}\n" + DOUBLES)
        self.expect("CE", {"A.java": "class A { java.util.List a; public static void main(String[] b) {} }"},
                    "warnings")

    def test_an_unknown_one_is_the_problems_fault(self):
        self.problem("build: {flags: {c: [-Wnothing-at-all]}}\n" + DOUBLES)
        self.expect("JE", {"a.c": "int main(void) { return 0; }"}, "problem.yaml:3")
        self.refuses(1, "-Wnothing-at-all", "verify")


class Make(CourseTest):
    def test_the_provided_makefile_counts_and_stale_files_do_not(self):
        self.problem("provided: [main.c, twice.h, Makefile]\nbuild: {make: twice, flags: [-DN=2]}\n" + DOUBLES,
                     {**C_FILES, "Makefile": MAKEFILE.replace("\n", "\r\n")})
        stale = {"twice": "#!/bin/sh\necho 4\n", "twice.o": "old", "GNUmakefile": "twice:\n\tfalse\n"}
        self.write("stale", {"twice.c": TWICE.replace("2 *", "3 *"), **stale})
        self.refuses(1, "Wrong answer", "run", "p", *[f"stale/{name}" for name in ["twice.c", *stale]])
        self.expect("AC", {"twice.c": TWICE.replace("2 *", "N *")})
        self.assertEqual(self.expect("CE", {"twice.c": "\nint x = ;"}, "make does not build")["notes"][0]["line"], 2)
        crash = self.expect("RTE", {"twice.c": "int twice(int n) {\nreturn *(volatile int*)0; }"})
        self.assertEqual(crash["diagnosis"]["line"], 2)

    def test_a_leak_shows_however_the_makefile_links(self):
        self.problem("build: {make: twice}\ntests: [{memory_check: true, cases: [{input: 2, output: 4}]}]\n")
        leaky = "#include <stdlib.h>\nint twice(int n) {\nint* a = malloc(4); *a = 2 * n; return *a; }\n"
        for flags in ["-O2 -static -s", "-fsanitize=address"]:
            makefile = f"twice:\n\tgcc {flags} -o twice main.c twice.c\n"
            result = self.expect("RTE", {**C_FILES, "twice.c": leaky, "Makefile": makefile})
            self.assertEqual(result["diagnosis"]["kind"], "leak")
        self.expect("AC", {**C_FILES, "twice.c": TWICE, "Makefile": makefile})

    def test_else_the_students_does(self):
        self.problem("build: {make: twice}\n" + DOUBLES)
        sources = {**C_FILES, "twice.c": TWICE}
        self.expect("AC", {**sources, "Makefile": "clean:\n\trm -f *.o\n" + MAKEFILE})
        self.expect("CE", sources, "there is no Makefile")
        self.expect("CE", {**sources, "Makefile": "twice:\n\ttrue\n"}, "make does not build twice")
        self.expect("CE", {**sources, "Makefile": "no rule\n"})
        self.expect("RTE", {**sources, "Makefile": "twice:\n\tgcc -c twice.c -o twice\n"})
        self.expect("AC", {**sources, "Makefile": MAKEFILE + "\tln -s twice a.out\n"})
        self.write("class/sample1", {**sources, "Makefile": MAKEFILE})
        self.assertRegex(self.judge("grade", "class", "--format", "csv").stdout, "sample1.*AC")

    def test_a_broken_provided_makefile_is_the_problems_fault(self):
        self.problem("provided: Makefile\nbuild: {make: twice}\n" + DOUBLES, {"Makefile": MAKEFILE.replace("\t", "  ")})
        self.expect("JE", {**C_FILES, "twice.c": TWICE}, "Makefile has an error on line 2")


class Pages(SiteTest):
    def test_the_site_shows_files_and_rules_and_starts_the_editor(self):
        site = self.new_site()
        site.write("problems/p/problem.yaml",
                   "title: T\nprovided: main.py\nstarter: twice.py\nrules: {forbid: {calls: [eval]}}\n" + DOUBLES)
        site.write("problems/p/main.py", "# <b>\n" + PYTHON_MAIN)
        site.write("problems/p/twice.py", "# start\n")
        student = site.start().person("student")
        self.assertRegex(student.get("/problems/p").text, r"(?s)Do not call eval\..*main.py\?given=0.*# &lt;b&gt;")
        self.assertEqual(student.get("/problems/p/files/twice.py?given=1").text, "# start\n")
        self.assertEqual(student.get("/problems/p/files/problem.yaml?given=1").status, 404)
        self.assertIn('data-starter="# start\n" data-stem="twice"', student.get("/problems/p/submit").text)
