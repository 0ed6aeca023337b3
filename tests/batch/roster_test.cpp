#include "judge/batch/roster.hpp"
#include "tests/batch/classes.hpp"

using namespace judge;
using namespace judge::batch;
using namespace test;

namespace {

Lines roster_of(std::string_view csv) {
    Folder folder;
    Lines lines;
    for (const auto& entry : read_roster(folder.write("roster.csv", csv))) {
        lines.push_back(entry.name + "|" + join(entry.ids, "|"));
    }
    return lines;
}

ClassWork with_roster(const Members& members, std::string_view csv) {
    Folder folder;
    auto options = options_for({"sum"});
    options.roster = folder.write("roster.csv", csv);
    return read_zip(members, options);
}

} // namespace

TEST_CASE("a roster reads the same however it was saved") {
    const auto* csv = GENERATE(
        "id,name\n007,Zoë Lee\n8,Bob Day\n", "\xEF\xBB\xBFName;Student ID\r\nZo\xEB Lee;'007\r\n;\r\nBob Day;8.0\r\n",
        "Class list, autumn\n\n\"First name\"\t\"Last name\"\tID number\nZoë\tLee\t007\nBob\tDay\t8",
        "sep=;\nMatrikelnummer;Name;Vorname\n=\"007\";Lee;Zoë\n8;Day;Bob\n8;Day;Bob\n", "007, Zoë Lee\r8 , Bob  Day\r",
        "Student,ID,Section\n    Points Possible,,\nZoë Lee,007,A\nBob Day,8,B\n");
    INFO(csv);
    CHECK(roster_of(csv) == Lines{"Zoë Lee|007", "Bob Day|8"});
}

TEST_CASE("a roster that cannot be read says where and why") {
    CHECK_THROWS_WITH(roster_of("id,name\n1,Ann\n2,\"Bob\n"), mentions("roster.csv:3") && mentions("quote"));
    CHECK_THROWS_WITH(roster_of("id,name\n1.23457E+11,Ann\n"), mentions("roster.csv:2") && mentions("rounded"));
    CHECK_THROWS_WITH(roster_of("tunnus,nimi\n1,Ann Lee\n2,Bob Day\n"), mentions("which columns"));
    CHECK_THROWS_WITH(roster_of("id,name\n"), mentions("no students"));
    CHECK_THROWS_WITH(roster_of(packed({{"sheet.xml", ""}})), mentions("workbook"));
    CHECK_THROWS_WITH(roster_of("sep=§\nid§name\n1§Ann\n"), mentions("roster.csv:1") && mentions("ASCII"));
}

TEST_CASE("a spreadsheet's mark without an id after it is no id") {
    CHECK(roster_of("id,name,user\n#,Ann,ann\n',Bob,bob\n") == Lines{"Ann|ann", "Bob|bob"});
}

TEST_CASE("students are found by id, address or name, and the absent get a row") {
    const auto work = with_roster({{"alee.py", "a"}, {"0012.py", "b"}, {"zoe_o'neil.py", "z"}, {"guest.py", "g"}},
                                  "Name,ID,Email\nAnn Lee,11,ALee@example.org\nBob,12,\n\"O’Neil, Zoë\",13,\nCy,14,\n");
    CHECK(outcome(work) == Lines{"alee|Ann Lee|sum|alee.py=a", "0012|Bob|sum|0012.py=b", "14|Cy|sum|missing",
                                 "guest|guest|sum|guest.py=g", "zoe_o'neil|O’Neil, Zoë|sum|zoe_o'neil.py=z"});
    CHECK(work.students[0].student.roster_id == "11");
    CHECK(work.warnings == Lines{"guest handed in work, but is not on the roster."});
}

TEST_CASE("Moodle's numbers are not taken for the roster's") {
    const auto work =
        with_roster({{"Ann Lee_2_assignsubmission_file/a.py", "a"}, {"Guest_3_assignsubmission_file/a.py", "g"}},
                    "id,name\n1,Ann Lee\n2,Bob\n3,Cy\n");
    CHECK(outcome(work) ==
          Lines{"2|Ann Lee|sum|a.py=a", "2-2|Bob|sum|missing", "3-2|Cy|sum|missing", "3|Guest|sum|a.py=g"});
}

TEST_CASE("namesakes are told apart by id, and otherwise pointed out") {
    const Members one_ann{{"leeann_7_100_sum.py", "a"}};
    CHECK(outcome(with_roster(one_ann, "id,name\n6,Ann Lee\n7,Ann Lee\n")) ==
          Lines{"6|Ann Lee|sum|missing", "7|Ann Lee|sum|sum.py=a"});
    CHECK(outcome(with_roster(one_ann, "id,name\n1,Ann Lee\n2,Ann Lee\n")) ==
          Lines{"1|Ann Lee|sum|ambiguous", "2|Ann Lee|sum|ambiguous", "7|leeann|sum|sum.py=a"});
}
