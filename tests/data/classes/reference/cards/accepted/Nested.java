import java.util.*;

public class Nested {
    static class Account {
        public String owner;
        double balance;

        void eatLunch() { balance -= 2.5; }
    }

    static class Card extends Account {
        Card() {}
        Card(String owner, double balance) { this.owner = owner; this.balance = balance; }

        void deposit(String words) {}
        void deposit(double amount) throws Throwable {
            if (amount < 0) throw new Throwable("the amount is negative");
            balance += amount;
        }
        void giveTo(Account other, int amount) { balance -= amount; other.balance += amount; }
        Card split() { return new Card(owner, balance /= 2) {}; }
    }

    class Till {
        private final List<Integer> prices;

        Till(List<Integer> prices) { this.prices = prices; }
        List<Integer> prices() { return prices; }
    }

    static void order(int[] numbers, int count) {
        if (count < 0) {
            numbers[0] = 0;
            throw new IllegalArgumentException("the count is negative");
        }
        Arrays.sort(numbers);
    }
    static void tally(Map<String, Integer> counts, String word) { counts.merge(word, 1, Integer::sum); }
    static float mean(float[] numbers) { return numbers[0]; }
    static void greet(String name) { System.out.printf("Hello, %s!%n", name); }
    static Card richest(Card[] cards) { return cards.length == 0 ? null : cards[cards.length - 1]; }

    public static void main(String[] arguments) { System.out.println("never run"); }
}
