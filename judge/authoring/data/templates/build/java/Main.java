import java.util.Scanner;

public class Main {
    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        System.out.println(Larger.larger(in.nextInt(), in.nextInt()));
    }
}
