#pragma once

#include <algorithm>
#include <chrono>

namespace judge::queue {

// The pause after a number of failures in a row: 1, 2, 4 and 8 seconds, and from then on 16.
constexpr std::chrono::seconds back_off(size_t failures) {
    return std::chrono::seconds(1 << (std::clamp<size_t>(failures, 1, 5) - 1));
}

} // namespace judge::queue
