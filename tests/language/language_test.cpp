#include "judge/base/text.hpp"
#include "judge/language/driver.hpp"
#include "judge/language/includes.hpp"
#include "judge/language/toolchain.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/folder.hpp"

#include <random>

using namespace judge;
using namespace std::literals;
using test::mentions;

namespace {

Sources read(std::vector<SourceFile> files, const std::string& language = "") {
    static const Languages languages("no-course");
    return read_sources({std::move(files), language}, languages, "sum");
}

} // namespace

TEST_CASE("file names tell the language") {
    CHECK(read({{"a.c", ""}}).language->id == "c");
    CHECK(read({{"a.C", ""}}).language->id == "cpp");
    CHECK(read({{"Solution (1).PY", ""}}).language->id == "python");
    CHECK(read({{"sum.cpp", ""}, {"make_tests.py", ""}}).compiled == std::vector{"sum.cpp"s});
    CHECK(read({{"answer.txt", ""}}, "Python").entry == "answer.txt.py");
    CHECK_THROWS_WITH(read({{"a.cpp", ""}, {"b.py", ""}}), mentions("one language"));
    CHECK_THROWS_WITH(read({{"a.txt", ""}}), mentions("known language"));
}

TEST_CASE("a name that could leave the folder is a rejection") {
    const std::string name = GENERATE("../a.py", "/a.py", "b//a.py", "a\n.py", "./a.py");
    CHECK_THROWS_AS(read({{name, ""}}), Rejection);
    CHECK_THROWS_AS(read({{"a.py", ""}, {"a.py/b.py", ""}}), Rejection);
    CHECK_THROWS_AS(read({{"a.py", ""}, {"a.py", ""}}), Rejection);
}

TEST_CASE("a source hashes the same however it was saved") {
    CHECK(read({{"a.py", "\xEF\xBB\xBFé\r\n"}}).hash == read({{"a.py", "\xE9\n"}}).hash);
    CHECK(read({{"a.py", "1"}}).hash != read({{"b.py", "1"}}).hash);
}

TEST_CASE("placeholders are filled in once") {
    const Placeholders values{{"sources", {"a b.c", "{tool}.c"}}, {"tool", {"/bin/cc"}}, {"none", {}}};
    CHECK(expand({"{tool}", "{none}", "{sources}", "-I{tool}/{x}"}, values) ==
          Command{"/bin/cc", "a b.c", "{tool}.c", "-I/bin/cc/{x}"});
}

TEST_CASE("a course's language is checked, and changes the fingerprint") {
    test::Folder course;
    const auto fingerprint = [&](const std::string& rest) {
        course.write("languages/shell.yaml", "name: Shell\nextensions: [sh]\ntools: {sh: [sh]}\n" + rest);
        const Languages languages(course.path());
        return find_toolchain(*languages.of_file("a.sh")).fingerprint;
    };
    CHECK(fingerprint("run: ['{sh}', '{entry}']") != fingerprint("run: ['{sh}', -e, '{entry}']"));
    CHECK_THROWS_WITH(fingerprint("run: ['{sh}', '{program}/{entri}']"),
                      mentions("shell.yaml:4:15") && mentions("{entry}"));
    CHECK_THROWS_WITH(fingerprint("run: sh main.sh"), mentions("no shell"));
}

TEST_CASE("only includes that come before all else are precompiled") {
    const auto leading = [](std::string_view source) { return leading_includes(source, {"map", "set", "vector"}); };
    CHECK(leading("// me\n/* a\nb */ # include <set> // why\n\n#include<map>\nint x;\n#include <vector>\n") ==
          HeaderSet{"map", "set"});
    CHECK(leading("#include <set>\n#include \"own.h\"\n#include <map>\n") == HeaderSet{"set"});
    for (const auto* source : {"#define X\n#include <set>\n", "#if 0\n#include <set>\n#endif\n",
                               "/*\n#include <set>\n*/", "// \\\n#include <set>\n",
                               "#include <other>\n#include <set>\n", "#pragma GCC optimize(3)\n#include <set>\n"}) {
        CAPTURE(source);
        CHECK(leading(source).empty());
    }
}

TEST_CASE("a program's precompiled header is what all its files begin with, unless it adds to the library") {
    const auto both = "#include <map>\n#include <set>\n"s;
    CHECK(leading_includes(read({{"a.cpp", both}, {"b.cpp", "#include <set>\n"}})) == HeaderSet{"set"});
    CHECK(leading_includes(read({{"a.cpp", both + "#include <bits/stdc++.h>\n"}})) == HeaderSet{"bits/stdc++.h"});
    for (const auto* rest : {"using namespace std;\nint main() {}", "using namespace __gnu_cxx;", "namespace own {}"}) {
        CAPTURE(rest);
        CHECK(leading_includes(read({{"a.cpp", both + rest}})) == HeaderSet{"map", "set"});
    }
    for (const auto* rest :
         {"namespace std {}", "using namespace std; namespace\nstd::chrono{}", "namespace __cxx11{}"}) {
        CAPTURE(rest);
        CHECK(leading_includes(read({{"a.cpp", both + rest}})).empty());
        CHECK(leading_includes(read({{"a.cpp", both}, {"own.h", rest}})).empty());
    }
}

TEST_CASE("records are told from what the submission printed") {
    const auto value = parse_value("{'é': [(1, -2.5, None, True)]}");
    const auto output = "hi\nM ready\n\nM value " + encode_value(value) + "\nM value i1\n\nM value l2 i1\nlast\nM val";
    const auto [records, printed_last] = read_driver_output(output, "M", 1, 10);
    REQUIRE(records.size() == 3);
    CHECK(records[0].printed == "hi");
    CHECK((records[1].value == value));
    CHECK(records[2].printed == "M value i1\n");
    CHECK(records[2].kind == Record::Kind::garbled);
    CHECK(printed_last == "last");
}

TEST_CASE("random records are garbled, or mean what they say") {
    const auto words = split("n b1 b2 i5 i- f1.5 fx s61 s6 x61 l0 l1 l2 t1 m1 l99999999999 c0 l-1", ' ');
    std::mt19937 random(5);
    size_t sound = 0;
    for (int round = 0; round < 5000; ++round) {
        std::vector<std::string> record;
        for (size_t count = 1 + random() % 4; count > 0; --count) {
            record.emplace_back(words[random() % words.size()]);
        }
        if (const auto value = decode_value(join(record, " "))) {
            REQUIRE((decode_value(encode_value(*value)) == value));
            ++sound;
        }
    }
    CHECK(sound > 500);
    CHECK(sound < 2500);
}
