#include "judge/source/usage.hpp"
#include "tests/source/reading.hpp"

#include <random>

using namespace judge;
using source::Usage;

namespace {

struct UsageCase {
    std::string language;
    std::string name;
    std::string program;
    // Those of the uses, as in "2 3".
    std::string lines;
};

Usage usage_of(const std::string& language, const std::vector<Usage::File>& files) {
    const auto& traits = test::built_in().at(language).traits();
    return {files, traits.syntax, traits.usage, {"algorithm", "string", "string.h"}};
}

template <typename Find>
void check_uses(const std::vector<UsageCase>& cases, const Find& find) {
    for (const auto& one : cases) {
        std::vector<std::string> lines;
        for (const auto& use : find(usage_of(one.language, {{"", one.program}}), one.name)) {
            lines.push_back(std::to_string(use.line));
        }
        INFO(one.name + " in\n" + one.program);
        CHECK(join(lines, " ") == one.lines);
    }
}

} // namespace

TEST_CASE("a call counts wherever it is code, unless the function is the program's own") {
    check_uses(
        {{"python", "sorted", "# sorted(a)\nb = 'sorted(a)'\nc = f'{sorted(a)}'\nsorted_a = 1\n", "3"},
         {"python", "sorted", "def sorted(a):\n    return a\nsorted([])\n", ""},
         {"python", "sort", "def sort(a):\n    a.sort()\nsort([])\n", "2"},
         {"python", "sorted", "class A:\n    def sorted(self):\n        return sorted(self.a)\nA().sorted()\n", "3"},
         {"python", "sort", "class A:\n  def sort(self):\n    self.b = []\n    self.b.sort()\na = A()\na.sort()\n",
          "4"},
         {"python", "sqrt", "from math import sqrt as root\nroot(2)\n", "2"},
         {"python", "math.sqrt", "import math as m, cmath\nm.sqrt(2)\ncmath.sqrt(2)\n", "2"},
         {"python", "sum", "a = map(sum, rows)\nadd = sum\n", "1 2"},
         {"python", "sum", "sum = 0\ntotal = sum\nprint(sum)\n", ""},
         {"python", "cache", "@functools.cache\ndef f():\n    pass\n", "1"},
         {"cpp", "sort", "void sort(V& v) {\n std::sort(v.begin(), v.end());\n}\nint main() {\n sort(v);\n}", "2"},
         {"cpp", "sort", "void sort(map<int, int>& v) {\n sort(v.begin(), v.end());\n}", "2"},
         {"cpp", "std::sort", "int main() {\n sort(a, b);\n std::sort<int*>(a, b);\n}", "2 3"},
         {"cpp", "count", "int main() {\n vector<vector<int>> count(9);\n int n = a > count(b, c, 1);\n}", "3"},
         {"cpp", "sort", "namespace my { void sort(int) {} }\nint main() { my::sort(1); }", ""},
         {"cpp", "max", "int main() {\n auto max = [](int a) { return a; };\n max(1);\n}", ""},
         {"c", "strlen", "int strlen(char*);\nint main() { strlen(0); }\nint strlen(char* s) { return 0; }", ""},
         {"c", "strlen", "#define LENGTH strlen(s)\nint main() {\n /* strlen(s) */\n return strlen(s);\n}", "1 4"},
         {"java", "sort", "class A {\n static void sort(int[] a) {\n Arrays.sort(a);\n }\n { A.sort(b); sort(b); } }",
          "3"},
         {"java", "sort", "class A { static void sort(Foo a) {\n a.sort(null);\n b.forEach(Arrays::sort); } }", "2 3"},
         {"java", "Math.max", "class A { int a = Math.max(1, 2),\n b = Long.max(1, 2); }", "1"},
         {"javascript", "sort", "const sort = a =>\n  a.sort();\nsort([]);\n`sort(a)\n${b.sort()}`", "2 5"},
         {"javascript", "sort", "class A {\n sort() {}\n}\nconst a = new A();\na.sort();", ""}},
        [](const Usage& usage, const std::string& name) { return usage.calls_of(name, Usage::Proof::sure); });
}

