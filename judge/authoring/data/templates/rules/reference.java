import java.util.Scanner;

class Power {
    static long power(int base, int exponent) {
        return exponent == 0 ? 1 : base * power(base, exponent - 1);
    }

    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        System.out.println(power(in.nextInt(), in.nextInt()));
    }
}
