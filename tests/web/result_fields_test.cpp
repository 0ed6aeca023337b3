#include "judge/web/render/result_fields.hpp"
#include "tests/support/catch.hpp"

#include <algorithm>

TEST_CASE("a line of the details is styled by its section, whatever the program printed") {
    using namespace judge;
    const Result result{.details = line_section(Section::Kind::expected, "Expected", "1") +
                                   line_section(Section::Kind::actual, "Got", "2") +
                                   block_section(Section::Kind::actual, "Your output", "got: 3") +
                                   plain_section("Expected: 4\nIn function 'main':\n")};
    const auto fields = web::result_fields(result);
    const auto lines = std::ranges::find(fields, std::string("lines"), &Field::name);
    REQUIRE(lines != fields.end());
    std::string shown;
    for (const auto& line : lines->items) {
        shown += line.at(1).text + "|" + line.at(0).text + "\n";
    }
    CHECK(shown == "expected|Expected: 1\ngot|Got:      2\nheading|Your output:\nplain|  got: 3\n"
                   "plain|Expected: 4\nplain|In function 'main':\n");
}
