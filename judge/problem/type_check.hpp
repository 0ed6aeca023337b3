#pragma once

#include "judge/problem/function.hpp"

namespace judge {

// Holds what an author wrote to the declared types. On the way it numbers the calls and turns an int that stands
// for a float into one. Throws std::invalid_argument with the cause.
class TypeCheck {
public:
    explicit TypeCheck(const std::vector<Function>& functions, std::vector<std::string> variables = {});

    // Gives the type that the call returns.
    const Type& check_call(Value& call);
    void check(Value& value, const Type& type);

    // The type of each variable that was met.
    [[nodiscard]] const std::map<std::string, Type>& variable_types() const { return variable_types_; }

private:
    void check_variable(const Value& variable, const Type& type);
    void check_items(Value& value, const Type& type);

    const std::vector<Function>& functions_;
    std::vector<std::string> variables_;
    std::map<std::string, Type> variable_types_;
};

} // namespace judge