TEST_CASE("an import counts in each way that it can be written") {
    check_uses({{"python", "numpy", "import os, numpy as np\nfrom numpy.linalg import det\nimport numpydoc\n", "1 2"},
                {"python", "numpy", "# import numpy\nnumpy = 'import numpy'\n", ""},
                {"python", "os.path", "from os import path\nimport os\nos.path.join()\n", "1 3"},
                {"c", "string.h", "#include <stdio.h>\n#include <string.h>\n// #include <string.h>", "2"},
                {"cpp", "string.h", "#include <string>\n#include <cstring>", "2"},
                {"cpp", "string", "#include <string>\n#include <string.h>", "1"},
                {"cpp", "algorithm", "#include <bits/stdc++.h>", "1"},
                {"cpp", "numpy", "#include <bits/stdc++.h>", ""},
                {"java", "java.util.Arrays", "import java.util.*;\nclass A { List<A> a; }", ""},
                {"java", "java.util.Arrays", "import java.util.*;\nclass A { { Arrays.sort(a); } }", "2"},
                {"java", "java.util.Arrays", "class A {\n { java.util.Arrays.sort(a); } }", "2"},
                {"java", "Arrays", "import static java.util.Arrays.sort;", "1"},
                {"javascript", "fs", "const a = require('node:fs');\nimport b from 'fs/promises';\nf('fs');", "1 2"}},
               [](const Usage& usage, const std::string& name) { return usage.imports_of(name, Usage::Proof::sure); });
}

TEST_CASE("constructs are told apart") {
    const std::string loops = "for a in b:\n    c = [d for d in e]\n";
    check_uses(
        {{"python", "for", loops, "1"},
         {"python", "comprehension", loops, "2"},
         {"python", "global", "a = 1\ndef f():\n    global a\n", "3"},
         {"c", "while", "int main() {\n do {\n } while (1);\n}", "3"},
         {"c", "global",
          "#define A 1\nconst int b = 1;\ntypedef struct { int c; } C;\nstruct D;\nint f(int e[]);\n"
          "int g(void) { int h; }\nint i, j;\nstatic char k[9];\nstruct L { int m; } n;\nenum O { P };\nC q;",
          "7 8 9 11"},
         {"cpp", "global",
          "using namespace std;\nmap<int, string> f() { return {}; }\nA::A() : b(1) {}\nvector<int> c(9);\n"
          "namespace {\nint d;\n}\nclass E : public F, G { int h; };\ntemplate <class T = int> T i(T j) { T k; }",
          "4 6"},
         {"cpp", "lambda", "int a = b[1](2);\nauto c = [&](int d) {};", "2"},
         {"cpp", "class", "enum class A {};\ntemplate <class T> T f();\nclass B {};", "3"},
         {"java", "global",
          "class A {\n static final int b = 1;\n static int c;\n int d;\n static A[] e() { int f; } }", "3"},
         {"java", "lambda", "class A { { switch (b) { case C, D -> e(); }\n f(1, g -> g);\n h = (i) -> i; } }", "2 3"},
         {"java", "class", "class A {\n class B {} }", "2"},
         {"javascript", "for", "Symbol.for('a');\nfor (const b of c) {}", "2"},
         {"javascript", "global", "const a = 1;\nlet b;\nfunction f() { let c; }", "2"}},
        [](const Usage& usage, const std::string& name) { return usage.uses_of(name, Usage::Proof::sure); });
}

