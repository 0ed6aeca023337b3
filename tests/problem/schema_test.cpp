#include "judge/base/json.hpp"
#include "judge/base/text.hpp"
#include "judge/problem/course.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/folder.hpp"

#include <set>

using namespace judge;
using KeySet = std::set<std::string>;

namespace {

Json schema() {
    return Json::parse(read_file("judge/authoring/data/problem.schema.json"));
}

// The loader lists what it knows when it meets a word that resembles nothing.
KeySet known_to_loader(const std::string& text) {
    test::Folder course;
    try {
        load_problem(Course(".").find(course.write("p.yaml", "title: T\n" + text).string()));
    } catch (const InputError& error) {
        const auto& cause = error.diagnostics().front().cause;
        const std::string_view opening = "expected one of:";
        REQUIRE_THAT(cause, test::mentions(std::string(opening)));
        KeySet words;
        for (const auto word : split(std::string_view(cause).substr(cause.find(opening) + opening.size()), ',')) {
            words.emplace(trim(word));
        }
        return words;
    }
    return {};
}

KeySet keys_of(const Json& object) {
    const auto keys = object["properties"].keys();
    return {keys.begin(), keys.end()};
}

KeySet choices_of(const Json& object, const char* key) {
    KeySet words;
    for (const auto& choice : object["properties"][key]["enum"].items()) {
        words.insert(choice.text());
    }
    return words;
}

} // namespace

TEST_CASE("The schema has exactly the loader's keys and choices") {
    const auto top = schema()["properties"];
    const auto parts = schema()["definitions"];
    CHECK(keys_of(schema()) == known_to_loader("zzzzzzzz: 1"));
    CHECK(keys_of(top["limits"]) == known_to_loader("limits: {zzzzzzzz: 1}"));
    CHECK(keys_of(top["compare"]) == known_to_loader("compare: {zzzzzzzz: 1}"));
    CHECK(keys_of(parts["function"]) == known_to_loader("functions: {f: {zzzzzzzz: 1}}"));
    CHECK(keys_of(parts["class"]) == known_to_loader("classes: {C: {zzzzzzzz: 1}}"));
    CHECK(keys_of(parts["case"]) == known_to_loader("examples: [{zzzzzzzz: 1}]"));
    CHECK(keys_of(parts["group"]) == known_to_loader("tests: [{zzzzzzzz: 1}]"));
    CHECK(keys_of(parts["generator"]) == known_to_loader("tests: [{generate: {zzzzzzzz: 1}}]"));
    auto small_input_keys = known_to_loader("small_inputs: {zzzzzzzz: 1}");
    small_input_keys.merge(known_to_loader("functions: {f: {returns: int}}\nsmall_inputs: {zzzzzzzz: 1}"));
    CHECK(keys_of(parts["small_inputs"]) == small_input_keys);
    CHECK(choices_of(top["compare"], "mode") == known_to_loader("compare: {mode: zzzzzzzz}"));
    CHECK(choices_of(parts["group"], "scoring") == known_to_loader("tests: [{scoring: zzzzzzzz}]"));
}

TEST_CASE("The schema's defaults are the loader's") {
    const auto limits = schema()["properties"]["limits"]["properties"];
    CHECK(parse_duration(limits["time"]["default"].text()) == Limits().time);
    CHECK(parse_size(limits["memory"]["default"].text()) == Limits().memory);
    CHECK(parse_size(limits["output"]["default"].text()) == Limits().output);
    CHECK(parse_size(limits["source"]["default"].text()) == Limits().source);
}

TEST_CASE("The manual names every key of the schema") {
    const auto manual = read_file("docs/problem-format.md");
    const auto parts = schema()["definitions"];
    for (const auto& object : {schema(), schema()["properties"]["limits"], parts["function"], parts["group"]}) {
        for (const auto& key : keys_of(object)) {
            CHECK_THAT(manual, test::mentions("`" + key + "`"));
        }
    }
}
