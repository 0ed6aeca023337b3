#include "larger.h"

int larger(int first, int second) {
    return 0;
}
