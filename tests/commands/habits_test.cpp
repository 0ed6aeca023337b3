// Programs that work at their writer's keyboard, or on Windows.
#include "judge/base/text.hpp"
#include "tests/commands/course.hpp"

using namespace judge;
using namespace std::literals;
using test::mentions;
using test::summary;

namespace {

struct TwoLinesCourse : test::Course {
    explicit TwoLinesCourse(const std::string& examples = R"([{input: "1\n2\n", output: 3}])") {
        write("problems/p.yaml", "title: T\nexamples: " + examples + "\n");
    }

    std::string in_java(const std::string& body, const std::string& members = "") {
        return summary(run("Main.java", "import java.io.*;\nimport java.util.*;\npublic class Main {\n" + members +
                                            "public static void main(String[] x) throws Exception {\n" + body +
                                            "\n}}"));
    }
};

struct DoublingCourse : test::Course {
    DoublingCourse() {
        write("problems/p.yaml",
              "title: T\nfunctions: {f: {params: {n: int}, returns: int}}\nexamples: |\n  >>> f(2)\n  4\n");
    }
};

} // namespace

TEST_CASE("void main ends with status 0, unless it says otherwise") {
    TwoLinesCourse course;
    CHECK_THAT(summary(course.run("a.c", "#include <stdio.h>\nvoid main() { printf(\"%d\\n\", 3); }")),
               mentions("AC 0"));
    CHECK_THAT(summary(course.run("a.c", "#include <stdlib.h>\nvoid main(void) { exit(4); }", {"--no-explain"})),
               mentions("exit code 4"));
    CHECK_THAT(summary(course.run("a.c", "/* void main() {} */ int main() { return 5; }", {"--no-explain"})),
               mentions("exit code 5"));
}

TEST_CASE("ONLINE_JUDGE is defined, and costs no program its verdict") {
    TwoLinesCourse course;
    const auto name = "a"s + GENERATE(".c", ".cpp");
    const std::string test = GENERATE("#ifndef", "#ifdef");
    CAPTURE(name, test);
    const auto source = "#include <stdio.h>\nint main() {\n" + test +
                        " ONLINE_JUDGE\nfreopen(\"in.txt\", \"r\", stdin);\n#endif\n"
                        "int a = 0, b = 0; scanf(\"%d %d\", &a, &b); printf(\"%d\", a + b); }";
    CHECK_THAT(summary(course.run(name, source, {"--no-explain"})), mentions("AC 0"));
}

TEST_CASE("an initialised array that is too large to compile is named") {
    TwoLinesCourse course;
    course.write("languages/c.yaml", "name: C\nextensions: [.c]\ntools: {cc: [gcc]}\ncompile_limits: {files: 2MB}\n"
                                     "compile: ['{cc}', '{sources}']\nrun: ['{program}/a.out']\n");
    const auto result =
        course.run("a.c", "int small[4] = {1}, zeros[9000000] = {0};\nint big[3000][3000] = {{1}};\nint main() {}");
    CHECK_THAT(summary(result), mentions("CE 0") && mentions("array 'big' may be too large"));
    CHECK(result["notes"].items().at(0)["line"].number() == 2);
    CHECK_THAT(result.compact(), !mentions("bug report") && !mentions("zeros"));
}

TEST_CASE("no other main wins over Main.main") {
    TwoLinesCourse course;
    const auto printing = [](const std::string& text) {
        return "public static void main(String[] x) { System.out.println(" + text + "); }";
    };
    const auto name = GENERATE("Main.java", "solution.java");
    const auto source = "class Helper { " + printing("0") + " }\nclass Main { static class Inner { " + printing("1") +
                        " }\n" + printing("3") + " }";
    CHECK_THAT(summary(course.run(name, source)), mentions("AC 0"));
}

TEST_CASE("Java formats money as in the United States") {
    TwoLinesCourse course("[{input: '', output: '$1,000.50'}]");
    CHECK_THAT(course.in_java("System.out.println(java.text.NumberFormat.getCurrencyInstance().format(1000.5));"),
               mentions("AC 0"));
}

TEST_CASE("each of several Scanners gets its line, or else the cause is named") {
    const auto* ask = "static int ask() { return new Scanner(System.in).nextInt(); }";
    const auto* add = "System.out.println(ask() + ask());";
    CHECK_THAT(TwoLinesCourse().in_java(add, ask), mentions("AC 0"));
    CHECK_THAT(TwoLinesCourse("[{input: 1 2, output: 3}]").in_java(add, ask),
               mentions("RTE 0") && mentions("an earlier one has taken"));
    CHECK_THAT(TwoLinesCourse().in_java("Scanner in = new Scanner(System.in); while (true) in.next();"),
               mentions("the input has ended"));
}

TEST_CASE("a Java program that asks whether input is waiting sees all of it") {
    TwoLinesCourse course;
    const std::string body =
        GENERATE("BufferedReader in = new BufferedReader(new InputStreamReader(System.in)); int sum = 0;"
                 "while (in.ready()) sum += Integer.parseInt(in.readLine()); System.out.println(sum);",
                 "System.out.println(System.in.read(new byte[99]) - 1);");
    CHECK_THAT(course.in_java(body), mentions("AC 0"));
}

