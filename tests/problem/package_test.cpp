#include "judge/problem/course.hpp"
#include "judge/problem/icpc/latex.hpp"
#include "judge/problem/icpc/package_files.hpp"
#include "judge/problem/icpc/solutions.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/folder.hpp"

using namespace judge;
using namespace std::literals;
using test::mentions;
using Words = std::vector<std::string>;

namespace {

struct PackageFolder : test::Folder {
    explicit PackageFolder(const std::string& settings = "", const Words& tests = {"sample/1", "secret/1"}) {
        write("problem.yaml", settings);
        for (const auto& name : tests) {
            write("data/" + name + ".in", "1\n");
            write("data/" + name + ".ans", "2\n");
        }
    }

    [[nodiscard]] Problem load() const { return load_problem(Course(".").find(path().string())); }
};

Words names_of(const Group& group) {
    Words names;
    for (const auto& test : group.tests) {
        names.push_back(test.name);
    }
    return names;
}

} // namespace

TEST_CASE("A bare package has the format's defaults") {
    const auto problem = PackageFolder().load();
    CHECK(problem.limits.memory == 2048 * mebibyte);
    CHECK(problem.max_score == 100);
    CHECK(problem.examples().size() == 1);
    CHECK_FALSE(problem.groups.back().visible);
    REQUIRE(problem.time_limit_rule);
    CHECK(problem.time_limit_rule->multiplier == 5);
}

TEST_CASE("A package's tests are in lexicographic order of their base names") {
    const auto problem = PackageFolder("", {"secret/2", "secret/10", "secret/1-b", "secret/1", "secret/.old"}).load();
    CHECK(names_of(problem.groups.at(0)) == Words{"secret/1", "secret/1-b", "secret/10", "secret/2"});
}

TEST_CASE("Files with names that the format does not allow are ignored, with a warning") {
    const auto* settings = GENERATE("", "problem_format_version: 2025-09\n");
    PackageFolder folder(settings, {"secret/1", "secret/1 (2)", "secret/old tests/1"});
    for (const auto* stray :
         {"data/secret/1 copy.in", "data/secret/-2.ans", "data/secret/.DS_Store", "submissions/accepted/a copy.py",
          "submissions/accepted/a.c++", "graders/new grader.py"}) {
        folder.write(stray, "");
    }
    const auto problem = folder.load();
    CHECK(names_of(problem.groups.at(0)) == Words{"secret/1"});
    CHECK(problem.package->solutions.size() == 1);
    CHECK_FALSE(problem.package->grader);
    Words warned;
    for (const auto& warning : problem.package->warnings) {
        warned.push_back(fs::path(warning.where.file).filename());
    }
    std::ranges::sort(warned);
    CHECK(warned == Words{"-2.ans", "1 (2).ans", "1 (2).in", "1 copy.in", "a copy.py", "new grader.py", "old tests"});
    CHECK_THROWS_WITH(PackageFolder(settings, {"secret/test 1"}).load(), mentions("test 1.in: this is ignored"));
}

TEST_CASE("The multipliers of the time limit are read by the names of each version") {
    const auto multipliers = [](const std::string& settings) {
        const auto package = PackageFolder(settings).load().package;
        return std::pair(package->ac_to_time_limit, package->time_limit_to_tle);
    };
    const auto modern = "problem_format_version: 2025-09\n"s;
    CHECK(multipliers("") == std::pair(5.0, 2.0));
    CHECK(multipliers("limits: {time_multiplier: 3, time_safety_margin: 4}") == std::pair(3.0, 4.0));
    CHECK(multipliers(modern) == std::pair(2.0, 1.5));
    CHECK(multipliers(modern + "limits: {time_multipliers: {time_limit_to_tle: 3}}") == std::pair(2.0, 3.0));
    CHECK_THROWS_WITH(multipliers(modern + "limits: {time_multipliers: {time_limit_to_tle: 0.5}}"),
                      mentions("problem.yaml:2") && mentions("1 or more"));
    CHECK(PackageFolder(modern + "limits: {time_limit: 1.5}").load().package->warnings.size() == 1);
    CHECK(PackageFolder(modern + "limits: {time_limit: 0.3, time_resolution: 0.1}").load().package->warnings.empty());
}

