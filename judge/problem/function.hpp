#pragma once

#include "judge/problem/value.hpp"

#include <map>

namespace judge {

// A function, constructor or method that a submission has to define. A problem has them in one list: its functions,
// and then for each class its constructor, followed by its methods.
struct Function {
    // `undeclared` is a name that the doctests of a Python-only problem use. Nothing else is known of it.
    enum class Role { function, constructor, method, undeclared };
    struct Parameter {
        std::string name;
        Type type;
    };
    struct Translation {
        std::string name;
        std::vector<std::string> parameters;
    };

    // A constructor has that of its class.
    std::string name;
    // A method's object is not among them.
    std::vector<Parameter> parameters;
    // Of the kind `nothing` where none is declared. A constructor returns its object.
    Type returns;
    std::map<std::string, Translation> translations;
    Role role = Role::function;
    // The type of the objects that a constructor makes, or that a method is called on.
    Type owner;
    // "eatLunch" for "eat_lunch", or the other way round. Only a problem with sessions lets it pass.
    std::string other_spelling;
    // Whether its problem has sessions, and so needs a driver that knows them.
    bool in_sessions = false;

    // Every name that passes, its own first.
    [[nodiscard]] std::vector<std::string> names() const;
    [[nodiscard]] const Translation* translation(std::string_view locale) const;
};

// Stands for the functions of a problem that declares none, as having any function is what asks for a driver.
constexpr std::string_view any_module_name = "__name__";

// A call with its functions under their names in `locale`.
std::string call_text(const std::vector<Function>& functions, const Value& call, std::string_view locale = "");
// "guest(month: int, age: int) -> int", "Card(balance: float)", "Card.deposit(amount: float)".
std::string signature_text(const Function& function, std::string_view locale = "");
// Of all that are declared, as a statement lists them, and the heading for that list.
std::vector<std::string> signature_texts(const std::vector<Function>& functions, std::string_view locale);
std::string_view declarations_heading(const std::vector<Function>& functions);

} // namespace judge
