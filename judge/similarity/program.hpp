#pragma once

#include "judge/language/language.hpp"
#include "judge/source/statements.hpp"

#include <unordered_set>

namespace judge::similarity {

using Hash = uint64_t;
using Hashes = std::unordered_set<Hash>;

// Both are the same on every machine.
Hash hash_text(std::string_view text);
Hash combined(Hash first, Hash second);

// What `shapes` has for a variable, and for a function that the program defines.
constexpr Hash variable_shape = 1;
constexpr Hash function_shape = 2;

// A statement of one of a program's files.
struct Statement : source::Statement {
    size_t file = 0;
    // For each term: what is left of it when the program's own names do not count.
    std::vector<Hash> shapes;
    // Of all the terms, with the names and without.
    Hash spelling = 0;
    Hash shape = 0;
    bool is_given = false;
};

// What an author is free to write in any way.
struct Wording {
    enum class Kind : uint8_t { name, number, text, comment };

    Kind kind = Kind::name;
    std::string_view text;
};

// It points into the files that it was read from.
struct Program {
    // Those that cannot run, or set a variable which is never used, are left out.
    std::vector<Statement> statements;
    std::vector<Wording> wordings;
    std::unordered_set<std::string_view> defined_names;
};

// A source file in UTF-8, which must outlive this.
struct CodeText {
    std::string_view text;
    const Language* language = nullptr;
};

// Code that everybody was given, as it is looked for in a program.
class GivenCode {
public:
    GivenCode() = default;
    // The texts must outlive it.
    explicit GivenCode(const std::vector<CodeText>& files);

    [[nodiscard]] const Program& program() const { return program_; }
    [[nodiscard]] const std::unordered_set<std::string_view>& names() const { return names_; }
    // Also finds given statements whose variables were renamed, where two stand together as they did.
    void mark(std::vector<Statement>& statements) const;

private:
    Program program_;
    std::unordered_set<std::string_view> names_;
    Hashes spellings_;
    Hashes neighbours_;
};

Program read_program(const std::vector<CodeText>& files, const GivenCode& given);

// The terms of a program's own statements. Statements of one shape count once.
size_t own_size(const Program& program);

} // namespace judge::similarity
