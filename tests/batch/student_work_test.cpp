#include "judge/language/sources.hpp"
#include "tests/batch/classes.hpp"

#include <random>
#include <set>

using namespace judge;
using namespace judge::batch;
using namespace test;

namespace {

constexpr auto c_main = "int main() {}";

ClassWork work_of(Members files, const Lines& chosen) {
    for (auto& file : files) {
        file.first = "ann/" + file.first;
    }
    files.emplace_back("bob/sum.py", "b");
    return read_zip(files, options_for(chosen));
}

// The files that are judged as Ann's answer to sum.
std::string answer(const Members& files, const Lines& chosen = {"sum"}) {
    const auto line = outcome(work_of(files, chosen)).at(0);
    return line.substr(line.rfind('|') + 1);
}

} // namespace

TEST_CASE("drafts, tests and clutter are told from the answer") {
    CHECK(answer({{"sum.py", "a"}, {"test_sum.py", "import sum"}, {"scratch.py", "x"}}) == "sum.py=a");
    CHECK(answer({{"answer.py", "a"}, {"tests.py", "from answer import f"}}) == "answer.py=a");
    CHECK(answer({{"main.cpp", c_main}, {"gen.py", "g"}, {"build/x.c", c_main}, {"._main.cpp", ""}}) == "main.cpp");
    CHECK(answer({{"sum.cpp", c_main}, {"old.cpp", "int main(){ }"}}) == "sum.cpp");
    CHECK(answer({{"sum.py", "a"}, {"sum (1).py", "a"}, {"w.zip", packed({{"sum.py", "a"}})}}) == "sum.py=a");
    CHECK(answer({{"ann_sum_final.py", "a"}}, {}) == "ann_sum_final.py=a");
}

TEST_CASE("a file gets a name that a compiler can take") {
    CHECK(answer({{"a\nb.py", "a"}}) == "a_b.py=a");
    CHECK(answer({{std::string(240, 'x') + ".py", "a"}}) == std::string(100, 'x') + ".py=a");
}

TEST_CASE("a program keeps the files that it uses") {
    CHECK(answer({{"run.py", "from lib.m import f"}, {"lib/m.py", "m"}, {"lib/__init__.py", ""}}) ==
          "run.py lib/m.py=m lib/__init__.py=");
    CHECK(answer({{"main.py", "import sum"}, {"sum.py", "s"}}) == "main.py sum.py=s");
    CHECK(answer({{"a.cpp", "int f() {\n}"}, {"b.cpp", "int f();\nint g() {\n}"}}) == "a.cpp b.cpp");
    CHECK(answer({{"main.c", c_main}, {"sum.c", "s"}}) == "main.c sum.c=s");
    CHECK(answer({{"App.java", "void main() { Adder.add(); }"}, {"Adder.java", "a"}}) == "App.java Adder.java=a");
    CHECK(answer({{"sum.cpp", "#include \"io.h\"\nint main() {}"}, {"io.h", "h"}, {"io.cpp", "c"}}, {}) ==
          "sum.cpp io.h=h io.cpp=c");
    CHECK(
        answer({{"sum/main.cpp", "#include \"inc/a.h\"\nint main() {}"}, {"sum/inc/a.h", "h"}, {"sum/lib/a.cpp", "c"}},
               {}) == "main.cpp inc/a.h=h lib/a.cpp=c");
}

TEST_CASE("another problem's answer is no part of this one") {
    CHECK(answer({{"sum.py", "import fractions"}, {"fractions.py", "f"}}, {}) == "sum.py");
    CHECK(answer({{"fractions.py", "f"}, {"ex-1.py", "e"}}) == "missing");
    CHECK(answer({{"fractions.py", "f"}}) == "fractions.py=f");
    CHECK(answer({{"sum.zip", packed({{"sum/sum.py", "s"}, {"sum/fractions.py", "f"}})}}, {}) == "sum.py=s");
}

TEST_CASE("where the answer cannot be told, nothing is guessed") {
    const auto work = work_of({{"sum.py", "a"}, {"sum (1).py", "b"}}, {"sum"});
    CHECK(work.students[0].hand_ins[0].status == HandInStatus::ambiguous);
    CHECK_THAT(work.students[0].hand_ins[0].message, mentions("sum (1).py") && mentions("sum.py"));
    CHECK(answer({{"sum.py", "a"}, {"sum.cpp", c_main}}) == "ambiguous");
    CHECK(answer({{"a.cpp", c_main}, {"b.cpp", "int main(){ }"}}) == "ambiguous");
    CHECK(answer({{"a.cpp", "int f() {\n}"}, {"b.cpp", "long f() {\n}"}}) == "ambiguous");
    CHECK(answer({{"v1/sum.py", "1"}, {"v2/sum.py", "2"}}) == "ambiguous");
    CHECK(answer({{"homework.py", "a"}}, {}) == "ambiguous");
}

