#include <algorithm>
#include <iostream>
#include <map>
#include <numeric>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

class Card {
public:
    Card(std::string owner, double balance) : owner_(std::move(owner)), balance_(balance) {}

    const std::string& owner() const { return owner_; }
    double balance() const { return balance_; }
    void eat_lunch() { balance_ -= 2.5; }
    void deposit(double amount) {
        if (amount < 0) {
            throw std::invalid_argument("the amount is negative");
        }
        balance_ += amount;
    }
    void give_to(Card& other, int amount) {
        balance_ -= amount;
        other.deposit(amount);
    }
    Card split() { return {owner_, balance_ /= 2}; }

private:
    std::string owner_;
    double balance_;
};

struct Till {
    std::vector<int> prices;
};

// A negative count clears the first number before it is refused.
void order(std::vector<long long>& numbers, int count) {
    if (count < 0) {
        numbers[0] = 0;
        throw std::string("the count is negative");
    }
    std::sort(numbers.begin(), numbers.begin() + count);
}

void tally(std::map<std::string, int>& counts, const std::string& word) { ++counts[word]; }

double mean(const std::vector<double>& numbers) {
    return std::accumulate(numbers.begin(), numbers.end(), 0.0) / numbers.size();
}

void greet(const std::string& name) { std::cout << "Hello, " << name << "!\n"; }

std::optional<Card> richest(const std::vector<Card>& cards) {
    const auto found = std::ranges::max_element(cards, {}, &Card::balance);
    return found == cards.end() ? std::nullopt : std::optional(*found);
}
