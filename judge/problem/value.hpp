#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

struct Type {
    enum class Kind { integer, real, boolean, text, list, tuple, map, optional, nothing, object };

    Kind kind = Kind::integer;
    std::vector<Type> arguments;
    // Of an object: its class, and the number of that class's constructor among the problem's functions.
    std::string name;
    size_t constructor = 0;

    bool operator==(const Type&) const = default;
};

// An argument, an answer, or an expression that holds calls.
struct Value {
    enum class Kind { none, boolean, integer, real, text, list, tuple, map, call, variable, other, set, object };

    Kind kind = Kind::none;
    // Also a boolean's 0 or 1, and the number of a call's function or of a session's variable.
    int64_t integer = 0;
    double real = 0;
    // Also the name of a function, variable or class, and the description of something that has no kind here. A
    // method's name begins with a dot.
    std::string text;
    // Also a call's arguments, after the object if it calls a method. A map's keys and values take turns.
    std::vector<Value> items;

    bool operator==(const Value&) const = default;
};

constexpr size_t most_value_depth = 40;
// Of the weight that * may add to one value.
constexpr size_t most_repeated_bytes = size_t{8} << 20;
// Of the weight of a group's calls.
constexpr size_t most_call_bytes = size_t{32} << 20;

class SyntaxError : public std::invalid_argument {
public:
    SyntaxError(size_t offset, const std::string& cause) : std::invalid_argument(cause), offset_(offset) {}
    [[nodiscard]] size_t offset() const { return offset_; }

private:
    size_t offset_;
};

// "list<tuple<int, str>>". `classes` are the object types that it may name. Throws SyntaxError.
Type parse_type(std::string_view text, const std::vector<Type>& classes = {});
// Python's notation for values, plus calls, variables and arithmetic on what is written out. A keyword argument is
// of the kind `other`, with its name and one item. Throws SyntaxError.
Value parse_value(std::string_view text);
// One string in quotes, and nothing more. Throws SyntaxError.
std::string parse_string(std::string_view text);

// Eight bytes for each value in it, and its text.
size_t weight_of(const Value& value);

std::string to_string(const Type& type);
// As Python would show it.
std::string to_string(const Value& value);

} // namespace judge
