#pragma once

#include "judge/problem/value.hpp"

#include <map>

namespace judge {

// A function that a submission has to define.
struct Function {
    struct Parameter {
        std::string name;
        Type type;
    };
    struct Translation {
        std::string name;
        std::vector<std::string> parameters;
    };

    std::string name;
    std::vector<Parameter> parameters;
    Type returns;
    std::map<std::string, Translation> translations;

    // Every name that passes, its own first.
    [[nodiscard]] std::vector<std::string> names() const;
    [[nodiscard]] const Translation* translation(std::string_view locale) const;
};

// A call with its functions under their names in `locale`.
std::string call_text(const std::vector<Function>& functions, const Value& call, std::string_view locale = "");
// "guest(month: int, age: int) -> int".
std::string signature_text(const Function& function, std::string_view locale = "");

} // namespace judge
