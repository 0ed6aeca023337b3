#pragma once

#include "driver.hpp"
#include "tokens.hpp"

#include <utility>

namespace judge_driver {

// A variable of a session. It has no C++ type until it is passed, and then lives in the value that the parameter got.
class Variable {
public:
    Variable() = default;
    explicit Variable(std::string tokens) : tokens_(std::move(tokens)) {}

    [[nodiscard]] bool is_set() const { return !tokens_.empty(); }
    [[nodiscard]] void* held_as(Show show) const { return show == show_ ? held_ : nullptr; }

    void live_in(void* held, Show show) {
        held_ = held;
        show_ = show;
        last_seen_ = tokens_of(show, held);
    }

    // Only a change counts, so that a variable is not rounded by being passed as a float.
    const std::string& tokens() {
        if (held_ != nullptr) {
            if (std::string seen = tokens_of(show_, held_); seen != last_seen_) {
                tokens_ = last_seen_ = std::move(seen);
            }
        }
        return tokens_;
    }

private:
    std::string tokens_;
    std::string last_seen_;
    void* held_ = nullptr;
    Show show_ = nullptr;
};

} // namespace judge_driver
