import java.util.Scanner;

class Parts {
    public static void main(String[] arguments) {
        System.out.println("1 " + (new Scanner(System.in).nextInt() - 1));
    }
}