TEST_CASE("Each rule of submissions.yaml bounds the time limit on its own tests") {
    PackageFolder folder("problem_format_version: 2025-09\n", {"secret/1-easy", "secret/2-hard"});
    for (const auto* name : {"accepted/a.py", "accepted/b.py", "brute_force/c.py", "rejected/d.py",
                             "time_limit_exceeded/e.py", "time_limit_exceeded/f.py"}) {
        folder.write(fs::path("submissions") / name, "");
    }
    folder.write("submissions/submissions.yaml", "'*/{b,f}.py': {use_for_time_limit: false}\n"
                                                 "rejected:\n  secret/*-hard: {use_for_time_limit: upper}\n"
                                                 "'*/e.py':\n  secret/*-easy: {permitted: [AC]}\n");
    const auto problem = folder.load();
    std::vector<std::pair<Words, Words>> bounds;
    for (const auto& solution : problem.package->solutions) {
        bounds.emplace_back(solution.fast_on, solution.slow_on);
    }
    const Words all{""};
    CHECK(bounds == decltype(bounds){{all, {}}, {}, {}, {{}, {"secret/*-hard"}}, {{"secret/*-easy"}, all}, {}});
    REQUIRE(problem.time_limit_rule->solutions.size() == 2);
    CHECK(problem.time_limit_rule->solutions[1].tests == Words{"secret/1-easy"});
}

TEST_CASE("A time limit is found wherever contests keep it") {
    PackageFolder folder;
    folder.write("domjudge-problem.ini", "name='x'\r\ntimelimit='2.5'\r\n");
    CHECK(folder.load().limits.time == 2500ms);
    folder.write(".timelimit", "3\n");
    CHECK(folder.load().limits.time == 3s);
    folder.write(".timelimit", "soon\n");
    CHECK_THROWS_WITH(folder.load(), mentions(".timelimit:1"));
    folder.write("problem.yaml", "problem_format_version: 2025-09\nlimits: {time_limit: 0.5, memory: 64}\n");
    CHECK(folder.load().limits.time == 500ms);
    CHECK(folder.load().limits.memory == 64 * mebibyte);
}

TEST_CASE("Groups inherit each setting that they do not give") {
    PackageFolder folder("type: scoring\nvalidator_flags: case_sensitive\n",
                         {"secret/a/1", "secret/a/2", "secret/b/c/1"});
    folder.write("data/testdata.yaml", "accept_score: 5\noutput_validator_flags: float_tolerance 1e-3\n");
    folder.write("data/secret/b/testdata.yaml", "range: 0 30\n");
    const auto problem = folder.load();
    CHECK(problem.groups.at(0).points == 10);
    CHECK(problem.groups.at(1).points == 30);
    CHECK(problem.max_score == 40);
    CHECK(problem.groups.at(1).tests.at(0).as<InputCase>().checker_arguments ==
          Words{"case_sensitive", "float_tolerance", "1e-3"});
}

TEST_CASE("Groups of the 2023-07 draft share the score that is left") {
    PackageFolder folder("problem_format_version: 2023-07-draft\ntype: scoring\n",
                         {"secret/a/1", "secret/b/1", "secret/c/1"});
    folder.write("data/secret/a/testdata.yaml", "scoring: {score: 20}\n");
    const auto problem = folder.load();
    CHECK(problem.groups.at(0).points == 20);
    CHECK(problem.groups.at(2).points == 40);
}

TEST_CASE("What this judge does not run is refused by name") {
    const auto modern = "problem_format_version: 2025-09\n"s;
    CHECK_THROWS_WITH(PackageFolder(modern + "type: [scoring, multi-pass]").load(), mentions("multi-pass"));
    CHECK_THROWS_WITH(PackageFolder(modern + "type: submit-answer").load(), mentions("submit-answer"));
    CHECK_THROWS_WITH(PackageFolder("problem_format_version: 2031-01").load(), mentions("2031-01"));
    PackageFolder folder(modern);
    folder.write("static_validator/lint.py", "");
    CHECK_THROWS_WITH(folder.load(), mentions("static validator"));
}

TEST_CASE("An incomplete package is an error that names what is missing") {
    CHECK_THROWS_WITH(PackageFolder("validation: custom").load(),
                      mentions("problem.yaml:1") && mentions("output_validators/"));
    PackageFolder only_samples("", {"sample/1"});
    CHECK(only_samples.load().package->warnings.size() == 1);
    only_samples.write("data/secret/generate.sh", "");
    CHECK_THROWS_WITH(only_samples.load(), mentions("data/secret: there are no tests"));
    CHECK_THROWS_WITH(PackageFolder("validator_flags: float_tolerence 1").load(), mentions("'float_tolerance'?"));

    PackageFolder folder("", {"secret/1", "secret/2", "secret/3", "secret/4"});
    fs::remove(folder.path() / "data/secret/1.in");
    fs::remove(folder.path() / "data/secret/2.ans");
    folder.write("data/secret/3.in", "version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n");
    fs::create_symlink("gone.in", folder.path() / "data/secret/5.in");
    CHECK_THROWS_WITH(folder.load(),
                      mentions("1.ans: this answer has no .in") && mentions("2.in: this input has no .ans") &&
                          mentions("3.in: this only stands in") && mentions("5.in: this links to 'gone.in'"));
}

