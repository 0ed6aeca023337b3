#pragma once

#include <cstddef>
#include <stack>

class Calculator {
public:
    void push(double number);
    double pop();
    std::size_t depth() const;
    void pressKey(const char* key);

private:
    std::stack<double> numbers;
};
