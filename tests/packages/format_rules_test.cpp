// Rules of the package format, each on the smallest package that shows it.
#include "judge/base/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/folder.hpp"
#include "tests/support/judge_command.hpp"

using namespace judge;
using namespace std::literals;
using test::mentions;
using test::run_judge;

namespace {

const auto version_2025 = "problem_format_version: 2025-09\n"s;

// The sample is 1 and the secret test is 2. Each is its own answer.
struct EchoPackage : test::Folder {
    explicit EchoPackage(const std::string& settings) {
        write("problem.yaml", settings);
        for (const std::string extension : {".in", ".ans"}) {
            write("data/sample/1" + extension, "1\n");
            write("data/secret/2" + extension, "2\n");
        }
    }

    test::Finished run(const std::string& name, std::string_view source, const std::string& view = "student",
                       const std::string& format = "json") {
        return run_judge({"run", path(), write("mine/" + name, source), "--format", format, "--view", view});
    }

    std::string verdict(const std::string& name, std::string_view source) {
        return run(name, source).json()["verdict"].text();
    }

    [[nodiscard]] test::Finished verify(const std::string& format = "text") const {
        return run_judge({"verify", path(), "--validate-inputs", "--format", format});
    }
};

// Echoes its input, after this many milliseconds of work on the secret test and on the sample.
std::string busy_echo(int secret_ms, int sample_ms = 0) {
    return "#include <stdio.h>\n#include <time.h>\nint main() { int n; scanf(\"%d\", &n);\n"
           "while (clock() < CLOCKS_PER_SEC / 1000 * (n == 2 ? " +
           std::to_string(secret_ms) + " : " + std::to_string(sample_ms) + ")) {}\nprintf(\"%d\", n); }\n";
}

constexpr auto talkative_validator = R"(import sys
print("DEBUGGING", file=sys.stderr)
open(sys.argv[3] + "judgemessage.txt", "w").write("FOR-JURY " + open(sys.argv[1]).read())
open(sys.argv[3] + "teammessage.txt", "w").write("FOR-TEAM")
sys.exit(42 if input().strip() == open(sys.argv[2]).read().strip() else 43)
)";

} // namespace

TEST_CASE("Students get a validator's teammessage.txt, and never what it tells the jury") {
    const auto* type = GENERATE("type: pass-fail\n", "type: interactive\n", "validation: custom\n");
    EchoPackage package((contains(type, "validation") ? "" : version_2025) + type + "limits: {time_limit: 5}\n");
    package.write("output_validator/check.py", talkative_validator);
    for (const auto* format : {"json", "text", "junit"}) {
        CHECK_THAT(package.run("a.py", "print(7)", "student", format).out,
                   mentions("FOR-TEAM") && !mentions("FOR-JURY") && !mentions("DEBUGGING"));
    }
    CHECK_THAT(package.run("a.py", "print(7)", "instructor").out, mentions("FOR-TEAM") && mentions("FOR-JURY 1"));
    // This passes the sample, and fails the secret test.
    CHECK_THAT(package.run("a.py", "print(1)").out, !mentions("FOR-"));
    CHECK_THAT(package.run("a.py", "print(1)", "instructor").out, mentions("FOR-JURY 1") && mentions("FOR-JURY 2"));

    package.write("output_validator/check.py", "import sys\nprint('DEBUGGING', file=sys.stderr)\nsys.exit(43)\n");
    CHECK_THAT(package.run("a.py", "print(7)").out, mentions("WA") && !mentions("DEBUGGING"));
    CHECK_THAT(package.run("a.py", "print(7)", "instructor").out, mentions("DEBUGGING"));
}

