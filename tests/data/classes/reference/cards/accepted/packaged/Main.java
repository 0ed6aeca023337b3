import java.util.*;
import shop.Card;

public class Main {
    static void order(List<Long> numbers, long count) {
        if (count < 0) {
            numbers.set(0, 0L);
            throw new AssertionError("the count is negative");
        }
        Collections.sort(numbers);
    }
    static void tally(TreeMap<String, Long> counts, String word) { counts.merge(word, 1L, Long::sum); }
    static double mean(Collection<Double> numbers) { return numbers.iterator().next(); }
    static void greet(String name) { System.out.println("Hello, " + name + "!"); }
    static Optional<Card> richest(List<Card> cards) { return cards.stream().max(Comparator.comparing(Card::balance)); }
}
