#include "judge/base/text.hpp"
#include "judge/language/data_files.hpp"
#include "tests/support/catch.hpp"

using namespace judge;

namespace {

const Languages& built_in_languages() {
    static const Languages languages("no-course");
    return languages;
}

std::string taken_for(const std::string& code, const std::vector<FoundFile>& others) {
    std::vector<std::string> names;
    for (const size_t index : choose_data_files({{"a.py", code}}, others, built_in_languages())) {
        names.push_back(others[index].name);
    }
    return join(names, " ");
}

// "name=content" for each file that the program finds.
std::string placed_for(std::vector<SourceFile> files) {
    std::vector<std::string> places;
    for (const auto& [name, content] : read_answer({std::move(files)}, built_in_languages(), {"sum"}).data) {
        places.push_back(name + "=" + std::string(content.view()));
    }
    return join(places, " ");
}

} // namespace

TEST_CASE("a program takes along the files that its strings name") {
    const std::vector<FoundFile> around{{"report.pdf"}, {"maps/one.map"}, {"Words.txt"}, {"level1.csv"}};
    CHECK(taken_for("print('see the report.pdf')  # 'report.pdf'", around).empty());
    CHECK(taken_for("open('words.txt')", around) == "Words.txt");
    CHECK(taken_for(R"(open('maps\\one.map'))", around) == "maps/one.map");
    CHECK(taken_for("load('words')", around) == "Words.txt");
    for (const auto* code : {"f'level{n}.csv'", "'level%d.csv'", "name + '.csv'", "glob('*.csv')"}) {
        CHECK(taken_for(code, around) == "level1.csv");
    }
    for (const auto* code : {"listdir('maps')", "'maps/' + name", "glob('maps/*')"}) {
        CHECK(taken_for(code, around) == "maps/one.map");
    }
}

TEST_CASE("data files never make a submission too large, and a whole name comes first") {
    const auto half = most_submission_bytes / 2;
    CHECK(taken_for("'b.txt', '.txt'", {{"a.txt", half}, {"b.txt", half}, {"c\n.txt"}, {"d.txt", 1}}) == "b.txt d.txt");
}

TEST_CASE("a data file is there under each name that the program may mean it by") {
    CHECK(placed_for({{"sum.py", ""}, {"d.txt", "1\r\n"}}) == "d.txt=1\r\n");
    CHECK(placed_for({{"src/sum.py", ""}, {"src/d.txt", "1"}}) == "src/d.txt=1 d.txt=1");
    CHECK(placed_for({{"sum.py", "'D.TXT', './data/d.txt', '../d.txt', '/d.txt'"}, {"d.txt", "1"}}) ==
          "d.txt=1 D.TXT=1 data/d.txt=1");
    CHECK(placed_for({{"sum.py", "'B/d.txt'"}, {"a/d.txt", "1"}, {"b/d.txt", "2"}}) == "a/d.txt=1 b/d.txt=2 B/d.txt=2");
    CHECK(placed_for({{"sum.py", "'d/d'"}, {"d", "1"}}) == "d=1");
    CHECK(placed_for({{"sum.py", "exec(open('m.py').read())"}, {"m.py", "m"}, {"n.py", "n"}}) == "m.py=m");
}

TEST_CASE("only a program that looks at its surroundings is tried without them") {
    const auto bare = [](std::vector<SourceFile> files) {
        return without_surroundings({std::move(files)}, built_in_languages());
    };
    CHECK_FALSE(bare({{"a.py", "print(1)"}, {"report.pdf", ""}}));
    CHECK(bare({{"a.py", "open('in.txt')"}, {"in.txt", ""}}).value().files.size() == 1);
    CHECK_FALSE(contains(bare({{"a.c", "#ifdef ONLINE_JUDGE"}}).value().files[0].content, "ONLINE_JUDGE"));
}
