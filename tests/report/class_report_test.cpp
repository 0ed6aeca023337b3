#include "judge/base/text.hpp"
#include "judge/report/class_failures.hpp"
#include "judge/report/class_html.hpp"
#include "judge/report/class_html_panel.hpp"
#include "judge/report/class_json.hpp"
#include "judge/report/class_text.hpp"
#include "judge/report/grade_sheets.hpp"
#include "judge/report/platform_exports.hpp"
#include "judge/report/result_checks.hpp"
#include "judge/report/result_text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/folder.hpp"

#include <sstream>

using namespace judge;
using test::mentions;

namespace {

Result half_right() {
    return {
        .problem = "sum",
        .language = "python",
        .verdict = Verdict::wrong_answer,
        .score = 33.33,
        .max_score = 100,
        .message = "Expected SECRET.",
        .details = plain_section("input: SECRET </script>"),
        .hidden_message = "A hidden test fails.",
        .groups = {{"small", Verdict::accepted, 33.33, 33.33, 5, 5}, {"large", Verdict::wrong_answer, 0, 66.67, 0, 1}},
        .tests = {{.name = "large/1",
                   .group = "large",
                   .verdict = Verdict::wrong_answer,
                   .details = plain_section("SECRET")}}};
}

// One student each with half the points, a judge error, an ambiguous hand-in and nothing.
ClassReport four_students() {
    ClassReport report{.source = "class", .layout = "moodle", .problems = {{"sum", "Sum", 100}}};
    report.students = {{{"1", "=cmd(), \"Zoë\" <b>"}, {{}}},
                       {{"2", "Bob"}, {{}}},
                       {{"3", "Cy"}, {{.mark = {HandInStatus::ambiguous}, .message = "Cannot tell."}}},
                       {{"4", "Dee"}, {{}}}};
    for (auto& row : report.students) {
        row.student.moodle_id = row.student.canvas_id = row.student.id;
    }
    report.record(report.students[0].grades[0], half_right());
    report.record(report.students[1].grades[0], {.problem = "sum", .max_score = 100, .message = "No disk."});
    report.files_of = [](size_t, size_t) { return std::vector<SourceFile>{{"a.py", "<!-- <script>\xff"}}; };
    return report;
}

std::string json_of(const ClassReport& report, View view = View::instructor) {
    std::ostringstream out;
    write_class_json(out, report, view);
    return out.str();
}

} // namespace

TEST_CASE("a grade sheet keeps names as text, and a judge error is no zero") {
    const auto csv = grades_csv(four_students());
    const auto lines = split_lines(csv);
    CHECK(lines[0].starts_with("student_id,student,problem,status,verdict,score,max_score,"));
    CHECK(lines[1].starts_with("1,\"'=cmd(), \"\"Zoë\"\" <b>\",sum,judged,WA,33.33,100,"));
    CHECK(lines[2].starts_with("2,Bob,sum,judged,JE,,100,"));
    CHECK(lines[3].starts_with("3,Cy,sum,ambiguous,,,100,"));
    CHECK_THAT(totals_csv(four_students()),
               mentions("2,Bob,,,,100,false,true") && mentions("4,Dee,,,0,100,false,false"));
    CHECK(class_percentage(four_students()) == 11.11);
}

TEST_CASE("the student's view of a class holds no hidden data in any format") {
    const auto report = four_students();
    for (const auto view : {View::instructor, View::student}) {
        const auto result = in_view(half_right(), view);
        for (const auto& text :
             {json_of(report, view), grades_csv(report, view), junit_xml("", class_checks(report, view)),
              junit_xml("", checks_by_test(result, {})), gradescope_results(result).compact()}) {
            CHECK(contains(text, "SECRET") == (view == View::instructor));
        }
    }
}

