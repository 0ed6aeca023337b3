#include "card.h"
using namespace shop;

Card::Card(const char* owner, float balance) : name(owner), money(balance) {}
Card::~Card() {}
float& Card::balance() { return money; }
float Card::balance() const { return money; }
void Card::eatLunch() noexcept { money -= 2.5; }
void Card::deposit(double amount) {
    if (amount < 0) throw "the amount is negative";
    money += amount;
}
void Card::giveTo(Card* other, unsigned amount, bool) { money -= amount; other->money += amount; }
std::unique_ptr<Card> Card::split() { return std::make_unique<Card>(name, money /= 2); }
