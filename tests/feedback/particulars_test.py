"""What compilers and interpreters say, put plainly; and messages that must not mislead."""
from hinted import COUNT, SUM, HintTest, python_only

WARNED = """#include <stdio.h>
int main(void) {
    int n, unused;
    scanf("%d", &n);
    if (n = n * (n + 1) / 2) // here
        printf("%d\\n", n);
    return 0;
}
"""


class CompilerTest(HintTest):
    def test_accepted_work_gets_the_warnings_that_matter(self):
        for name, source, words in (
            ("a.c", WARNED, "One = assigns"),
            ("a.cpp", WARNED, "One = assigns"),
            ("a.py", "n = int(input())\nprint(0 if n is 0 else n * (n + 1) // 2)  # here\n", "the same object"),
        ):
            with self.subTest(name):
                result = self.judge(SUM, name, source, status=0)
                (note,) = result["notes"]
                self.assertEqual((note["file"], note["line"], note["origin"]),
                                 (name, self.marked_line(source), "compiler"))
                self.assertIn(words, note["message"])
                self.assertIn(words, result["details"])

    def test_a_warning_that_the_problem_did_not_ask_for_rejects_nothing(self):
        self.judge(SUM + "build: {flags: {c: [-Werror, -Wno-unused-result]}}\n", "a.c", WARNED, status=0)

    def test_a_common_error_has_a_sentence_above_the_compilers_text(self):
        for name, source, sentence, own in (
            ("a.py", "n = 1\nif n > 0\n    print(n)\n", "Line 2 of a.py: A line that opens a block", "SyntaxError"),
            ("a.c", "int main(void) {\n    return n;\n}\n", "Line 2 of a.c: This name is not known", "undeclared"),
            ("a.cpp", "int main() {\n    return 0\n}\n", "Line 2 of a.cpp: A semicolon", "expected"),
            ("Main.java", "class Main {\n  int n = 1\n}\n", "Line 2 of Main.java: A semicolon", "expected"),
            ("a.js", "let n = 1;\nlet n = 2;\n", "Line 2 of a.js: This name is already declared", "SyntaxError"),
        ):
            with self.subTest(name):
                result = self.judge(SUM, name, source)
                first, rest = result["details"].split("\n", 1)
                self.assertEqual(result["verdict"], "CE")
                self.assertIn(sentence, first)
                self.assertIn(own, rest)

    def test_python_suggests_the_name(self):
        for problem, source in ((SUM, "total = 0\nprint(totl)  # here\n"),
                                (COUNT, "def above(values, total):\n    return totl  # here\n"),
                                (python_only(">>> f(1)\n1\n"), "def f(total):\n    return totl  # here\n")):
            self.assertIn("Did you mean: 'total'?",
                          self.diagnose("unknown_name", problem, "a.py", source)["particulars"])


class MisleadingTest(HintTest):
    def test_floating_point_error_is_not_called_rounding(self):
        calls = ">>> f(1)\n0.8\n"
        declared = f"title: T\nfunctions: {{f: {{params: {{n: int}}, returns: float}}}}\nexamples: {calls!r}\n"
        for problem in (declared.replace("'", '"'), python_only(calls)):
            message = self.judge(problem, "a.py", "def f(n): return 0.1 + 0.7\n")["message"]
            self.assertIn("floating-point error", message)
            self.assertNotIn("do not round", message)

    def test_texts_that_look_the_same_are_spelled_out(self):
        printing = 'title: T\nexamples: [{input: "", output: "caf\u00e9\\n"}]\n'
        for problem, source in ((printing, "print('cafe\u0301')\n"),
                                (python_only(">>> f()\n'caf\u00e9'\n"), "def f(): return 'cafe\u0301'\n")):
            self.assertRegex(self.judge(problem, "a.py", source)["message"], r"cafe\\u0301")

    def test_void_main_is_accepted_in_c_and_named_in_cpp(self):
        source = '#include <stdio.h>\nvoid main() { int n; scanf("%d", &n); printf("%d\\n", n * (n + 1) / 2); }\n'
        self.judge(SUM, "a.c", source, status=0)
        self.assertIn("Write int main, not void main.", self.judge(SUM, "a.cpp", source)["details"])

    def test_two_scanners_read_as_at_a_keyboard(self):
        self.judge('title: T\nexamples: [{input: "1\\n2\\n", output: "3\\n"}]\n', "Main.java", """import java.util.*;
public class Main { public static void main(String[] words) {
    System.out.println(new Scanner(System.in).nextInt() + new Scanner(System.in).nextInt());
} }
""", status=0)