TEST_CASE("feedback from an abridged result reads as that of the whole") {
    auto result = half_right();
    for (int i = 0; i < 50; ++i) {
        result.tests.push_back({.name = "large/" + std::to_string(i + 2),
                                .group = "large",
                                .verdict = i == 40 ? Verdict::runtime_error : Verdict::wrong_answer,
                                .cpu_ms = i == 20 ? 900.0 : 1,
                                .memory_kib = i == 30 ? 9000U : 1});
    }
    auto report = four_students();
    auto& grade = report.students[0].grades[0];
    report.record(grade, result);
    CHECK(report.result(grade).tests.size() == 51);
    CHECK(report.abridged_result(grade).tests.size() == 6);
    CHECK_THAT(feedback_text(report, report.students[0]), mentions(result_text(in_view(result, View::student))));
}

TEST_CASE("changes are found against results.json, as written or laid out anew") {
    test::Folder folder;
    auto report = four_students();
    const auto written = json_of(report);
    const bool anew = GENERATE(false, true);
    const auto earlier = read_marks(folder.write("r.json", anew ? Json::parse(written).indented() : written));
    CHECK(changes_since(earlier, report).empty());

    report.students[0].grades[0].mark = {HandInStatus::judged, Verdict::accepted, 100};
    report.students.erase(report.students.begin() + 1);
    const auto changes = changes_since(earlier, report);
    REQUIRE(changes.size() == 2);
    CHECK(change_text(changes[0]) == "WA 33.33 -> AC 100");
    CHECK(change_text(changes[1]) == "JE -> not in the class");
    CHECK_THROWS_WITH(read_marks(folder.write("r.json", written.substr(0, 200))), mentions("r.json"));
}