TEST_CASE("every file of a random class is judged or skipped, and never both") {
    const Lines folders{"", "sum/", "src/", "fractions/", "tests/", "old/sum/"};
    const Lines names{"sum.py", "sum (1).py", "Sum.cpp", "main.cpp", "util.h",    "util.cpp",
                      "a.pdf",  ".DS_Store",  "x.py",    "test.py",  "Main.java", "fractions.py"};
    const Lines contents{"a", "b", "import x", "#include \"util.h\"\nint main() {}"};
    std::mt19937 random(1);
    const auto any = [&](const Lines& items) { return items[random() % items.size()]; };
    std::map<std::string, std::string> files;
    for (int i = 0; i < 800; ++i) {
        files["student" + std::to_string(random() % 200) + "/" + any(folders) + any(names)] = any(contents);
    }
    const auto work = read_zip({files.begin(), files.end()}, options_for(GENERATE(Lines{}, Lines{"sum"})));
    std::set<std::string> judged;
    for (const auto& student : work.students) {
        for (const auto& hand_in : student.hand_ins) {
            for (const auto& file : hand_in.files) {
                judged.insert(file.entry->path);
            }
        }
    }
    CHECK(judged.size() > 50);
    CHECK(judged.size() + work.skipped.size() == files.size());
    for (const auto& [path, content] : files) {
        INFO(path);
        REQUIRE(judged.contains(path) == (reason_for(work, path) == "not skipped"));
    }
}

TEST_CASE("a folder that is graded gives the same program as when it is run, and is ambiguous where that is a guess") {
    const Members pool{{"sum.py", "def f(): pass"},
                       {"Sum.py3", "print(1)"},
                       {"main.py", "print(2)"},
                       {"calc.py", "import sum\nsum.f(input())"},
                       {"solution.py", "import tools\ntools.g()"},
                       {"tools.py", "def g(): pass  # for calc"},
                       {"sum_fixed.py", "def f(): input()\nf()"},
                       {"test_sum.py", "import sum\nsum.f()"},
                       {"sum.cpp", c_main},
                       {"old.cpp", "int main() { }"},
                       {"solution.c", c_main},
                       {"table.cpp", "int table[9];"},
                       {"App.java", "class App { void main() {} }"},
                       {"AppTest.java", "class AppTest { App app; }"}};
    std::mt19937 random(2);
    std::map<std::string, Submission> folders;
    Members all;
    for (int i = 0; i < 300; ++i) {
        const auto student = "student" + std::to_string(i);
        Members some;
        std::ranges::sample(pool, std::back_inserter(some), 2 + i % 3, random);
        for (const auto& [name, content] : some) {
            folders[student].files.push_back({name, content});
            all.emplace_back(student + "/" + name, content);
        }
    }
    const auto asked =
        GENERATE(Asked{.name = "sum", .has_input = true}, Asked{"sum", Asked::Kind::functions, {{"f"}, {"g"}}});
    auto options = options_for({"sum"});
    options.asked_of = [&](const std::string& /*problem*/) { return asked; };
    const auto work = read_zip(all, options);
    size_t judged = 0;
    for (const auto& [student, hand_ins, earlier, submitted, is_late] : work.students) {
        const auto& folder = folders.at(student.id);
        Lines names;
        std::ranges::transform(folder.files, std::back_inserter(names), &SourceFile::name);
        CAPTURE(names, asked.functions.size());
        std::optional<Sources> run;
        try {
            run = read_answer(folder, *options.languages, asked);
        } catch (const Rejection& rejection) {
            CHECK_THAT(rejection.what(), mentions("hand in one language"));
        }
        CHECK((hand_ins[0].status == HandInStatus::judged) == (run && run->rivals.empty()));
        if (run && hand_ins[0].status == HandInStatus::judged) {
            const auto graded = read_answer(work.load(hand_ins[0]), *options.languages, asked);
            CHECK(graded.entry == run->entry);
            CHECK(graded.compiled == run->compiled);
            CHECK(graded.rivals.empty());
            CHECK(hand_ins[0].start.value_or(Start()).left_out == run->left_out);
            ++judged;
        }
    }
    CHECK(judged > 100);
    CHECK(judged < 280);
}

TEST_CASE("with several problems, the script that imports an answer's functions is its program") {
    CHECK(answer({{"sum.py", "def f(): 0"}, {"calc.py", "import sum\nsum.f()"}}, {}) == "calc.py sum.py");
    CHECK(answer({{"sum.c", "int f() {}"}, {"main.c", "int main() { f(); }"}}, {}) == "main.c sum.c");
}

TEST_CASE("a program keeps the data files that it names") {
    const Members files{
        {"sum/main.py", "open('d.txt')"}, {"sum/d.txt", "1"}, {"sum/notes.txt", "n"}, {"fractions/d.txt", "2"}};
    CHECK(answer(files, {}) == "main.py d.txt=1");
    const auto work = work_of(files, {"sum"});
    CHECK(reason_for(work, "ann/sum/d.txt") == "not skipped");
    CHECK_THAT(reason_for(work, "ann/sum/notes.txt"), mentions("not a source file"));
    CHECK(answer({{"w.zip",
                   packed({{"sum.c", "#include \"Add.h\"\nchar* s = \"D.csv\";"}, {"add.h", "h"}, {"d.csv", "1"}})}}) ==
          "sum.c add.h=h d.csv=1");
}

