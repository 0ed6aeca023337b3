#include "judge/batch/gradebook.hpp"
#include "tests/batch/lists.hpp"

using namespace judge;
using namespace judge::batch;
using namespace test;

namespace {

const std::string english = "Identifier,Full name,Grade,Maximum grade,Last modified (grade),Feedback comments\n";
const std::string with_teams = "Identifier,Full name,Status,Group,Grade,Maximum grade\n";
const std::string gradebook = "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (6),Lab 1 (7),Current Score\n"
                              ",,,,,,Manual Posting,\n    Points Possible,,,,,n/a,10.00,(read only)\n"
                              "\"One, Sample\",501,502,al,A,,,\n\"Two, Sample\",502,501,bo,A,,,\n"
                              "\"Student, Test\",599,,abcdef,A,,,\n";

MoodleWorksheet sheet_of(const std::string& csv, std::optional<double> out_of = {}) {
    Folder folder;
    Lines warnings;
    return read_worksheet(folder.write("w.csv", csv), out_of, warnings).sheet;
}

std::string with_maximum(const std::string& cell) {
    return english + "Participant 1,Al Test,,\"" + cell + "\",-,\n";
}

Members folders(const Members& owners) {
    Members members;
    for (const auto& [owner, content] : owners) {
        members.emplace_back(owner + "_assignsubmission_file/sum.py", content);
    }
    return members;
}

} // namespace

TEST_CASE("a worksheet's maximum is read however it is written, or refused with its line") {
    for (const auto* cell : {"1000", "1000.00", "1,000.00", "1.000,00", "1\u00a0000,0", "1000.000", "1.00E+03"}) {
        CHECK(sheet_of(with_maximum(cell)).maximum == 1000);
    }
    for (const auto* cell : {"", "n/a", "２０", "0.00", "-5", "1,000", "1.000", "1,0,0.00", "1.000.00"}) {
        CHECK_THROWS_WITH(sheet_of(with_maximum(cell)), mentions("w.csv:2") && mentions("--out-of"));
        CHECK(sheet_of(with_maximum(cell), 20).maximum == 20);
    }
    CHECK_THROWS_WITH(sheet_of(with_maximum("10") + "Participant 2,Bo Test,,20,-,\n"), mentions("w.csv:3"));
    CHECK_THROWS_WITH(sheet_of("Identifier,Full name,Grade\nParticipant 1,Al Test,\n"), mentions("--out-of"));
}

TEST_CASE("a scale is refused in any language") {
    for (const std::string headings : {"Identifier,Name,Grade,Scale", "ID,Name,Bewertung,Skala", "A,B,C,D"}) {
        CHECK_THROWS_WITH(sheet_of(headings + "\nParticipant 1,Al Test,,\"fail\npass\"\n", 10), mentions("on a scale"));
    }
}

TEST_CASE("a worksheet's columns are found in any language, between a title and a total") {
    const std::string table = GENERATE(
        "ID;Vollständiger Name;Status;Bewertung;Bestwertung;Änderbar;Zuletzt;Feedback als Kommentar\nTeilnehmer/in7",
        "Identificativo;Nome completo;Stato;Valutazione;Voto massimo;Modificabile;Ultima;Commenti\nPartecipante 7",
        "Tunniste;Nimi;Tila;Arvosana;Maksimi;Muutettavissa;Muokattu;Palaute\nOsallistuja 7");
    const std::string grade = GENERATE("", "5,00");
    const std::string title = GENERATE("", "Lab 1;Autumn\n");
    const std::string total = GENERATE("", "Average;;;5,00\n", "Total;1 students\n", "Keskiarvo;;;5\n");
    const auto csv = title + table + ";Al Test;x;" + grade + ";20,00;y;-;\n" + total;
    INFO(csv);
    const auto sheet = sheet_of(csv);
    CHECK(sheet.headings.size() == 8);
    REQUIRE(sheet.rows.size() == 1);
    CHECK(sheet.rows[0].participant == "7");
    CHECK((sheet.grade_column == 3 && sheet.comment_column == 7 && sheet.maximum == 20 && sheet.has_decimal_comma));
    CHECK(outcome(with_lists(folders({{"Guest_9", "g"}}), csv)) ==
          Lines{"7|Al Test|sum|missing", "9|Guest|sum|sum.py=g"});
}