TEST_CASE("recursion is a circle of calls, and not a name that comes again") {
    const std::vector<UsageCase> cases{
        {"python", "", "def f(n):\n    return f(n - 1)\n", "2"},
        {"python", "", "def f(n):\n    return n\nf(f(1))\n", ""},
        {"python", "", "def even(n):\n    return odd(n)\ndef odd(\n    n\n):\n    return even(n)\n", "6"},
        {"python", "", "def f(a):\n    return max(a, key=lambda b: f(b))\n", "2"},
        {"python", "", "f = lambda n: f(n - 1)\n", "1"},
        {"python", "", "class A:\n    def depth(self):\n        return self.left.depth()\n", "3"},
        {"python", "", "class A(B):\n    def __init__(self):\n        super().__init__()\n", ""},
        {"python", "", "class A:\n  def pop(self):\n    self.a = []\n    self.a.pop()\n", ""},
        {"python", "", "import math\ndef gcd(a, b):\n    return math.gcd(a, b)\n", ""},
        {"c", "", "int f(int);\nint g(int n) { return f(n); }\nint f(int n) { return n; }", ""},
        {"c", "", "void f(int n) {\n EACH(i, n) {\n f(i);\n }\n}", "3"},
        {"cpp", "", "int A::f(int n) const {\n return this->f(n - 1);\n}", "2"},
        {"cpp", "", "int main() {\n function<int(int)> f = [&](int n) {\n return f(n);\n };\n}", "3"},
        {"cpp", "", "int main() {\n auto f = [](auto self, int n) {\n self(self, n);\n };\n}", "3"},
        {"java", "", "class A { int f(int a) { return f(a, 0); }\n int f(int a, int b) { return b; } }", ""},
        {"java", "", "class A { int f(int a) { return f(a, 0); }\n int f(int a, int b) { return f(a, b); } }", "2"},
        {"java", "", "class A { static int max(int a, int b) { return Math.max(a, b); } }", ""},
        {"javascript", "", "const f = n =>\n    n && f(n - 1)\nf(3)\n", "2"},
        {"javascript", "", "const f = n => n\nf(3)\n", ""},
        {"javascript", "", "class A {\n f() { this.g(); }\n g() { this.f(); }\n}", "3"}};
    for (const auto proof : {Usage::Proof::sure, Usage::Proof::possible}) {
        check_uses(cases, [&](const Usage& usage, const std::string& /*name*/) { return usage.recursion(proof); });
    }
}

TEST_CASE("a doubt about an object's type counts for the program") {
    const auto usage = usage_of("python", {{"", "class A:\n    def pop(self):\n        return self.rest.pop()\n"}});
    CHECK(usage.recursion(Usage::Proof::sure).empty());
    CHECK(usage.recursion(Usage::Proof::possible).size() == 1);
}

TEST_CASE("a function in another file of the program is its own") {
    const auto usage =
        usage_of("python", {{"main", "import tools as t\nt.sort(a)\n"}, {"tools", "def sort(a): pass\n"}});
    CHECK(usage.calls_of("sort", Usage::Proof::sure).empty());
    CHECK(usage.calls_of("sort", Usage::Proof::possible).size() == 1);
}

TEST_CASE("any row of tokens can be examined, and every use is on one of its lines") {
    const auto pieces = source::split_words("f g . :: ( ) { } [ ] < > >> , ; = => -> : def class static self import as "
                                            "lambda for # define namespace function * @ 1 '");
    std::mt19937 random(15);
    for (int round = 0; round < 300; ++round) {
        std::string program;
        for (int i = 0; i < 40; ++i) {
            program += pieces[random() % pieces.size()] + (random() % 6 == 0 ? "\n" : " ");
        }
        for (const auto& language : test::built_in().all()) {
            const auto usage = usage_of(language.id, {{"", program}});
            for (const auto& uses :
                 {usage.recursion(Usage::Proof::possible), usage.calls_of("f", Usage::Proof::sure),
                  usage.imports_of("f.g", Usage::Proof::sure), usage.uses_of("global", Usage::Proof::sure)}) {
                REQUIRE((uses.empty() || uses.back().line <= split(program, '\n').size()));
            }
        }
    }
}
