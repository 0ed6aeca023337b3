#include "judge/base/text.hpp"
#include "judge/language/sources.hpp"
#include "judge/language/starter.hpp"
#include "judge/problem/function.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/folder.hpp"

using namespace judge;
using test::mentions;

namespace {

const std::vector<Function> two_functions{
    {"f",
     {{"n", parse_type("int")}, {"pairs", parse_type("list<tuple<int, str>>")}},
     parse_type("bool"),
     {{"nl", {"ef", {"aantal"}}}}},
    {"g", {{"m", parse_type("map<str, tuple<float, float>>")}}, parse_type("optional<int>")}};

// The built-in languages, and one of a course's own that says nothing but how it runs and `rest`.
Languages with_own(const std::string& id, const std::string& extension, const std::string& rest = "") {
    test::Folder course;
    course.write("languages/" + id + ".yaml", "name: Own\nextensions: [" + extension + "]\nrun: [/bin/true]\n" + rest);
    return Languages(course.path());
}

} // namespace

TEST_CASE("each language spells its own starter") {
    const Languages languages("no-course");
    const auto starter = [&](const char* id) { return starter_code(two_functions, languages.at(id), ""); };
    CHECK(starter("python") == "def f(n: int, pairs: list[tuple[int, str]]) -> bool:\n    pass\n\n\n"
                               "def g(m: dict[str, tuple[float, float]]) -> int | None:\n    pass\n");
    CHECK(starter("cpp") ==
          "#include <map>\n#include <optional>\n#include <string>\n#include <tuple>\n#include <vector>\n\n"
          "bool f(long long n, const std::vector<std::tuple<long long, std::string>>& pairs) {\n    return {};\n}\n\n"
          "std::optional<long long> g(const std::map<std::string, std::tuple<double, double>>& m) {\n"
          "    return {};\n}\n");
    CHECK(starter("java") ==
          "import java.util.*;\n\nclass Solution {\n"
          "    static boolean f(long n, List<List<Object>> pairs) {\n        return false;\n    }\n\n"
          "    static Optional<Long> g(Map<String, List<Double>> m) {\n        return null;\n    }\n}\n");
    CHECK(starter("javascript") == "function f(n, pairs) {\n    \n}\n\nfunction g(m) {\n    \n}\n");
    CHECK(starter_code({two_functions[0]}, languages.at("javascript"), "nl") ==
          "function ef(aantal, pairs) {\n    \n}\n");
    CHECK(starter_code({{"h", {}, parse_type("float")}}, languages.at("cpp"), "") ==
          "double h() {\n    return {};\n}\n");
    CHECK(starter_code({}, languages.at("java"), "").empty());
}

TEST_CASE("a language takes what it does not say from the built-in one of its id or extension") {
    const auto [id, extension] = GENERATE(
        table<std::string, std::string>({{"python", ".py"}, {"python", ".snake"}, {"pypy", ".py"}, {"old", ".py2"}}));
    CAPTURE(id, extension);
    const auto languages = with_own(id, extension);
    const auto& own = languages.at(id);
    CHECK(own.name == "Own");
    CHECK(own.traits().editor.mode == "python");
    CHECK(starter_code(two_functions, own, "").starts_with("def f(n: int"));
    CHECK(own.traits().faults.kind_in("KeyError: 1") != nullptr);
    CHECK(own.traits().faults.kind_in("java.lang.NullPointerException") == nullptr);
    CHECK(own.traits().syntax.operators.contains("//"));
    CHECK(std::ranges::count(own.traits().mutants.swaps, "False", &MutationRules::Swap::to) == 1);
    CHECK(read_answer({{{"a" + extension, ""}, {"b" + extension, "import a"}}}, languages, {"sum"}).entry ==
          "b" + extension);
}

TEST_CASE("a copy of a built-in file, which is checked whole, says the same") {
    const Languages built_in("no-course");
    for (const auto& language : built_in.all()) {
        test::Folder course;
        fs::create_directory(course.path() / "languages");
        fs::copy(language.folder, course.path() / "languages/copy", fs::copy_options::recursive);
        const Languages languages(course.path());
        CHECK(languages.at("copy").traits().syntax.keywords == language.traits().syntax.keywords);
        CHECK(languages.at("copy").traits().faults.signs == language.traits().faults.signs);
    }
}

TEST_CASE("a language may say part of a block, and name the one that it is like") {
    const auto languages = with_own("own", ".own", "like: c\neditor: {indent: 2, file_stem: Main}");
    const auto& own = languages.at("own");
    CHECK((own.traits().editor.indent == 2 && own.traits().editor.file_stem == "Main" &&
           own.traits().editor.mode == "text/x-csrc"));
    CHECK(own.traits().editor.scripts == std::vector<std::string>{"mode/clike/clike.js"});
    CHECK_FALSE(own.traits().syntax.keywords.contains("class"));
}

TEST_CASE("a language that is like no other gets a rough reading, and every known sign of a fault") {
    const auto languages = with_own("perl", ".pl");
    const auto& own = languages.at("perl");
    CHECK((own.traits().editor.mode.empty() && starter_code(two_functions, own, "").empty()));
    CHECK_FALSE(own.traits().mutants.swaps.empty());
    for (const auto* sign : {"KeyError", "NullPointerException", "Maximum call stack size", "heap-use-after-free"}) {
        CHECK(own.traits().faults.kind_in(sign) != nullptr);
    }
    const auto sources = read_answer(
        {{{"a.pl", ""}, {"sum_tools.pl", "# for z"}, {"z.pl", "do 'sum_tools.pl'; require a;"}}}, languages, {"sum"});
    CHECK(sources.entry == "z.pl");
    CHECK(sources.left_out.empty());
}

TEST_CASE("a fault in one of these blocks has a place and a cause") {
    const auto [rest, cause] = GENERATE(
        table<std::string, std::string>({{"like: pyton", "did you mean 'python'"},
                                         {"files: {parts: linked}", "imported, included, named"},
                                         {"editor: {scripts: ../../secret.js}", "inside CodeMirror's folder"},
                                         {"editor: {indent: 0}", "1 to 16 spaces"},
                                         {"starter: {template: '{{#functions}}'}", "Mustache"},
                                         {"starter: {types: {integer: i64}}", "unknown key 'integer'"},
                                         {"faults: {signs: {indx: a}}", "did you mean 'index'"},
                                         {"faults: {signs: {index: ''}}", "cannot be empty"},
                                         {"faults: {assertion: failed}", "a * for the part"},
                                         {"faults: {traceback: {frame: at, place: '{line}'}}", "{file}:{line}"},
                                         {"mutants: {swaps: a b}", "'< to <='"},
                                         {"syntax: none", "expected keys with values"}}));
    CHECK_THROWS_WITH(with_own("own", ".own", rest), mentions("own.yaml:4:") && mentions(cause));
}