TEST_CASE("a remark under a worksheet's headings, or a column after its comments, moves nothing") {
    const auto sheet = sheet_of("A,B,C,D,E,F,G,\n(id),(text),(points),,,,,\nOsallistuja 1,Al Test,,10,y,-,,\n");
    CHECK((sheet.headings.at(0) == "A" && sheet.rows.size() == 1 && sheet.comment_column == 6));
}

TEST_CASE("what is no worksheet, or has lost a student's number, is refused") {
    CHECK_THROWS_WITH(sheet_of("name,grade\nAnn,\n"), mentions("Identifier"));
    CHECK_THROWS_WITH(sheet_of(with_maximum("10") + ",Bo Test,,10,-,\n"), mentions("w.csv:3") && mentions("Bo Test"));
    CHECK_FALSE(sheet_of("A,B,C,D,E,F,G\nOsallistuja 1,Al Test,,10,y,-,-\n").comment_column);
}

TEST_CASE("each member of a Moodle team gets the team's work") {
    const auto sheet = with_teams + "Participant 1,Al Test,x,C#,,20\nParticipant 2,Bo Sample,x,C++,,20\n"
                                    "Participant 3,Cy Dummy,x,C++,,20\nParticipant 4,Di Demo,x,Default group,,20\n"
                                    "Participant 5,Ed Example,x,Idle,,20\nParticipant 6,Flo Mock,x,R&D_1,,20\n";
    const auto download =
        folders({{"C++_1", "p"}, {"C#_2", "s"}, {"Default group", "d"}, {"RD 1_3", "r"}, {"Gone_5", "g"}});
    const auto work = with_lists(download, "", sheet);
    CHECK(work_by(work, &Student::moodle_id) == Lines{"1=s", "2=p", "3=p", "4=d", "6=r"});
    CHECK_THAT(join(work.warnings, "|"), mentions("without a team") && mentions("Gone (5) handed in work"));
    CHECK(work_by(with_lists(download, sheet), &Student::roster_id) ==
          Lines{"1=s", "2=p", "3=p", "4=d", "5=missing", "6=r"});
    CHECK(work_by(with_lists(folders({{"C++_1", "p"}, {"C++_2", "q"}}), "", sheet), &Student::moodle_id) ==
          Lines{"2=ambiguous", "3=ambiguous"});
}

TEST_CASE("a folder that is named for both the team and the member is the member's") {
    const auto sheet = with_teams +
                       "Participant 1,Al O'Test,x,Team-A,,20\nParticipant 2,Bo,x,Équipe_2 / B,,20\n"
                       "Participant 3,Cy Dummy,x,Default group,,20\nParticipant 4,Di,x,Default group,,20\n";
    const auto work = with_lists(folders({{"Team-A-Al OTest_1", "a"},
                                          {"Équipe 2  B-Bo_2", "b"},
                                          {"Default group-Cy Dummy_3", "d"},
                                          {"Default group-Di_4", "d"}}),
                                 "", sheet);
    CHECK(work_by(work, &Student::name) == Lines{"Al OTest=a", "Bo=b", "Cy Dummy=d", "Di=d"});
    CHECK(work_by(work, &Student::moodle_id) == Lines{"1=a", "2=b", "3=d", "4=d"});
    CHECK_THAT(join(work.warnings, "|"), mentions("without a team"));
    const auto blind = with_lists(folders({{"Red-Participant_1", "r"}, {"Blue-Participant_2", "b"}}), "",
                                  "Identifier,Status,Group,Grade,Maximum grade\n"
                                  "Participant 1,x,Red,,20\nParticipant 2,x,Blue,,20\n");
    CHECK(work_by(blind, &Student::name) == Lines{"Participant 1=r", "Participant 2=b"});
    CHECK(blind.warnings.empty());
}

