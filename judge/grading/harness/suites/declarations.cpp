#include "judge/grading/harness/suites/declarations.hpp"

#include "judge/base/text.hpp"
#include "judge/source/tokens.hpp"

#include <algorithm>

namespace judge {
namespace {

using source::Token;

class DeclarationReader {
public:
    DeclarationReader(std::string_view code, const Language& language)
        : is_indented_(language.traits().usage.is_indented), all_(source::read_tokens(code, language.traits().syntax)) {
        std::ranges::copy_if(all_, std::back_inserter(tokens_), [](const Token& token) {
            return token.kind != Token::Kind::comment && !token.in_directive;
        });
    }

    std::vector<Declaration> read() && {
        read_between(0, tokens_.size(), {});
        return std::move(found_);
    }

private:
    static constexpr size_t deepest_class = 20;

    static size_t last_line_of(const Token& token) {
        return token.line + static_cast<size_t>(std::ranges::count(token.text, '\n'));
    }

    [[nodiscard]] bool is(size_t at, std::string_view words) const {
        return at < tokens_.size() && tokens_[at].kind != Token::Kind::text &&
               std::ranges::count(split(words, ' '), tokens_[at].text) > 0;
    }

    // The next token, with a pair of brackets counted as one.
    [[nodiscard]] size_t after(size_t at) const {
        for (int depth = 0; at < tokens_.size();) {
            depth += is(at, "( [ {") ? 1 : is(at, ") ] }") ? -1 : 0;
            if (++at; depth <= 0) {
                break;
            }
        }
        return at;
    }

    // Past decorators or annotations, and labels such as `public:`.
    [[nodiscard]] size_t heading_of(size_t at) const {
        while (is(at, "@") || (is(at, "public private protected") && is(at + 1, ":"))) {
            for (at += 2; is(at, ".");) {
                at += 2;
            }
            at = is(at, "(") ? after(at) : at;
        }
        return at;
    }

    [[nodiscard]] size_t end_of(size_t first, size_t end) const {
        bool is_assignment = false;
        for (size_t at = heading_of(first); at < end;) {
            is_assignment = is_assignment || is(at, "=");
            const bool is_last = is(at, ";") || (is(at, "{") && !is_assignment);
            at = after(at);
            if (is_indented_ ? at < end && tokens_[at].starts_line && tokens_[at].column <= tokens_[first].column
                             : is_last && !is(at, ";")) {
                return at;
            }
        }
        return end;
    }

    // The comments above it are its own, and so are those that are indented below it.
    void find_lines(size_t first, size_t end, Declaration& declaration) const {
        const auto in_all = [&](size_t at) {
            return std::ranges::lower_bound(all_, tokens_[at].text.data(), {},
                                            [](const Token& t) { return t.text.data(); });
        };
        auto above = in_all(first);
        while (above != all_.begin() && above[-1].kind == Token::Kind::comment &&
               above[-1].column == tokens_[first].column) {
            --above;
        }
        auto below = in_all(end - 1);
        while (below + 1 != all_.end() && below[1].kind == Token::Kind::comment &&
               below[1].column > tokens_[first].column) {
            ++below;
        }
        declaration.first_line = above->line;
        declaration.last_line = last_line_of(*below);
    }

    void read_one(size_t first, size_t end, std::vector<std::string> classes) {
        Declaration declaration{.classes = classes};
        find_lines(first, end, declaration);
        size_t at = heading_of(first);
        std::string name;
        bool is_block = false;
        if (is_indented_ && is(at, "import from")) {
            declaration.is_import = true;
            for (bool has_begun = false; at < end; ++at) {
                if (has_begun && tokens_[at].kind == Token::Kind::name) {
                    declaration.names.emplace_back(tokens_[at].text);
                }
                has_begun = has_begun || is(at, "import");
            }
        } else if (!is(at, "import package using if for while with try else elif except finally")) {
            for (; at < end && !is(at, "( = { ; :") && (!declaration.is_class || name.empty()); at = after(at)) {
                is_block = is_block || is(at, "namespace");
                if (is(at, "class struct interface record") && !is(at - 1, "< ,")) {
                    declaration.is_class = true;
                    name.clear();
                } else if (tokens_[at].kind == Token::Kind::name) {
                    name = tokens_[at].text;
                }
            }
            // In Python, a call is no definition.
            if (!name.empty() && (!is_indented_ || !is(at, "(") || is(heading_of(first), "def class async"))) {
                declaration.names = {name};
            }
        }
        if (name == "TEST_P" && at + 1 < end) {
            declaration.takes_parameters_of = tokens_[at + 1].text;
        } else if (name == "INSTANTIATE_TEST_SUITE_P" || name == "INSTANTIATE_TEST_CASE_P") {
            // The prefix before the fixture may be empty.
            const size_t fixture = at + (is(at + 1, ",") ? 2 : 3);
            declaration.gives_parameters_to = fixture < end ? tokens_[fixture].text : "";
        }
        if (!is_block) {
            found_.push_back(declaration);
        }
        if ((declaration.is_class || is_block) && classes.size() < deepest_class) {
            while (at < end && !is(at, is_indented_ ? ":" : "{")) {
                at = after(at);
            }
            classes.push_back(is_block ? "" : name);
            read_between(at + 1, is_indented_ ? end : std::min(end, after(at) - 1), classes);
        }
    }

    void read_between(size_t at, size_t end, const std::vector<std::string>& classes) {
        while (at < end) {
            const size_t next = std::min(end, end_of(at, end));
            read_one(at, next, classes);
            at = next;
        }
    }

    bool is_indented_;
    std::vector<Token> all_;
    std::vector<Token> tokens_;
    std::vector<Declaration> found_;
};

} // namespace

std::vector<Declaration> declarations_in(std::string_view code, const Language& language) {
    return DeclarationReader(code, language).read();
}

} // namespace judge
