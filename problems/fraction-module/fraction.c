#include "fraction.h"

Fraction fraction_make(long numerator, long denominator) {
    const Fraction fraction = {numerator, denominator};
    return fraction;
}

/* Add fraction_add and fraction_multiply. */
