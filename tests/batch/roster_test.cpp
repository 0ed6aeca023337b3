#include "judge/batch/roster.hpp"
#include "tests/batch/lists.hpp"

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
    const auto work = with_lists({{"alee.py", "a"}, {"0012.py", "b"}, {"zoe_o'neil.py", "z"}, {"guest.py", "g"}},
                                 "Name,ID,Email\nAnn Lee,11,ALee@example.org\nBob,12,\n\"O’Neil, Zoë\",13,\nCy,14,\n");
    CHECK(outcome(work) == Lines{"alee|Ann Lee|sum|alee.py=a", "0012|Bob|sum|0012.py=b", "14|Cy|sum|missing",
                                 "guest|guest|sum|guest.py=g", "zoe_o'neil|O’Neil, Zoë|sum|zoe_o'neil.py=z"});
    CHECK(work.students[0].student.roster_id == "11");
    CHECK(work.warnings == Lines{"guest handed in work, but is not on the roster."});
}

TEST_CASE("Moodle's numbers are not taken for the roster's") {
    const auto work =
        with_lists({{"Ann Lee_2_assignsubmission_file/a.py", "a"}, {"Guest_3_assignsubmission_file/a.py", "g"}},
                   "id,name\n1,Ann Lee\n2,Bob\n3,Cy\n");
    CHECK(outcome(work) ==
          Lines{"2|Ann Lee|sum|a.py=a", "2-2|Bob|sum|missing", "3-2|Cy|sum|missing", "3|Guest|sum|a.py=g"});
}

TEST_CASE("namesakes are told apart by id, and otherwise pointed out") {
    const Members one_ann{{"leeann_7_100_sum.py", "a"}};
    CHECK(outcome(with_lists(one_ann, "id,name\n6,Ann Lee\n7,Ann Lee\n")) ==
          Lines{"6|Ann Lee|sum|missing", "7|Ann Lee|sum|sum.py=a"});
    CHECK(outcome(with_lists(one_ann, "id,name\n1,Ann Lee\n2,Ann Lee\n")) ==
          Lines{"1|Ann Lee|sum|ambiguous", "2|Ann Lee|sum|ambiguous", "7|leeann|sum|sum.py=a"});
}

TEST_CASE("headings in other languages, titles and totals are not students") {
    const std::string list =
        GENERATE("Matricola,Nome,Cognome\n7,Al,Prueba Ejemplo\n", "Nr albumu;Imię;Nazwisko\n7;Al;Prueba Ejemplo\n",
                 "ID,Фамилия,Имя,Отчество\n7,Prueba Ejemplo,Al,X\n",
                 "DNI;Nombre;Primer apellido;Segundo apellido\n7;Al;Prueba;Ejemplo\n",
                 "Apellido materno,Apellido paterno,Nombres,Matrícula\nEjemplo,Prueba,Al,7\n");
    const std::string title = GENERATE("", "Students,25\n\n", "Course 101\n");
    const std::string total =
        GENERATE("", "Total: 1\n", "Итого\n", "1 students\n", "Class average\n", "Printed: today\n");
    const bool has_semicolons = contains(list, ";");
    INFO(title + list + total);
    CHECK(roster_of(replace_all(title, ",", has_semicolons ? ";" : ",") + list + total) ==
          Lines{"Al Prueba Ejemplo|7"});
}

TEST_CASE("a student whose name is also a word for a total stays on the roster") {
    CHECK(roster_of("Last name,First name,ID\nSum,Sample,1\nMean,Dummy,2\nSum,,\n") ==
          Lines{"Sample Sum|1", "Dummy Mean|2"});
}

TEST_CASE("a count of the students under their ids is a total in any language") {
    CHECK(roster_of("Name,ID\nAl Test,1001\nBo,1002\nYhteensä,2\n") == Lines{"Al Test|1001", "Bo|1002"});
    CHECK(roster_of("Name,ID\nAl Test,3\nBo,1\n") == Lines{"Al Test|3", "Bo|1"});
}

TEST_CASE("unknown headings are left out with a warning") {
    const Members al{{"Al Test_1_assignsubmission_file/a.py", "a"}};
    const auto work = with_lists(al, "Kurssi\nEtunimi,Sukunimi,Sähköposti\nAl,Test,a@example.org\n");
    CHECK(outcome(work) == Lines{"1|Al Test|sum|a.py=a"});
    CHECK_THAT(join(work.warnings, "|"), mentions("roster.csv:2") && mentions("unknown"));
    CHECK_THAT(join(with_lists(al, "Etunimi,Sukunimi\nAl,Test\n").warnings, "|"), mentions("no known headings"));
    CHECK(with_lists(al, "7,Al Test\n").warnings.empty());
    CHECK(with_lists(al, "Al Test\nBo Sample\n").warnings.empty());
}

