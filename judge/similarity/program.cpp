#include "judge/similarity/program.hpp"

#include "judge/similarity/unreachable.hpp"

#include <algorithm>
#include <deque>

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

// One file's tokens, and the search among them.
struct TokenizedFile {
    explicit TokenizedFile(const CodeText& code)
        : tokens(source::read_tokens(code.text, code.language->traits().syntax)),
          search(tokens, code.language->traits().syntax) {}

    std::vector<Token> tokens;
    source::Search search;
};

std::vector<source::Statement> statements_without(const std::vector<bool>& left_out, const SearchedFile& file) {
    const auto& traits = file.language.traits();
    if (std::ranges::find(left_out, true) == left_out.end()) {
        return source::read_statements(file.search, traits.similarity, traits.usage);
    }
    std::vector<Token> tokens;
    for (size_t at = 0; at < left_out.size(); ++at) {
        if (!left_out[at]) {
            tokens.push_back(*file.search.places()[at].token);
        }
    }
    return source::read_statements({tokens, traits.syntax}, traits.similarity, traits.usage);
}

void add_file(const SearchedFile& searched, const std::vector<bool>& left_out, size_t file, Program& program) {
    const auto& traits = searched.language.traits();
    for (const auto* patterns : {&traits.syntax.functions, &traits.syntax.types, &traits.usage.functions}) {
        for (const auto& match : searched.search.find(*patterns)) {
            program.defined_names.insert(match.name->text);
        }
    }
    for (auto& statement : statements_without(left_out, searched)) {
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

// Code that cannot run gives only its wording. All of the given code is kept, as a student may call any of it.
Program read_files(const std::vector<CodeText>& files, const GivenCode* given) {
    Program program;
    std::deque<TokenizedFile> tokenized;
    std::vector<SearchedFile> searched;
    for (const auto& code : files) {
        searched.push_back({tokenized.emplace_back(code).search, *code.language});
        add_wordings(tokenized.back().tokens, program.wordings);
    }
    const auto left_out =
        given != nullptr ? find_unreachable(searched, given->names()) : std::vector<std::vector<bool>>(files.size());
    for (size_t file = 0; file < files.size(); ++file) {
        add_file(searched[file], left_out[file], file, program);
    }
    return program;
}

void add_shapes(Program& program, const Program& given) {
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

GivenCode::GivenCode(const std::vector<CodeText>& files) : program_(read_files(files, nullptr)) {
    add_shapes(program_, {});
    for (const auto& wording : program_.wordings) {
        if (wording.kind == Wording::Kind::name) {
            names_.insert(wording.text);
        }
    }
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
    auto program = read_files(files, &given);
    add_shapes(program, given.program());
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
