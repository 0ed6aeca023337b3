import java.util.Scanner;

class Guesser {
    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        int lowest = 1;
        int highest = 1000;
        String reply = "";
        while (!reply.equals("correct")) {
            int guess = (lowest + highest) / 2;
            System.out.println(guess);
            System.out.flush();
            reply = in.next();
            if (reply.equals("higher")) {
                lowest = guess + 1;
            } else {
                highest = guess - 1;
            }
        }
    }
}
