#pragma once
#include <memory>

namespace shop {
// It cannot be copied or moved, and keeps a pointer to its argument.
class Card final {
public:
    Card();
    explicit Card(const char* owner, float balance);
    Card(const Card&) = delete;
    ~Card();

    const char* owner() const { return name; }
    float& balance();
    float balance() const;
    void eatLunch() noexcept;
    void deposit(int euros, int cents);
    void deposit(double amount);
    void giveTo(Card* other, unsigned amount, bool quietly = true);
    std::unique_ptr<Card> split();
    void never_written();

private:
    const char* name;
    float money;
};
}
