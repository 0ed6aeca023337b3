#include "judge/language/driver.hpp"

#include "judge/base/display.hpp"
#include "judge/base/hash.hpp"
#include "judge/base/text.hpp"
#include "judge/base/units.hpp"

#include <charconv>
#include <fmt/format.h>

namespace judge {
namespace {

constexpr size_t most_depth = 64;
// A value takes about 80 bytes here and as few as two in a record, which must not let a program swell the judge.
constexpr size_t most_values = 4'000'000;

void append_type(std::string& text, const Type& type) {
    text += ' ';
    text += "ifbsltmovr"[static_cast<size_t>(type.kind)];
    text += type.kind == Type::Kind::object ? std::to_string(type.constructor) : "";
    text += type.kind == Type::Kind::tuple ? std::to_string(type.arguments.size()) : "";
    for (const auto& argument : type.arguments) {
        append_type(text, argument);
    }
}

void append_value(std::string& encoded, const Value& value) {
    using enum Value::Kind;
    encoded += "nbifsltmcvxer"[static_cast<size_t>(value.kind)];
    if (value.kind == boolean || value.kind == integer || value.kind == call || value.kind == variable ||
        value.kind == object) {
        encoded += std::to_string(value.integer);
    } else if (value.kind == real) {
        encoded += to_string(value);
    } else if (value.kind == text || value.kind == other) {
        encoded += to_hex(value.text);
    } else if (value.kind != none) {
        encoded += std::to_string(value.items.size() / (value.kind == map ? 2 : 1));
    }
    for (const auto& item : value.items) {
        append_value(encoded += ' ', item);
    }
}

// Reads the words of one record. After anything unexpected it only gives empty values, and is_sound is false.
class Reader {
public:
    Reader(std::string_view text, size_t& budget) : rest_(text), budget_(budget) {}

    [[nodiscard]] bool is_sound() const { return sound_ && rest_.empty(); }

    std::string_view word() {
        const auto taken = rest_.substr(0, rest_.find(' '));
        rest_.remove_prefix(std::min(rest_.size(), taken.size() + 1));
        return taken;
    }

    size_t number_below(std::string_view digits, size_t limit) {
        const auto number = parse_integer(digits).value_or(-1);
        require(number >= 0 && static_cast<size_t>(number) < limit);
        return sound_ ? static_cast<size_t>(number) : 0;
    }

    std::string string() {
        auto found = value(0);
        require(found.kind == Value::Kind::text);
        return std::move(found.text);
    }

    Value value(size_t depth) {
        using enum Value::Kind;
        const auto token = word();
        if (!require(!token.empty() && depth < most_depth && budget_ > 0)) {
            return {};
        }
        --budget_;
        const auto content = token.substr(1);
        switch (token.front()) {
        case 'b':
            return {.kind = boolean, .integer = static_cast<int64_t>(number_below(content, 2))};
        case 'i':
            if (const auto number = parse_integer(content)) {
                return {.kind = integer, .integer = *number};
            }
            return {.kind = other, .text = std::string(first_bytes(content, 80)) + (content.size() > 80 ? "..." : "")};
        case 'f': {
            Value number{.kind = real};
            require(std::from_chars(content.begin(), content.end(), number.real).ptr == content.end());
            return number;
        }
        case 's':
        case 'x':
            return {.kind = token.front() == 's' ? text : other, .text = from_hex(content)};
        case 'l':
            return collection(list, content, depth);
        case 't':
            return collection(tuple, content, depth);
        case 'm':
            return collection(map, content, depth);
        case 'e':
            return collection(set, content, depth);
        case 'r':
            return {.kind = object};
        default:
            require(token == "n");
            return {};
        }
    }

private:
    bool require(bool condition) { return sound_ = sound_ && condition; }

    Value collection(Value::Kind kind, std::string_view count, size_t depth) {
        Value all{.kind = kind};
        for (size_t left = number_below(count, most_values) * (kind == Value::Kind::map ? 2 : 1); left > 0 && sound_;
             --left) {
            all.items.push_back(value(depth + 1));
        }
        return all;
    }

    std::string from_hex(std::string_view digits) {
        std::string bytes;
        for (size_t at = 0; at < digits.size() && require(at + 1 < digits.size()); at += 2) {
            unsigned char byte = 0;
            require(std::from_chars(&digits[at], &digits[at] + 2, byte, 16).ptr == &digits[at] + 2);
            bytes += static_cast<char>(byte);
        }
        return bytes;
    }