TEST_CASE("a results.json passes on the changes of its own run and of earlier ones") {
    test::Folder folder;
    const bool anew = GENERATE(false, true);
    auto report = four_students();
    const auto passed_on = [&] {
        return read_changes(folder.write("r.json", anew ? Json::parse(json_of(report)).indented() : json_of(report)));
    };
    CHECK(passed_on().empty());
    const Mark full{HandInStatus::judged, Verdict::accepted, 100};
    report.changes = std::vector{GradeChange{{"1", "\"changes\": ["}, "sum", Mark(), full}};
    report.earlier_changes = {{"2025-10-09T14:30:00Z", {{"2", "Bob"}, "sum", full, std::nullopt}}};
    const auto changes = passed_on();
    REQUIRE(changes.size() == 2);
    CHECK(change_text(changes[0].change) == "missing -> AC 100");
    CHECK(changes[0].time.size() == changes[1].time.size());
    CHECK(changes[1].time == "2025-10-09T14:30:00Z");
    CHECK(change_text(changes[1].change) == "AC 100 -> not in the class");

    report.earlier_changes.resize(10'000, report.earlier_changes.front());
    CHECK(passed_on().size() == 10'000);
}

TEST_CASE("a crash is headed by its input and exception, which students get only for a test that they may see") {
    auto result = half_right();
    result.verdict = Verdict::runtime_error;
    result.tests = {{.name = "large/1",
                     .verdict = result.verdict,
                     .details = block_section(Section::Kind::input, "Input", "7\n0"),
                     .hidden_message = "The program ended with an error.",
                     .exception = "ZeroDivisionError"}};
    const auto way = way_of_failing(result);
    CHECK(way.heading(View::instructor) == "large/1: the input 7 / 0 raises ZeroDivisionError");
    CHECK(way.heading(View::student) == "large/1: The program ended with an error.");
    result.tests[0].visible = true;
    CHECK(way_of_failing(result).heading(View::student) == way.heading(View::instructor));
    result.tests[0].exception = "KeyError";
    CHECK(way_of_failing(result).key != way.key);
    result.counterexample = {"2\n", "two\n", "run-time error", "KeyError"};
    CHECK(way_of_failing(result).description == "the input 2 raises KeyError");
}

TEST_CASE("nothing that a student wrote becomes markup in the page") {
    std::ostringstream out;
    write_class_html(out, four_students());
    const auto html = out.str();
    CHECK_THAT(html, mentions("&quot;Zoë&quot; &lt;b&gt;") && mentions("SECRET \\u003c/script>"));
    CHECK_THAT(html, !mentions("<!--") && !mentions("http://") && !mentions("https://"));
}

TEST_CASE("every text in the page is escaped, and none is read as a template") {
    const std::string markup = "<q a=\"1\">{{rows}}";
    auto report = four_students();
    report.source = report.layout_description = markup;
    report.problems = {{markup, markup, 100}};
    report.warnings = {markup};
    report.skipped = {{markup, markup, false}, {markup, markup, true}};
    report.changes = std::vector{GradeChange{{markup, markup}, markup, std::nullopt, Mark()}};
    auto result = half_right();
    result.message = result.groups[0].name = result.tests[0].name = markup;
    result.notes = {{"a.py", 1, markup}};
    for (const size_t student : {0, 1}) {
        report.record(report.students[student].grades[0], result);
    }
    report.students[2] = {{markup + "1", markup}, {{.mark = {HandInStatus::ambiguous}, .message = markup}}};
    std::ostringstream out;
    write_class_html(out, report);
    const auto html = out.str();
    CHECK_THAT(html, !mentions("<q") && !mentions("a=\"1\""));
    const std::string escaped = "&lt;q a=&quot;1&quot;&gt;{{rows}}";
    CHECK_THAT(html, mentions("<h1>" + escaped) && mentions("<li>" + escaped) && mentions("<code>" + escaped) &&
                         mentions("not in the class &rarr; missing") && mentions("Common failures"));
    CHECK(html.find("<tr data-student=\"0\"") == html.rfind("<tr data-student=\"0\""));
    CHECK(html.find("<tbody>") < html.find("<tr data-student=\"0\""));
    CHECK(html.find("<tr data-student=\"3\"") < html.find("</tbody>"));
}

TEST_CASE("the page compares outputs by their kind of section, and marks lines by their notes") {
    const std::string lookalike = "Expected:\n  1\nYour output:\n  2\nsee a.py:2";
    auto result = half_right();
    result.tests[0].details = block_section(Section::Kind::expected, "Wanted", "3") +
                              block_section(Section::Kind::actual, "Given", "4") + plain_section(lookalike);
    result.tests[0].notes = {{"a.py", 1, "KeyError"}, {"b.py", 3, "elsewhere"}};
    auto report = four_students();
    report.record(report.students[0].grades[0], result);
    const auto json = panel_json(report, 0, 0);
    const auto blocks = json["tests"].items().at(0)["blocks"].items();
    REQUIRE(blocks.size() == 2);
    CHECK(blocks[0].compact() == R"({"expected":"3\n","actual":"4\n"})");
    CHECK(blocks[1]["text"].text() == lookalike);
    CHECK(json["files"].items().at(0)["notes"].compact() == R"({"1":"KeyError"})");
}

TEST_CASE("calls that raise the same type of exception fail alike, whatever its message") {
    const auto way = [](const Counterexample& found) {
        auto result = half_right();
        result.counterexample = found;
        auto report = four_students();
        report.record(report.students[0].grades[0], result);
        return way_of_failing(report.result(report.students[0].grades[0]));
    };
    const auto raised = way({"f(1)", "2", "raises std::out_of_range: at 3", "std::out_of_range"});
    CHECK(raised.description == "f(1) raises std::out_of_range");
    CHECK(raised.key == way({"f(1)", "2", "raises std::out_of_range: at 4", "std::out_of_range"}).key);
    CHECK(raised.key != way({"f(1)", "2", "raises std::bad_cast", "std::bad_cast"}).key);
    CHECK(way({"1", "2", "raises prices: 3"}).description == "1 gives raises prices: 3 instead of 2");
}

TEST_CASE("a Moodle worksheet is filled in on its own scale, for those with a total and a sure id") {
    MoodleWorksheet sheet{.headings = {"ID", "Grade", "Comments"},
                          .rows = {{"1", {"P 1", "", ""}}, {"2", {"P 2", "7", "Seen."}}, {"4", {"P 4", "", ""}}},
                          .grade_column = 1,
                          .comment_column = 2,
                          .maximum = 20,
                          .has_decimal_comma = true};
    auto report = four_students();
    CHECK(moodle_export(report, sheet).csv ==
          "ID,Grade,Comments\r\nP 1,\"6,66\",\"sum: Wrong answer, 33.33 of 100.\"\r\n"
          "P 2,7,Seen.\r\nP 4,,\r\n");
    report.students[0].student.moodle_id.clear();
    CHECK_THAT(moodle_export(report, sheet).csv, mentions("P 1,,\r\n"));
    CHECK_THAT(moodle_export(report, sheet).warnings.at(0), mentions("nothing to import"));
}

TEST_CASE("a regrade replaces the judge's comment and keeps the instructor's") {
    const auto renewed = [](const std::string& old) {
        const auto csv = moodle_export(four_students(), {{"Grade", "Comments"}, {{"1", {"", old}}}, 0, 1, 100}).csv;
        return replace_all(trim(csv.substr(csv.find("33.33,") + 6)), "sum: Wrong answer, 33.33 of 100.", "NEW");
    };
    CHECK(renewed("sum: Compile Error, 0 of 100.") == "\"NEW\"");
    CHECK(renewed("<p>old: Not handed in, 0 of 7.5. sum: Accepted, 100 of 100.</p>") == "\"<p>NEW</p>\"");
    CHECK(renewed("Note: late. sum: Accepted, 1 of 1. See me.") == "\"Note: late. NEW See me.\"");
    CHECK(renewed("Style: good, 3 of 5.") == "\"Style: good, 3 of 5.\"");
}

TEST_CASE("a Canvas file has a row only for those with a grade") {
    CHECK(canvas_export(four_students(), {"Lab (9)", 10}).csv ==
          "Student,ID,SIS User ID,SIS Login ID,Section,Lab (9)\r\n"
          "Points Possible,,,,,10\r\n"
          "\"'=cmd(), \"\"Zoë\"\" <b>\",1,,,,3.33\r\n");
}

TEST_CASE("Gradescope gets the groups' scores, and none for a judge error") {
    const auto json = gradescope_results(half_right());
    CHECK(json["score"].number() == 33.33);
    CHECK(json["tests"].items().at(0)["status"].text() == "passed");
    CHECK(json["tests"].items().at(1)["status"].text() == "failed");
    CHECK_FALSE(gradescope_results({.message = "No disk."}).has("score"));
    CHECK_FALSE(gradescope_results({.message = "No disk."}).has("tests"));
}

TEST_CASE("an incomplete score is no grade") {
    auto result = half_right();
    result.complete = false;
    auto report = four_students();
    report.record(report.students[0].grades[0], result);
    report.record(report.students[1].grades[0], {.verdict = Verdict::accepted, .score = 100, .max_score = 100});
    CHECK_THAT(totals_csv(report), mentions("<b>\",,,,100,false,true"));
    CHECK_THAT(grades_csv(report, View::student), mentions(",sum,incomplete,WA,,100,") && mentions("is no grade"));
    CHECK(summarise_problem(report, 0).mean == 100);
    CHECK(class_percentage(report) == 33.33);
    CHECK_THAT(concerns(report).at(0).message, mentions("incomplete"));
    CHECK_THAT(canvas_export(report, {"Lab (1)"}).csv, !mentions("33.33"));
    CHECK_THAT(gradescope_results(result)["output"].text(), mentions("This score is incomplete"));
    CHECK_THAT(gradescope_results(half_right())["output"].text(), !mentions("incomplete"));
}

TEST_CASE("a Canvas file without students says so") {
    auto report = four_students();
    report.students[0].student.canvas_id.clear();
    const auto warnings = canvas_export(report, {"Lab (1)"}).warnings;
    REQUIRE(warnings.size() == 1);
    CHECK_THAT(warnings[0], mentions("lists no students") && mentions("--roster"));
}
