#include "larger.h"

int larger(int first, int second) {
    return first + second; // Not right yet.
}
