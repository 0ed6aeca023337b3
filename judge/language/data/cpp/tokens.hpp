// The protocol's tokens, and the state behind the take_ and put_ functions of driver.hpp.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace judge_driver {

class Tokens {
public:
    explicit Tokens(std::string_view text = {}) : rest_(text) {}

    [[nodiscard]] char tag() const { return rest_.at(rest_.find_first_not_of(" \n")); }
    std::string_view next();
    std::size_t number();        // a token that is all digits
    std::size_t tagged_number(); // the digits after a token's tag

private:
    std::string_view rest_;
};

struct Type {
    char tag = 0;
    std::vector<Type> parts;
};

Type read_type(Tokens& tokens);

// Like every piece of a record, this starts with a space.
std::string text_token(std::string_view text);

// Runs a bound function on the tokens of its arguments, and gives the tokens of its result.
std::string call_with(void (*invoke)(), std::string_view arguments);
// Goes on with other tokens. From then on no text is freed, since an object may point to it.
void take_from(std::string_view arguments);
std::string tokens_of(void (*show)(const void*), const void* value);

// Inside the driver an object's token holds its address, which a record leaves out.
void* object_in(std::string_view token);
std::string without_addresses(std::string tokens);

} // namespace judge_driver