TEST_CASE("a name that is nearly the roster's is named, and needs attention") {
    const std::string name = GENERATE("Sample Mueller", "Sample Middle Müller", "Group 3-Sample Müller", "S. Müller",
                                      "Sample Müller Ejemplo", "Sampel Müller", "muellersample", "Nickname Müller");
    const auto work = with_lists({{name + "/a.py", "a"}, {"Dummy Test/a.py", "d"}},
                                 "id,name\n1,Sample Müller\n2,Dummy Test\n3,Sample Absent\n");
    CHECK(work_by(work, &Student::roster_id) == Lines{"1=ambiguous", "2=d", "3=missing"});
    CHECK_THAT(join(work.warnings, "|"), mentions(name + " may be Sample Müller (1)"));
    const auto listed = std::ranges::find(work.students, "1", [](const StudentWork& each) { return each.student.id; });
    CHECK_THAT(listed->hand_ins[0].message, mentions(name));
}

TEST_CASE("numbered names are no slips for each other") {
    const auto work = with_lists({{"Sample Student 01.py", "a"}, {"Sample Student 03.py", "c"}},
                                 "id,name\nx,Sample Student 01\ny,Sample Student 02\n");
    CHECK(work_by(work, &Student::roster_id) == Lines{"x=a", "y=missing"});
}

TEST_CASE("an exact name beats a reordered or respelled one") {
    CHECK(work_by(with_lists({{"Ann Lee.py", "a"}, {"Lee Ann.py", "l"}}, "id,name\n1,Lee Ann\n2,\"Lee, Ann\"\n"),
                  &Student::roster_id) == Lines{"1=l", "2=a"});
    CHECK(work_by(with_lists({{"Al Tést.py", "a"}}, "id,name\n1,Al Test\n2,Al Tést\n"), &Student::roster_id) ==
          Lines{"1=missing", "2=a"});
    // Canvas puts the last name first, and drops the spaces.
    CHECK(work_by(with_lists({{"leeann_7_1_a.py", "a"}}, "id,name\n1,Lee Ann\n2,Ann Lee\n"), &Student::roster_id) ==
          Lines{"1=ambiguous", "2=ambiguous"});
}

TEST_CASE("ids that disagree never match, and nor does an id with another's name") {
    const auto match = [](const std::string& user, const std::string& name, const std::string& roster) {
        const auto start = "Lab_" + user + "_attempt_2025-10-10-08-00-00";
        return work_by(
            with_lists({{start + ".txt", "Name: " + name + " (" + user + ")"}, {start + "_a.py", "a"}}, roster),
            &Student::roster_id);
    };
    CHECK(match("alee2", "Ann Lee", "user,name\nalee,Ann Lee\n") == Lines{"alee=ambiguous"});
    CHECK(match("1002", "Ann Lee", "id,name\n1001,Ann Lee\n1002,Bob Day\n") ==
          Lines{"1001=ambiguous", "1002=ambiguous"});
    CHECK(match("a@one.example", "Ann Lee", "email,name\na@two.example,Ann Lee\n") == Lines{"a@two.example=ambiguous"});
    CHECK(match("1001", "Ann M. Lee", "id,name\n1001,Ann Lee\n") == Lines{"1001=a"});
    CHECK(match("alee", "Ann Lee", "id,name\n1001,Ann Lee\n") == Lines{"1001=a"});
}

TEST_CASE("nobody is called absent while work without a name may be theirs") {
    for (const auto* path : {"anon_00007_1_a.py", "Teilnehmerin_7_assignsubmission_file/a.py", "Образец Тест/a.py"}) {
        CHECK(work_by(with_lists({{path, "a"}}, "id,name\n7,Al Test\n"), &Student::roster_id) == Lines{"7=ambiguous"});
    }
    CHECK(work_by(
              with_lists({{"bo/a.py", "b"}, {"cy/a.py", "c"}, {"Al Test.pdf", ""}}, "id,name\n6,Bo\n7,Al Test\n8,Di\n"),
              &Student::roster_id) == Lines{"6=b", "7=ambiguous", "8=missing"});
}
