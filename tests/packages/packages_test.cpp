#include "judge/base/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/folder.hpp"
#include "tests/support/judge_command.hpp"

#include <map>

using namespace judge;
using test::mentions;
using test::run_judge;

namespace {

std::string package(const std::string& name) {
    return "tests/data/packages/" + name;
}

// A package that a test may change.
struct Copy : test::Folder {
    explicit Copy(const std::string& name) {
        fs::copy(package(name), path(), fs::copy_options::recursive | fs::copy_options::copy_symlinks);
    }

    [[nodiscard]] test::Finished run(const std::string& solution) const {
        return run_judge({"run", path(), path() / "submissions" / solution, "--format", "json"});
    }
};

using Outcomes = std::map<std::string, std::string>;

// "agrees AC 100" by "accepted/a.py".
Outcomes outcomes(const test::Finished& finished) {
    Outcomes found;
    for (const auto& one : finished.json()["problems"].items().at(0)["submissions"].items()) {
        const auto name = one["expected"].text() + "/" + fs::path(one["path"].text()).filename().string();
        found[name] =
            one["status"].text() + " " +
            (one["verdict"].is_null() ? one["reason"].text() : one["verdict"].text() + " " + one["score"].compact());
    }
    return found;
}

Outcomes verified(const std::string& path, int status = 0) {
    const auto finished = run_judge({"verify", path, "--format", "json"});
    CAPTURE(finished.out, finished.err);
    CHECK(finished.status == status);
    return outcomes(finished);
}

} // namespace

TEST_CASE("A pass-fail package: flags, a derived limit, our verdicts in its terms, and other languages") {
    CHECK(verified(package("halve")) == Outcomes{{"accepted/halve.lisp", "skipped Lisp is not installed"},
                                                 {"accepted/old.py", "skipped Python 2 is not installed"},
                                                 {"accepted/upper_case.py", "agrees AC 100"},
                                                 {"run_time_error/hoards.py", "agrees MLE 0"},
                                                 {"time_limit_exceeded/spins.py", "agrees WA 0"},
                                                 {"wrong_answer/floods.py", "agrees OLE 0"},
                                                 {"wrong_answer/rounds.py", "agrees WA 0"}});
    const auto shown = run_judge({"show", package("halve"), "--format", "json"}).json();
    CHECK(shown["title"].text() == "Halve");
    CHECK(shown["examples"].items().size() == 1);
}