    std::string_view rest_;
    size_t& budget_;
    bool sound_ = true;
};

Record read_record(std::string_view line, size_t function_count, size_t& budget) {
    using enum Record::Kind;
    Reader reader(line, budget);
    const auto word = reader.word();
    Record record;
    if (word == "ready" || word == "memory") {
        record.kind = word == "ready" ? ready : memory;
        record.text = word == "ready" && !reader.is_sound() ? reader.string() : "";
    } else if (word == "value") {
        record = {.kind = value, .value = reader.value(0)};
    } else if (word == "shown") {
        record = {.kind = value, .value = reader.value(0), .text = reader.string()};
    } else if (word == "raised") {
        record = {.kind = raised, .text = reader.string(), .message = reader.string(), .traceback = reader.string()};
    } else if (word == "missing" || word == "signature") {
        record = {.kind = word == "missing" ? missing : signature,
                  .function = reader.number_below(reader.word(), function_count),
                  .text = reader.string()};
    } else if (word == "inner") {
        record = {.kind = inner, .function = reader.number_below(reader.word(), function_count)};
        record.value = reader.value(0);
    }
    return reader.is_sound() ? std::move(record) : Record();
}

// Up to the first call. The functions that are not declared come last, so leaving them out changes no number.
std::string request_head(std::string_view marker, const std::vector<Function>& functions, size_t call_count) {
    std::string lines;
    size_t count = 0;
    for (; count < functions.size() && functions[count].role != Function::Role::undeclared; ++count) {
        const auto& function = functions[count];
        const bool is_method = function.role == Function::Role::method;
        lines += function.role == Function::Role::function ? "" : function.owner.name + ".";
        lines += function.role == Function::Role::constructor ? "" : join(function.names(), ",");
        append_type(lines, function.returns);
        lines += fmt::format(" {}", function.parameters.size() + (is_method ? 1 : 0));
        if (is_method) {
            append_type(lines, function.owner);
        }
        for (const auto& parameter : function.parameters) {
            append_type(lines, parameter.type);
        }
        lines += '\n';
    }
    return fmt::format("{}\n{}\n{}{}\n", marker, count, lines, call_count);
}

} // namespace

std::string encode_value(const Value& value) {
    std::string text;
    append_value(text, value);
    return text;
}

std::optional<Value> decode_value(std::string_view text) {
    size_t budget = most_values;
    Reader reader(text, budget);
    auto value = reader.value(0);
    return reader.is_sound() ? std::optional(std::move(value)) : std::nullopt;
}

std::string driver_input(std::string_view marker, const std::vector<Function>& functions,
                         const std::vector<const Value*>& calls) {
    auto text = request_head(marker, functions, calls.size());
    for (const auto* call : calls) {
        append_value(text, *call);
        text += '\n';
    }
    return text;
}

std::string session_input(std::string_view marker, const std::vector<Function>& functions,
                          std::span<const Statement* const> statements) {
    auto text = request_head(marker, functions, statements.size());
    for (const auto* statement : statements) {
        if (statement->target) {
            text += fmt::format("={}", statement->target->integer);
            append_type(text, statement->type);
            text += ' ';
        }
        text += statement->expression ? encode_value(*statement->expression) : "p" + to_hex(statement->source);
        text += '\n';
    }
    return text;
}

DriverOutput read_driver_output(std::string_view output, std::string_view marker, size_t function_count,
                                size_t most_records) {
    const auto opening = fmt::format("\n{} ", marker);
    DriverOutput read;
    size_t budget = most_values;
    while (read.records.size() < most_records) {
        const size_t start = output.find(opening);
        const size_t end = start == std::string_view::npos ? start : output.find('\n', start + 1);
        if (end == std::string_view::npos) {
            // A record that was cut off is not something that the submission printed.
            output = output.substr(0, start);
            break;
        }
        const size_t content = start + opening.size();
        read.records.push_back(read_record(output.substr(content, end - content), function_count, budget));
        read.records.back().printed = output.substr(0, start);
        output.remove_prefix(end + 1);
    }
    read.printed_last = output;
    return read;
}

} // namespace judge
