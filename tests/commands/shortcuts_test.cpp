#include "judge/base/installation.hpp"
#include "judge/base/text.hpp"
#include "tests/commands/course.hpp"

using namespace judge;
using namespace std::literals;
using test::mentions;
using test::summary;

namespace {

// It has a cache of its own, so that tests can count what is in it.
struct CourseWithOwnCache : test::EchoCourse {
    Json judge_apart(std::vector<std::string> arguments) {
        arguments.insert(arguments.end(), {"--format", "json"});
        return test::run_judge(arguments, {path(), {"XDG_CACHE_HOME=" + (path() / "cache").string()}}).json();
    }

    Json grade(const std::string& folder) {
        return judge_apart({"grade", folder, "--problem", "p", "--no-explain"})["submissions"];
    }

    [[nodiscard]] size_t count_cached(const std::string& name) const {
        size_t count = 0;
        for (const auto& entry : list_folder(path() / "cache/judge/1")) {
            count += fs::exists(entry / "files" / name) ? 1 : 0;
        }
        return count;
    }

    test::Finished shell(const std::string& script) {
        return test::Process({"/bin/sh", "-ec", script, (data_folder("languages") / "cpp").string()}, {path()}).wait();
    }
};

} // namespace

TEST_CASE("precompiled headers change no verdict in a class") {
    CourseWithOwnCache course;
    const auto both = "#include <iostream>\n#include <vector>\n"s;
    const auto body = "int main() { std::vector<int> v(1); std::cin >> v[0]; std::cout << v[0]; }\n"s;
    course.write("class/a-plain.cpp", both + body);
    course.write("class/b-warning.cpp", both + "int unfinished() {}\n" + body);
    course.write("class/c-typo.cpp", both + "int x = y;\n" + body);
    course.write("class/d-hash.cpp", both + "struct P {};\ntemplate <> struct std::hash<P> {};\n" + body);
    course.write("class/e-forgetful.cpp", "#include <iostream>\n" + body);
    course.write("class/f-no-map.cpp", both + "std::map<int, int> unused;\n" + body);
    CHECK(test::verdicts_of(course.grade("class")) == "AC AC CE AC CE CE");
    CHECK(course.count_cached("prelude.h.gch") == 1);

    course.write("late.cpp", "#include <iostream>\n" + body);
    const auto forgetful = course.judge_apart({"run", "p", "late.cpp"});
    CHECK(forgetful["verdict"].text() == "CE");
    CHECK_THAT(forgetful["details"].text(), mentions("late.cpp:2") && !mentions("prelude"));
}

TEST_CASE("a crash is explained alike with and without precompiled headers") {
    CourseWithOwnCache course;
    std::vector<std::string> explanations;
    for (const auto* mark : {"a", "b", "c", "d"}) {
        course.write("crash.cpp", "#include <iostream>\n#include <vector>\nint main() {\n    std::vector<int> none;\n"
                                  "    return none[3];\n}\n// "s +
                                      mark);
        explanations.push_back(course.judge_apart({"run", "p", "crash.cpp"})["details"].text());
    }
    CHECK(course.count_cached("prelude.h.gch") == 2);
    CHECK_THAT(explanations.front(), mentions("crash.cpp:5"));
    CHECK(explanations.back() == explanations.front());
}

TEST_CASE("grading a class again precompiles nothing") {
    CourseWithOwnCache course;
    for (const auto* name : {"a", "b", "c"}) {
        course.write("class/"s + name + ".cpp", "#include <cstdio>\nint main() { std::puts(\"1\"); } // "s + name);
    }
    course.write("class/d.cpp", "#include <cstdio>\nint main() { return unknown; }");
    CHECK(test::verdicts_of(course.grade("class")) == "AC AC AC CE");
    REQUIRE(course.count_cached("prelude.h.gch") == 1);
    for (const auto& entry : list_folder(course.path() / "cache/judge/1")) {
        if (fs::exists(entry / "files/prelude.h.gch")) {
            fs::remove_all(entry);
        }
    }
    CHECK(test::verdicts_of(course.grade("class")) == "AC AC AC CE");
    CHECK(course.count_cached("prelude.h.gch") == 0);
}

