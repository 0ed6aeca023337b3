#include "ring.hpp"

bool Ring::push(int /*value*/) {
    return false;
}

int Ring::pop() {
    return 0;
}
