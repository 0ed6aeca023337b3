"""Prompts as each language prints them. tests/compare has the rule itself."""
from course import CourseTest

SUMS = """compare: {prompts: ignore, mode: lines}
examples: [{input: "3 4\\n1 1\\n0 0\\n", output: "Sum: 7\\nSum: 2\\n"}]
"""
PYTHON = """while True:
    a, b = map(int, input("Two numbers: ").split())
    if a == 0:
        break
    print("Sum:", a + b)
"""
C = """#include <stdio.h>
int main(void) {
    for (int a, b; printf("a = "), scanf("%d", &a), puts("And b?"), scanf("%d", &b), a;) printf("Sum: %d\\n", a + b);
}
"""
CPP = """#include <iostream>
using namespace std;
int main() {
    for (int a, b; cout << "a: ", cin >> a, cout << "b: ", cin >> b, a;) cout << "Sum: " << a + b << '\\n';
}
"""
JAVA = """public class A {
    public static void main(String[] arguments) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        while (true) {
            System.out.print("a: ");
            int a = in.nextInt();
            System.out.println("And b?");
            int b = in.nextInt();
            if (a == 0) return;
            System.out.println("Sum: " + (a + b));
        }
    }
}
"""
JAVASCRIPT = """const reader = require('readline').createInterface({input: process.stdin, output: process.stdout});
function answer(line) {
    const [a, b] = line.split(' ').map(Number);
    if (a) console.log('Sum:', a + b);
    return a;
}
"""
LOOPS = ("const ask = () => reader.question('Numbers: ', line => answer(line) ? ask() : reader.close()); ask();",
         "console.log('Numbers?'); reader.on('line', line => answer(line) && console.log('More?'));",
         "(async () => { reader.prompt(); for await (const line of reader) answer(line) && console.log('More?'); })();")


class Prompts(CourseTest):
    def test_every_language(self):
        self.problem(SUMS)
        unsynchronised = CPP.replace("    for", "    ios::sync_with_stdio(false); cin.tie(nullptr);\n    for")
        for options in self.isolations():
            for name, source in (("a.py", PYTHON), ("a.c", C), ("a.cpp", CPP), ("a.cpp", unsynchronised),
                                 ("A.java", JAVA), *(("a.js", JAVASCRIPT + loop) for loop in LOOPS)):
                self.expect("AC", name, source, *options)

    def test_labels_and_other_text_still_count(self):
        self.problem(SUMS)
        for wrong in (PYTHON.replace('"Sum:", ', ""), PYTHON.replace("Sum:", "Product:"), PYTHON + "print('Bye:')",
                      PYTHON + "    print('debug')", PYTHON.replace("a + b", "a + b, a * b")):
            result = self.expect("WA", "a.py", wrong)
            self.assertIn("Left out as prompts", result["details"])
            self.assertNotIn("x1e", result["details"])

    def test_they_count_unless_the_problem_says_otherwise(self):
        self.problem(SUMS.replace("prompts: ignore, ", ""))
        self.expect("WA", "a.py", PYTHON)

    def test_an_answer_with_prompts_in_other_words(self):
        for output in ("", ', output: "Two numbers: Sum: 7\\nTwo numbers: "', ', output: "Pair? Sum: 7\\nPair? "'):
            self.problem(f'compare: {{prompts: ignore}}\nexamples: [{{input: "3 4\\n0 0\\n"{output}}}]\n', py=PYTHON)
            self.command("judge", "export", "copy")
            for options in ((), ("--course", "copy")):
                self.expect("AC", "a.py", PYTHON.replace("Two numbers: ", "Go on> "), *options)
                self.expect("AC", "a.py", PYTHON.replace("Two numbers: ", ""), *options)
                self.expect("WA", "a.py", PYTHON.replace('"Sum:", ', ""), *options)

    def test_a_checker_and_a_counterexample_see_no_prompts(self):
        self.write("problems/p/check.py",
                   "import sys\nsys.exit(42 if int(input()) == int(open('answer').read()) else 43)")
        self.write("problems/p/small.py", "import sys\nprint(int(sys.argv[1]) % 5)")
        self.problem("checker: check.py\ncompare: {prompts: ignore}\ntests: [{cases: [{input: 99}]}]\n"
                     "small_inputs: {program: small.py, count: 5}\n", py="print(2 * int(input('n: ')))")
        self.expect("AC", "a.py", "print(2 * int(input('Number? ')))")
        found = self.expect("WA", "a.py", "print(2 * min(3, int(input('Number? '))))")["counterexample"]
        self.assertEqual((found["input"], found["expected"], found["actual"]), ("4\n", "8\n", "6\n"))
