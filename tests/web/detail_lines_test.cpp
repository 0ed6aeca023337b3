#include "judge/result/result.hpp"
#include "judge/web/render/detail_lines.hpp"
#include "tests/support/catch.hpp"

#include <algorithm>

TEST_CASE("a line of the details is styled by its section, whatever the program printed") {
    using namespace judge;
    const Result result{.details = line_section(Section::Kind::expected, "Expected", "1") +
                                   line_section(Section::Kind::actual, "Got", "2") +
                                   block_section(Section::Kind::actual, "Your output", "got: 3") +
                                   plain_section("Expected: 4\nIn function 'main':\n")};
    std::string shown;
    for (const auto& line : web::detail_lines(result.details)) {
        shown += line.at(1).text + "|" + line.at(0).text + "\n";
    }
    CHECK(shown == "expected|Expected: 1\ngot|Got:      2\nheading|Your output:\nplain|  got: 3\n"
                   "plain|Expected: 4\nplain|In function 'main':\n");
}

TEST_CASE("an input and its two outputs stand side by side, with the first difference marked") {
    using namespace judge;
    const auto parts =
        web::detail_parts(block_section(Section::Kind::input, "Input", " 1") +
                          block_section(Section::Kind::expected, "Expected", "a\nb c") +
                          block_section(Section::Kind::actual, "Your output", "a\nb d") + plain_section("More"));
    const auto field = [](const Fields& fields, const std::string& name) {
        return *std::ranges::find(fields, name, &Field::name);
    };
    REQUIRE(parts.size() == 2);
    std::string shown;
    for (const auto& side : field(parts[0], "sides").items) {
        shown += field(side, "label").text + ":";
        for (const auto& line : field(side, "lines").items) {
            shown += field(line, "line").text + "[" + field(line, "marked").text + "]";
        }
    }
    CHECK(shown == "Input: 1[]Expected:a[]b c[c]Your output:a[]b d[d]");
    CHECK(field(field(parts[1], "lines").items.at(0), "line").text == "More");
}
