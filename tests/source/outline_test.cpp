#include "judge/base/yaml.hpp"
#include "tests/source/reading.hpp"

using namespace judge;

namespace {

source::Outline outline_in(const char* language, std::string_view program) {
    return test::outline_of(program, test::built_in().at(language).traits().syntax);
}

std::string names_of(const std::vector<source::Definition>& definitions) {
    std::vector<std::string> names(definitions.size());
    std::ranges::transform(definitions, names.begin(), &source::Definition::name);
    return join(names, " ");
}

// "module:member,member ...".
std::string imports_of(const source::Outline& outline) {
    std::vector<std::string> all;
    all.reserve(outline.imports.size());
    for (const auto& [module, members, line] : outline.imports) {
        all.push_back(module + (members.empty() ? "" : ":" + join(members, ",")));
    }
    return join(all, " ");
}

} // namespace

TEST_CASE("calls, comments and strings define no function") {
    CHECK(names_of(
              outline_in("python", "# def a(\ndef b(x):\n    return c(x // 2, 'def d(')\ndef e(): pass").functions) ==
          "b e");
    CHECK(
        names_of(outline_in("cpp", "// int a() {}\nint b(int x) { if (c(x)) { d(1)->e(); /* f() { */ } }").functions) ==
        "b");
    CHECK(names_of(outline_in("java", "void a() throws E { new B() { int c() { return d(); } }; }").functions) ==
          "a c");
    CHECK(names_of(outline_in("javascript", "function a(f = x => x) {}\nconst b = (x) => c(x);").functions) == "a f b");
}

TEST_CASE("a definition has its line and its depth, even in code that does not compile") {
    const auto outline = outline_in("cpp", "struct A {\n  int f() { g(1; }\n};\n) int h() {");
    CHECK(names_of(outline.types) == "A");
    REQUIRE(names_of(outline.functions) == "f h");
    CHECK((outline.functions[0].line == 2 && outline.functions[0].depth == 1));
    CHECK((outline.functions[1].line == 4 && outline.functions[1].depth == 0));
}

TEST_CASE("imports are found in all their forms, and nowhere else") {
    CHECK(imports_of(outline_in("python", "import a.b as c, \\\n d; e()\nf\nfrom . import (g as h,\n i)\n# import j\n"
                                          "'import k'\nfrom ..l import *\nimport_module('m')")) == "a.b d .:g,i ..l m");
    CHECK(imports_of(outline_in("c", "# include <stdio.h>\n#include \"lib/a.h\"\n// #include \"b.h\"")) ==
          "stdio.h lib/a.h");
    CHECK(imports_of(outline_in("java", "import java.util.*; import static a.B.c;")) == "java.util a.B.c");
    CHECK(imports_of(outline_in(
              "javascript", "import {a,\nb} from './c.js'; require(\n'd'); require(e); import 'f'")) == "./c.js d f");
    const auto own = source::read_syntax(yaml::parse("strings: '\"'\nimports: import {modules}", "own.yaml"));
    CHECK(imports_of(test::outline_of("import (\n\"a\"\n\"b/c\"\n)\nd", own)) == "a b/c");
}

TEST_CASE("a file has an entry point if starting it does something") {
    CHECK(outline_in("c", "int\nmain(void)\n{").has_entry_point);
    CHECK_FALSE(outline_in("c", "/* int main() {} */ int f() { return main(); }").has_entry_point);
    CHECK(outline_in("java", "class A { public static void main(String[] a) {} }").has_entry_point);
    CHECK(outline_in("python", "def f():\n    pass\nif __name__ == '__main__':\n    f()").has_entry_point);
    CHECK(outline_in("python", "sys.stdout.write('a')").has_entry_point);
    CHECK_FALSE(
        outline_in("python", "import a\nB = [\nc(1)]\ndef f():\n    print(B)\n'''\nprint(1)'''").has_entry_point);
    CHECK_FALSE(outline_in("javascript", "function f() {\nconsole.log(1);\n}\nmodule.exports = f;").has_entry_point);
}
