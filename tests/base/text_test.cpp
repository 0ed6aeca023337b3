#include "judge/base/display.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/text.hpp"
#include "judge/base/units.hpp"
#include "tests/support/catch.hpp"

#include <algorithm>
#include <random>

using namespace judge;
using namespace std::literals;

TEST_CASE("text decodes the same however it was saved") {
    const auto saved =
        GENERATE("é€\nb\n"sv, "\xEF\xBB\xBFé€\r\nb\r\n"sv, "é€\rb\r"sv, "\xE9\x80\r\r\nb\n\x1A"sv,
                 "\xFF\xFE\xE9\0\xAC\x20\r\0\n\0b\0\n\0"sv, "\xFE\xFF\0\xE9\x20\xAC\0\n\0b\0\n"sv,
                 "\xE9\0\xAC\x20\n\0b\0\n\0"sv, "\xFF\xFE\0\0\xE9\0\0\0\xAC\x20\0\0\n\0\0\0b\0\0\0\n\0\0\0"sv);
    CHECK(decode_text(saved) == "é€\nb\n");
}

TEST_CASE("UTF-16 surrogate pairs become one character") {
    CHECK(decode_text("\xFF\xFE\x3D\xD8\x00\xDE"sv) == "\U0001F600");
}

TEST_CASE("a file that two tools have written to still decodes") {
    CHECK(decode_text("é \xE9 \x93\xE9\x94") == "é é “é”");
    CHECK(decode_text("\xFF\xFE\xE9\0\n"sv) == "é");
    CHECK(decode_text("\xFF\xFE\x3D\xD8x\0"sv) == "\uFFFDx");
    CHECK(decode_text("").empty());
}

TEST_CASE("text that begins like the mark of a rare encoding is left alone") {
    CHECK(decode_text("+/v8AAAA") == "+/v8AAAA");
    CHECK_FALSE(decode_test_data("+/v8AAAA"));
    CHECK_FALSE(decode_test_data("\x0E\xFE\xFF"));
}

TEST_CASE("folding gives the keys that sites have stored") {
    CHECK(fold_case("Straße STRAẞE") == "straße straße");
    CHECK(fold_case("İı") == "iı");
    CHECK(fold_case("ΟΔΟΣ οδος") == "οδοσ οδος");
    CHECK(fold_case("ſµﬁ\xC9") == "ſµﬁ\xC9");
}

TEST_CASE("Latin letters lose their accents, and other scripts stay") {
    CHECK(without_accents("Łødź Đặng Ștefan Strauß") == "Lodz Dang Stefan Strauss");
    CHECK(without_accents("Жуй 李 € ? \xE9") == "Жуй 李 € ? \xE9");
}

TEST_CASE("a character takes no column, one or two") {
    CHECK(display_width("aé\xFF") == 3);
    CHECK(display_width("e\u0301\u200D") == 1);
    CHECK(display_width("李Ａ\U0001F600") == 6);
    CHECK(display_width("\u1112\u1161\u11AB") == 2);
}

TEST_CASE("test data loses what Windows added, and nothing else") {
    CHECK(decode_test_data("\xEF\xBB\xBF"
                           "1\r\n2\r\n") == "1\n2\n");
    CHECK(decode_test_data("\xFF\xFE"
                           "1\0\r\0\n\0"sv) == "1\n");
    CHECK_FALSE(decode_test_data("caf\xE9\n"));
    CHECK_FALSE(decode_test_data("\0\r\n\1"sv));
}

TEST_CASE("controls and stray bytes are spelled out") {
    CHECK(printable("a\x1b[2J\r\n\té\xFF\u009B") == "a\\x1b[2J\\r\n\té\\xff\\u009b");
    CHECK(printable_line("a\nb") == "a\\nb");
    CHECK(spelled_out("1\u00A02\t\u200B") == "1\\u00a02\\t\\u200b");
    CHECK(printable("2< aa,bb...ff<100") == "2< aa,bb...ff<100");
}

TEST_CASE("any bytes decode and print as safe UTF-8") {
    std::mt19937 random(7);
    for (int round = 0; round < 3000; ++round) {
        std::string bytes(random() % 24, '\0');
        std::ranges::generate(bytes, [&] { return static_cast<char>(random() % 3 == 0 ? 0 : random()); });
        REQUIRE(is_utf8(decode_text(bytes)));
        const auto shown = printable(excerpt(bytes, 3, 9));
        REQUIRE(is_utf8(shown));
        REQUIRE(std::ranges::none_of(shown, [](char c) { return (c & 0xE0) == 0 && c != '\n' && c != '\t'; }));
    }
}

TEST_CASE("an excerpt says how much it leaves out") {
    CHECK(excerpt("1\n2\n", 2) == "1\n2\n");
    CHECK(excerpt("1\n2\n3\n", 2) == "1\n2\n[2 bytes more]\n");
    CHECK(excerpt("aé", 9, 2) == "a\n[2 bytes more]\n");
}

TEST_CASE("names sort by their numbers, and misspellings find their word") {
    CHECK(natural_less("test2", "test10"));
    CHECK_FALSE(natural_less("b1", "a2"));
    CHECK(natural_less("01", "1") != natural_less("1", "01"));
    CHECK(nearest("tilte", {"time", "title"}) == "title");
    CHECK(nearest("banana", {"time", "title"}).empty());
    CHECK(fold_case("ÉÉN Ж") == "één ж");
}

TEST_CASE("quantities are read as people type them") {
    CHECK(parse_duration(GENERATE("1.5s", "1.5 s", "1500ms", "1.5", "1.5 Seconds", "1.5\u00A0s")) == 1500ms);
    CHECK(parse_size(GENERATE("256MB", "256 MiB", "256mb", "0.25 GB", "262144kB", "256M")) == 256 * mebibyte);
}

TEST_CASE("an ambiguous or impossible quantity is refused with its cause") {
    CHECK_THROWS_WITH(parse_size("256"), test::mentions("needs a unit"));
    CHECK_THROWS_WITH(parse_size("1,024 MB"), test::mentions("comma"));
    CHECK_THROWS_WITH(parse_size("-1MB"), test::mentions("positive"));
    CHECK_THROWS_WITH(parse_duration("1000"), test::mentions("counts seconds"));
    CHECK_THROWS_WITH(parse_duration("2 MB"), test::mentions("not a unit of time"));
    CHECK_THROWS_WITH(parse_duration("inf"), test::mentions("positive"));
}
