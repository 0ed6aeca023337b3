#include "ring.hpp"

#include <stdexcept>

bool Ring::push(int value) {
    if (count_ == values_.size()) {
        return false;
    }
    values_.at((oldest_ + count_++) % values_.size()) = value;
    return true;
}

int Ring::pop() {
    if (count_ == 0) {
        throw std::underflow_error("the buffer is empty");
    }
    const int value = values_.at(oldest_);
    oldest_ = (oldest_ + 1) % values_.size();
    --count_;
    return value;
}
