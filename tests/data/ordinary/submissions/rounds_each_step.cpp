#include <iostream>

int main() {
    double a, b;
    std::cin >> a >> b;
    // Fused into one operation, the product and the difference would not give 0.
    const double tenth = a / 10;
    std::cout << (tenth * (b * 5) - a == 0 ? a + b : -1) << '\n';
}
