#pragma once

#include <optional>
#include <string_view>

namespace judge::web {

// A part of a text. It is empty where the text has ended.
struct Stretch {
    size_t start = 0;
    size_t size = 0;
};

// Where an expected and an actual text first differ, for the eye. Spacing, and numbers that are nearly equal, count
// only where nothing else differs, since a problem may allow those. Nothing for equal texts.
std::optional<std::pair<Stretch, Stretch>> first_difference(std::string_view expected, std::string_view actual);

// The word, or else the one character, that starts there.
Stretch word_from(std::string_view text, size_t start);

} // namespace judge::web