TEST_CASE("each question() gets its line") {
    TwoLinesCourse course(R"([{input: "1\n2\n", output: 3}, {input: "1\n2", output: 3}])");
    const auto open = "const rl = readline.createInterface({input: process.stdin, output: process.stdout});\n"s;
    const auto promises = "import readline from 'readline/promises';\n" + open;
    const auto callbacks = "const readline = require('readline');\n" + open;
    CHECK_THAT(summary(course.run("a.mjs", promises + "console.log(+await rl.question('') + +await rl.question(''));")),
               mentions("AC 0"));
    CHECK_THAT(
        summary(course.run(
            "a.mjs",
            promises +
                "let sum = +await rl.question('');\nfor await (const line of rl) sum += +line;\nconsole.log(sum);")),
        mentions("AC 0"));
    CHECK_THAT(summary(course.run(
                   "a.js", callbacks + "const ask = () => new Promise(done => rl.question('', done));\n"
                                       "(async () => { console.log(+await ask() + +await ask()); rl.close(); })();")),
               mentions("AC 0"));
    CHECK_THAT(summary(course.run("a.mjs", promises + "while (true) await rl.question('');")),
               mentions("RTE 0") && mentions("the input has ended"));
}

TEST_CASE("a function is found after its name was used for a value") {
    DoublingCourse course;
    CHECK_THAT(summary(course.run("a.py", "def f(n):\n    return n and 2 + f(n - 1)\nf = f(2)\n")), mentions("AC 0"));
    CHECK_THAT(summary(course.run("a.py", "def g(n): return sum([n, n])\ndef f(n): return g(n)\nsum = g = f(2)\n")),
               mentions("AC 0"));
    CHECK_THAT(summary(course.run("a.py", "def t(): return [0, 2, 4]\ndef f(n): return t[n]\nt = t()\n")),
               mentions("AC 0"));
    CHECK_THAT(summary(course.run("a.js", "function f(n) { return n && 2 + f(n - 1); }\nf = f(2);\n")),
               mentions("AC 0"));
}

TEST_CASE("top-level code that keeps asking for input is stopped") {
    DoublingCourse course;
    const std::string loop = GENERATE("while True:\n    try:\n        n = int(input())\n        break\n    except "
                                      "Exception:\n        print('Again')\n",
                                      "while True:\n    try:\n        n = int(input())\n    except:\n        pass\n",
                                      "import sys\nwhile sys.stdin.readline() != 'q':\n    pass\n",
                                      "def ask():\n    while True:\n        try: return input()\n        except: "
                                      "continue\nwhile True:\n    try: ask()\n    except: pass\n");
    CAPTURE(loop);
    CHECK_THAT(summary(course.run("a.py", loop + "def f(n):\n    return 2 * n\n")), mentions("AC 0"));
}

TEST_CASE("a helper that waits for input can be imported") {
    DoublingCourse course;
    course.write("w/p.py", "from twice import g\ndef f(n):\n    return g(n)\n");
    course.write("w/twice.py", "n = int(input())\ndef g(n):\n    return 2 * n\n");
    CHECK(course.judge({"run", "p", "w"}).status == 0);
}

TEST_CASE("a script that keeps reading empty input is stopped") {
    const auto* script = "function f(n) { return 2 * n; }\nwhile (!require('fs').readFileSync(0, 'utf8'));\n";
    CHECK_THAT(summary(DoublingCourse().run("a.js", script)), mentions("AC 0"));
}

TEST_CASE("code below a top-level input() is run, or else the result says that it was not") {
    DoublingCourse course;
    const auto with_table = [&](const std::string& code) {
        return course.run("a.py", "def f(n):\n    return T[n]\n" + code);
    };
    CHECK_THAT(
        summary(with_table("n = int(input())\nT = [0] * 9\nfor i in range(9):\n    T[i] = 2 * i\nprint(f(n))\n")),
        mentions("AC 0"));
    CHECK_THAT(summary(with_table("T = [0, 2, 4]\nn = 0\nn = int(input())\nwhile n != 1:\n    n //= 2\n")),
               mentions("AC 0"));
    CHECK_THAT(summary(with_table("T = [0, 2, 4]\nexit()\nT.clear()\n")), mentions("AC 0"));
    const auto skipped = with_table("T = [0] * 9\nsize = int(input())\nfor i in range(size):\n    T[i] = 2 * i\n");
    CHECK_THAT(summary(skipped), mentions("WA 0") && mentions("code that needs input was skipped"));
    CHECK_THAT(skipped["details"].text(), mentions("a.py: the code at line 5 needs input, so it did not set T."));
    CHECK_THAT(with_table("T = [0] * 9\nprint(f(int(input())))\n").compact(),
               mentions("returns 0") && !mentions("needs input"));
    CHECK_THAT(summary(with_table("T = [0] * 9\ntry:\n    input()\n    T[2] = 4\nexcept EOFError:\n    pass\n")),
               mentions("code that needs input was skipped"));
    const auto* script = "const T = [0, 0, 0];\nfunction f(n) { return T[n]; }\n"
                         "require('fs').readFileSync(0, 'utf8').match(/\\d/).length;\nT[2] = 4;\n";
    CHECK_THAT(course.run("a.js", script)["details"].text(), mentions("may not have set T."));
}
