#include "brackets.hpp"

bool is_balanced(std::string_view /*text*/) {
    return false;
}
