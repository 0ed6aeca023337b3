#include "judge/language/starter.hpp"
#include "judge/problem/function.hpp"
#include "tests/support/catch.hpp"

using namespace judge;

namespace {

// order(numbers), then Card with eat() and till() -> Till, then Till with count(card) -> int.
std::string starter_with_classes(const char* language) {
    using enum Function::Role;
    const Type nothing{.kind = Type::Kind::nothing};
    const Type card{.kind = Type::Kind::object, .name = "Card", .constructor = 1};
    const Type till{.kind = Type::Kind::object, .name = "Till", .constructor = 4};
    const std::vector<Function> declared{
        {.name = "order",
         .parameters = {{"numbers", parse_type("list<int>")}},
         .returns = nothing,
         .in_sessions = true},
        {.name = "Card",
         .parameters = {{"owner", parse_type("str")}},
         .returns = card,
         .role = constructor,
         .owner = card},
        {.name = "eat", .returns = nothing, .role = method, .owner = card},
        {.name = "till", .returns = till, .role = method, .owner = card},
        {.name = "Till", .returns = till, .role = constructor, .owner = till},
        {.name = "count", .parameters = {{"card", card}}, .returns = parse_type("int"), .role = method, .owner = till}};
    return starter_code(declared, Languages("no-course").at(language), "");
}

} // namespace

TEST_CASE("Python's starter may name a class before it is defined") {
    CHECK(starter_with_classes("python") == R"(from __future__ import annotations


class Card:
    def __init__(self, owner: str) -> None:
        pass

    def eat(self) -> None:
        pass

    def till(self) -> Till:
        pass


class Till:
    def __init__(self) -> None:
        pass

    def count(self, card: Card) -> int:
        pass


def order(numbers: list[int]) -> None:
    pass
)");
}

TEST_CASE("C++'s starter defines a method after the class that it returns") {
    CHECK(starter_with_classes("cpp") == R"(#include <stdexcept>
#include <string>
#include <vector>

class Card;
class Till;

class Card {
public:
    Card(const std::string& owner) {
    }

    void eat() {
    }

    Till till();
};

class Till {
public:
    Till() {
    }

    long long count(Card& card) {
        throw std::logic_error("not written yet");
    }
};

Till Card::till() {
    throw std::logic_error("not written yet");
}

void order(std::vector<long long>& numbers) {
}
)");
}

TEST_CASE("Java's starter has the classes beside the one that holds the functions") {
    CHECK(starter_with_classes("java") == R"(import java.util.*;

class Card {
    Card(String owner) {
    }

    void eat() {
    }

    Till till() {
        throw new UnsupportedOperationException("not written yet");
    }
}

class Till {
    Till() {
    }

    long count(Card card) {
        throw new UnsupportedOperationException("not written yet");
    }
}

class Solution {
    static void order(List<Long> numbers) {
    }
}
)");
}

TEST_CASE("JavaScript's starter has classes with empty methods") {
    CHECK(starter_with_classes("javascript") == R"(class Card {
    constructor(owner) {
    }

    eat() {
    }

    till() {
    }
}

class Till {
    constructor() {
    }

    count(card) {
    }
}

)"
                                                "function order(numbers) {\n    \n}\n");
}

TEST_CASE("names that are not declared get no starter") {
    CHECK(starter_code({{.name = "f", .role = Function::Role::undeclared}}, Languages("no-course").at("python"), "")
              .empty());
}
