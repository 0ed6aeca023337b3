#include "judge/base/display.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/text.hpp"
#include "judge/base/units.hpp"
#include "judge/problem/value.hpp"

#include <algorithm>
#include <charconv>
#include <fmt/format.h>
#include <limits>

namespace judge {
namespace {

class Parser {
public:
    explicit Parser(std::string_view text) : text_(text) {}

    void expect_end() {
        skip_gaps();
        if (at_ < text_.size()) {
            fail_expecting("nothing more");
        }
    }

    Type type(size_t depth) {
        static const std::vector<std::string> names{"int", "float", "bool", "str", "list", "tuple", "map", "optional"};
        check_depth(depth);
        const size_t start = at_;
        const auto name = to_lower(word());
        if (name.empty()) {
            fail_expecting("a type");
        }
        const auto found = std::ranges::find(names, name);
        if (found == names.end()) {
            throw SyntaxError(start, fmt::format("unknown type {}; the types are int, float, bool, str, list<T>, "
                                                 "tuple<A, B>, map<K, V> and optional<T>",
                                                 in_quotes(name)));
        }
        Type type{static_cast<Type::Kind>(found - names.begin())};
        if (type.kind >= Type::Kind::list) {
            expect('<');
            do {
                type.arguments.push_back(this->type(depth + 1));
            } while (take(','));
            expect('>');
            const size_t wanted = type.kind == Type::Kind::map ? 2 : 1;
            if (type.kind != Type::Kind::tuple && type.arguments.size() != wanted) {
                throw SyntaxError(start, fmt::format("{} takes {}", name, count_of(wanted, "type")));
            }
        }
        return type;
    }

    Value value(size_t depth) {
        check_depth(depth);
        if (take('[')) {
            return {.kind = Value::Kind::list, .items = items(']', depth)};
        }
        if (take('{')) {
            return {.kind = Value::Kind::map, .items = items('}', depth)};
        }
        if (take('(')) {
            return tuple_or_brackets(depth);
        }
        if (next() == '\'' || next() == '"') {
            return {.kind = Value::Kind::text, .text = string()};
        }
        if (is_digit(next()) || next() == '-' || next() == '+' || next() == '.') {
            return number();
        }
        return named(depth);
    }

private:
    [[nodiscard]] char next() const { return at_ < text_.size() ? text_[at_] : '\0'; }

    [[noreturn]] void fail_expecting(const std::string& wanted) const {
        const auto rest = text_.substr(at_);
        const bool curly = rest.starts_with("“") || rest.starts_with("‘");
        throw SyntaxError(at_,
                          fmt::format("expected {}, found {}{}", wanted, rest.empty() ? "the end" : in_quotes(rest, 20),
                                      curly ? "; use straight quotes" : ""));
    }

    void check_depth(size_t depth) {
        skip_gaps();
        if (depth > most_value_depth) {
            throw SyntaxError(at_, fmt::format("this is nested deeper than the limit of {} levels", most_value_depth));
        }
    }

    void skip_gaps() {
        while (is_space(next()) || next() == '#') {
            at_ = next() == '#' ? std::min(text_.find('\n', at_), text_.size()) : at_ + 1;
        }
    }

    bool take(char wanted) {
        skip_gaps();
        const bool found = next() == wanted;
        at_ += found ? 1 : 0;
        return found;
    }

    void expect(char wanted) {
        if (!take(wanted)) {
            fail_expecting(fmt::format("'{}'", wanted));
        }
    }

    std::string word() {
        const size_t start = at_;
        while (is_name_character(next())) {
            ++at_;
        }
        return std::string(text_.substr(start, at_ - start));
    }

    std::vector<Value> items(char closer, size_t depth) {
        std::vector<Value> all;
        while (!take(closer)) {
            all.push_back(value(depth + 1));
            if (closer == '}') {
                expect(':');
                all.push_back(value(depth + 1));
            }
            if (!take(',') && next() != closer) {
                fail_expecting(fmt::format("',' or '{}'", closer));
            }
        }
        return all;
    }

