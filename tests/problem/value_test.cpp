#include "judge/base/encoding.hpp"
#include "judge/problem/type_check.hpp"
#include "tests/support/catch.hpp"

#include <cmath>
#include <random>

using namespace judge;
using test::mentions;

namespace {

Value random_value(std::mt19937_64& random, int depth) {
    Value value{.kind = static_cast<Value::Kind>(random() % (depth < 3 ? 8 : 5))};
    if (value.kind == Value::Kind::boolean || value.kind == Value::Kind::integer) {
        value.integer = static_cast<int64_t>(value.kind == Value::Kind::boolean ? random() % 2 : random());
    } else if (value.kind == Value::Kind::real) {
        value.real =
            std::ldexp(static_cast<double>(static_cast<int64_t>(random())), static_cast<int>(random() % 400) - 200);
    } else if (value.kind == Value::Kind::text) {
        for (size_t length = random() % 6; length > 0; --length) {
            append_utf8(value.text, static_cast<char32_t>(random() % 2 == 0 ? random() % 0x60 : random() % 0x2100));
        }
    } else if (value.kind != Value::Kind::none) {
        for (size_t count = random() % 4 * (value.kind == Value::Kind::map ? 2 : 1); count > 0; --count) {
            value.items.push_back(random_value(random, depth + 1));
        }
    }
    return value;
}

} // namespace

TEST_CASE("values are read and shown as in Python") {
    const auto shown = [](std::string_view text) { return to_string(parse_value(text)); };
    CHECK(shown("( 2,40 , )") == "(2, 40)");
    CHECK(shown("(2)") == "2");
    CHECK(shown("(2,)") == "(2,)");
    CHECK(shown("[1_000, -9223372036854775808, 1e3, .5, -inf] # note") ==
          "[1000, -9223372036854775808, 1000.0, 0.5, -inf]");
    CHECK(shown(R"({"it's": None, 'é\x41\u00e9\n\101\d': True})") == R"({"it's": None, 'éAé\nA\\d': True})");
    CHECK(shown("f(g(x), [])") == "f(g(x), [])");
    CHECK(to_string(parse_type("map< str,optional<list<tuple<int,float>>> >")) ==
          "map<str, optional<list<tuple<int, float>>>>");
}

TEST_CASE("a bad value or type gets its cause") {
    CHECK_THROWS_WITH(parse_value("9223372036854775808"), mentions("64 bits"));
    CHECK_THROWS_WITH(parse_value("'abc"), mentions("never closed"));
    CHECK_THROWS_WITH(parse_value("“abc”"), mentions("straight quotes"));
    CHECK_THROWS_WITH(parse_value("[1 2]"), mentions("',' or ']'"));
    CHECK_THROWS_WITH(parse_value(R"('\ud800')"), mentions("escape"));
    CHECK_THROWS_WITH(parse_value(std::string(100000, '[')), mentions("nested deeper"));
    CHECK_THROWS_WITH(parse_type("string"), mentions("unknown type 'string'"));
    CHECK_THROWS_WITH(parse_type("map<int>"), mentions("takes 2 types"));
}

TEST_CASE("every value reads back from how it is shown") {
    std::mt19937_64 random(11);
    for (int round = 0; round < 3000; ++round) {
        const auto value = random_value(random, 0);
        const auto text = to_string(value);
        CAPTURE(text);
        REQUIRE((parse_value(text) == value));
    }
}

TEST_CASE("damaged text is a value or a syntax error inside the text") {
    std::mt19937_64 random(12);
    for (int round = 0; round < 3000; ++round) {
        auto text = to_string(random_value(random, 0));
        text[random() % text.size()] = "[](){},:'\"\\-e#x"[random() % 15];
        text = decode_text(text.substr(0, text.size() - random() % 2));
        CAPTURE(text);
        try {
            const auto shown = to_string(parse_value(text));
            REQUIRE(to_string(parse_value(shown)) == shown);
        } catch (const SyntaxError& error) {
            REQUIRE(error.offset() <= text.size());
        }
    }
}

TEST_CASE("arithmetic on what is written out gives what Python gives") {
    const auto [written, meant] = GENERATE(table<std::string, std::string>(
        {{"10**9 + 7", "1000000007"},
         {"2**63 - 1", "9223372036854775807"},
         {"-2**63", "-9223372036854775808"},
         {"2**3**2 - 2 * (3 + 1)", "504"},
         {"[-7 // 2, -7 % 2, 7 % -2, 1 / 4, 2**-1, -0.0]", "[-4, 1, -1, 0.25, 0.5, -0.0]"},
         {"[0xff, 0b11, 0o17, 0xe+1, 1e+1]", "[255, 3, 15, 15, 10.0]"},
         {"[float('inf'), -float('Infinity'), float('-inf'), math.inf]", "[inf, -inf, -inf, inf]"},
         {"[[0] * 2] * 2 + [] * 10**18", "[[0, 0], [0, 0]]"},
         {"2 * 'ab' + 'c' * -1", "'abab'"}}));
    CHECK(to_string(parse_value(written)) == meant);
}

TEST_CASE("arithmetic that cannot be done says why") {
    CHECK_THROWS_WITH(parse_value("2**63"), mentions("64 bits"));
    CHECK_THROWS_WITH(parse_value("9**9**9"), mentions("64 bits"));
    CHECK_THROWS_WITH(parse_value("1 % 0"), mentions("zero"));
    CHECK_THROWS_WITH(parse_value("[[0] * 10**4] * 10**4"), mentions("limit of 8"));
    CHECK_THROWS_WITH(parse_value("f(n + 1)"), mentions("written out"));
    CHECK_THROWS_WITH(parse_value(std::string(100000, '-')), mentions("nested deeper"));
}

TEST_CASE("keyword arguments go to their parameters") {
    const std::vector<Function> functions{{.name = "f", .parameters = {{"a", {}}, {"b", {}}}}};
    const auto checked = [&](std::string_view text) {
        auto call = parse_value(text);
        TypeCheck(functions).check_call(call);
        return to_string(call);
    };
    CHECK(checked("f(b=1, a = 2)") == "f(2, 1)");
    CHECK(checked("f(1, b=f(a=2, b=3))") == "f(1, f(2, 3))");
    CHECK_THROWS_WITH(checked("f(1, a=2)"), mentions("a twice"));
    CHECK_THROWS_WITH(checked("f(1, c=2)"), mentions("no parameter 'c'"));
}
