#include "brackets.hpp"

bool is_balanced(std::string_view text) {
    int open = 0;
    for (const char c : text) {
        open += c == '(' || c == '[' || c == '{';
        open -= c == ')' || c == ']' || c == '}';
    }
    return open == 0;
}
