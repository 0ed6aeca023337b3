#include <stdexcept>
#include <string>
#include <vector>

class Calculator {
public:
    void push(double number) { stack.push_back(number); }

    double pop() {
        require_numbers(1);
        const double top = stack.back();
        stack.pop_back();
        return top;
    }

    int depth() const { return static_cast<int>(stack.size()); }

    void press_key(const std::string& key) {
        // Every check comes before the first change to the stack.
        if (key != "+" && key != "-" && key != "*" && key != "/") {
            throw std::invalid_argument("unknown key");
        }
        require_numbers(2);
        if (key == "/" && stack.back() == 0) {
            throw std::domain_error("division by zero");
        }
        const double b = pop();
        const double a = pop();
        push(key == "+" ? a + b : key == "-" ? a - b : key == "*" ? a * b : a / b);
    }

private:
    void require_numbers(int count) const {
        if (depth() < count) {
            throw std::out_of_range("too few numbers");
        }
    }

    std::vector<double> stack;
};