TEST_CASE("a precompiled header's templates are instantiated when it is made, or else it is made the plain way") {
    CourseWithOwnCache course;
    course.write("prelude.h", "struct Tag {};\ninline int pick(...) { return 1; }\n"
                              "template <class T> int ask() { return pick(T()); }\n"
                              "inline int answer() { return ask<Tag>(); }\n");
    course.write("late.cpp", "int pick(Tag) { return 2; }\nint main() { return answer(); }\n");
    course.write("no-plugins", "#!/bin/sh\ncase $* in *-fplugin*) exit 1;; esac\nexec g++ \"$@\"\n");
    const auto answer_with = [&](const std::string& compiler) {
        return course
            .shell("chmod +x no-plugins; cp \"$0\"/* .; sh precompile.sh " + compiler +
                   "; test -s prelude.h.gch; g++ -Werror=invalid-pch -include prelude.h late.cpp; ./a.out || echo $?")
            .out;
    };
    CHECK(answer_with("./no-plugins") == "2\n");
    if (course.shell("g++ -print-file-name=plugin").out.starts_with('/')) {
        CHECK(answer_with("g++") == "1\n");
    } else {
        test::say_skipped("instantiating templates early: this g++ takes no plugins");
    }
}

TEST_CASE("the prelinked runtime is all that a program with streams needs") {
    CourseWithOwnCache course;
    course.write("class/a.cpp", "#include <iostream>\nint main() { double x = 0.5; std::cout << x << std::endl; }\n");
    course.grade("class");
    const auto finished =
        course.shell("g++ -static class/a.cpp cache/judge/1/*/files/runtime.o -Wl,-Map=map; ./a.out; cat map >&2");
    CHECK(finished.out == "0.5\n");
    CHECK_FALSE(contains(finished.err, "libstdc++.a(ios_init.o)"));
    CHECK_FALSE(contains(finished.err, "libc.a(malloc.o)"));
}

TEST_CASE("a program may define what the runtime defines, and use what it leaves out") {
    CourseWithOwnCache course;
    const std::string rest = GENERATE(
        "void* operator new(size_t size) { ++calls; return malloc(size); }\nint* kept = new int;\nint main() {}",
        "extern \"C\" int puts(const char*) { return ++calls; }\nint main() { puts(\"x\"); }",
        "int brk, sync, stime;\nint main() { calls = 1 + brk + sync + stime; }",
        "#include <cmath>\nint main(int n, char**) { calls = int(std::tgamma(n + 1)); }",
        "#include <stdexcept>\nint main() { try { throw std::range_error(\"\"); } catch (std::exception&) { ++calls; } "
        "}");
    const auto source = "#include <cstdio>\n#include <cstdlib>\nint calls;\n"
                        "struct Report { ~Report() { printf(\"%d\", calls > 0); } } report;\n" +
                        rest;
    CAPTURE(rest);
    CHECK_THAT(summary(course.run("own.cpp", source)), mentions("AC 0"));
}

TEST_CASE("a program's own names leave the libraries alone") {
    CourseWithOwnCache course;
    const std::string name = GENERATE("read", "write", "memcpy", "writev");
    const auto source = "#include <iostream>\nlong long " + name +
                        ";\nint main() { std::ios::sync_with_stdio(false); int n = 0; std::cin >> n; std::cout << n; }";
    CAPTURE(name);
    CHECK_THAT(summary(course.run("own.cpp", source)), mentions("AC 0"));
    CHECK_THAT(summary(course.run("own.c", "#include <stdio.h>\nint " + name + ";\nint main() { printf(\"%d\", 1); }")),
               mentions("AC 0"));
}

TEST_CASE("a program without such names is linked statically") {
    CourseWithOwnCache course;
    const auto* source = "#include <cstdio>\n#include <sys/auxv.h>\nint total;\n"
                         "int main() { std::printf(\"%d\", getauxval(AT_BASE) == 0); }";
    CHECK_THAT(summary(course.run("static.cpp", source)), mentions("AC 0"));
}