TEST_CASE("teams whose members no list names give nobody a silent zero or grade") {
    const auto download = folders({{"Red_1", "r"}, {"Blue_2", "b"}});
    CHECK(work_by(with_lists(download, "ID,Name\n1,Al Test\n2,Bo Sample\n"), &Student::roster_id) ==
          Lines{"1=ambiguous", "2=ambiguous"});
    const auto* nameless = "Identifier,Status,Grade,Maximum grade\nParticipant 1,x,,20\nParticipant 2,x,,20\n";
    CHECK_THAT(join(with_lists(download, "", nameless).warnings, "|"), mentions("lacks names"));
    CHECK(with_lists(folders({{"Participant_1", "a"}}), "", nameless).warnings.empty());
}

TEST_CASE("no grade goes to a participant whose name is another") {
    const auto sheet = english + "Participant 1,Al Test,,20,-,\nParticipant 2,Bo Test,,20,-,\n";
    for (const std::string owner : {"Team Red_1", "Bo Test_1", "Al Test_3"}) {
        const auto work = with_lists(folders({{owner, "a"}}), "", sheet);
        CHECK(work_by(work, &Student::moodle_id).empty());
        CHECK_THAT(join(work.warnings, "|"), mentions("Al Test (1)") && mentions("No grade is filled in"));
    }
    for (const std::string owner : {"Al Test_1", "Team Red-Al Test_1", "Test Al_1", "Participant_1"}) {
        CHECK(work_by(with_lists(folders({{owner, "a"}}), "", sheet), &Student::moodle_id) == Lines{"1=a"});
    }
}

TEST_CASE("Canvas's ids come from its download or its gradebook, and from no other list") {
    const Members plain{{"Sample One/a.py", "1"}, {"bo/a.py", "2"}};
    CHECK(work_by(with_lists(plain, gradebook), &Student::canvas_id) == Lines{"501=1", "502=2"});
    CHECK(with_lists(plain, gradebook).students.size() == 2);
    CHECK(work_by(with_lists(plain, "Student,ID,Section\nSample One,501,A\n"), &Student::canvas_id).empty());
    CHECK(work_by(with_lists({{"onesample_7_1_a.py", "1"}}, "Name,ID\nSample One,501\n"), &Student::canvas_id) ==
          Lines{"7=1"});
    CHECK(work_by(with_lists({{"onesample_502_1_a.py", "1"}}, gradebook), &Student::canvas_id).empty());
}

TEST_CASE("a Canvas column's scale comes from the gradebook, or is said to be unknown") {
    Folder folder;
    const auto file = folder.write("g.csv", gradebook);
    Lines warnings;
    const auto column = find_canvas_column(file, "lab 1", {}, warnings);
    CHECK((column.heading == "Lab 1 (7)" && column.maximum == 10 && warnings.empty()));
    CHECK(find_canvas_column(file, "Quiz (6)", 3, warnings).maximum == 3);
    CHECK_THROWS_WITH(find_canvas_column(file, "Quiz (6)", {}, warnings), mentions("g.csv:3") && mentions("n/a"));
    CHECK_THROWS_WITH(find_canvas_column(file, "Lab 1 (8)", {}, warnings), mentions("did you mean 'Lab 1 (7)'"));
    CHECK_THROWS_WITH(find_canvas_column(file, "Lab 1 (7)", 20, warnings), mentions("worth 10 points"));
    const auto german = folder.write("de.csv", replace_all(gradebook, "Points Possible", "Mögliche Punkte"));
    CHECK(find_canvas_column(german, "Lab 1 (7)", {}, warnings).maximum == 10);
    CHECK(warnings.empty());
    CHECK(find_canvas_column(file, "Lab 1 (7)", 5, warnings).maximum == 5);
    CHECK_FALSE(find_canvas_column("", "Lab 1 (7)", {}, warnings).maximum);
    CHECK_THAT(join(warnings, "|"), mentions("nobody gets full marks") && mentions("unscaled"));
}
