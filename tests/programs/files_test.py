"""Arguments, files in and out, and exit codes."""
import json

from course import CourseTest

UPPER = """examples:
  - args: [in.txt, "out file.txt", ""]
    input_files: {in.txt: {from: in.txt}}
    output_files: {out file.txt: "TEXT\\n"}
  - args: [absent.txt, x, ""]
    exit_code: 1
"""
PYTHON = """import os, sys
if sys.argv[3] != "" or not os.path.exists(sys.argv[1]):
    sys.exit(1)
open(sys.argv[2], "w").write(open(sys.argv[1]).read().upper())
"""
C = """#include <ctype.h>
#include <stdio.h>
int main(int argc, char** argv) {
    FILE* in = fopen(argv[1], "r");
    if (argc != 4 || !in) return 1;
    FILE* out = fopen(argv[2], "w");
    for (int c; (c = fgetc(in)) != EOF;) fputc(toupper(c), out);
}
"""
JAVA = """import java.nio.file.*;
public class A {
    public static void main(String[] a) throws Exception {
        if (a.length != 3 || !Files.exists(Path.of(a[0]))) System.exit(1);
        Files.writeString(Path.of(a[1]), Files.readString(Path.of(a[0])).toUpperCase());
    }
}
"""
JAVASCRIPT = """const fs = require('fs');
if (process.argv.length !== 5 || !fs.existsSync(process.argv[2])) process.exit(1);
fs.writeFileSync(process.argv[3], fs.readFileSync(process.argv[2], 'utf8').toUpperCase());
"""


class Files(CourseTest):
    def setUp(self):
        super().setUp()
        self.write("problems/p/in.txt", "text\n")
        self.problem(UPPER)

    def test_every_language_in_every_isolation(self):
        for options in self.isolations():
            for name, source in (("a.py", PYTHON), ("a.c", C), ("a.cpp", C), ("A.java", JAVA), ("a.js", JAVASCRIPT)):
                self.expect("AC", name, source, *options)

    def test_a_crash_is_not_exit_code_1(self):
        for name, source in (("a.py", PYTHON.replace("sys.exit(1)", "pass")),
                             ("A.java", JAVA.replace("System.exit(1)", "")),
                             ("a.js", JAVASCRIPT.replace("process.exit(1)", ""))):
            result = self.expect("RTE", name, source, "--no-explain")
            self.assertEqual([test["verdict"] for test in result["tests"]], ["AC", "RTE"])
            self.assertIn("raised", result["message"])

    def test_a_wrong_exit_code(self):
        result = self.expect("WA", "a.py", PYTHON.replace("exit(1)", "exit(2)"))
        self.assertEqual(result["message"], "The program ended with exit code 2; it must end with 1.")

    def test_a_wrong_or_missing_file_is_named(self):
        result = self.expect("WA", "a.py", PYTHON.replace(".upper()", " + 'x'"))
        self.assertIn("out file.txt is wrong", result["message"])
        self.assertEqual([(part["heading"], part["text"]) for part in result["sections"][:3]],
                         [("Arguments", "in.txt 'out file.txt' ''\n"), ("Input file in.txt", "text\n"),
                          ("Expected in out file.txt", "TEXT\n")])
        self.assertEqual(self.expect("WA", "a.py", "")["message"], "The program did not write the file out file.txt.")

    def test_what_is_no_ordinary_file_is_not_read(self):
        secret = self.write("secret.txt", "TEXT\n")
        for options in self.isolations():
            for making in (f"os.symlink({str(secret)!r}, name)", "os.mkdir(name)", "os.symlink('/dev/zero', name)"):
                result = self.expect("WA", "a.py", f"import os, sys\nname = sys.argv[2]\n{making}\n", *options)
                self.assertIn("not an ordinary file", result["message"])
            self.expect("OLE", "a.py", "import sys\nopen(sys.argv[2], 'w').truncate(20 << 20)\n", *options)
        self.expect("WA", "a.py", "import os, sys\nos.mkfifo(sys.argv[2])\n", "--isolation", "none")

    def test_a_hidden_test_keeps_its_names_and_codes(self):
        self.problem("tests: [{cases: [{args: [q7q], input_files: {q7q.in: q7q}, output_files: {q7q.out: q7q}}, "
                     "{exit_code: 77}]}]\n")
        for source in ("", "open('q7q.out', 'w').write('no')", "import os\nos.mkdir('q7q.out')"):
            result = self.expect("WA", "a.py", source)
            self.assertNotIn("q7q", json.dumps(result))
            self.assertEqual(result["tests"][1]["message"], "The program ended with the wrong exit code.")

    def test_the_reference_supplies_files_to_grades_statements_and_copies(self):
        (self.folder / "problems/p/image").write_bytes(b"\x89a\r\n\0\xff")
        copy = "import sys\nopen('b', 'wb').write(open('d/a', 'rb').read()[::-1])\nopen('c', 'w').write(sys.argv[1])\n"
        self.problem("examples: [{args: [hi], input_files: {d/a: {from: image}}, output_files: [b, c]}]\n", py=copy)
        example = json.loads(self.command("judge", "show", "p", "--format", "json").stdout)["examples"][0]
        self.assertEqual((example["args"], example["output_files"]["c"]), (["hi"], "hi"))
        self.assertIn("Output file c:\n    hi", self.command("judge", "show", "p").stdout)
        self.command("judge", "export", "copy")
        for options in ((), ("--course", "copy")):
            self.expect("AC", "a.py", copy, *options)
            self.expect("WA", "a.py", copy.replace("[::-1]", "[::-1].replace(b'\\r', b' ')"), *options)
        (self.folder / "problems/p/image").write_bytes(b"\0changed")
        self.expect("WA", "a.py", copy.replace("open('d/a', 'rb').read()", "b'\\x89a\\r\\n\\0\\xff'"))

    def test_a_reference_that_disagrees_is_the_problems_fault(self):
        for case in ("{output_files: [out]}", "{exit_code: 3}", "{output: '', output_files: {a: right}}"):
            self.problem(f"examples: [{case}]\n", py="open('a', 'w').write('other')")
            self.expect("JE", "a.py", "open('a', 'w').write('other')")

    def test_a_checker_judges_a_file(self):
        self.write("problems/p/check.py", """import sys
assert sys.argv[4] == "out" and open("args").read() == "n\\n"
sys.exit(42 if int(open("input_files/n").read()) % int(input()) == 0 else 43)
""")
        self.problem("checker: check.py\nexamples: [{args: [n], input_files: {n: 15}, output_files: {out: 3}}]\n")
        self.expect("AC", "a.py", "open('out', 'w').write('5')")
        self.expect("WA", "a.py", "open('out', 'w').write('4')")

    def test_what_cannot_be_written(self):
        for case, advice in (("input_files: {../a: x}", "such as out.txt"), ("output_files: [/a]", "such as out.txt"),
                             ("output_files: [a/../../b]", "such as out.txt"), ("output_files: [a, a]", "twice"),
                             ("input_files: {a: x}, output_files: [a/b]", "folder"), ("args: a b", "is a list"),
                             ("input_files: [a]", "from:"), ("input_files: {a: {from: no}}", "no file 'no'"),
                             ("exit_code: 256", "0 to 255"), ('args: ["\\0"]', "zero byte")):
            self.problem(f"examples: [{{{case}}}]\n")
            complaint = self.command("judge", "show", "p", status=2).stderr
            self.assertIn("problem.yaml:3:", complaint)
            self.assertIn(advice, complaint)
