#include "brackets.hpp"

#include <string>

bool is_balanced(std::string_view text) {
    constexpr std::string_view opening = "([{";
    constexpr std::string_view closing = ")]}";
    std::string awaited;
    for (const char c : text) {
        if (const auto kind = opening.find(c); kind != std::string_view::npos) {
            awaited.push_back(closing[kind]);
        } else if (closing.find(c) != std::string_view::npos) {
            if (awaited.empty() || awaited.back() != c) {
                return false;
            }
            awaited.pop_back();
        }
    }
    return awaited.empty();
}
