package judge.support;

import java.lang.reflect.Type;

/** A variable of a session. It lives in the value that a call last gave or got, and is converted for another type. */
final class Variable {
    private final Declared declared;
    private String tokens;
    private String lastSeen;
    private Object held;
    private Type heldAs;

    Variable(Declared declared, String tokens) {
        this.declared = declared;
        this.tokens = tokens;
    }

    void liveIn(Object value, Type type) throws ReflectiveOperationException {
        held = value;
        heldAs = type;
        lastSeen = Results.encode(value, declared);
    }

    /** Only a change counts, so that a variable is not rounded by being passed as a float. */
    String tokens() throws ReflectiveOperationException {
        String seen = heldAs == null ? null : Results.encode(held, declared);
        if (seen != null && !seen.equals(lastSeen)) {
            tokens = seen;
            lastSeen = seen;
        }
        return tokens;
    }

    /** The variable as an argument of this type. `value` is its tokens, as the parameter is declared. */
    Object passAs(Type type, String value) throws ReflectiveOperationException {
        if (!type.equals(heldAs)) {
            liveIn(Arguments.read(new Tokens(value), type), type);
        }
        return held;
    }
}
