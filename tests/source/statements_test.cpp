#include "judge/source/statements.hpp"
#include "tests/source/reading.hpp"

#include <random>

using namespace judge;

namespace {

// "a = 1; loop a < 5".
std::string statements_of(const std::string& language, std::string_view program) {
    const auto& traits = test::built_in().at(language).traits();
    const auto tokens = source::read_tokens(program, traits.syntax);
    std::vector<std::string> all;
    for (const auto& statement : read_statements({tokens, traits.syntax}, traits.similarity, traits.usage)) {
        std::vector<std::string> words;
        words.reserve(statement.terms.size());
        for (const auto& term : statement.terms) {
            words.emplace_back(term.text);
        }
        REQUIRE(statement.first_line >= 1);
        REQUIRE(statement.first_line <= statement.last_line);
        all.push_back(join(words, " "));
    }
    return join(all, "; ");
}

} // namespace

TEST_CASE("every form of a counting loop gives the same statements") {
    const std::string expected = "i = 0; loop i < n; sum += i; i += 1; show sum";
    for (const auto* language : {"c", "cpp", "java"}) {
        CHECK(statements_of(language, "for (int i = 0; i < n; i++) { sum += i; } show(sum);") == expected);
        CHECK(statements_of(language, "long i; for (i = 0; i < n; ++i) sum = sum + i; show(sum);") == expected);
        CHECK(statements_of(language, "int i = 0; while (i < n)\n{ sum\n+= (i); i = i + 1; } show(sum);") == expected);
    }
    CHECK(statements_of("javascript", "for (let i = 0; i < n; i++) {\n  sum += i\n}\nshow(sum)") == expected);
    CHECK(statements_of("python", "for i in range(n):\n    sum += i\nshow(sum)\n") == expected);
    CHECK(statements_of("python", "for i in range(0, n, 1): sum = sum + i\nshow(\n  sum)\n") == expected);
    CHECK(statements_of("python", "i = 0\nwhile i < n:  # count\n\tsum += i; i += 1\nshow(sum)") == expected);
}

TEST_CASE("the steps of nested loops come after their own bodies") {
    const std::string expected = "i = 0; loop i < 2; j = 0; loop j < 3; f j; j += 1; g i; i += 1";
    CHECK(statements_of("python", "for i in range(2):\n  for j in range(3):\n    f(j)\n  g(i)\n") == expected);
    CHECK(statements_of("c", "for (i = 0; i < 2; i++) { for (j = 0; j < 3; j++) { f(j); } g(i); }") == expected);
}

TEST_CASE("imports, types, modifiers and bare declarations are left out") {
    CHECK(
        statements_of("cpp", "#include <map>\nusing namespace std;\nint a, b;\nconst std::map<int, A> m = f(p->x);") ==
        "m = f p . x");
    CHECK(statements_of("java", "import java.util.*; private final List<String> all = new List<>(this.size);") ==
          "all = new List size");
    CHECK(statements_of("python", "from math import *\nx = self.y\nimport os\n") == "x = y");
}

TEST_CASE("any jumble of tokens has statements") {
    const auto words =
        source::split_words("for while if ( ) { } [ ] ; : , in range i = + ++ < > :: . this self # \" do");
    std::mt19937 random(1); // NOLINT(cert-msc32-c, cert-msc51-cpp): the same cases each time
    size_t length = 0;
    for (int round = 0; round < 300; ++round) {
        std::string program;
        for (int i = 0; i < 40; ++i) {
            program += words[random() % words.size()] + (random() % 6 == 0 ? "\n" : " ");
        }
        for (const auto* language : {"cpp", "python", "javascript"}) {
            length += statements_of(language, program).size();
        }
    }
    CHECK(length > 10'000);
}
