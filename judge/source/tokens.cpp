#include "judge/source/tokens.hpp"

#include "judge/base/encoding.hpp"
#include "judge/base/text.hpp"

#include <algorithm>
#include <optional>

namespace judge::source {
namespace {

// A comment or a string that has begun.
struct Opened {
    const Enclosure* rule = nullptr;
    // With its tag filled in.
    std::string close;
    // Of the mark that begins it, or that ends the code inside it.
    size_t length = 0;
    // The brackets that are open in the code inside it.
    size_t depth = 0;
};

// `text` follows the opening.
bool holds_one_character(std::string_view text, const Enclosure& rule) {
    if (text.empty()) {
        return false;
    }
    if (!rule.escape.empty() && text.starts_with(rule.escape)) {
        return true;
    }
    take_character(text);
    return text.starts_with(rule.close);
}

std::optional<Opened> opening_of(std::string_view text, const Enclosure& rule) {
    if (!text.starts_with(rule.open.front())) {
        return std::nullopt;
    }
    const std::string_view open = rule.open;
    const size_t tag_start = open.find(tag_placeholder);
    if (tag_start == std::string_view::npos) {
        const bool opens =
            text.starts_with(open) && (!rule.is_character || holds_one_character(text.substr(open.size()), rule));
        return opens ? std::optional(Opened{&rule, rule.close, open.size()}) : std::nullopt;
    }
    if (!text.starts_with(open.substr(0, tag_start))) {
        return std::nullopt;
    }
    const auto after_tag = open.substr(tag_start + tag_placeholder.size());
    const auto near = text.substr(tag_start, longest_mark);
    const auto tag = near.substr(0, near.find(after_tag));
    if (tag.size() == near.size() || std::ranges::any_of(tag, is_space)) {
        return std::nullopt;
    }
    return Opened{&rule, replace_all(rule.close, tag_placeholder, tag), tag_start + tag.size() + after_tag.size()};
}

// Reads a program once, from left to right. Strings within code within strings wait in a list, not on the stack.
class Lexer {
public:
    Lexer(std::string_view program, const Syntax& syntax) : rest_(program), syntax_(syntax) {
        for (const auto& symbol : syntax.operators) {
            longest_operator_ = std::max(longest_operator_, symbol.size());
        }
    }

    std::vector<Token> read_all() && {
        const auto joint = syntax_.continuation + "\n";
        while (!rest_.empty()) {
            if (rest_.front() == '\n') {
                end_line();
            } else if (is_space(rest_.front())) {
                advance(1);
            } else if (rest_.starts_with(joint)) {
                advance(joint.size());
            } else {
                read_token();
            }
        }
        return std::move(tokens_);
    }

private:
    void advance(size_t length) {
        for (const char c : rest_.substr(0, length)) {
            line_ += c == '\n' ? 1 : 0;
            column_ = c == '\n' ? 1 : column_ + 1;
        }
        rest_.remove_prefix(length);
    }

    void end_line() {
        advance(1);
        starts_line_ = true;
        in_directive_ = false;
        while (!interrupted_.empty() && !interrupted_.back().rule->is_multiline) {
            interrupted_.pop_back();
        }
    }

    void add(Token::Kind kind, size_t length, size_t opening = 0, size_t closing = 0) {
        const auto text = rest_.substr(0, length);
        in_directive_ = in_directive_ || (starts_line_ && text == syntax_.directive);
        tokens_.push_back({text, line_, column_, kind, starts_line_, in_directive_, static_cast<uint8_t>(opening),
                           static_cast<uint8_t>(closing)});
        if (kind != Token::Kind::comment) {
            previous_ = text;
            starts_line_ = false;
        }
        advance(length);
    }

    void read_token() {
        if (auto opened = ends_code() ? resume() : opening_after(0)) {
            read_enclosed(std::move(*opened));
        } else if (is_digit(rest_.front()) || starts_fraction()) {
            add(Token::Kind::number, number_length());
        } else if (is_in_name(rest_.front())) {
            read_word();
        } else {
            count_bracket();
            add(Token::Kind::symbol, symbol_length());
        }
    }

    // A name, unless it is the prefix of a string.
    void read_word() {
        const std::string_view word(rest_.begin(),
                                    std::ranges::find_if_not(rest_, [&](char c) { return is_in_name(c); }));
        if (auto opened = word.size() <= longest_mark ? opening_after(word.size()) : std::nullopt) {
            read_enclosed(std::move(*opened));
            return;
        }
        add(syntax_.keywords.contains(word)    ? Token::Kind::keyword
            : syntax_.operators.contains(word) ? Token::Kind::symbol
                                               : Token::Kind::name,
            word.size());
    }

