#include <algorithm>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <vector>
using namespace std;
#define int long long

namespace {
struct Account {
    string owner;
    double balance;
    void eat_lunch() { balance -= 2.5; }
    auto deposit(auto amount) {
        if (amount < 0) throw string_view("the amount is negative");
        balance += amount;
    }
};
struct Card : Account {
    template <class Name>
    Card(Name name, double money) : Account{name, money} {}
    void give_to(Account& other, int amount) { balance -= amount; other.balance += amount; }
    shared_ptr<Card> split() { return make_shared<Card>(owner, balance /= 2); }
};
}

template <class Prices>
struct Counter {
    Prices all;
    Prices prices() const { return all; }
};
using Till = Counter<list<int>>;

template <class T>
void order(vector<T>& numbers, int count) {
    if (count < 0) { numbers[0] = 0; throw out_of_range("the count is negative"); }
    sort(numbers.begin(), numbers.end());
}
auto tally = [](auto& counts, const auto& word) { ++counts[word]; };
auto mean = [](vector<double>&& numbers) { return numbers[0]; };
void greet(string_view name) { ios::sync_with_stdio(false); cout << "Hello, " << name << "!\n"; }
shared_ptr<Card> richest(const vector<shared_ptr<Card>>& cards) { return cards.empty() ? nullptr : cards.back(); }
