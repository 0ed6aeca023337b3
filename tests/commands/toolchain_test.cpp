#include "judge/base/installation.hpp"
#include "judge/base/text.hpp"
#include "tests/commands/course.hpp"

using namespace judge;
using namespace std::literals;
using test::Course;
using test::mentions;
using test::summary;

namespace {

struct CourseWithShell : test::EchoCourse {
    void define_shell(const std::string& rest) {
        write("languages/shell.yaml", "name: Shell\nextensions: [.sh]\ntools: {sh: [sh]}\n"
                                      "self_test: {file: t.sh, source: 'read a b; echo $((a + b))'}\n" +
                                          rest);
    }
};

} // namespace

TEST_CASE("a course can add a language") {
    CourseWithShell course;
    course.define_shell("compile: ['{sh}', -n, '{entry}']\nrun: ['{sh}', '{program}/{entry}']\n");
    CHECK_THAT(summary(course.run("echo.sh", "cat")), mentions("AC 0"));
    CHECK_THAT(course.run("bad.sh", "\nif\n")["details"].text(), mentions("bad.sh"));
}

TEST_CASE("a broken or missing toolchain is the host's fault") {
    CourseWithShell course;
    course.define_shell(GENERATE("compile: ['{sh}', -c, 'exit 1']\nrun: ['{sh}', '{program}/{entry}']\n",
                                 "run: ['{sh}', -c, 'exit 1']\n"));
    CHECK_THAT(summary(course.run("echo.sh", "cat")), mentions("JE null") && mentions("Shell does not work"));
    course.write("languages/absent.yaml",
                 "name: Absent\nextensions: [.abs]\ntools: {t: [no-such-tool]}\ninstall: buy it\nrun: ['{t}']\n");
    CHECK_THAT(summary(course.run("a.abs", "")), mentions("JE null") && mentions("no-such-tool") && mentions("buy it"));
}

TEST_CASE("doctor fails for a broken language") {
    CourseWithShell course;
    course.define_shell("run: ['{sh}', -c, 'echo 41']\n");
    const auto finished = course.judge({"doctor"});
    CHECK(finished.status == 3);
    CHECK_THAT(finished.out, mentions("printed '41") && mentions("shell.yaml"));
}

TEST_CASE("a compiler that passes a limit gives a compile error that says which") {
    CourseWithShell course;
    const auto compile = [&](const std::string& limits, const std::string& source) {
        for (const auto& file : list_folder(data_folder("languages") / "c")) {
            course.write("languages/c" / file.filename(),
                         read_file(file) + (file.stem() == "language" ? "compile_limits: " + limits + "\n" : ""));
        }
        return summary(course.run("big.c", source));
    };
    // Some tens of millions of tokens: too many for these limits, and still harmless without them.
    std::string swelling = "#define A0 +1+1+1+1+1+1+1+1\n";
    for (int level = 1; level < 8; ++level) {
        swelling += "#define A" + std::to_string(level) +
                    replace_all(" @ @ @ @ @ @ @ @\n", "@", "A" + std::to_string(level - 1));
    }
    swelling += "int main(int n) { return n A7; }\n";
    CHECK_THAT(compile("{time: 500ms}", swelling), mentions("CE 0") && mentions("out of time"));
    CHECK_THAT(compile("{memory: 100MB}", swelling), mentions("CE 0") && mentions("out of memory"));
    CHECK_THAT(compile("{files: 8MB}", "char table[20000000] = {1};\nint main(void) { return table[0]; }\n"),
               mentions("CE 0") && mentions("file size"));
}

TEST_CASE("a forked Python is the same to a program as a fresh one") {
    CourseWithShell course;
    const auto looks = R"(
import os, sys
def depth(n):
    try:
        return depth(n + 1)
    except RecursionError:
        return n
streams = [(s.name, s.mode, s.encoding, s.errors, s.line_buffering, s.seekable()) for s in (sys.stdin, sys.stdout, sys.stderr)]
print(depth(0), hash("x"), __name__, len(sys.argv), len(sys.path), os.listdir(), os.getpgrp() == os.getpid(), sorted(os.environ))
print(streams, sep="\n")
print(sorted(os.listdir("/proc/self/fd")), os.getcwd() == os.environ["HOME"])
)";
    const auto forked = course.run("looks.py", looks)["details"].text();
    for (const auto& file : list_folder(data_folder("languages") / "python")) {
        if (fs::is_regular_file(file)) {
            course.write("languages/python" / file.filename(),
                         replace_all(read_file(file), " resident: ", " precompile: "));
        }
    }
    CHECK_THAT(forked, mentions("__main__"));
    CHECK(course.run("looks.py", looks)["details"].text() == forked);
}

TEST_CASE("a program that kills or stops the resident interpreter harms no later test") {
    Course course;
    course.write("problems/p.yaml", "title: T\nexamples: [{input: 19, output: 1}, {input: 0, output: 1}, {input: 9, "
                                    "output: 1}, {input: 00, output: 1}]\n");
    const auto source = R"(
import os
for other in os.listdir("/proc") if os.getppid() == 1 else []:
    if other.isdigit() and int(other) != os.getpid() and "judge_resident" in open(f"/proc/{other}/cmdline").read():
        os.kill(int(other), int(input()))
print(1)
)";
    CHECK_THAT(summary(course.run("vandal.py", source, {"--jobs", "1"})), mentions("AC 0"));
}
