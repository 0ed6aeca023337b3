#include "judge/base/yaml.hpp"
#include "tests/source/reading.hpp"

#include <random>

using namespace judge;
using source::Token;
using test::built_in;
using test::mentions;

namespace {

source::Syntax syntax_of(const std::string& text) {
    return source::read_syntax(yaml::parse(text, "own.yaml"));
}

// Each token after a letter for its kind: name, keyword, digits, text, symbol or comment.
std::string spelled(std::string_view program, const source::Syntax& syntax) {
    std::vector<std::string> words;
    for (const auto& token : source::read_tokens(program, syntax)) {
        words.push_back(std::string{"nkdtsc"[static_cast<size_t>(token.kind)], ':'}.append(token.text));
    }
    return join(words, " ");
}

std::string spelled(std::string_view program, const char* language) {
    return spelled(program, built_in().at(language).traits().syntax);
}

} // namespace

TEST_CASE("each language has its own comments") {
    CHECK(spelled("a // 2 # it's", "python") == "n:a s:// d:2 c:# it's");
    CHECK(spelled("a // 2\n/* \" */ b", "java") == "n:a c:// 2 c:/* \" */ n:b");
    CHECK(spelled("// a \\\nb\nnew", "c") == "c:// a \\\nb n:new");
    CHECK(spelled("this.#x", "javascript") == "k:this s:. s:# n:x");
}

TEST_CASE("a string hides what is inside it") {
    CHECK(spelled(R"(rb'\'#' """a"b""" '')", "python") == R"(t:rb'\'#' t:"""a"b""" t:'')");
    CHECK(spelled(R"--(R"x(a)" // )x" L'"' R)--", "cpp") == R"--(t:R"x(a)" // )x" t:L'"' n:R)--");
    CHECK(spelled("a = /'/; b / c / d", "javascript") == "n:a s:= t:/'/ s:; n:b s:/ n:c s:/ n:d");
    CHECK(spelled("#include <a/b.h>\na < b", "cpp") == "s:# n:include t:<a/b.h> n:a s:< n:b");
}

TEST_CASE("the code inside a string is code") {
    CHECK(spelled("f'{{a}} {g(x[1:])!r:#x}.'", "python") == "t:f'{{a}} { n:g s:( n:x s:[ d:1 s:: s:] s:) t:!r:#x}.'");
    CHECK(spelled("`a${ {b: `${c}`} }d`", "javascript") == "t:`a${ s:{ n:b s:: t:`${ n:c t:}` s:} t:}d`");
}

TEST_CASE("a string that is not closed ends with its line") {
    CHECK(spelled("'a\nf'{b\nc}", "python") == "t:'a t:f'{ n:b n:c s:}");
}

TEST_CASE("a number is one token") {
    CHECK(spelled("1'000ULL+.5e-3-0xE+1", "cpp") == "d:1'000ULL s:+ d:.5e-3 s:- d:0xE s:+ d:1");
    CHECK(spelled("1..5", syntax_of("operators: ..")) == "d:1 s:.. d:5");
}

TEST_CASE("a token knows its line and what stands before it") {
    const auto tokens = source::read_tokens("/**/ #define A \\\n  1\n\té = 'x';", built_in().at("c").traits().syntax);
    REQUIRE(tokens.size() == 9);
    CHECK((tokens[1].starts_line && tokens[1].in_directive));
    CHECK((tokens[4].line == 2 && tokens[4].column == 3 && tokens[4].in_directive && !tokens[4].starts_line));
    CHECK((tokens[5].text == "é" && tokens[5].starts_line && !tokens[5].in_directive));
    CHECK(tokens[7].content() == "x");
}

TEST_CASE("a course describes a syntax that no built-in language has") {
    const auto syntax = syntax_of("comments: [--, {open: '{-', close: '-}', nests: true}]\n"
                                  "strings: {open: \"'\", character: true}\nname_characters: \"'\"");
    CHECK(spelled("{- {- -} -} x' 'é' '\\n' -- y", syntax) == "c:{- {- -} -} n:x' t:'é' t:'\\n' c:-- y");
    CHECK(spelled("&'a b", syntax_of("strings: {open: \"'\", character: true}")) == "s:& s:' n:a n:b");
}

TEST_CASE("a fault in a syntax has a place") {
    CHECK_THROWS_WITH(syntax_of("comments: ['#', '']"), mentions("own.yaml:1:17") && mentions("1 to 24"));
    CHECK_THROWS_WITH(syntax_of("strings: {open: a, code: '{'}"), mentions("what ends it"));
    CHECK_THROWS_WITH(syntax_of("functions: def {nam}"), mentions("own.yaml:1:12") && mentions("unknown placeholder"));
    CHECK_THROWS_WITH(syntax_of("functions: def ("), mentions("needs a {name}"));
    CHECK_THROWS_WITH(syntax_of("imports: use {modules} ;"), mentions("nothing can follow"));
    CHECK_THROWS_WITH(syntax_of("entry_points: ^"), mentions("at least one token"));
}

TEST_CASE("the tokens of any input cover it, in order and at their places") {
    const auto pieces =
        split("\"|'|`|\"\"\"|\\|\n|\n| |\t|/|*|#|{|}|(|)|[|${|f|R|u8|x|1|.|e|-|:|<|>|,|=|include|import|from|"
              "def|class|main|é|\xFF|\r",
              '|');
    std::mt19937 random(13);
    for (const auto& language : built_in().all()) {
        for (int round = 0; round < 600; ++round) {
            std::string program;
            for (size_t count = random() % 40; count > 0; --count) {
                program += random() % 20 == 0 ? std::string(1, static_cast<char>(random()))
                                              : std::string(pieces[random() % pieces.size()]);
            }
            CAPTURE(language.id, program);
            const auto tokens = source::read_tokens(program, language.traits().syntax);
            std::string gaps;
            size_t end = 0;
            bool is_sound = true;
            for (const auto& token : tokens) {
                const auto at = static_cast<size_t>(token.text.data() - program.data());
                const auto before = program.substr(0, at);
                is_sound = is_sound && at >= end && !token.text.empty() &&
                           size_t{token.opening} + token.closing <= token.text.size() &&
                           token.line == 1 + std::ranges::count(before, '\n') &&
                           token.column == at - before.rfind('\n');
                gaps += program.substr(end, at - end) + " ";
                end = at + token.text.size();
            }
            REQUIRE(is_sound);
            REQUIRE(trim(replace_all(gaps + program.substr(end), language.traits().syntax.continuation + "\n", ""))
                        .empty());
            const auto functions = source::read_outline(tokens, language.traits().syntax).functions;
            REQUIRE(std::ranges::all_of(functions, [&](const auto& one) { return contains(program, one.name); }));
        }
    }
}

// Work that grew with the square of these sizes would not end in reasonable time, and recursion would go very deep.
TEST_CASE("deep nesting and endless statements are read to their end") {
    const auto [language, piece] = GENERATE(table<std::string, std::string>({{"javascript", "`${"},
                                                                             {"cpp", "f("},
                                                                             {"cpp", "(]"},
                                                                             {"cpp", "R\"x\n"},
                                                                             {"python", "a."},
                                                                             {"python", "import a,"}}));
    constexpr size_t repeats = 40'000;
    std::string program;
    for (size_t i = 0; i < repeats; ++i) {
        program += piece;
    }
    const auto& syntax = built_in().at(language).traits().syntax;
    const auto tokens = source::read_tokens(program, syntax);
    CHECK(tokens.size() >= repeats);
    CHECK(source::read_outline(tokens, syntax).functions.empty());
}