TEST_CASE("A class hears of a test that is ignored, and its feedback has nothing that was meant for the jury") {
    EchoPackage package(version_2025 + "limits: {time_limit: 5}\n");
    package.write("output_validator/check.py", talkative_validator);
    package.write("data/secret/2 copy.in", "");
    test::Folder work;
    work.write("class/sample.py", "print(7)\n");
    const auto finished = run_judge({"grade", "class", "--problem", package.path(), "--out", "out"}, {work.path()});
    CHECK(finished.status == 0);
    CHECK_THAT(finished.err, mentions("2 copy.in: this is ignored"));
    CHECK_THAT(read_file(work.path() / "out/feedback/sample.txt"), mentions("FOR-TEAM") && !mentions("FOR-JURY"));
    CHECK_THAT(read_file(work.path() / "out/index.html"), mentions("FOR-JURY"));
}

TEST_CASE("A solution's expected message is looked for in judgemessage.txt, on accepted tests too") {
    EchoPackage package(version_2025 + "limits: {time_limit: 5}\n");
    package.write("output_validator/check.py", talkative_validator);
    package.write("submissions/wrong_answer/one.py", "print(1)\n");
    for (const auto& [message, status] : {std::pair{"FOR-JURY 1"s, 0}, {"FOR-JURY 2", 0}, {"FOR-TEAM", 1}}) {
        package.write("submissions/submissions.yaml", "'*/one.py': {message: " + message + "}\n");
        CHECK(package.verify().status == status);
    }
}

TEST_CASE("An input validator gets its own arguments and files, and then the test's") {
    EchoPackage package(version_2025 + "limits: {time_limit: 5}\n");
    package.write("data/secret/2.yaml", "args: [a, b c]\ninput_validator_args: [--strict]\n");
    package.write("data/secret/2.files/more/extra.txt", "extra");
    package.write("input_validators/check/own.txt", "own");
    package.write("input_validators/check/check.py", R"(import os, sys
extra = os.path.exists("more") and open("more/extra.txt").read()
seen = input(), sys.argv[1:], open("own.txt").read(), extra
sys.exit(42 if seen in [("1", [], "own", False), ("2", ["--strict", "a", "b c"], "own", "extra")] else 43)
)");
    CHECK(package.verify().status == 0);
    package.write("data/secret/2.files/more/extra.txt", "other");
    CHECK_THAT(package.verify().out, mentions("2.in: the input validator check rejects"));
    package.write("data/secret/2.files/own.txt", "");
    CHECK_THAT(package.verify().out, mentions("own.txt: the input validator check has a file of this name"));
}

TEST_CASE("Standard output and standard error share a package's output limit") {
    const bool is_interactive = GENERATE(false, true);
    EchoPackage package(version_2025 + (is_interactive ? "type: interactive\n" : "") +
                        "limits: {time_limit: 5, output: 1}\n");
    package.write("output_validator/any.py", "import sys\nsys.stdin.read()\nsys.exit(42)\n");
    const auto printing = [&](int output, int errors) {
        return package.verdict("a.py", "import sys\nsys.stderr.write('e' * " + std::to_string(errors) +
                                           ")\nsys.stdout.write('o' * " + std::to_string(output) + ")\n");
    };
    constexpr int half = 512 * 1024;
    CHECK(printing(half, half) == "AC");
    CHECK(printing(half, half + 1) == "OLE");
    CHECK_THAT(package.run("a.py", "import sys\nwhile True: sys.stderr.write('e' * 999)\n").out,
               mentions("OLE") && mentions("counting standard error"));
}

TEST_CASE("An endless printer agrees with the label time_limit_exceeded") {
    const bool is_legacy = GENERATE(false, true);
    EchoPackage package((is_legacy ? "" : version_2025) + "limits: {time_limit: 5, output: 1}\n");
    package.write("submissions/time_limit_exceeded/prints.py",
                  "n = input()\nwhile n == '2': print('x' * 999)\nprint(n)\n");
    const auto finished = package.verify();
    CHECK(finished.status == 0);
    CHECK_THAT(finished.out, mentions("OLE") && !mentions("takes only"));
}

