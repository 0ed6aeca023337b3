public class Guess {
    static int guess(int month, int age) { return (month * 2 + 5) * 50 + age - 365; } // here
    static int[] macArthur(int n) { return new int[] {(n + 115) / 100, (n + 115) % 100}; }
}
