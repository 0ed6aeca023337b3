package judge.support;

import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;

/** Writes what a method returned as tokens, each after a space. */
final class Results {
    private static final int MAX_DEPTH = 50;

    private final StringBuilder tokens = new StringBuilder();
    private final List<Object> parents = new ArrayList<>();

    private Results() {}

    static String encode(Object value, Declared declared) throws ReflectiveOperationException {
        Results results = new Results();
        results.write(value, declared);
        return results.tokens.toString();
    }

    private void write(Object result, Declared declared) throws ReflectiveOperationException {
        Object value = unwrap(result);
        if (value == null) {
            tokens.append(" n");
        } else if (declared.required().tag() == 'r' && Instances.isOf(declared.required(), value)) {
            tokens.append(Instances.token(declared.required(), value));
        } else if (value instanceof Boolean truth) {
            tokens.append(truth ? " b1" : " b0");
        } else if (value instanceof Long || value instanceof Integer || value instanceof Short || value instanceof Byte
                   || value instanceof BigInteger) {
            tokens.append(" i").append(value);
        } else if (value instanceof Double || value instanceof Float) {
            String text = Double.toString(((Number) value).doubleValue());
            tokens.append(" f").append(text.replace("NaN", "nan").replace("Infinity", "inf").replace('E', 'e'));
        } else if (value instanceof String || value instanceof Character) {
            tokens.append(" s").append(Tokens.hex(value.toString()));
        } else if (isParent(value)) {
            other("a value that contains itself");
        } else if (parents.size() >= MAX_DEPTH) {
            other("a value that is nested too deeply");
        } else {
            parents.add(value);
            container(value, declared.required());
            parents.remove(parents.size() - 1);
        }
    }

    private static Object unwrap(Object value) {
        if (value instanceof Optional<?> optional) {
            return optional.orElse(null);
        }
        if (value instanceof OptionalInt optional) {
            return optional.isPresent() ? optional.getAsInt() : null;
        }
        if (value instanceof OptionalLong optional) {
            return optional.isPresent() ? optional.getAsLong() : null;
        }
        if (value instanceof OptionalDouble optional) {
            return optional.isPresent() ? optional.getAsDouble() : null;
        }
        return value;
    }

    private boolean isParent(Object value) {
        for (Object parent : parents) {
            if (parent == value) {
                return true;
            }
        }
        return false;
    }

    private void container(Object value, Declared declared) throws ReflectiveOperationException {
        String sequence = declared.tag() == 't' ? " t" : " l";
        if (value instanceof Map<?, ?> map) {
            tokens.append(" m").append(map.size());
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                write(entry.getKey(), declared.part(0));
                write(entry.getValue(), declared.part(1));
            }
        } else if (value instanceof List<?> list) {
            items(sequence, list.toArray(), declared);
        } else if (value.getClass().isArray()) {
            items(sequence, value, declared);
        } else if (value instanceof Map.Entry<?, ?> entry) {
            items(" t", new Object[] {entry.getKey(), entry.getValue()}, declared);
        } else if (value instanceof Record) {
            items(" t", components(value), declared);
        } else {
            other("an object of class " + value.getClass().getName());
        }
    }

    private static Object[] components(Object value) throws ReflectiveOperationException {
        List<Object> items = new ArrayList<>();
        for (RecordComponent component : value.getClass().getRecordComponents()) {
            Method accessor = component.getAccessor();
            accessor.setAccessible(true);
            items.add(accessor.invoke(value));
        }
        return items.toArray();
    }

    private void items(String tag, Object array, Declared declared) throws ReflectiveOperationException {
        int count = Array.getLength(array);
        tokens.append(tag).append(count);
        for (int index = 0; index < count; index++) {
            write(Array.get(array, index), declared.part(index));
        }
    }

    private void other(String description) {
        tokens.append(" x").append(Tokens.hex(description));
    }
}