TEST_CASE("The derived time limit is a multiple of the slowest accepted solution's time") {
    Copy copy("halve");
    fs::remove_all(copy.path() / "submissions");
    copy.write("problem.yaml", "limits: {time_multiplier: 50}\nvalidator_flags: float_tolerance 1e-3\n");
    copy.write("submissions/accepted/slow.c", "#include <stdio.h>\n#include <time.h>\nint main() { double n;\n"
                                              "while (clock() < CLOCKS_PER_SEC / 5) {}\n"
                                              "scanf(\"%lf\", &n); printf(\"half %f\", n / 2); }\n");
    const auto problem = run_judge({"verify", copy.path(), "--format", "json"}).json()["problems"].items().at(0);
    const double exact = 50 * problem["submissions"].items().at(0)["cpu_ms"].number();
    const double limit = problem["time_limit_ms"].number();
    CHECK(exact >= 9'000);
    CHECK(std::abs(limit - exact - 500) < 510);
    CHECK(run_judge({"show", copy.path(), "--format", "json"}).json()["limits"]["time_ms"].number() == limit);
}

TEST_CASE("Subtasks by the default grader, with linked tests and an included driver") {
    CHECK(verified(package("subtasks")) == Outcomes{{"accepted/solution.py", "agrees AC 100"},
                                                    {"partially_accepted/solution.py", "agrees AC 30"},
                                                    {"wrong_answer/solution.py", "agrees WA 0"}});
    const auto finished = Copy("subtasks").run("partially_accepted/solution.py");
    std::string summary;
    for (const auto& test : finished.json()["tests"].items()) {
        summary += test["name"].text() + " " + test["verdict"].text() + ", ";
    }
    CHECK(summary == "sample/1 WA, secret/small/1 AC, secret/whole/1 AC, secret/whole/2 WA, secret/whole/3 SKIP, ");
    CHECK(finished.json()["groups"].items().back()["max_score"].number() == 70);
    CHECK_THAT(finished.out, mentions("1000") && !mentions("'600'"));
}

TEST_CASE("The default grader's modes") {
    Copy copy("subtasks");
    const auto graded = [&](const std::string& flags) {
        copy.write("data/secret/testdata.yaml", "grader_flags: " + flags + "\n");
        const auto result = copy.run("partially_accepted/solution.py").json();
        return result["verdict"].text() + " " + result["score"].compact();
    };
    CHECK(graded("sum") == "WA 0");
    CHECK(graded("always_accept avg") == "AC 15");
    CHECK(graded("always_accept min") == "AC 0");
    CHECK(graded("min max accept_if_any_accepted") == "AC 30");
}

TEST_CASE("A validator with a build script gives scores, and a custom grader adds them up") {
    CHECK(verified(package("closest")) == Outcomes{{"accepted/exact.py", "agrees AC 15"},
                                                   {"partially_accepted/one.py", "agrees AC 9"},
                                                   {"wrong_answer/words.py", "agrees WA 0"}});
}

TEST_CASE("A broken grader or validator is a JE with its name") {
    Copy copy("closest");
    const auto check_judge_error = [&](const std::string& cause) {
        const auto finished = copy.run("accepted/exact.py");
        CHECK(finished.status == 3);
        CHECK(finished.json()["score"].is_null());
        CHECK_THAT(finished.json()["message"].text(), mentions(cause));
    };
    copy.write("graders/capped.py", "print('fine')\n");
    check_judge_error("capped.py");
    copy.write("output_validators/distance/build", "#!/bin/sh\necho 'exit 42' > run\n");
    check_judge_error("score.txt");
    copy.write("output_validators/distance/build", "#!/bin/sh\n");
    check_judge_error("distance");
}

TEST_CASE("Every output validator of a legacy package has to accept") {
    Copy copy("closest");
    copy.write("output_validators/veto.py", "raise SystemExit(43)\n");
    CHECK(copy.run("accepted/exact.py").json()["verdict"].text() == "WA");
}

TEST_CASE("An interactive package of 2023-07") {
    CHECK(verified(package("guess")) ==
          Outcomes{{"accepted/counts.py", "agrees AC 100"}, {"wrong_answer/three.py", "agrees WA 0"}});
}

TEST_CASE("A scoring package of 2025-09, with arguments, files, constants and required groups") {
    CHECK(verified(package("scale")) == Outcomes{{"accepted/all.py", "agrees AC 100"},
                                                 {"rejected/only_c.py", "agrees WA 0"},
                                                 {"wrong_answer/no_files.py", "agrees WA 75"}});
    Copy copy("scale");
    copy.write("submissions/submissions.yaml",
               "wrong_answer/*:\n  secret/b: {permitted: [AC]}\nrejected: {score: 1}\n");
    const auto found = verified(copy.path(), 1);
    CHECK(found.at("wrong_answer/no_files.py") == "differs WA 75");
    CHECK(found.at("rejected/only_c.py") == "differs WA 0");
}

TEST_CASE("A score multiplier scales a test's share") {
    Copy copy("scale");
    copy.write("output_validator/half.py", "import sys\nif len(sys.argv) > 4:\n"
                                           "    open(sys.argv[3] + 'score_multiplier.txt', 'w').write(sys.argv[4])\n"
                                           "sys.exit(42)\n");
    copy.write("data/secret/b/1.yaml", "output_validator_args: ['0.2']\n");
    CHECK(copy.run("rejected/only_c.py").json()["score"].number() == 80);
    copy.write("data/secret/b/1.yaml", "output_validator_args: [much]\n");
    CHECK(copy.run("rejected/only_c.py").json()["verdict"].text() == "JE");
}

TEST_CASE("A solution in the wrong folder differs") {
    Copy copy("subtasks");
    fs::rename(copy.path() / "submissions/accepted", copy.path() / "submissions/time_limit_exceeded");
    copy.write("submissions/partially_accepted/solution.py", "def double(n):\n    return n + n\n");
    const auto found = verified(copy.path(), 1);
    CHECK(found.at("time_limit_exceeded/solution.py") == "differs AC 100");
    CHECK(found.at("partially_accepted/solution.py") == "differs AC 100");
}

TEST_CASE("Input validators run when asked") {
    Copy copy("halve");
    fs::remove_all(copy.path() / "submissions");
    CHECK(run_judge({"verify", copy.path(), "--validate-inputs"}).status == 0);
    copy.write("data/secret/2.in", "-1\n");
    const auto finished = run_judge({"verify", copy.path(), "--validate-inputs"});
    CHECK(finished.status == 1);
    CHECK_THAT(finished.out, mentions("2.in: the input validator bounds.py rejects"));
}

TEST_CASE("A zipped package is a problem of a course, in verify and in export") {
    test::Folder course;
    fs::create_directory(course.path() / "problems");
    const auto archive = course.path() / "problems/halve.kpp";
    REQUIRE(test::Process({"/usr/bin/python3", "-m", "zipfile", "-c", archive, package("halve")}).wait().status == 0);
    const auto solution = package("halve/submissions/accepted/upper_case.py");
    CHECK(run_judge({"run", "halve", solution, "--course", course.path()}).status == 0);

    const auto handout = course.path() / "handout";
    REQUIRE(run_judge({"export", handout, "--course", course.path()}).status == 0);
    CHECK(run_judge({"run", "halve", solution, "--course", handout}).status == 0);
    CHECK_THAT(read_file(handout / "problems/halve/problem.yaml"), mentions("half 1.5") && !mentions("7001"));

    write_file(archive, "PK, but no more");
    const auto damaged = run_judge({"verify", "--course", course.path()});
    CHECK(damaged.status == 2);
    CHECK_THAT(damaged.err, mentions("halve.kpp: cannot read this as a zip archive"));
}

TEST_CASE("A validator gets its arguments in every language") {
    using Source = std::pair<const char*, const char*>;
    for (const auto& [name, source] :
         {Source{"check.js", "process.exit(process.argv.length === 6 && process.argv[5] === 'flag' ? 42 : 1);\n"},
          Source{"Check.java", "class Check { public static void main(String[] words) {\n"
                               "System.exit(words.length == 4 && words[3].equals(\"flag\") ? 42 : 1); } }\n"}}) {
        Copy copy("halve");
        copy.write("problem.yaml", "validation: custom\nvalidator_flags: flag\n");
        copy.write(".timelimit", "5\n");
        copy.write(fs::path("output_validators") / name, source);
        const auto finished = copy.run("wrong_answer/rounds.py");
        CAPTURE(finished.out);
        CHECK(finished.status == 0);
    }
}

TEST_CASE("A solution may name its verdicts itself, and old syntax is Python 2") {
    Copy copy("halve");
    fs::remove_all(copy.path() / "submissions");
    copy.write("submissions/mixed/either.py", "# @EXPECTED_RESULTS@: TIMELIMIT, WRONG-ANSWER\n");
    copy.write("submissions/mixed/neither.py", "# @EXPECTED_RESULTS@: CORRECT, RUN_TIME_ERROR\n");
    copy.write("submissions/accepted/long.py", "print(5L)\n");
    copy.write("submissions/accepted/broken.py", "#!/usr/bin/env python3\nprint(5L)\n");
    const auto found = verified(copy.path(), 1);
    CHECK(found.at("mixed/either.py") == "agrees WA 0");
    CHECK(found.at("mixed/neither.py") == "differs WA 0");
    CHECK_THAT(found.at("accepted/long.py"), mentions("skipped Python 2"));
    CHECK(found.at("accepted/broken.py") == "differs CE 0");
}

TEST_CASE("Verify finds the packages of a contest's folder") {
    test::Folder contest;
    for (const std::string name : {"day1/a", "day2/easy/b"}) {
        contest.write(name + "/data/secret/1.in", "");
        contest.write(name + "/data/secret/1.ans", "");
    }
    CHECK_THAT(run_judge({"verify", contest.path()}).out, mentions("2 of 2 problems"));
    CHECK_THAT(run_judge({"verify"}, {contest.path()}).out, mentions("2 of 2 problems"));
    CHECK_THAT(run_judge({"verify"}, {contest.path() / "day1/a"}).out, mentions("a: ok"));
}

TEST_CASE("A package's crash gets its line like any other, and from a secret test only for the instructor") {
    test::Folder folder;
    folder.write("p/.timelimit", "2\n");
    for (const auto& [name, number] : {std::pair{"sample/1", "1\n"}, {"secret/1", "700000\n"}}) {
        folder.write("p/data/" + std::string(name) + ".in", number);
        folder.write("p/data/" + std::string(name) + ".ans", "0\n");
    }
    const auto diagnosis = [&](const std::string& name, std::string_view source, const std::string& view) {
        const auto result =
            run_judge({"run", folder.path() / "p", folder.write(name, source), "--format", "json", "--view", view})
                .json();
        CHECK(result["verdict"].text() == "RTE");
        return result["diagnosis"];
    };
    const auto on_the_sample = diagnosis("a.py", "n = int(input())\nprint(1 // (n - 1))\n", "student");
    CHECK(on_the_sample["kind"].text() == "division_by_zero");
    CHECK(on_the_sample["line"].number() == 2);

    const auto* in_c =
        "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n);\nprintf(\"%d\", 7 / (n - 700000)); }\n";
    CHECK(diagnosis("b.c", in_c, "instructor")["line"].number() == 3);
    const auto hidden = diagnosis("b.c", in_c, "student");
    CHECK(hidden["kind"].text() == "division_by_zero");
    CHECK_FALSE(hidden.has("line"));
}