    Value tuple_or_brackets(size_t depth) {
        Value tuple{.kind = Value::Kind::tuple};
        if (take(')')) {
            return tuple;
        }
        auto first = value(depth + 1);
        if (take(')')) {
            return first;
        }
        if (!take(',')) {
            fail_expecting("',' or ')'");
        }
        tuple.items = items(')', depth);
        tuple.items.insert(tuple.items.begin(), std::move(first));
        return tuple;
    }

    Value named(size_t depth) {
        const auto name = word();
        if (name.empty()) {
            fail_expecting("a value");
        }
        if (name == "None") {
            return {};
        }
        if (name == "True" || name == "False") {
            return {.kind = Value::Kind::boolean, .integer = name == "True" ? 1 : 0};
        }
        if (name == "inf" || name == "nan") {
            using Real = std::numeric_limits<double>;
            return {.kind = Value::Kind::real, .real = name == "inf" ? Real::infinity() : Real::quiet_NaN()};
        }
        if (take('(')) {
            return {.kind = Value::Kind::call, .text = name, .items = items(')', depth)};
        }
        return {.kind = Value::Kind::variable, .text = name};
    }

    Value number() {
        const size_t start = at_++;
        while (is_name_character(next()) || next() == '.' ||
               ((next() == '-' || next() == '+') && to_lower(text_[at_ - 1]) == 'e')) {
            ++at_;
        }
        const auto written = replace_all(text_.substr(start, at_ - start), "_", "");
        if (written == "-inf") {
            return {.kind = Value::Kind::real, .real = -std::numeric_limits<double>::infinity()};
        }
        if (const auto whole = parse_integer(written)) {
            return {.kind = Value::Kind::integer, .integer = *whole};
        }
        const auto real = parse_number(written);
        if (!real) {
            throw SyntaxError(start, in_quotes(written) + " is not a decimal number");
        }
        if (written.find_first_of(".eE") == std::string::npos) {
            throw SyntaxError(start, in_quotes(written) + " does not fit in an int, which has 64 bits");
        }
        return {.kind = Value::Kind::real, .real = *real};
    }

    std::string string() {
        const size_t start = at_;
        const char quote = text_[at_++];
        std::string content;
        while (next() != quote) {
            if (at_ >= text_.size() || next() == '\n') {
                throw SyntaxError(start, "this quote is never closed");
            }
            if (const char c = text_[at_++]; c == '\\') {
                append_escaped(content);
            } else {
                content += c;
            }
        }
        ++at_;
        return content;
    }

    void append_escaped(std::string& content) {
        constexpr std::string_view letters = "\\'\"abfnrtv";
        constexpr std::string_view meanings = "\\'\"\a\b\f\n\r\t\v";
        if (const size_t simple = letters.find(next()); simple != std::string_view::npos) {
            content += meanings[simple];
            ++at_;
            return;
        }
        const bool octal = next() >= '0' && next() <= '7';
        const size_t length = octal ? 3 : next() == 'x' ? 2 : next() == 'u' ? 4 : next() == 'U' ? 8 : 0;
        if (length == 0) {
            content += '\\';
            return;
        }
        const auto digits = text_.substr(octal ? at_ : at_ + 1, length);
        uint32_t character = 0;
        const auto* const end = std::from_chars(digits.begin(), digits.end(), character, octal ? 8 : 16).ptr;
        const bool cut_short = !octal && static_cast<size_t>(end - digits.begin()) != length;
        if (cut_short || character > 0x10FFFF || (character >= 0xD800 && character <= 0xDFFF)) {
            throw SyntaxError(at_ - 1, "this escape does not name a character");
        }
        append_utf8(content, character);
        at_ = static_cast<size_t>(end - text_.begin());
    }

    std::string_view text_;
    size_t at_ = 0;
};

} // namespace

Type parse_type(std::string_view text) {
    Parser parser(text);
    auto type = parser.type(0);
    parser.expect_end();
    return type;
}

Value parse_value(std::string_view text) {
    Parser parser(text);
    auto value = parser.value(0);
    parser.expect_end();
    return value;
}

} // namespace judge
