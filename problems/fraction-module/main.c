#include "fraction.h"

#include <stdio.h>

int main(void) {
    long a, b, c, d;
    char operation;
    while (scanf("%ld/%ld %c %ld/%ld", &a, &b, &operation, &c, &d) == 5) {
        const Fraction left = fraction_make(a, b);
        const Fraction right = fraction_make(c, d);
        const Fraction result = operation == '+' ? fraction_add(left, right) : fraction_multiply(left, right);
        printf("%ld/%ld\n", result.numerator, result.denominator);
    }
    return 0;
}
