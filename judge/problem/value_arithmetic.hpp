#pragma once

#include "judge/problem/value.hpp"

namespace judge {

// Wide enough for the middle of 2**63 - 1.
__extension__ using WideInteger = __int128;

// A part of an expression such as 10**9 + 7 or [0] * 100. Its functions throw std::invalid_argument.
class Operand {
public:
    explicit Operand(Value value) : value_(std::move(value)), whole_(value_.integer) {}
    explicit Operand(WideInteger whole) : value_{.kind = Value::Kind::integer}, whole_(whole) {}

    // As Python works out +, -, *, /, //, % and **. What repetition makes is taken from `room`, in bytes of weight.
    void apply(std::string_view sign, Operand right, size_t& room);
    void negate();

    [[nodiscard]] Value value() &&;

private:
    [[nodiscard]] bool is_whole() const { return value_.kind == Value::Kind::integer; }
    [[nodiscard]] bool is_number() const { return is_whole() || value_.kind == Value::Kind::real; }
    [[nodiscard]] bool is_sequence() const;
    [[nodiscard]] double real() const { return is_whole() ? static_cast<double>(whole_) : value_.real; }
    void repeat(WideInteger times, size_t& room);

    Value value_;
    WideInteger whole_;
};

} // namespace judge
