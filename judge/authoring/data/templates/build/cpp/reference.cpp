#include "larger.h"

int larger(int first, int second) {
    return first > second ? first : second;
}
