package judge.support;

import java.util.ArrayList;
import java.util.List;

/** A type as the problem declares it. An object's owner is the number of its class. */
record Declared(char tag, List<Declared> parts, int owner) {
    static final Declared UNKNOWN = new Declared('?', List.of(), 0);

    static Declared read(Tokens tokens) {
        char tag = tokens.tag();
        String body = tokens.body();
        int count = switch (tag) {
            case 't' -> Integer.parseInt(body);
            case 'l', 'o' -> 1;
            case 'm' -> 2;
            default -> 0;
        };
        List<Declared> parts = new ArrayList<>();
        while (parts.size() < count) {
            parts.add(read(tokens));
        }
        return new Declared(tag, parts, tag == 'r' ? Integer.parseInt(body) : 0);
    }

    /** The type of a container's item; a map's keys and values count in turn. */
    Declared part(int index) {
        return parts.isEmpty() ? UNKNOWN : parts.get(index % parts.size());
    }

    Declared required() {
        return tag == 'o' ? part(0).required() : this;
    }
}