TEST_CASE("Links work inside a package, and are refused where they leave it or loop") {
    PackageFolder folder;
    fs::create_symlink("../sample/1.in", folder.path() / "data/secret/2.in");
    fs::create_symlink("../sample/1.ans", folder.path() / "data/secret/2.ans");
    CHECK(folder.load().groups.back().tests.size() == 2);

    test::Folder elsewhere;
    fs::create_symlink(elsewhere.write("private", "x"), folder.path() / "data/sample/2.in");
    CHECK_THROWS_WITH(folder.load(), mentions("outside the package"));
    fs::remove(folder.path() / "data/sample/2.in");
    fs::create_symlink(".", folder.path() / "data/secret/again");
    CHECK_THROWS_WITH(folder.load(), mentions("without end"));
}

TEST_CASE("An interactive package shows its transcripts, never its sample files") {
    PackageFolder folder("validation: custom interactive\n");
    folder.write("output_validators/play/play.py", "");
    folder.write("data/sample/1.interaction", ">5\n<higher\n");
    const auto problem = folder.load();
    CHECK(problem.kind_name() == "interactive");
    CHECK(problem.examples().empty());
    CHECK_THAT(in_locale(problem.statement), mentions(">5\n<higher"));
}

TEST_CASE("Unknown keys of a package are warnings") {
    const auto warnings = PackageFolder("limits: {memroy: 5}\n").load().package->warnings;
    REQUIRE(warnings.size() == 1);
    CHECK_THAT(warnings[0].cause, mentions("did you mean 'memory'"));
}

TEST_CASE("Python 2 is told from Python 3") {
    const auto language = [](const std::string& source) { return icpc::foreign_language({{{"a.py", source}}}); };
    for (const auto* old : {"#!/usr/bin/env python2\n", "print 5\n", "if x: print 'a'\n", "n = int(raw_input())\n"}) {
        CHECK(language(old) == "Python 2");
    }
    for (const auto* current :
         {"print (5)\n", "print = log\n", "'''\nprint the sum\n'''\n", "xrange = range\nxrange(3)\n", "# print 5\n",
          "printer = 1\n", "s = 'usage: print it'\n"}) {
        CHECK(language(current).empty());
    }
}

TEST_CASE("Constants and patterns") {
    const icpc::Package package{.constants = {{"n", "5"}, {"n.tex", "five"}}};
    CHECK(icpc::with_constants(package, "{{{n}}} {{n.tex}} {{m}} {{n") == "{5} five {{m}} {{n");
    CHECK(icpc::matches_pattern("accepted/a.{py,cpp}", "accepted/a.cpp"));
    CHECK(icpc::matches_pattern("secret/*-easy", "secret/1-easy/3"));
    CHECK_FALSE(icpc::matches_pattern("*.py", "accepted/a.py"));
}

TEST_CASE("A LaTeX statement becomes Markdown") {
    const auto [title, markdown] = icpc::convert_latex(R"(\problemname{A \& B} % note
Print \texttt{a\_b} if $a*b < 5$, or ``\emph{no}'' for 5\% of a*b.
\section*{Input}
\begin{itemize}
  \item one
  \item \verb|t_o|
\end{itemize}
\begin{tabular}{|l|l|} \hline Group & Limit \\ \hline $1$ & $|x| \le 3$ \\ \end{tabular})");
    CHECK(title == "A & B");
    CHECK(markdown == "Print `a_b` if $a*b < 5$, or “*no*” for 5% of a\\*b.\n\n## Input\n\n- one\n- `t_o`\n\n"
                      "| Group | Limit |\n|---|---|\n| $1$ | $\\|x\\| \\le 3$ |\n");
}

TEST_CASE("LaTeX footnotes become those of Markdown") {
    const auto [title, markdown] = icpc::convert_latex(R"(\problemname{A\footnote{b}}
One\footnote{See $x$
and \emph{y}.} and two.\footnote{Z})");
    CHECK(title == "A (b)");
    CHECK(markdown == "One[^1] and two.[^2]\n\n[^1]: See $x$ and *y*.\n\n[^2]: Z\n");
}

TEST_CASE("An output limit that is not given leaves room for the answers") {
    PackageFolder folder;
    CHECK(folder.load().limits.output == 8 * mebibyte);
    folder.write("data/secret/1.ans", std::string(9 * mebibyte, '1'));
    CHECK(folder.load().limits.output == 19 * mebibyte);
    folder.write("problem.yaml", "limits: {output: 10}\n");
    CHECK(folder.load().limits.output == 10 * mebibyte);
}

TEST_CASE("In a package the last of two equal keys counts") {
    CHECK(PackageFolder("limits: {memory: 100}\nlimits: {memory: 200}\n").load().limits.memory == 200 * mebibyte);
}
