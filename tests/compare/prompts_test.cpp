#include "judge/base/text.hpp"
#include "judge/compare/prompts.hpp"
#include "tests/support/catch.hpp"

#include <algorithm>

using namespace judge;

namespace {

// A bar stands for a read.
std::string marked(std::string_view text) {
    return replace_all(text, "|", read_mark);
}

bool passes_for(std::string_view output, const std::string& answer) {
    return std::ranges::count(possible_readings(marked(output)), answer, &PromptReading::text) > 0;
}

std::string expected_of(std::string_view output) {
    return strict_reading(marked(output)).text();
}

} // namespace

TEST_CASE("a program passes however it asks") {
    for (const auto* output :
         {"|7\n", "a: |b: |7\n", "Enter 2 numbers\n|7\n", "Your number\n|7\n", "a: |\nb: |7\n\nAgain? |",
          "first |second |7\n", "n = |7\nn = |", "Two numbers?\n> |7\n", "Please give two numbers.\na: |b: |7\n",
          "Number 1: |Number 2: |7\nAgain? (y/n) |", "|And the other?\n|7\n", "Enter a number: 7\n",
          "Lines (1-10) |7\n", "Number 1 of 2 |Number 2 of 2 |7\n"}) {
        INFO(output);
        CHECK(passes_for(output, "7\n"));
    }
}

TEST_CASE("an answer that stands before a read is kept") {
    CHECK(passes_for("|2 |4 |", "2 4 "));
    CHECK(passes_for("First: |2 Next: |4 Next: |", "2 4 "));
    CHECK(passes_for("Word: |yes Word: |no Word: |", "yes no "));
    CHECK(passes_for("Name: |How are you, Ann?\n|", "How are you, Ann?\n"));
    CHECK(passes_for("|Case 1: |7\n", "Case 1: 7\n"));
}

TEST_CASE("wrong output does not pass for a prompt") {
    for (const auto* output : {"n: |Sum: 7\n", "n: |7\nBye:", "debug\nn: |7\n", "8\n|7\n", "n: |8\n|7\n", "n: |8 |7\n",
                               "Is it 7? |", "Welcome\n|found\n|7\n", "|found |7\n", "n: |8 n: |7\n",
                               "n: |Please enter a positive number\nn: |7\n", "|Enter a number: 7\n"}) {
        INFO(output);
        CHECK_FALSE(passes_for(output, "7\n"));
    }
}

TEST_CASE("the reference loses its prompts and keeps its answers") {
    CHECK(expected_of("Name: |Hello\nName: |") == "Hello\n");
    CHECK(expected_of("Enter a name\n|Hello\nAnother?\n|") == "Hello\n");
    CHECK(expected_of("Name?\n> |Hello\n") == "Hello\n");
    CHECK(expected_of("Word: |yes Word: |") == "yes ");
    for (const auto* output : {"|Case 1: |7\n", "|Why so?\n|", "|yes |no |", "Report\n|7\n", "What is 3 + 4? 7\n"}) {
        CHECK(expected_of(output) == replace_all(output, "|", ""));
    }
    CHECK(expected_of("> |Why so?\n> |") == "Why so?\n");
}

TEST_CASE("a written answer may have prompts in other words only where the reference has some") {
    const auto reference = strict_reading(marked("a: |b: |Sum: 7\n"));
    CHECK(holds_other_prompts("First? Second? Sum: 7\n", reference));
    CHECK_FALSE(holds_other_prompts("First? Second? Sum: 17\n", reference));
    CHECK_FALSE(holds_other_prompts("First? Second? Total: 7\n", reference));
    CHECK(reading_by_wording("Enter a: Enter b: Sum: 7\nName: Ann").text() == "Sum: 7\nName: Ann");
}
