#include <iostream>
void guest(int month, int age) { std::cout << (month * 2 + 5) * 50 + age - 365 << std::endl; } // here
void macArthur(int n) { std::cout << "(" << (n + 115) / 100 << ", " << (n + 115) % 100 << ")\n"; }