TEST_CASE("A slow solution has to be time_limit_to_tle times too slow") {
    const auto verified = [](const std::string& limits, const std::string& version = version_2025) {
        EchoPackage package(version + "limits: {time_resolution: 0.2, " + limits + "}\n");
        package.write("submissions/accepted/fast.c", busy_echo(0));
        package.write("submissions/time_limit_exceeded/slow.c", busy_echo(600));
        return package.verify();
    };
    const auto roomy = verified("time_multipliers: {ac_to_time_limit: 1}");
    CHECK(roomy.status == 0);
    CHECK_THAT(roomy.out, !mentions("time_limit_to_tle"));
    const auto tight = verified("time_multipliers: {ac_to_time_limit: 1, time_limit_to_tle: 10}");
    CHECK(tight.status == 1);
    CHECK_THAT(tight.out, mentions("slow.c: no time limit fits") && mentions("time_limit_to_tle asks for 10 times"));
    const auto legacy = verified("time_multiplier: 1, time_safety_margin: 10", "");
    CHECK(legacy.status == 0);
    CHECK_THAT(legacy.out, mentions("time_safety_margin asks for 10 times"));
}

TEST_CASE("A time limit that is given gets a warning for each margin that it misses") {
    EchoPackage package(version_2025 + "limits: {time_limit: 0.4, time_resolution: 0.1,\n"
                                       "  time_multipliers: {ac_to_time_limit: 10, time_limit_to_tle: 10}}\n");
    package.write("submissions/accepted/fast.c", busy_echo(50));
    package.write("submissions/time_limit_exceeded/slow.c", busy_echo(600));
    const auto finished = package.verify();
    CHECK(finished.status == 0);
    CHECK_THAT(finished.out, mentions("ac_to_time_limit asks") && mentions("time_limit_to_tle asks"));
}

TEST_CASE("A solution that must be fast on some tests is timed on those alone") {
    EchoPackage package(version_2025 + "limits: {time_multipliers: {ac_to_time_limit: 100}}\n");
    package.write("submissions/accepted/fast.c", busy_echo(0));
    package.write("submissions/rejected/partly.c", busy_echo(3000, 100));
    package.write("submissions/submissions.yaml", "rejected:\n  sample: {permitted: [AC]}\n");
    const auto limit = run_judge({"show", package.path(), "--format", "json"}).json()["limits"]["time_ms"].number();
    CHECK(limit >= 10'000);
    CHECK(limit < 300'000);
}

TEST_CASE("A score past the maximum of secret is a judge error") {
    EchoPackage package(version_2025 + "type: scoring\nlimits: {time_limit: 5}\n");
    fs::create_directory(package.path() / "data/secret/a");
    for (const std::string name : {"2.in", "2.ans"}) {
        fs::rename(package.path() / "data/secret" / name, package.path() / "data/secret/a" / name);
    }
    package.write("data/secret/test_group.yaml", "score_aggregation: min\n");
    package.write("data/secret/a/test_group.yaml", "max_score: 200\n");
    CHECK_THAT(package.run("a.py", "print(input())").out, mentions("\"JE\"") && mentions("max_score of 100"));
}

TEST_CASE("C++23 compiles, and C++20 that uses its names still does") {
    EchoPackage package(version_2025 + "limits: {time_limit: 5}\n");
    const auto* newer = "#include <cstdio>\n#include <expected>\n"
                        "int main() { std::expected<int, char> c = std::getchar(); std::putchar(*c); }\n";
    CHECK(package.verdict("a.cpp", newer) == "AC");
    CHECK(package.verdict("a.cpp", "#include <cstdio>\n#include <utility>\nusing namespace std;\nint unreachable;\n"
                                   "int main() { unreachable = getchar(); putchar(unreachable); }\n") == "AC");
    CHECK_THAT(package.run("a.cpp", replace_all(newer, "*c", "typo")).out,
               mentions("\"CE\"") && mentions("typo") && !mentions("is not a member"));
}
