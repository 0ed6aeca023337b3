#pragma once

#include <cstddef>
#include <vector>

class Ring {
public:
    explicit Ring(std::size_t capacity) : values_(capacity) {}

    bool push(int value);
    int pop();

private:
    std::vector<int> values_;
    std::size_t oldest_ = 0;
    std::size_t count_ = 0;
};
