#include <stdio.h>

static long long power(int base, int exponent) {
    return exponent == 0 ? 1 : base * power(base, exponent - 1);
}

int main(void) {
    int base = 0;
    int exponent = 0;
    if (scanf("%d %d", &base, &exponent) != 2) {
        return 1;
    }
    printf("%lld\n", power(base, exponent));
}
