package judge.support;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** A function, constructor or method that the problem declares, and the student's code that answers to it. */
final class Callee {
    /** The name of the class of a constructor or method, and else empty. */
    final String owner;
    final List<String> names;
    final Declared result;
    /** A method's object is the first. */
    final List<Declared> parameters = new ArrayList<>();
    /** What the student has instead, to be listed if this is missing. */
    final Set<String> others = new TreeSet<>();

    private Member member;
    private Type[] types;
    private long cost = Arguments.UNFIT;
    private String fault;
    private boolean hadAsMany;

    Callee(Tokens tokens) {
        String name = tokens.next();
        int dot = name.indexOf('.');
        owner = name.substring(0, Math.max(dot, 0));
        names = dot == name.length() - 1 ? List.of() : List.of(name.substring(dot + 1).split(","));
        result = Declared.read(tokens);
        for (int left = Integer.parseInt(tokens.next()); left > 0; left--) {
            parameters.add(Declared.read(tokens));
        }
    }

    boolean isFunction() {
        return owner.isEmpty();
    }

    boolean isConstructor() {
        return names.isEmpty();
    }

    private boolean isMethod() {
        return !isFunction() && !isConstructor();
    }

    void considerFunction(Method method) {
        if (names.contains(method.getName())) {
            boolean isStatic = Modifier.isStatic(method.getModifiers());
            consider(method, method.getGenericParameterTypes(), isStatic ? null : "it must be static");
        }
    }

    void findConstructor(Class<?> type) {
        if (Modifier.isPrivate(type.getModifiers())) {
            fault = "the class is private";
        } else if (Modifier.isAbstract(type.getModifiers())) {
            fault = "the class is abstract, so no object of it can be made";
        } else if (isInner(type) && !canMake(type.getEnclosingClass())) {
            fault = "a class inside another must be static";
        } else {
            for (Constructor<?> constructor : type.getDeclaredConstructors()) {
                // The outer object is among them only if none of them is generic.
                Type[] all = constructor.getGenericParameterTypes();
                int first = isInner(type) && all.length == constructor.getParameterCount() ? 1 : 0;
                consider(constructor, Arrays.copyOfRange(all, first, all.length), privacy(constructor));
            }
        }
    }

    void findMethod(Class<?> type) {
        List<Method> methods = new ArrayList<>();
        List<Field> fields = new ArrayList<>();
        for (Class<?> own = type; own != null && !own.getModule().isNamed(); own = own.getSuperclass()) {
            methods.addAll(List.of(own.getDeclaredMethods()));
            fields.addAll(List.of(own.getDeclaredFields()));
        }
        for (Method method : methods) {
            if (!method.isSynthetic() && !method.getName().equals("main")) {
                others.add(method.getName());
            }
        }
        methods.addAll(List.of(type.getMethods()));
        for (Method method : methods) {
            if (!method.isSynthetic() && names.contains(method.getName())) {
                consider(method, method.getGenericParameterTypes(), privacy(method));
            }
        }
        for (Field field : fields) {
            if (member == null && parameters.size() == 1 && result.tag() != 'v' && names.contains(field.getName())
                && privacy(field) == null) {
                consider(field, new Type[0], null);
            }
        }
    }

    private static String privacy(Member candidate) {
        return Modifier.isPrivate(candidate.getModifiers()) ? "it is private" : null;
    }

    /** Keeps the candidate that suits best. Of those that do not, one with the right number of parameters is named. */
    private void consider(Member candidate, Type[] given, String objection) {
        int first = isMethod() ? 1 : 0;
        int wanted = parameters.size() - first;
        if (given.length != wanted) {
            if (!hadAsMany) {
                fault = "it takes " + given.length + (given.length == 1 ? " parameter" : " parameters")
                        + ", but must take " + wanted;
            }
            return;
        }
        hadAsMany = true;
        long total = 0;
        for (int index = 0; index < given.length; index++) {
            total += Arguments.cost(parameters.get(first + index), given[index]);
            if (total >= Arguments.UNFIT) {
                fault = "parameter " + (index + 1) + " does not have the type that the problem asks for";
                return;
            }
        }
        if (objection != null) {
            fault = objection;
        } else if (total < cost) {
            cost = total;
            member = candidate;
            types = new Type[parameters.size()];
            Arrays.fill(types, Object.class);
            System.arraycopy(given, 0, types, first, wanted);
        }
    }

    /** Null if nothing of the student's can be called. */
    Member member() {
        return member;
    }

    /** The record that says why not. */
    String refusal(int number) {
        return fault == null ? "missing " + number + " s" + Tokens.hex(String.join(" ", others))
                             : "signature " + number + " s" + Tokens.hex(fault);
    }

    Type parameterType(int index) {
        return types[index];
    }

    Type resultType() {
        if (member instanceof Method method) {
            return method.getGenericReturnType();
        }
        return member instanceof Field field ? field.getGenericType() : member.getDeclaringClass();
    }

    Object invoke(Object[] arguments) throws ReflectiveOperationException {
        if (member instanceof Constructor<?> constructor) {
            return make(constructor, arguments);
        }
        if (member instanceof Field field) {
            field.trySetAccessible();
            return field.get(arguments[0]);
        }
        Method method = (Method) member;
        method.trySetAccessible();
        return isFunction() ? method.invoke(null, arguments)
                            : method.invoke(arguments[0], Arrays.copyOfRange(arguments, 1, arguments.length));
    }

    private static boolean isInner(Class<?> type) {
        return type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    }

    private static boolean canMake(Class<?> outer) {
        for (Constructor<?> constructor : outer.getDeclaredConstructors()) {
            if (constructor.getParameterCount() == 0) {
                return !Modifier.isAbstract(outer.getModifiers());
            }
        }
        return false;
    }

    private static Object make(Constructor<?> constructor, Object... arguments) throws ReflectiveOperationException {
        List<Object> all = new ArrayList<>(Arrays.asList(arguments));
        Class<?> type = constructor.getDeclaringClass();
        if (isInner(type)) {
            all.add(0, make(type.getEnclosingClass().getDeclaredConstructor()));
        }
        constructor.setAccessible(true);
        return constructor.newInstance(all.toArray());
    }
}
