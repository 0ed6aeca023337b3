#include <iostream>

long long power(int base, int exponent) {
    return exponent == 0 ? 1 : base * power(base, exponent - 1);
}

int main() {
    int base = 0;
    int exponent = 0;
    std::cin >> base >> exponent;
    std::cout << power(base, exponent) << '\n';
}
