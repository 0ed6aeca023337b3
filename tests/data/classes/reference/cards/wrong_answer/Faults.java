import java.util.*;

class Card {
    Card(String owner, double balance) {}
    private void eatLunch() {}
    void deposit(int amount) {}
}

class Till {
    private Till(int[] prices) {}
}

class Faults {
    static void order(int[] numbers, int count) {
        if (count < 0) throw new IllegalStateException();
    }
    static void tally(Map<String, Integer> counts) {}
    static double mean(double[] numbers) { return numbers[0]; }
    static void greet(String name) { System.out.println("Hello, " + name + "!"); }
}
