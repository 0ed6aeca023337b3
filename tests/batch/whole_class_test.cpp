#include "tests/batch/classes.hpp"

using namespace judge;
using namespace judge::batch;
using namespace test;

namespace {

// The statuses of Ann's two problems, in a class where Bob answers both.
Lines statuses_for(const Lines& names) {
    Members files{{"Bob_2_assignsubmission_file/sum.py", "b"}, {"Bob_2_assignsubmission_file/fractions.py", "b"}};
    for (const auto& name : names) {
        files.emplace_back("Ann_1_assignsubmission_" + name, "a");
    }
    auto lines = outcome(read_zip(files, options_for({"sum", "fractions"})));
    lines.resize(2);
    for (auto& line : lines) {
        line.erase(0, line.rfind('|') + 1);
    }
    return lines;
}

// A class in which everybody answers sum, and the first few hand in another file too.
ClassWork class_with(int size, int few, const std::string& other, const Lines& chosen = {}) {
    Members files;
    for (int i = 0; i < size; ++i) {
        files.emplace_back("s" + std::to_string(i) + "/sum.py", "s");
        if (i < few) {
            files.emplace_back("s" + std::to_string(i) + "/" + other, "o");
        }
    }
    return read_zip(files, options_for(chosen));
}

} // namespace

TEST_CASE("work that cannot be judged is never called missing") {
    const std::string name =
        GENERATE("file/lab3.txt", "file/answers", "file/lab3.pdf", "file/photo.jpg", "onlinetext/onlinetext.html");
    INFO(name);
    CHECK(statuses_for({name}) == Lines{"ambiguous", "ambiguous"});
    CHECK(statuses_for({name, "file/sum.py"}) == Lines{"sum.py=a", "ambiguous"});
}

TEST_CASE("a report or a data file beside one answer is not another") {
    const std::string name = GENERATE("file/report.pdf", "file/notes.txt", "file/prices.csv", "file/sum.pdf");
    INFO(name);
    CHECK(statuses_for({name, "file/sum.py"}) == Lines{"sum.py=a", "missing"});
    CHECK(statuses_for({name}).at(0) == "ambiguous");
    CHECK(statuses_for({"file/README.md"}) == Lines{"missing", "missing"});
}

TEST_CASE("a problem that few answered is in doubt, unless it was asked for") {
    CHECK(class_with(2, 1, "fractions.py").problems_are_in_doubt);
    CHECK_THAT(class_with(9, 3, "fractions.py").warnings.at(0),
               mentions("3 of 9") && mentions("s0/fractions.py") && mentions("--problem"));
    CHECK_FALSE(class_with(9, 4, "fractions.py").problems_are_in_doubt);
    CHECK_FALSE(class_with(1, 1, "fractions.py").problems_are_in_doubt);
    CHECK(class_with(9, 1, "fractions.py", {"sum", "fractions"}).warnings.empty());
}

TEST_CASE("a file that many hand in for no problem is in doubt") {
    CHECK_THAT(class_with(4, 3, "primes.py").warnings.at(0), mentions("primes.py") && mentions("in no total"));
    CHECK(class_with(4, 1, "primes.py").warnings.empty());
    CHECK(class_with(4, 4, "test_sum.py").warnings.empty());
}
