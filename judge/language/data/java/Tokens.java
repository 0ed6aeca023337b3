package judge.support;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;

/** A cursor on one line of the protocol. */
final class Tokens {
    private final String line;
    private int position;

    Tokens(String line) {
        this.line = line;
    }

    Tokens copy() {
        Tokens copy = new Tokens(line);
        copy.position = position;
        return copy;
    }

    /** The first character of the next token. */
    char tag() {
        while (line.charAt(position) == ' ') {
            position++;
        }
        return line.charAt(position);
    }

    String next() {
        tag();
        int start = position;
        int space = line.indexOf(' ', start);
        position = space < 0 ? line.length() : space;
        return line.substring(start, position);
    }

    /** The next token without its tag. */
    String body() {
        return next().substring(1);
    }

    int count() {
        return Integer.parseInt(body());
    }

    String text() {
        return new String(HexFormat.of().parseHex(body()), StandardCharsets.UTF_8);
    }

    double real() {
        String body = body();
        return switch (body) {
            case "nan" -> Double.NaN;
            case "inf" -> Double.POSITIVE_INFINITY;
            case "-inf" -> Double.NEGATIVE_INFINITY;
            default -> Double.parseDouble(body);
        };
    }

    static String hex(String text) {
        return HexFormat.of().formatHex(text.getBytes(StandardCharsets.UTF_8));
    }
}
