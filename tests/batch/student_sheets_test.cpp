#include "judge/batch/student_sheets.hpp"
#include "judge/batch/written_times.hpp"
#include "tests/course/sample_plan.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/folder.hpp"

using namespace judge;
using namespace judge::batch;

namespace {

struct StudentSheets {
    test::Folder folder;
    course::Plan plan =
        test::plan_of("assignments: {week: {problems: {sum: 30}, marks: {style: 10}}, other: {problems: [sum]}}");
    std::vector<Student> students{{"501", "Sample One", "00123"}, {"s2", "Sample Two", "7"}, {"7", "Sample Three"}};
    SheetContext context{plan, plan.at("week"), students, "look again"};

    std::vector<TimeRow> extensions(std::string_view csv) {
        return read_extensions(folder.write("e.csv", csv), context);
    }
    std::vector<MarkRow> marks(std::string_view csv) {
        return read_hand_marks(folder.write("m.csv", csv), context,
                               decide_grade(context.assignment, {.problems = {course::ProblemWork()}}));
    }
};

} // namespace

TEST_CASE("times are read as platforms and spreadsheets write them") {
    for (const std::string cell :
         {"Monday, 15 March 2027, 9:05 PM", "Monday, March 15, 2027, 9:05 p.m.", "Montag, 15. März 2027, 21:05",
          "mardi 15 mars 2027 à 21h05", "martes, 15 de marzo de 2027, 21:05", "понедельник, 15 марта 2027, 21:05",
          "15.03.2027 21:05", "15/03/2027 21:05:33", "3/15/27 9:05 PM", "15-3-2027 21:05", "2027/03/15 21:05",
          "2027-03-15 9:05 PM", "15-Mar-27 21:05"}) {
        INFO(cell);
        CHECK(standard_times({cell}).at(0) == "2027-03-15 21:05");
    }
    CHECK(standard_times({"mar 5 oct 2027, 12:00 AM"}).at(0) == "2027-10-05 00:00");
    CHECK(standard_times({"2/3/2027", "1/13/2027"}).at(0) == "2027-02-03");
    CHECK(standard_times({"2/3/2027", "13/1/2027"}).at(0) == "2027-03-02");
    for (const std::string unsure : {"2/3/2027 10:00", "15. maaliskuuta 2027, 11:05", "15/03/2027 21:05 +02",
                                     "2027-03-15T21:05:00-05:00", "-", ""}) {
        CHECK(standard_times({unsure}).at(0) == unsure);
    }
}

TEST_CASE_METHOD(StudentSheets, "extensions are read as people save them") {
    const auto rows = extensions(GENERATE("student_id,due\n501,2027-01-18 23:59\n",
                                          "\xEF\xBB\xBF"
                                          "Student ID;Due\r\n123;18.01.2027 23:59\r\nS2;\r\n",
                                          "Extensions\n\ndue\tname\tstudent_id\n1/18/27\tS\xE4mple\t501.0\n",
                                          "student_id,assignment,due\ns2,other,x\n00123,WEEK,2027-01-18T22:59Z\n"));
    REQUIRE(rows.size() == 1);
    CHECK(rows[0].student == 0);
    CHECK(rows[0].time == test::at("2027-01-18 23:59"));
}

TEST_CASE_METHOD(StudentSheets, "every row that cannot be used is named") {
    CHECK_THROWS_WITH(
        extensions("student_id,due\ns9,2027-01-18\n7,2027-01-18\ns2,2/3/2027\n501,2027-01-18\n123,2027-01-19\n"),
        test::mentions("e.csv:2: no student has the id 's9'; look again") &&
            test::mentions(":3: the id '7' may be that of Sample Two or of Sample Three") &&
            test::mentions(":4: '2/3/2027' is not a date") && test::mentions(":6: line 5 gives"));
    CHECK_THROWS_WITH(extensions("501,2027-01-18\n"), test::mentions("headings student_id,due"));
    CHECK_THROWS_WITH(marks("student_id,item,points\ns2,stile,1\ns2,style,11\ns2,style,7,5\ns9,style,\n"),
                      test::mentions(":2: week has no item 'stile'; did you mean 'style'") &&
                          test::mentions(":3: style takes 0 to 10") && test::mentions(":4: this row has more cells") &&
                          test::mentions(":5: no student"));
}

TEST_CASE_METHOD(StudentSheets, "marks may have decimal commas, and rows that are still empty") {
    const auto rows =
        marks("student_id;item;points;comment\ns2;Style;7,5;\"Tidy; well done\"\n501;style;;\n501;;;See me\n");
    REQUIRE(rows.size() == 2);
    CHECK(rows[0].item == "style");
    CHECK(rows[0].mark == course::HandMark{750, "Tidy; well done"});
    CHECK(rows[1].item.empty());
}
