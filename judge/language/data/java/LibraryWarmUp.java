package judge.support;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Scanner;
import java.util.StringTokenizer;
import java.util.stream.Collectors;

/**
 * Loads the parts of the library that take longest to start: Scanner, formatting, lambdas and streams. It stays short,
 * since what the JIT compiler learnt here could make a student's own loops slower. A resident's output leads nowhere.
 */
public final class LibraryWarmUp implements Runnable {
    private static final int ROUNDS = 100;

    private static InputStream input() {
        String text = "12 3456789012 2.5 word\n".repeat(ROUNDS);
        return new Keyboard(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)));
    }

    @Override
    public void run() {
        Scanner scanner = new Scanner(input());
        while (scanner.hasNextInt()) {
            System.out.println(scanner.nextInt() + scanner.nextLong() + scanner.nextDouble() + scanner.next());
            scanner.nextLine();
        }
        PrintWriter output = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
        try (BufferedReader reader = new BufferedReader(new InputStreamReader(input()))) {
            output.printf("%d %.2f %s%n", 1, 2.5, new StringTokenizer(reader.readLine()).nextToken());
            String[] words = reader.readLine().split("\\s+");
            output.println(Arrays.stream(words).limit(1).mapToInt(Integer::parseInt).sorted().toArray().length);
            output.println(Arrays.stream(words).limit(2).mapToLong(Long::parseLong).sorted().boxed().toList());
            output.println(Arrays.stream(words).filter(word -> !word.isEmpty()).map(String::trim)
                               .sorted(Comparator.comparing(String::length)).collect(Collectors.joining(" ")));
            Launch.mainOf(Launch.class);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        output.flush();
    }
}
