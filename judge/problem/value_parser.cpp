#include "judge/base/display.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/text.hpp"
#include "judge/base/units.hpp"
#include "judge/problem/value_arithmetic.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <fmt/format.h>
#include <limits>
#include <map>
#include <numbers>
#include <optional>
#include <utility>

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

    Type type(size_t depth, const std::vector<Type>& classes) {
        static const std::vector<std::string> names{"int", "float", "bool", "str", "list", "tuple", "map", "optional"};
        check_depth(depth);
        const size_t start = at_;
        const auto written = word();
        if (const auto object = std::ranges::find(classes, written, &Type::name); object != classes.end()) {
            return *object;
        }
        const auto name = to_lower(written);
        if (name.empty()) {
            fail_expecting("a type");
        }
        const auto found = std::ranges::find(names, name);
        if (found == names.end()) {
            throw SyntaxError(start, fmt::format("unknown type {}; the types are int, float, bool, str, list<T>, "
                                                 "tuple<A, B>, map<K, V> and optional<T>, and those under 'classes'",
                                                 in_quotes(written)));
        }
        Type type{static_cast<Type::Kind>(found - names.begin())};
        if (type.kind >= Type::Kind::list) {
            expect('<');
            do {
                type.arguments.push_back(this->type(depth + 1, classes));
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
        const size_t start = at_;
        auto result = sum(depth);
        return located(start, [&] { return std::move(result).value(); });
    }

    std::string lone_string() {
        const bool is_bracketed = take('(');
        skip_gaps();
        if (next() != '\'' && next() != '"') {
            fail_expecting("a quote");
        }
        auto content = string();
        if (is_bracketed) {
            expect(')');
        }
        return content;
    }

private:
    template <typename Work>
    static std::invoke_result_t<Work> located(size_t offset, const Work& work) {
        try {
            return work();
        } catch (const std::invalid_argument& error) {
            throw SyntaxError(offset, error.what());
        }
    }

    // Joins operands from left to right, for as long as one of the signs follows.
    Operand chain(std::initializer_list<std::string_view> signs, Operand (Parser::*operand)(size_t), size_t depth) {
        auto left = (this->*operand)(depth);
        while (true) {
            skip_gaps();
            const auto* sign =
                std::ranges::find_if(signs, [&](auto one) { return text_.substr(at_).starts_with(one); });
            if (sign == signs.end()) {
                return left;
            }
            const size_t place = std::exchange(at_, at_ + sign->size());
            auto right = (this->*operand)(depth);
            located(place, [&] { left.apply(*sign, std::move(right), room_); });
        }
    }

    Operand sum(size_t depth) { return chain({"+", "-"}, &Parser::term, depth); }
    Operand term(size_t depth) { return chain({"*", "//", "/", "%"}, &Parser::factor, depth); }

    // A power binds more tightly than the sign before it, and from the right.
    Operand factor(size_t depth) {
        check_depth(depth);
        const size_t start = at_;
        if (take('-') || take('+')) {
            auto operand = factor(depth + 1);
            if (text_[start] == '-') {
                located(start, [&] { operand.negate(); });
            }
            return operand;
        }
        auto base = atom(depth);
        if (skip_gaps(); text_.substr(at_).starts_with("**")) {
            const size_t place = std::exchange(at_, at_ + 2);
            auto exponent = factor(depth + 1);
            located(place, [&] { base.apply("**", std::move(exponent), room_); });
        }
        return base;
    }

    Operand atom(size_t depth) {
        if (take('[')) {
            return Operand({.kind = Value::Kind::list, .items = items(']', depth)});
        }
        if (take('{')) {
            return Operand(map_or_set(depth));
        }
        if (next() == '<') {
            return Operand(object());
        }
        if (take('(')) {
            return tuple_or_brackets(depth);
        }
        if (next() == '\'' || next() == '"') {
            return Operand({.kind = Value::Kind::text, .text = string()});
        }
        return is_digit(next()) || next() == '.' ? number() : Operand(with_methods(named(depth), depth));
    }

    Value with_methods(Value object, size_t depth) {
        while (take('.')) {
            check_depth(++depth);
            const size_t start = at_;
            const auto name = word();
            if (!take('(')) {
                throw SyntaxError(start, fmt::format("only a method can follow the dot; declare one, and write {}()",
                                                     name.empty() ? "name" : name));
            }
            auto arguments = items(')', depth, &Parser::argument);
            arguments.insert(arguments.begin(), std::move(object));
            object = {.kind = Value::Kind::call, .text = "." + name, .items = std::move(arguments)};
        }
        return object;
    }

    // "<Card object>".
    Value object() {
        const size_t start = at_++;
        auto name = word();
        if (skip_gaps(); name.empty() || word() != "object" || !take('>')) {
            at_ = start;
            fail_expecting("a value");
        }
        return {.kind = Value::Kind::object, .text = std::move(name)};
    }

    Value map_or_set(size_t depth) {
        Value all{.kind = Value::Kind::map};
        while (!take('}')) {
            all.items.push_back(value(depth + 1));
            if (skip_gaps(); all.items.size() == 1 && (next() == ',' || next() == '}')) {
                all.kind = Value::Kind::set;
            }
            if (all.kind == Value::Kind::map) {
                expect(':');
                all.items.push_back(value(depth + 1));
            }
            if (!take(',') && next() != '}') {
                fail_expecting("',' or '}'");
            }
        }
        return all;
    }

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

    Value argument(size_t depth) {
        skip_gaps();
        const size_t start = at_;
        if (auto name = word(); !name.empty() && take('=')) {
            return {.kind = Value::Kind::other, .text = std::move(name), .items = {value(depth)}};
        }
        at_ = start;
        return value(depth);
    }

    std::vector<Value> items(char closer, size_t depth, Value (Parser::*item)(size_t) = &Parser::value) {
        std::vector<Value> all;
        while (!take(closer)) {
            all.push_back((this->*item)(depth + 1));
            if (!take(',') && next() != closer) {
                fail_expecting(fmt::format("',' or '{}'", closer));
            }
        }
        return all;
    }

    Operand tuple_or_brackets(size_t depth) {
        Value tuple{.kind = Value::Kind::tuple};
        if (take(')')) {
            return Operand(tuple);
        }
        const size_t start = at_;
        auto first = sum(depth + 1);
        if (take(')')) {
            return first;
        }
        if (!take(',')) {
            fail_expecting("',' or ')'");
        }
        tuple.items = items(')', depth);
        tuple.items.insert(tuple.items.begin(), located(start, [&] { return std::move(first).value(); }));
        return Operand(std::move(tuple));
    }

    static std::optional<Value> real_named(std::string_view name) {
        using Real = std::numeric_limits<double>;
        static const std::map<std::string_view, double> reals{
            {"inf", Real::infinity()},      {"+inf", Real::infinity()},       {"-inf", -Real::infinity()},
            {"infinity", Real::infinity()}, {"-infinity", -Real::infinity()}, {"nan", Real::quiet_NaN()},
            {"math.inf", Real::infinity()}, {"math.nan", Real::quiet_NaN()},  {"math.pi", std::numbers::pi},
            {"math.e", std::numbers::e}};
        const auto found = reals.find(name);
        return found == reals.end() ? std::nullopt
                                    : std::optional(Value{.kind = Value::Kind::real, .real = found->second});
    }

    Value named(size_t depth) {
        auto name = word();
        if (name.empty()) {
            fail_expecting("a value");
        }
        if (name == "None") {
            return {};
        }
        if (name == "True" || name == "False") {
            return {.kind = Value::Kind::boolean, .integer = name == "True" ? 1 : 0};
        }
        if (name == "math" && take('.')) {
            name += "." + word();
        }
        if (const auto real = real_named(name); real && name != "infinity") {
            return *real;
        }
        if (!take('(')) {
            return {.kind = Value::Kind::variable, .text = name};
        }
        auto arguments = items(')', depth, &Parser::argument);
        const auto real = name == "float" && arguments.size() == 1 && arguments[0].kind == Value::Kind::text
                              ? real_named(to_lower(arguments[0].text))
                              : std::nullopt;
        return real ? *real : Value{.kind = Value::Kind::call, .text = name, .items = std::move(arguments)};
    }

    Operand number() {
        const size_t start = at_++;
        const size_t prefix =
            text_[start] == '0' ? std::string_view("box").find(to_lower(next())) : std::string_view::npos;
        const int base = prefix == std::string_view::npos ? 10 : std::array{2, 8, 16}.at(prefix);
        while (is_name_character(next()) || next() == '.' ||
               ((next() == '-' || next() == '+') && base == 10 && to_lower(text_[at_ - 1]) == 'e')) {
            ++at_;
        }
        const auto written = replace_all(text_.substr(start, at_ - start), "_", "");
        const auto digits = std::string_view(written).substr(base == 10 ? 0 : 2);
        uint64_t whole = 0;
        const auto [end, error] = std::from_chars(digits.begin(), digits.end(), whole, base);
        if (end == digits.end() && !digits.empty()) {
            if (error != std::errc()) {
                throw SyntaxError(start, in_quotes(written) + " does not fit in an int, which has 64 bits");
            }
            return Operand(WideInteger{whole});
        }
        const auto real = base == 10 ? parse_number(written) : std::nullopt;
        if (!real) {
            throw SyntaxError(start, in_quotes(written) + " is not a number");
        }
        return Operand({.kind = Value::Kind::real, .real = *real});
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
    size_t room_ = most_repeated_bytes;
};

} // namespace

Type parse_type(std::string_view text, const std::vector<Type>& classes) {
    Parser parser(text);
    auto type = parser.type(0, classes);
    parser.expect_end();
    return type;
}

Value parse_value(std::string_view text) {
    Parser parser(text);
    auto value = parser.value(0);
    parser.expect_end();
    return value;
}

std::string parse_string(std::string_view text) {
    Parser parser(text);
    auto content = parser.lone_string();
    parser.expect_end();
    return content;
}

} // namespace judge
