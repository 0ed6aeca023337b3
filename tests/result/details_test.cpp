#include "judge/result/details_json.hpp"
#include "judge/result/result_json.hpp"
#include "tests/support/catch.hpp"

#include <random>

using namespace judge;
using test::mentions;

namespace {

using Kind = Section::Kind;
using Layout = Section::Layout;

// The first test that fails is hidden, and the second is not. Whatever belongs to the hidden one says SECRET.
Result crash_on_hidden_test() {
    const TestResult hidden{.name = "large/1",
                            .verdict = Verdict::runtime_error,
                            .message = "It raised SECRET.",
                            .details = block_section(Kind::input, "SECRET heading", "SECRET input"),
                            .hidden_message = "It ended with an error.",
                            .notes = {{"a.py", 777, "KeyError: SECRET", "crash"}}};
    const TestResult visible{.name = "small/1",
                             .verdict = Verdict::runtime_error,
                             .details = line_section(Kind::call, "Call", "f(1)"),
                             .visible = true,
                             .notes = {{"a.py", 4, "KeyError: 1", "crash"}}};
    const Diagnosis diagnosis{"missing_key", "A key is missing.", "large/1", true, "a.py", 777, "SECRET", "SECRET"};
    return {.verdict = Verdict::runtime_error,
            .score = 0,
            .message = hidden.message,
            .details = paragraphs({diagnosis_section(diagnosis), hidden.details}),
            .hidden_message = hidden.hidden_message,
            .hidden_details = diagnosis_section(for_student(diagnosis)),
            .tests = {hidden, visible},
            .diagnosis = diagnosis,
            .notes = {{"a.py", 1, "unused name", "compiler"}, hidden.notes[0]}};
}

Result reread(const Json& json) {
    return result_from_json(Json::parse(json.compact()));
}

} // namespace

TEST_CASE("each layout has its plain text") {
    const auto details = block_section(Kind::input, "Input", "1\n\n 2") + block_section(Kind::actual, "Output", "") +
                         line_section(Kind::call, "Call", "f(1)") +
                         line_section(Kind::difference, "First difference", "", Layout::title) +
                         line_section(Kind::actual, "got", "x", Layout::subline) +
                         line_section(Kind::difference, "", "^", Layout::subline) + plain_section("as it is");
    CHECK(details_text(details) == "Input:\n  1\n\n   2\nOutput: nothing\nCall:     f(1)\nFirst difference:\n"
                                   "  got:      x\n            ^\nas it is");
}

TEST_CASE("paragraphs leave out what is empty") {
    CHECK(details_text(paragraphs({{}, plain_section("a\n"), plain_section(""), plain_section("b\n")})) == "a\n\nb\n");
    CHECK(paragraphs({{}, plain_section("")}).empty());
}

TEST_CASE("sections hold only printable text") {
    CHECK(details_text(plain_section("\x1b[2J\xff") + block_section(Kind::log, "a\nb", "\a") +
                       line_section(Kind::call, "Call", "\r")) == "\\x1b[2J\\xffa\\nb:\n  \\x07\nCall:     \\r\n");
}

TEST_CASE("a diagnosis shows its place and its line of source") {
    CHECK(details_text(diagnosis_section({"index", "Too far.", "t/1", false, "a.c", 5, "x[n];", "index 3"})) ==
          "On t/1:\n  a.c:5: Too far.\n      5 | x[n];\n  (index 3)\n");
    CHECK(details_text(diagnosis_section({"index", "Too far."})) == "On the case that goes wrong:\n  Too far.\n");
}

TEST_CASE("any details come back whole from both forms, even if their text looks like sections") {
    std::mt19937 random(1);
    const auto any_text = [&] {
        const std::vector<std::string> parts{"\n",          " ", "  ", ":",    ": nothing\n",
                                             "Expected:\n", "é", "\t", "\xff", "x"};
        std::string text;
        for (size_t count = random() % 5; count > 0; --count) {
            text += parts[random() % parts.size()];
        }
        return text;
    };
    for (int round = 0; round < 300; ++round) {
        const auto details = paragraphs({block_section(Kind::input, any_text(), any_text()) + plain_section(any_text()),
                                         line_section(Kind::call, any_text(), any_text()) +
                                             line_section(Kind::difference, any_text(), "", Layout::title) +
                                             line_section(Kind::actual, any_text(), any_text(), Layout::subline)});
        INFO(details_text(details));
        REQUIRE(reread(to_stored_json(Result{.details = details})).details == details);
        REQUIRE(reread(to_json(Result{.details = details})).details == details);
    }
}

