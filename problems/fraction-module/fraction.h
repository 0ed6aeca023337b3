#ifndef FRACTION_H
#define FRACTION_H

typedef struct {
    long numerator;
    long denominator;
} Fraction;

/* Each of these gives a fraction in its lowest terms, with a positive denominator. */
Fraction fraction_make(long numerator, long denominator);
Fraction fraction_add(Fraction left, Fraction right);
Fraction fraction_multiply(Fraction left, Fraction right);

#endif
