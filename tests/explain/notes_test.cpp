#include "judge/explain/diagnosis.hpp"
#include "judge/explain/notes.hpp"
#include "tests/support/catch.hpp"

using namespace judge;

namespace {

// In the language of the first, or in one that says nothing of itself.
Sources sources_named(std::initializer_list<const char*> names) {
    static const Languages languages("no-course");
    static const Language unknown{};
    const auto* language = languages.of_code(*names.begin());
    Sources sources{language != nullptr ? language : &unknown};
    for (const auto* name : names) {
        sources.files.push_back({name, ""});
    }
    return sources;
}

std::string listed(const std::vector<Note>& notes) {
    std::string text;
    for (const auto& [file, line, message, origin] : notes) {
        text += origin + " " + file + ":" + std::to_string(line) + " " + message + "\n";
    }
    return text;
}

} // namespace

TEST_CASE("each of a compiler's errors becomes a note, and its other remarks do not") {
    CHECK(listed(compiler_notes("In file included from sum.cpp:1:\n"
                                "./lib/a.h:2:1: warning: unused\n"
                                "sum.cpp:7:3: error: 'y' was not declared\n"
                                "    7 |   y = 1;\n"
                                "lib/a.h:4:10: fatal error: b.h: No such file\n",
                                sources_named({"lib/a.h", "sum.cpp"}))) ==
          "compiler sum.cpp:7 'y' was not declared\ncompiler lib/a.h:4 b.h: No such file\n");
    CHECK(listed(compiler_notes("My Sum.java:3: error: ';' expected\n", sources_named({"Sum.java", "My Sum.java"}))) ==
          "compiler My Sum.java:3 ';' expected\n");
    CHECK(compiler_notes("ld: undefined reference to `main'\n", sources_named({"a.c"})).empty());
}

TEST_CASE("an error inside the library is placed where the submission uses it") {
    CHECK(listed(compiler_notes("In file included from /usr/include/c++/12/algorithm:60,\n"
                                "                 from a.cpp:1:\n"
                                "a.cpp:9:14:   required from here\n"
                                "/usr/include/c++/12/bits/predefined_ops.h:45:23: error: no match for 'operator<'\n",
                                sources_named({"a.cpp"}))) == "compiler a.cpp:9 no match for 'operator<'\n");
}

TEST_CASE("an interpreter's syntax error is a compiler's note") {
    CHECK(listed(compiler_notes("  File \"a.py\", line 2\n    if\n      ^\nSyntaxError: invalid syntax\n",
                                sources_named({"a.py"}))) == "compiler a.py:2 SyntaxError: invalid syntax\n");
    CHECK(listed(compiler_notes("/sandbox/work/a.js:3\n)\n^\n\nSyntaxError: Unexpected token\n",
                                sources_named({"a.js"}))) == "compiler a.js:3 SyntaxError: Unexpected token\n");
    CHECK(listed(compiler_notes("a.sh: line 3: unexpected end\n", sources_named({"a.sh"}))) ==
          "compiler a.sh:3 unexpected end\n");
}

TEST_CASE("a crash is placed at the innermost call in the submission") {
    CHECK(listed(crash_notes("Traceback (most recent call last):\n"
                             "  File \"/sandbox/program/main.py\", line 9, in <module>\n"
                             "  File \"random.py\", line 2, in pick\n"
                             "  File \"/usr/lib/python3.11/random.py\", line 373, in choice\n"
                             "IndexError: empty\n",
                             sources_named({"main.py", "random.py"}))) == "crash random.py:2 IndexError: empty\n");
    CHECK(listed(crash_notes("Exception in thread \"main\" java.lang.ArithmeticException: / by zero\n"
                             "\tat java.base/java.lang.Math.floorDiv(Math.java:1190)\n"
                             "\tat app.Part.half(Part.java:4)\n"
                             "\tat app.Main.main(Main.java:8)\n",
                             sources_named({"app/Main.java", "app/Part.java"}))) ==
          "crash app/Part.java:4 java.lang.ArithmeticException: / by zero\n");
    CHECK(listed(crash_notes("a.c:3: got here\nprogram: a.c:5: main: Assertion `n > 0' failed.\n",
                             sources_named({"a.c"}))) == "crash a.c:5 Assertion `n > 0' failed.\n");
}

TEST_CASE("a log that names no line of the submission gives no note") {
    const auto log = GENERATE("", "a.c", "a.c:", "a.c:0: x", "a.c:-1", "data.c:4: x", "a.c:99999999999999999999999: x");
    CHECK(crash_notes(log, sources_named({"a.c"})).empty());
    CHECK(compiler_notes(log, sources_named({"a.c"})).empty());
}

TEST_CASE("a note is one short and printable line") {
    const auto notes = compiler_notes("a.c:1:1: error: \x1b[2J" + std::string(5000, 'x'), sources_named({"a.c"}));
    REQUIRE(notes.size() == 1);
    CHECK(notes[0].message.starts_with("\\x1b[2Jx"));
    CHECK(notes[0].message.size() < 400);
}

TEST_CASE("an exception may stand below the line that announces it, as in newer Rust") {
    const Languages languages("no-course");
    const auto line_in = [&](const char* id, std::string_view errors) {
        return std::string(exception_line(errors, languages.at(id)));
    };
    CHECK(line_in("rust", "\nthread 'main' (2) panicked at a.rs:7:45:\nindex out of bounds\nnote: run with\n") ==
          "index out of bounds");
    CHECK(line_in("python", "ValueError: these differ:\n[1]\n") == "ValueError: these differ:");
}
