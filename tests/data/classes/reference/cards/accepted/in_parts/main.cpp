#include <algorithm>
#include <cstdio>
#include <deque>
#include <stdexcept>
#include <string>
#include <unordered_map>
#include <vector>
#include "card.h"
using namespace std;
using namespace shop;

class Till {
    const deque<short>& all;
public:
    Till(const deque<short>& prices) : all(prices) {}
    auto prices() { return all; }
};

void order(int numbers[], int count) {
    if (count < 0) {
        numbers[0] = 0;
        throw new runtime_error("the count is negative");
    }
    sort(numbers, numbers + count);
}
void tally(unordered_map<string, long>* counts, string word) { ++(*counts)[word]; }
float mean(vector<float>& numbers) { return (numbers[0] + numbers[1]) / 2; }
void greet(char* name) { printf("Hello, %s!\n", name); }
Card* richest(vector<Card*> cards) {
    Card* best = nullptr;
    for (Card* card : cards) if (!best || card->balance() > best->balance()) best = card;
    return best;
}

int main() { puts("never run"); }