TEST_CASE("a stored result keeps its sections and notes, and holds their text once") {
    const auto result = crash_on_hidden_test();
    const auto stored = reread(to_stored_json(result));
    CHECK(stored.details == result.details);
    CHECK(stored.hidden_details == result.hidden_details);
    CHECK(stored.notes == result.notes);
    CHECK(stored.tests.at(1).details == result.tests[1].details);
    CHECK(stored.tests.at(1).notes == result.tests[1].notes);

    const auto json = to_stored_json(result.tests[0]).compact();
    CHECK(json.find("SECRET input") == json.rfind("SECRET input"));
}

TEST_CASE("the JSON has the details as text too, for the readers of format 1") {
    const auto result = crash_on_hidden_test();
    for (const auto& json : {to_json(result), to_stored_json(result)}) {
        CHECK(json["details"].text() == details_text(result.details));
        CHECK(json["tests"].items().at(1)["details"].text() == "Call:     f(1)\n");
    }
    CHECK(to_stored_json(result)["hidden_details"].text() == "On large/1:\n  A key is missing.\n");
    const auto test = to_json(result.tests[1]);
    CHECK(test["sections"].compact() == R"j([{"kind":"call","layout":"line","heading":"Call","text":"f(1)"}])j");
    CHECK(test["notes"].compact() == R"([{"file":"a.py","line":4,"message":"KeyError: 1","origin":"crash"}])");
}

TEST_CASE("sections can be kept to the first failures of each group") {
    Result result;
    for (const auto* group : {"a", "a", "b", "a"}) {
        result.tests.push_back({.group = group, .details = plain_section("text")});
    }
    result.tests[0].details.clear();
    std::vector<bool> have_sections;
    for (const auto& test : to_json(result, 1)["tests"].items()) {
        have_sections.push_back(test.has("sections"));
    }
    CHECK(have_sections == std::vector{false, true, true, false});
    CHECK(reread(to_json(result, 1)).tests.at(3).details == plain_section("text"));
}

TEST_CASE("details that were stored as text alone open as one plain section") {
    const auto result = result_from_json(Json::parse(R"({
        "format": 1, "problem": "sum", "language": "c", "verdict": "WA", "score": 0, "max_score": 1, "complete": true,
        "time_scale": 1, "message": "m", "details": "Input:\n  1\n", "hidden_message": "h", "hidden_details": "On t:\n",
        "groups": [], "tests": [{"name": "t", "group": "g", "verdict": "WA", "cpu_ms": 1, "wall_ms": 1, "memory_kib": 1,
                                 "visible": false, "message": "m", "details": "Input:\n  2\n", "hidden_message": "h"}]})"));
    CHECK(result.details == plain_section("Input:\n  1\n"));
    CHECK(result.hidden_details == plain_section("On t:\n"));
    CHECK(result.tests.at(0).details == plain_section("Input:\n  2\n"));
    CHECK(result.notes.empty());
}

TEST_CASE("an outline that does not fit its text loses none of the text") {
    const std::string text = "Input:\n  1\n";
    const auto outline = GENERATE("input\tblock\tInput\t3", "input\tblock\tOther\t99", "input\tline\tInput\t-1",
                                  "input\tline\tInput\tx", "input", "");
    CHECK(details_from_json(text, nullptr, outline) == plain_section(text));
    CHECK(details_text(details_from_json(text, nullptr, "new\tnew\tInput\t11")) == text);
}

TEST_CASE("the student's view has nothing of a hidden test in its sections or notes") {
    const auto result = crash_on_hidden_test();
    CHECK_THAT(to_json(in_view(result, View::instructor)).compact(), mentions("SECRET") && mentions("777"));
    for (const auto& each : {result, reread(to_stored_json(result))}) {
        const auto shown = in_view(each, View::student);
        CHECK_THAT(to_json(shown).compact(), !mentions("SECRET") && !mentions("777"));
        CHECK(shown.notes == std::vector{result.notes[0]});
        CHECK(shown.tests.at(1).notes == result.tests[1].notes);
        CHECK(shown.tests.at(1).details == result.tests[1].details);
    }
}
