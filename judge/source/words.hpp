#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace judge::source {

using Words = std::set<std::string, std::less<>>;

// The parts of a text between its white space.
std::vector<std::string> split_words(std::string_view text);

bool overlap(const Words& few, const Words& many);

} // namespace judge::source
