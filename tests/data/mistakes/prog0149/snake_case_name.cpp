#include <utility>
int guest(int month, int age) { return (month * 2 + 5) * 50 + age - 365; }
std::pair<int, int> mac_arthur(int n) { return {(n + 115) / 100, (n + 115) % 100}; } // here
