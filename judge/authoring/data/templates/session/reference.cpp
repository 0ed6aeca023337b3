#include <stdexcept>

class Account {
public:
    explicit Account(long long balance) : balance_(balance) {}

    void withdraw(long long amount) {
        if (amount > balance_) {
            throw std::invalid_argument("not enough money");
        }
        balance_ -= amount;
    }

    long long balance() const { return balance_; }

private:
    long long balance_;
};
