#include "fraction.h"

#include <stdlib.h>

static long greatest_common_divisor(long first, long second) {
    while (second != 0) {
        const long rest = first % second;
        first = second;
        second = rest;
    }
    return first;
}

Fraction fraction_make(long numerator, long denominator) {
    const long sign = denominator < 0 ? -1 : 1;
    const long divisor = sign * greatest_common_divisor(labs(numerator), labs(denominator));
    const Fraction fraction = {numerator / divisor, denominator / divisor};
    return fraction;
}

Fraction fraction_add(Fraction left, Fraction right) {
    return fraction_make(left.numerator * right.denominator + right.numerator * left.denominator,
                         left.denominator * right.denominator);
}

Fraction fraction_multiply(Fraction left, Fraction right) {
    return fraction_make(left.numerator * right.numerator, left.denominator * right.denominator);
}
