#pragma once

#include <string_view>

bool is_balanced(std::string_view text);
