#include "judge/report/result_checks.hpp"
#include "tests/support/catch.hpp"

using namespace judge;

namespace {

// The visible group passes, and two hidden ones fail.
Result failing_hidden_tests() {
    return {
        .verdict = Verdict::runtime_error,
        .hidden_message = "It ended with an error.",
        .groups = {{"small", Verdict::accepted}, {"large", Verdict::runtime_error}, {"huge", Verdict::wrong_answer}},
        .tests = {{.name = "small/1", .group = "small", .verdict = Verdict::accepted, .visible = true},
                  {.name = "large/1", .group = "large", .verdict = Verdict::runtime_error},
                  {.name = "huge/1", .group = "huge", .verdict = Verdict::wrong_answer}}};
}

std::vector<std::string> places_of(const Result& result, const std::vector<std::string>& files) {
    std::vector<std::string> places;
    const auto suites = checks_by_group(result, files);
    for (const auto& check : suites.at(0).checks) {
        if (check.status == Check::Status::failed) {
            places.push_back(to_string(check.where));
        }
    }
    return places;
}

using Places = std::vector<std::string>;

} // namespace

TEST_CASE("a compile error is placed at its first note, under the path that was given") {
    const Result broken{.verdict = Verdict::compile_error, .notes = {{"b/a.h", 7}, {"sum.cpp", 2}}};
    CHECK(places_of(broken, {"src/sum.cpp", "src/a.h", "src/b/a.h"}) == Places{"src/b/a.h:7"});
    CHECK(places_of({.verdict = Verdict::compile_error, .notes = {{"a.h", 1}}}, {"b/a.h", "a.h"}) == Places{"a.h:1"});
    CHECK(places_of(broken, {"a.h"}) == Places{"a.h:7"});
    CHECK(places_of(broken, {"data.h", "sum.cpp"}) == Places{"sum.cpp:2"});
}

TEST_CASE("text that looks like a place is none") {
    const Result broken{.verdict = Verdict::compile_error, .details = plain_section("a.c:7:3: error: y\n")};
    CHECK(places_of(broken, {"a.c"}) == Places{"a.c"});
}

TEST_CASE("only the instructor gets the line of a hidden test's crash or diagnosis") {
    auto result = failing_hidden_tests();
    result.tests[1].notes = {{"a.c", 4}};
    result.diagnosis = Diagnosis{.test = "huge/1", .hidden = true, .file = "a.c", .line = 9};
    CHECK(places_of(result, {"a.c"}) == Places{"a.c:4", "a.c:9"});
    CHECK(places_of(in_view(result, View::student), {"a.c"}) == Places{"a.c", "a.c"});
}

TEST_CASE("a student gets the line of a counterexample's diagnosis") {
    auto result = failing_hidden_tests();
    result.diagnosis = Diagnosis{.file = "a.c", .line = 9};
    CHECK(places_of(in_view(result, View::student), {"a.c"}) == Places{"a.c:9", "a.c"});
}
