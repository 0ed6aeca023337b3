#include "judge/similarity/program.hpp"

#include <algorithm>

namespace judge::similarity {
namespace {

using source::Term;
using source::Token;

void add_wordings(const std::vector<Token>& tokens, std::vector<Wording>& wordings) {
    for (const auto& token : tokens) {
        if (token.kind == Token::Kind::name) {
            wordings.push_back({Wording::Kind::name, token.text});
        } else if (token.kind == Token::Kind::number) {
            wordings.push_back({Wording::Kind::number, token.text});
        } else if (token.kind == Token::Kind::text && !token.in_directive) {
            wordings.push_back({Wording::Kind::text, token.content()});
        } else if (token.kind == Token::Kind::comment) {
            wordings.push_back({Wording::Kind::comment, token.content()});
        }
    }
}

void add_file(const CodeText& code, size_t file, Program& program) {
    const auto& traits = code.language->traits();
    const auto tokens = source::read_tokens(code.text, traits.syntax);
    const source::Search search(tokens, traits.syntax);
    add_wordings(tokens, program.wordings);
    for (const auto* patterns : {&traits.syntax.functions, &traits.syntax.types, &traits.usage.functions}) {
        for (const auto& match : search.find(*patterns)) {
            program.defined_names.insert(match.name->text);
        }
    }
    for (auto& statement : source::read_statements(search, traits.similarity, traits.usage)) {
        // A string on its own does nothing, and documents what is around it.
        if (statement.terms.size() == 1 && statement.terms[0].kind == Term::Kind::text) {
            program.wordings.push_back({Wording::Kind::comment, statement.terms[0].text});
        } else {
            program.statements.push_back({std::move(statement), file});
        }
    }
}

bool only_sets_variable(const Statement& statement) {
    const auto& terms = statement.terms;
    return terms.size() > 1 && terms[0].kind == Term::Kind::name && (terms[1].text == "=" || terms[1].text == "+=") &&
           std::ranges::find(terms, Term::Kind::call, &Term::kind) == terms.end();
}

void remove_dead_statements(std::vector<Statement>& statements) {
    std::unordered_set<std::string_view> used;
    for (const auto& statement : statements) {
        for (size_t i = only_sets_variable(statement) ? 1 : 0; i < statement.terms.size(); ++i) {
            if (statement.terms[i].kind == Term::Kind::name) {
                used.insert(statement.terms[i].text);
            }
        }
    }
    std::erase_if(statements,
                  [&](const Statement& one) { return only_sets_variable(one) && !used.contains(one.terms[0].text); });
}

Program read_with_dead_statements(const std::vector<CodeText>& files, const Program& given) {
    Program program;
    for (size_t file = 0; file < files.size(); ++file) {
        add_file(files[file], file, program);
    }
    const auto is_defined = [&](const Term& term) {
        return term.kind == Term::Kind::call &&
               (program.defined_names.contains(term.text) || given.defined_names.contains(term.text));
    };
    for (auto& statement : program.statements) {
        statement.shapes.reserve(statement.terms.size());
        for (const auto& term : statement.terms) {
            const Hash spelling = hash_text(term.text);
            const Hash shape = term.kind == Term::Kind::name ? variable_shape
                               : is_defined(term)            ? function_shape
                                                             : spelling;
            statement.shapes.push_back(shape);
            statement.spelling = combined(statement.spelling, spelling);
            statement.shape = combined(statement.shape, shape);
        }
    }
    return program;
}

} // namespace

// FNV-1a.
Hash hash_text(std::string_view text) {
    Hash hash = 0xcbf29ce484222325;
    for (const char c : text) {
        hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3;
    }
    return hash;
}

// The constants are those of SplitMix64.
Hash combined(Hash first, Hash second) {
    Hash hash = ((first + 1) * 0x9e3779b97f4a7c15) + second;
    hash = (hash ^ (hash >> 30)) * 0xbf58476d1ce4e5b9;
    hash = (hash ^ (hash >> 27)) * 0x94d049bb133111eb;
    return hash ^ (hash >> 31);
}

GivenCode::GivenCode(const std::vector<CodeText>& files) : program_(read_with_dead_statements(files, {})) {
    Hash before = 0;
    for (const auto& statement : program_.statements) {
        spellings_.insert(statement.spelling);
        neighbours_.insert(combined(before, statement.shape));
        before = statement.shape;
    }
}

void GivenCode::mark(std::vector<Statement>& statements) const {
    for (size_t i = 0; i < statements.size(); ++i) {
        statements[i].is_given = spellings_.contains(statements[i].spelling);
        if (i > 0 && neighbours_.contains(combined(statements[i - 1].shape, statements[i].shape))) {
            statements[i - 1].is_given = statements[i].is_given = true;
        }
    }
}

Program read_program(const std::vector<CodeText>& files, const GivenCode& given) {
    auto program = read_with_dead_statements(files, given.program());
    given.mark(program.statements);
    remove_dead_statements(program.statements);
    return program;
}

size_t own_size(const Program& program) {
    Hashes seen;
    size_t size = 0;
    for (const auto& statement : program.statements) {
        size += !statement.is_given && seen.insert(statement.shape).second ? statement.terms.size() : 0;
    }
    return size;
}

} // namespace judge::similarity