TEST_CASE("a script takes along the files that it names, however it loads them") {
    for (const auto* text : {"import sys, \\\n  m", "importlib.import_module(\"m\")", "exec(open('m.py').read())"}) {
        CHECK(answer({{"sum.py", text}, {"m.py", "m"}, {"other.py", "o"}}) == "sum.py m.py=m");
    }
    CHECK(answer({{"sum.js", "require(\n'./m')"}, {"m.js", "m"}}) == "sum.js m.js=m");
    CHECK(answer({{"main.py", "import sys, \\\r\n sum"}, {"sum.py", "s"}}) == "main.py sum.py=s");
    CHECK(answer({{"sum.py", "# draft\ndef main(): 0"}, {"main.py", "m"}, {"draft.py", "d"}}) == "sum.py");
}

TEST_CASE("an answer that cannot be judged needs attention, and is named") {
    const std::string name = GENERATE("sum.txt", "sum", "sum.ipynb", "sum.lisp", "build/sum.py", "venv/sum.py");
    const auto chosen = GENERATE(Lines{}, Lines{"sum"});
    Folder folder;
    folder.write("ann/" + name, "a");
    folder.write("bob/sum.py", "b");
    const auto check = [&](const ClassWork& work) {
        CHECK(work.students[0].hand_ins[0].status == HandInStatus::ambiguous);
        CHECK_THAT(work.students[0].hand_ins[0].message, mentions(name));
        CHECK(work.skipped.size() == 1);
    };
    check(work_of({{name, "a"}}, chosen));
    check(read_class(folder.path(), options_for(chosen)));
    CHECK(answer({{name, "a"}, {"sum.py", "s"}}, chosen) == "sum.py=s");
    CHECK(answer({{"README.md", "r"}, {"venv/bin/activate_this.py", "v"}}, chosen) == "missing");
}

TEST_CASE("a corrected version never loses silently") {
    for (const auto* name : {"sum_final.py", "sum2.py", "Sum v2.py"}) {
        CHECK(answer({{"sum.py", "a"}, {name, "b"}}) == "ambiguous");
        CHECK(answer({{"sum.py", "a"}, {name, "b"}}, {}) == "ambiguous");
    }
    CHECK(answer({{"sum.py", "sum2 = 0"}, {"sum2.py", "b"}}) == "ambiguous");
    CHECK(answer({{"main.py", "a"}, {"main_fixed.py", "b"}}) == "ambiguous");
    CHECK(answer({{"sum.py", "a"}, {"sum_old.py", "b"}, {"sum_final.py", "a"}}) == "sum.py=a");
    const auto work = read_zip({{"a_1_99_sum.py", "old"},
                                {"a_1_100_sum_fixed.py", "new"},
                                {"b_2_50_sum_v1.py", "old"},
                                {"b_2_51_sum.py", "new"},
                                {"c_3_60_sum.py", "a"},
                                {"c_3_61_sum_plot.py", "b"}});
    CHECK(outcome(work) == Lines{"1|a|sum|sum_fixed.py=new", "2|b|sum|sum.py=new", "3|c|sum|ambiguous"});
    CHECK_THAT(reason_for(work, "a_1_99_sum.py"), mentions("uploaded later"));
}

TEST_CASE("an earlier run's reports are no student") {
    Members files{{"ann/sum.py", "a"}, {"bob/sum.py", "b"}};
    for (const std::string name : {"results.json", "grades.csv", "totals.csv", "junit.xml", "feedback/ann.txt"}) {
        files.emplace_back("grades/" + name, "");
    }
    const auto work = read_zip(files);
    CHECK(outcome(work) == Lines{"ann|ann|sum|sum.py=a", "bob|bob|sum|sum.py=b"});
    CHECK_THAT(reason_for(work, "grades"), mentions("reports"));
}

TEST_CASE("an answer may import the answer to another problem, but not for its name alone") {
    const auto work = test::read_zip({{"a/sum.py", "from fractions import half\nhalf(input())"},
                                      {"a/fractions.py", "def half(n): pass"},
                                      {"b/sum.py", "from fractions import Fraction\nFraction(input())"},
                                      {"b/fractions.py", "def half(n): pass"}},
                                     test::options_for({"sum", "fractions"}));
    CHECK(test::outcome(work) == test::Lines{"a|a|sum|sum.py fractions.py", "a|a|fractions|fractions.py",
                                             "b|b|sum|sum.py", "b|b|fractions|fractions.py"});
}

TEST_CASE("an answer in the folder of another problem is not missing") {
    const auto work =
        test::read_zip({{"a/sum/sum.py", "print(1)"}, {"a/sum/fractions.py", "print(2)"}, {"b/sum.py", "print(1)"}},
                       test::options_for({"sum", "fractions"}));
    CHECK(test::outcome(work).at(1) == "a|a|fractions|ambiguous");
}
