#include <cstdio>
#include <map>
#include <string>
#include <vector>

class Card {
    void eat_lunch() {}

public:
    Card(std::string, double) {}
    void deposit(int) {}
    Card split();
};

class Till {
    Till(std::vector<int>) {}
};

void order(std::vector<int>&, int count) {
    if (count < 0) throw 7;
}
void tally(std::map<std::string, int>&) {}
double mean(std::vector<double> numbers) { return numbers[0] = 0; }
void greet(std::string name) { std::printf("Hello, %s!\n", name.c_str()); }
