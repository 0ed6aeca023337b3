#include "tokens.hpp"

#include "driver.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <forward_list>
#include <utility>

namespace judge_driver {
namespace {

constexpr int decimal = 10;
constexpr int hexadecimal = 16;
constexpr std::string_view digits = "0123456789abcdef";

struct Call {
    Tokens arguments;
    std::forward_list<std::string> texts;
    std::string result;
    bool keeps_texts = false;
};

// Never destroyed, and ready even while the student's globals are being made.
Call& current() {
    static Call& call = *new Call;
    return call;
}

template <class Number, class... Base>
Number parse(std::string_view text, Base... base) {
    Number number{};
    std::from_chars(text.begin(), text.end(), number, base...);
    return number;
}

std::string hex_token(char tag, std::string_view text) {
    std::string token{' ', tag};
    for (const char byte : text) {
        token += digits[static_cast<unsigned char>(byte) / hexadecimal];
        token += digits[static_cast<unsigned char>(byte) % hexadecimal];
    }
    return token;
}

} // namespace

std::string_view Tokens::next() {
    rest_ = rest_.substr(rest_.find_first_not_of(" \n"));
    const std::string_view token = rest_.substr(0, rest_.find_first_of(" \n"));
    rest_.remove_prefix(token.size());
    return token;
}

std::size_t Tokens::number() {
    return parse<std::size_t>(next());
}

std::size_t Tokens::tagged_number() {
    return parse<std::size_t>(next().substr(1));
}

Type read_type(Tokens& tokens) {
    Type type{.tag = tokens.tag(), .parts = {}};
    std::size_t parts = tokens.tagged_number();
    if (type.tag == 'l' || type.tag == 'o') {
        parts = 1;
    } else if (type.tag == 'm') {
        parts = 2;
    } else if (type.tag == 'r') {
        parts = 0;
    }
    while (type.parts.size() < parts) {
        type.parts.push_back(read_type(tokens));
    }
    return type;
}

std::string text_token(std::string_view text) {
    return hex_token('s', text);
}

std::string call_with(void (*invoke)(), std::string_view arguments) {
    current().arguments = Tokens(arguments);
    current().result.clear();
    if (!current().keeps_texts) {
        current().texts.clear();
    }
    invoke();
    return std::move(current().result);
}

void take_from(std::string_view arguments) {
    current().arguments = Tokens(arguments);
    current().keeps_texts = true;
}

std::string tokens_of(void (*show)(const void*), const void* value) {
    current().result.clear();
    show(value);
    return std::exchange(current().result, {});
}

void* object_in(std::string_view token) {
    return reinterpret_cast<void*>(parse<std::uintptr_t>(token.substr(token.find('@') + 1)));
}

std::string without_addresses(std::string tokens) {
    if (tokens.find('@') != std::string::npos) {
        std::size_t kept = 0;
        bool in_address = false;
        for (const char letter : tokens) {
            in_address = letter == '@' || (in_address && letter != ' ');
            if (!in_address) {
                tokens[kept++] = letter;
            }
        }
        tokens.resize(kept);
    }
    return tokens;
}

void* take_object() {
    return object_in(current().arguments.next());
}

void put_object(int of_class, const void* object) {
    put_count('r', static_cast<Size>(of_class));
    current().result.append("@").append(std::to_string(reinterpret_cast<std::uintptr_t>(object)));
}

bool take_none() {
    return current().arguments.tag() == 'n' && !current().arguments.next().empty();
}

bool take_bool() {
    return current().arguments.next() == "b1";
}

long long take_int() {
    return parse<long long>(current().arguments.next().substr(1));
}

double take_float() {
    return parse<double>(current().arguments.next().substr(1));
}

Bytes take_text() {
    const std::string_view hex = current().arguments.next().substr(1);
    std::string& text = current().texts.emplace_front();
    for (std::size_t at = 0; at < hex.size(); at += 2) {
        text += static_cast<char>(parse<unsigned char>(hex.substr(at, 2), hexadecimal));
    }
    return {.data = text.c_str(), .size = text.size()};
}

Size take_count() {
    return current().arguments.tagged_number();
}

void put_none() {
    current().result += " n";
}

void put_bool(bool value) {
    current().result += value ? " b1" : " b0";
}

void put_int(bool negative, __uint128_t magnitude) {
    std::string reversed;
    for (; magnitude > 0 || reversed.empty(); magnitude /= decimal) {
        reversed += digits[static_cast<std::size_t>(magnitude % decimal)];
    }
    current().result.append(negative ? " i-" : " i").append(reversed.rbegin(), reversed.rend());
}

void put_float(double value) {
    constexpr std::size_t longest = 32;
    std::array<char, longest> text{};
    char* const end = std::to_chars(text.begin(), text.end(), std::isnan(value) ? std::fabs(value) : value).ptr;
    current().result.append(" f").append(text.begin(), end);
}

void put_text(Bytes text) {
    current().result += text_token({text.data, text.size});
}

void put_count(char tag, Size count) {
    current().result.append({' ', tag}).append(std::to_string(count));
}

void put_other(const char* pretty_function) {
    constexpr std::string_view label = " T = ";
    std::string_view type = pretty_function;
    type.remove_prefix(type.rfind(label) + label.size());
    type.remove_suffix(1);
    current().result += hex_token('x', std::string("a value of type ").append(type));
}

} // namespace judge_driver
