#include "judge/problem/value_arithmetic.hpp"

#include "judge/base/units.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <limits>

namespace judge {
namespace {

[[noreturn]] void fail_to_fit() {
    throw std::invalid_argument("this does not fit in an int, which has 64 bits");
}

WideInteger product(WideInteger left, WideInteger right) {
    constexpr double largest = 1e30;
    if (std::abs(static_cast<double>(left) * static_cast<double>(right)) > largest) {
        fail_to_fit();
    }
    return left * right;
}

WideInteger power(WideInteger base, WideInteger exponent) {
    if (exponent == 0) {
        return 1;
    }
    const auto root = power(base, exponent / 2);
    return product(product(root, root), exponent % 2 == 0 ? 1 : base);
}

WideInteger whole_result(WideInteger left, std::string_view sign, WideInteger right) {
    if (sign == "//" || sign == "%") {
        // Python rounds down, not towards zero.
        const auto quotient = left / right - (left % right != 0 && (left < 0) != (right < 0) ? 1 : 0);
        return sign == "//" ? quotient : left - quotient * right;
    }
    return sign == "+"   ? left + right
           : sign == "-" ? left - right
           : sign == "*" ? product(left, right)
                         : power(left, right);
}

double real_result(double left, std::string_view sign, double right) {
    if (sign == "//" || sign == "%") {
        throw std::invalid_argument(fmt::format("{} works only on ints here", sign));
    }
    return sign == "+"   ? left + right
           : sign == "-" ? left - right
           : sign == "*" ? left * right
           : sign == "/" ? left / right
                         : std::pow(left, right);
}

} // namespace

bool Operand::is_sequence() const {
    return value_.kind == Value::Kind::text || value_.kind == Value::Kind::list || value_.kind == Value::Kind::tuple;
}

void Operand::apply(std::string_view sign, Operand right, size_t& room) {
    if (is_number() && right.is_number()) {
        if ((sign.starts_with('/') || sign == "%") && right.real() == 0) {
            throw std::invalid_argument("this divides by zero");
        }
        const bool stays_whole = is_whole() && right.is_whole() && sign != "/" && (sign != "**" || right.whole_ >= 0);
        *this = stays_whole ? Operand(whole_result(whole_, sign, right.whole_))
                            : Operand({.kind = Value::Kind::real, .real = real_result(real(), sign, right.real())});
    } else if (sign == "+" && is_sequence() && value_.kind == right.value_.kind) {
        value_.text += right.value_.text;
        std::ranges::move(right.value_.items, std::back_inserter(value_.items));
    } else if (sign == "*" && is_sequence() && right.is_whole()) {
        repeat(right.whole_, room);
    } else if (sign == "*" && is_whole() && right.is_sequence()) {
        right.repeat(whole_, room);
        *this = std::move(right);
    } else {
        throw std::invalid_argument(fmt::format(
            "{} cannot be worked out here; it takes numbers, strings and lists that are written out", sign));
    }
}

void Operand::repeat(WideInteger times, size_t& room) {
    const auto once = std::exchange(value_, {.kind = value_.kind});
    const size_t each = weight_of(once) - weight_of(value_);
    if (times <= 0 || each == 0) {
        return;
    }
    if (times > static_cast<WideInteger>(room / each)) {
        throw std::invalid_argument("this makes a value that is larger than the limit of " +
                                    format_size(most_repeated_bytes));
    }
    room -= each * static_cast<size_t>(times);
    for (; times > 0; --times) {
        value_.text += once.text;
        value_.items.insert(value_.items.end(), once.items.begin(), once.items.end());
    }
}

void Operand::negate() {
    if (!is_number()) {
        throw std::invalid_argument("only a number can be negative");
    }
    whole_ = -whole_;
    value_.real = is_whole() ? 0 : -value_.real;
}

Value Operand::value() && {
    if (is_whole()) {
        if (whole_ < std::numeric_limits<int64_t>::min() || whole_ > std::numeric_limits<int64_t>::max()) {
            fail_to_fit();
        }
        value_.integer = static_cast<int64_t>(whole_);
    }
    return std::move(value_);
}

} // namespace judge
