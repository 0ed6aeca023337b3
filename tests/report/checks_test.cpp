#include "judge/base/text.hpp"
#include "judge/report/checks.hpp"
#include "judge/report/escape.hpp"
#include "tests/support/catch.hpp"

using namespace judge;
using test::mentions;

namespace {

std::vector<CheckSuite> one_of_each() {
    return {
        {"a & b",
         {{"passes"},
          {"warns", Check::Status::warning, "slow"},
          {"fails, badly", Check::Status::failed, "100% <wrong>", "\x1b[2J\xff\n::stop-commands::x", {"./a.py", 3, 7}},
          {"breaks", Check::Status::error, "no disk"},
          {"waits", Check::Status::skipped, "no Java"}}}};
}

} // namespace

TEST_CASE("JUnit counts each status and keeps text as text") {
    const auto xml = junit_xml("judge", one_of_each());
    CHECK_THAT(xml, mentions(R"(<testsuite name="a &amp; b" tests="5" failures="1" errors="1" skipped="1")"));
    CHECK_THAT(xml, mentions(R"(<failure message="100% &lt;wrong&gt;">)"));
    CHECK_THAT(xml, mentions(R"(\x1b[2J\xff)"));
    CHECK_THAT(xml, mentions(R"(<error message="no disk">)"));
    CHECK_THAT(xml, mentions(R"(<skipped message="no Java"/>)"));
}

TEST_CASE("an annotation is one line, whatever its text holds") {
    const auto text = github_annotations(one_of_each());
    const auto lines = split_lines(text);
    REQUIRE(lines.size() == 3);
    CHECK(lines[0] == "::warning title=a & b%3A warns::slow");
    CHECK(lines[1] == "::error file=a.py,line=3,col=7,title=a & b%3A fails%2C badly::100%25 <wrong>%0A%0A"
                      "\\x1b[2J\\xff%0A::stop-commands::x");
}

TEST_CASE("a job summary stays under GitHub's limit and says what it left out") {
    const CheckSuite suite{"big", std::vector<Check>(500, {"t", Check::Status::failed, "no", std::string(7000, 'x')})};
    const auto markdown = github_summary("judge", {suite});
    CHECK(markdown.size() < 1024 * 1024);
    CHECK_THAT(markdown, mentions("| 0 | 500 | 0 |"));
    CHECK_THAT(markdown, mentions("more did not fit"));
}

TEST_CASE("text cannot break out of Markdown or become a formula") {
    CHECK(markdown_text("<img>|[a](b)\n") == "&lt;img\\>\\|\\[a\\](b)\\\\n");
    CHECK(markdown_code_block("````\n# x") == "`````text\n````\n# x\n`````\n");
    CHECK(spreadsheet_text("=cmd()") == "'=cmd()");
    CHECK(spreadsheet_text("\t@x") == "'\t@x");
    CHECK(spreadsheet_text("Zoë-Anne") == "Zoë-Anne");
}

TEST_CASE("of more failures than GitHub shows, the most telling ten are annotated") {
    using Status = Check::Status;
    std::vector<CheckSuite> suites{
        {"many", std::vector<Check>(12, {"same", Status::failed, "wrong", "", {"a.py", 1}})}};
    suites[0].checks.push_back({"differs", Status::failed, "slow"});
    const auto few = github_annotations(suites);
    CHECK_THAT(few, mentions("many%3A differs") && mentions("has 3 more"));

    for (int i = 0; i < 12; ++i) {
        suites.push_back({"plain " + std::to_string(i), {{"fails", Status::failed, "wrong"}}});
    }
    suites.push_back({"placed", {{"fails", Status::failed, "wrong", "", {"b.py", 2}}}});
    suites.push_back({"broken", {{"breaks", Status::error, "no disk"}, {"warns", Status::warning, "slow"}}});
    const auto text = github_annotations(suites);
    const auto lines = split_lines(text);
    CHECK(std::ranges::count_if(lines, [](auto line) { return line.starts_with("::error"); }) == 10);
    CHECK(std::ranges::count_if(lines, [](auto line) { return contains(line, "title=many"); }) == 1);
    CHECK_THAT(text, mentions("title=placed") && mentions("broken%3A breaks") && mentions("::warning"));
    CHECK(lines.back() == "::notice title=More findings::The job summary has 17 more.");
}
