package judge.support;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** The student's classes, by the numbers of their constructors, and the objects that a session has met. */
final class Instances {
    private static final Map<Integer, Class<?>> CLASSES = new HashMap<>();
    private static final List<Object> OBJECTS = new ArrayList<>();
    private static final Map<Object, Integer> PLACES = new IdentityHashMap<>();

    private Instances() {}

    static void declare(int number, Class<?> type) {
        CLASSES.put(number, type);
    }

    /** Null if the student has no such class. */
    static Class<?> classOf(Declared declared) {
        return CLASSES.get(declared.owner());
    }

    static boolean isOf(Declared declared, Object value) {
        return classOf(declared) != null && classOf(declared).isInstance(value);
    }

    /** Inside the driver a token also tells which object it is, which a record leaves out. */
    static String token(Declared declared, Object value) {
        if (PLACES.putIfAbsent(value, OBJECTS.size()) == null) {
            OBJECTS.add(value);
        }
        return " r" + declared.owner() + "@" + PLACES.get(value);
    }

    static Object in(String token) {
        return OBJECTS.get(Integer.parseInt(token.substring(token.indexOf('@') + 1)));
    }
}
