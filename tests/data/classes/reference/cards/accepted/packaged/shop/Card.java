package shop;

public class Card {
    private final String owner;
    private double balance;

    public Card(String owner, double balance) { this.owner = owner; this.balance = balance; }

    public String owner() { return owner; }
    public double balance() { return balance; }
    public void eat_lunch() { balance -= 2.5; }
    public void deposit(double amount) {
        if (amount < 0) throw new IllegalArgumentException("the amount is negative");
        balance += amount;
    }
    public void give_to(Card other, long amount) { balance -= amount; other.deposit(amount); }
    public Card split() { return new Card(owner, balance /= 2); }
}