    [[nodiscard]] bool is_in_name(char c) const {
        return is_name_character(c) || (c & 0x80) != 0 || syntax_.name_characters.find(c) != std::string::npos;
    }

    [[nodiscard]] bool starts_fraction() const {
        return rest_.size() > 1 && rest_[0] == '.' && is_digit(rest_[1]) && previous_ != ".";
    }

    [[nodiscard]] size_t number_length() const {
        const bool is_hexadecimal = to_lower(rest_.substr(0, 2)) == "0x";
        const auto continues = [&](size_t at) {
            const char c = rest_[at];
            const char next = at + 1 < rest_.size() ? rest_[at + 1] : ' ';
            if (c == '+' || c == '-') {
                return to_lower(rest_[at - 1]) == (is_hexadecimal ? 'p' : 'e') && is_digit(next);
            }
            // Two points make a range.
            return is_name_character(c) || (c == '.' && next != '.') ||
                   (syntax_.digit_separators.find(c) != std::string::npos && is_name_character(next));
        };
        size_t length = 1;
        while (length < rest_.size() && continues(length)) {
            ++length;
        }
        return length;
    }

    [[nodiscard]] size_t symbol_length() const {
        size_t length = std::min(longest_operator_, rest_.size());
        while (length > 1 && !syntax_.operators.contains(rest_.substr(0, length))) {
            --length;
        }
        return length;
    }

    void count_bracket() {
        if (interrupted_.empty()) {
            return;
        }
        auto& depth = interrupted_.back().depth;
        if (contains("([{", rest_.substr(0, 1))) {
            ++depth;
        } else if (depth > 0 && contains(")]}", rest_.substr(0, 1))) {
            --depth;
        }
    }

    [[nodiscard]] bool ends_code() const {
        return !interrupted_.empty() && interrupted_.back().depth == 0 &&
               interrupted_.back().rule->code_ends.contains(rest_.substr(0, symbol_length()));
    }

    std::optional<Opened> resume() {
        auto opened = std::move(interrupted_.back());
        interrupted_.pop_back();
        opened.length = symbol_length();
        return opened;
    }

    [[nodiscard]] std::optional<Opened> opening_after(size_t prefix) const {
        for (const auto& rule : syntax_.enclosures) {
            auto opened = opening_of(rest_.substr(prefix), rule);
            if (opened && rule.prefixes.contains(to_lower(rest_.substr(0, prefix))) &&
                (rule.after.empty() || rule.after.contains(previous_))) {
                opened->length += prefix;
                return opened;
            }
        }
        return std::nullopt;
    }

    void read_enclosed(Opened opened) {
        const auto& rule = *opened.rule;
        const auto kind = rule.is_comment ? Token::Kind::comment : Token::Kind::text;
        size_t at = opened.length;
        const auto is_at = [&](std::string_view mark, size_t ahead = 0) {
            return !mark.empty() && rest_.substr(at + ahead).starts_with(mark);
        };
        for (size_t nested = 0; at < rest_.size() && (rule.is_multiline || rest_[at] != '\n');) {
            if (is_at(rule.escape)) {
                at += rule.escape.size() + 1;
            } else if (is_at(opened.close)) {
                at += opened.close.size();
                if (nested-- == 0) {
                    add(kind, at, opened.length, opened.close.size());
                    return;
                }
            } else if (rule.nests && is_at(rule.open)) {
                at += rule.open.size();
                ++nested;
            } else if (!is_at(rule.code)) {
                ++at;
            } else if (is_at(rule.code, rule.code.size())) {
                // Written twice, it stands for itself.
                at += 2 * rule.code.size();
            } else {
                add(kind, at + rule.code.size(), opened.length, rule.code.size());
                interrupted_.push_back(std::move(opened));
                return;
            }
        }
        add(kind, std::min(at, rest_.size()), opened.length);
    }

    std::string_view rest_;
    const Syntax& syntax_;
    size_t longest_operator_ = 1;
    std::vector<Token> tokens_;
    // The strings whose inner code is being read.
    std::vector<Opened> interrupted_;
    // The last token that is no comment.
    std::string_view previous_;
    uint32_t line_ = 1;
    uint32_t column_ = 1;
    bool starts_line_ = true;
    bool in_directive_ = false;
};

} // namespace

std::vector<Token> read_tokens(std::string_view program, const Syntax& syntax) {
    return Lexer(program, syntax).read_all();
}

} // namespace judge::source
