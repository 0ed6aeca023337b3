package judge.support;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Makes arguments of the types that the student's method asks for. */
final class Arguments {
    /** The cost of a type that cannot hold the declared one. */
    static final long UNFIT = Integer.MAX_VALUE;

    private static final List<Class<?>> INTEGERS =
        List.of(long.class, Long.class, BigInteger.class, int.class, Integer.class, short.class, Short.class,
                byte.class, Byte.class, double.class, Double.class);
    private static final List<Class<?>> REALS = List.of(double.class, Double.class, float.class, Float.class);
    private static final List<Class<?>> BOOLEANS = List.of(boolean.class, Boolean.class);
    private static final List<Class<?>> TEXTS = List.of(String.class, char.class, Character.class);

    /** A value does not fit the student's narrower type. */
    static final class Misfit extends RuntimeException {
        private static final long serialVersionUID = 1;

        Misfit(String reason) {
            super(reason);
        }
    }

    private Arguments() {}

    /** How badly a type suits the declared one: of several overloads, the cheapest is called. */
    static long cost(Declared declared, Type type) {
        Class<?> raw = raw(type);
        return switch (declared.tag()) {
            case 'i' -> rank(INTEGERS, raw);
            case 'f' -> rank(REALS, raw);
            case 'b' -> rank(BOOLEANS, raw);
            case 's' -> rank(TEXTS, raw);
            case 'r' -> Instances.classOf(declared) == null ? UNFIT : rank(List.of(Instances.classOf(declared)), raw);
            case 'o' -> cost(declared.part(0), raw == Optional.class ? part(type, 0) : type)
                            + (raw.isPrimitive() ? INTEGERS.size() : 0);
            case 'm' -> raw.isAssignableFrom(LinkedHashMap.class) || raw.isAssignableFrom(TreeMap.class)
                            ? costOfParts(declared, type) : UNFIT;
            default -> holdsItems(declared, raw) ? costOfParts(declared, type) : UNFIT;
        };
    }

    private static boolean holdsItems(Declared declared, Class<?> raw) {
        if (raw.isRecord()) {
            return declared.tag() == 't' && raw.getRecordComponents().length == declared.parts().size();
        }
        return raw.isArray() || raw.isAssignableFrom(ArrayList.class) || raw.isAssignableFrom(LinkedList.class);
    }

    private static long costOfParts(Declared declared, Type type) {
        long total = 0;
        for (int index = 0; index < declared.parts().size(); index++) {
            total += cost(declared.part(index), part(type, index));
        }
        return total;
    }

    private static long rank(List<Class<?>> choices, Class<?> raw) {
        if (choices.contains(raw)) {
            return choices.indexOf(raw);
        }
        Class<?> boxed = choices.get(choices.get(0).isPrimitive() ? 1 : 0);
        return raw.isAssignableFrom(boxed) ? choices.size() : UNFIT;
    }

    static Object read(Tokens tokens, Type type) throws ReflectiveOperationException {
        Class<?> raw = raw(type);
        if (raw == Optional.class) {
            return Optional.ofNullable(read(tokens, part(type, 0)));
        }
        return switch (tokens.tag()) {
            case 'n' -> none(tokens, raw);
            case 'b' -> tokens.next().equals("b1");
            case 'i' -> integer(Long.parseLong(tokens.body()), raw);
            case 'f' -> real(tokens.real(), raw);
            case 's' -> text(tokens.text(), raw);
            case 'r' -> Instances.in(tokens.next());
            case 'm' -> map(tokens, type);
            default -> items(tokens, type);
        };
    }

    private static Object none(Tokens tokens, Class<?> raw) {
        if (raw.isPrimitive()) {
            throw new Misfit("an argument may be null, which a parameter of type " + raw + " cannot hold");
        }
        tokens.next();
        return null;
    }

