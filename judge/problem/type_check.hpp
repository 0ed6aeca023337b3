#pragma once

#include "judge/problem/function.hpp"

#include <functional>

namespace judge {

// Holds what an author wrote to the declared types. On the way it numbers the calls and turns an int that stands
// for a float into one. Throws std::invalid_argument with the cause.
class TypeCheck {
public:
    // Numbers a variable of a session, and gives its type. `wanted` is null where its place does not ask for one.
    using Resolver = std::function<Type(Value& variable, const Type* wanted)>;

    explicit TypeCheck(const std::vector<Function>& functions, std::vector<std::string> variables = {});
    TypeCheck(const std::vector<Function>& functions, Resolver resolver)
        : functions_(functions), resolver_(std::move(resolver)) {}

    // Gives the type that the call returns.
    const Type& check_call(Value& call);
    void check(Value& value, const Type& type);

    // The type of each variable that was met.
    [[nodiscard]] const std::map<std::string, Type>& variable_types() const { return variable_types_; }

private:
    const Type& check_method_call(Value& call);
    // `owner` is null for a function or a constructor.
    const Type& check_call_of(Value& call, const Type* owner);
    void check_variable(Value& variable, const Type& type);
    void check_items(Value& value, const Type& type);

    const std::vector<Function>& functions_;
    Resolver resolver_;
    std::vector<std::string> variables_;
    std::map<std::string, Type> variable_types_;
};

} // namespace judge
