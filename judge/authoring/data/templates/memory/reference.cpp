#include <iostream>
#include <vector>

int main() {
    int count = 0;
    std::cin >> count;
    std::vector<int> numbers(count);
    for (int& number : numbers) {
        std::cin >> number;
    }
    for (int i = count - 1; i >= 0; --i) {
        std::cout << numbers[i] << (i > 0 ? ' ' : '\n');
    }
}
