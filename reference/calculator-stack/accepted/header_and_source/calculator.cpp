#include "calculator.hpp"

#include <cstring>
#include <stdexcept>

void Calculator::push(double number) {
    numbers.push(number);
}

double Calculator::pop() {
    if (numbers.empty()) {
        throw std::runtime_error("too few numbers");
    }
    const double top = numbers.top();
    numbers.pop();
    return top;
}

std::size_t Calculator::depth() const {
    return numbers.size();
}

void Calculator::pressKey(const char* key) {
    if (std::strlen(key) != 1 || std::strchr("+-*/", *key) == nullptr) {
        throw std::runtime_error("unknown key");
    }
    if (depth() < 2) {
        throw std::runtime_error("too few numbers");
    }
    if (*key == '/' && numbers.top() == 0) {
        throw std::runtime_error("division by zero");
    }
    const double b = pop();
    double& a = numbers.top();
    switch (*key) {
    case '+':
        a += b;
        break;
    case '-':
        a -= b;
        break;
    case '*':
        a *= b;
        break;
    default:
        a /= b;
    }
}