    private static Object integer(long value, Class<?> raw) {
        Number number = value;
        if (raw == int.class || raw == Integer.class) {
            number = (int) value;
        } else if (raw == short.class || raw == Short.class) {
            number = (short) value;
        } else if (raw == byte.class || raw == Byte.class) {
            number = (byte) value;
        } else if (raw == double.class || raw == Double.class) {
            number = (double) value;
        } else if (raw == BigInteger.class) {
            number = BigInteger.valueOf(value);
        }
        if (number.longValue() != value) {
            throw new Misfit("an argument does not fit the type " + raw.getSimpleName() + "; use long");
        }
        return number;
    }

    private static Object real(double value, Class<?> raw) {
        if (raw == float.class || raw == Float.class) {
            return (float) value;
        }
        return value;
    }

    private static Object text(String text, Class<?> raw) {
        if (raw != char.class && raw != Character.class) {
            return text;
        }
        if (text.length() != 1) {
            throw new Misfit("an argument does not fit in a char; use String");
        }
        return text.charAt(0);
    }

    private static Object map(Tokens tokens, Type type) throws ReflectiveOperationException {
        Map<Object, Object> map =
            raw(type).isAssignableFrom(LinkedHashMap.class) ? new LinkedHashMap<>() : new TreeMap<>();
        for (int left = tokens.count(); left > 0; left--) {
            map.put(read(tokens, part(type, 0)), read(tokens, part(type, 1)));
        }
        return map;
    }

    private static Object items(Tokens tokens, Type type) throws ReflectiveOperationException {
        Class<?> raw = raw(type);
        int count = tokens.count();
        if (raw.isArray()) {
            Object array = Array.newInstance(raw.getComponentType(), count);
            for (int index = 0; index < count; index++) {
                Array.set(array, index, read(tokens, part(type, index)));
            }
            return array;
        }
        List<Object> items = raw.isAssignableFrom(ArrayList.class) ? new ArrayList<>(count) : new LinkedList<>();
        for (int index = 0; index < count; index++) {
            items.add(read(tokens, part(type, index)));
        }
        return raw.isRecord() ? newRecord(raw, items) : items;
    }

    private static Object newRecord(Class<?> raw, List<Object> items) throws ReflectiveOperationException {
        RecordComponent[] components = raw.getRecordComponents();
        Class<?>[] types = new Class<?>[components.length];
        for (int index = 0; index < types.length; index++) {
            types[index] = components[index].getType();
        }
        Constructor<?> constructor = raw.getDeclaredConstructor(types);
        constructor.setAccessible(true);
        return constructor.newInstance(items.toArray());
    }

    private static Class<?> raw(Type type) {
        if (type instanceof Class<?> plain) {
            return plain;
        }
        if (type instanceof ParameterizedType generic) {
            return raw(generic.getRawType());
        }
        if (type instanceof GenericArrayType array) {
            return raw(array.getGenericComponentType()).arrayType();
        }
        return raw(bound(type));
    }

    private static Type bound(Type type) {
        if (type instanceof WildcardType wildcard) {
            Type[] lower = wildcard.getLowerBounds();
            return lower.length > 0 ? lower[0] : wildcard.getUpperBounds()[0];
        }
        return ((TypeVariable<?>) type).getBounds()[0];
    }

    /** The type of a container's item, a record's component, or a map's key (0) or value (1). */
    private static Type part(Type type, int index) {
        if (type instanceof WildcardType || type instanceof TypeVariable) {
            return part(bound(type), index);
        }
        if (type instanceof GenericArrayType array) {
            return array.getGenericComponentType();
        }
        Class<?> raw = raw(type);
        if (raw.isArray()) {
            return raw.getComponentType();
        }
        Type[] given = type instanceof ParameterizedType generic ? generic.getActualTypeArguments() : new Type[0];
        if (raw.isRecord()) {
            Type component = raw.getRecordComponents()[index].getGenericType();
            int variable = List.of(raw.getTypeParameters()).indexOf(component);
            return variable >= 0 && variable < given.length ? given[variable] : component;
        }
        return given.length == 0 ? Object.class : given[index % given.length];
    }
}
