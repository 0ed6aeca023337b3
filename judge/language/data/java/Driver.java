package judge.support;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;

/** Makes the calls on standard input: see docs/drivers.md. Argument: the program's folder. */
public final class Driver {
    /** Ends a call early, with its message as the record. */
    private static final class Answer extends RuntimeException {
        private static final long serialVersionUID = 1;

        Answer(String record) {
            super(record, null, false, false);
        }
    }

    /** The real standard output, which stays open when the student closes System.out. */
    private static final class Channel extends FileOutputStream {
        Channel() {
            super(FileDescriptor.out);
        }

        @Override
        public void close() {}
    }

    private final OutputStream channel = new Channel();
    private final String marker;
    private final List<Callee> functions = new ArrayList<>();
    private final Queue<String> calls = new ArrayDeque<>();
    private final Map<Integer, Variable> variables = new HashMap<>();
    private byte[] reserve = new byte[Traces.RESERVE_BYTES];

    private Driver() throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.US_ASCII));
        marker = input.readLine();
        for (int left = Integer.parseInt(input.readLine()); left > 0; left--) {
            functions.add(new Callee(new Tokens(input.readLine())));
        }
        for (int left = Integer.parseInt(input.readLine()); left > 0; left--) {
            calls.add(input.readLine());
        }
        System.setOut(new PrintStream(channel, false, StandardCharsets.UTF_8));
    }

    public static void main(String[] arguments) throws IOException {
        Runtime.getRuntime().halt(new Driver().serve(Launch.classNames(arguments[0])));
    }

    private int serve(String[] classNames) throws IOException {
        try {
            load(classNames);
        } catch (ReflectiveOperationException | Error error) {
            report(failure(error));
            return 1;
        }
        report("ready");
        while (!calls.isEmpty()) {
            String record = answer(new Tokens(calls.remove()));
            report(record.indexOf('@') < 0 ? record : record.replaceAll("@\\d+", ""));
            if (record.equals("memory")) {
                return 1;
            }
        }
        return 0;
    }

    /** Only the classes that hold the functions are initialised. */
    private void load(String[] classNames) throws ClassNotFoundException {
        List<Class<?>> classes = new ArrayList<>();
        for (String name : classNames) {
            classes.add(Class.forName(name, false, Driver.class.getClassLoader()));
        }
        findClasses(classes);
        for (Callee function : functions) {
            if (function.isFunction()) {
                findFunction(function, classes);
            } else if (function.isConstructor() && Instances.classOf(function.result) != null) {
                function.findConstructor(Instances.classOf(function.result));
            } else if (!function.isConstructor() && Instances.classOf(function.parameters.get(0)) != null) {
                function.findMethod(Instances.classOf(function.parameters.get(0)));
            }
        }
    }

    /** Of several classes with one name, the least deeply nested counts, and then the one in the main file. */
    private void findClasses(List<Class<?>> topLevel) {
        for (Callee function : functions) {
            List<Class<?>> classes = new ArrayList<>(function.isConstructor() ? topLevel : List.of());
            for (int index = 0; index < classes.size(); index++) {
                Class<?> type = classes.get(index);
                if (type.getSimpleName().equals(function.owner)) {
                    Instances.declare(function.result.owner(), type);
                    break;
                }
                function.others.add(type.getSimpleName());
                classes.addAll(List.of(type.getDeclaredClasses()));
            }
        }
    }

    private static void findFunction(Callee function, List<Class<?>> classes) throws ClassNotFoundException {
        for (Class<?> type : classes) {
            for (Method method : type.getDeclaredMethods()) {
                if (!method.isSynthetic() && !method.getName().equals("main")
                    && Modifier.isStatic(method.getModifiers())) {
                    function.others.add(method.getName());
                }
                function.considerFunction(method);
            }
        }
        if (function.member() != null) {
            Class.forName(function.member().getDeclaringClass().getName());
        }
    }

    private void report(String record) throws IOException {
        if (System.out != null) {
            System.out.flush();
        }
        channel.write(("\n" + marker + " " + record + "\n").getBytes(StandardCharsets.US_ASCII));
    }

    private String answer(Tokens tokens) {
        try {
            return "value" + runStatement(tokens);
        } catch (Answer early) {
            return early.getMessage();
        } catch (ReflectiveOperationException | RuntimeException | Error error) {
            return failure(error);
        }
    }

    private String failure(Throwable thrown) {
        reserve = null;
        Throwable error = Traces.unwrap(thrown);
        if (error instanceof OutOfMemoryError) {
            return "memory";
        }
        reserve = new byte[Traces.RESERVE_BYTES];
        String message = error.getMessage() == null ? "" : error.getMessage();
        return "raised s" + Tokens.hex(error.getClass().getName()) + " s" + Tokens.hex(message) + " s"
            + Tokens.hex(Traces.describe(error));
    }

    private String runStatement(Tokens tokens) throws ReflectiveOperationException {
        char tag = tokens.tag();
        int number = tokens.count();
        if (tag == '=') {
            variables.put(number, assigned(Declared.read(tokens), tokens));
            return " n";
        }
        return tag == 'v' ? variable(number).tokens()
                          : Results.encode(call(number, tokens), functions.get(number).result);
    }

    private Variable assigned(Declared declared, Tokens tokens) throws ReflectiveOperationException {
        StringBuilder value = new StringBuilder();
        if (tokens.tag() != 'c') {
            evaluate(tokens, declared, value);
            return new Variable(declared, value.toString());
        }
        int number = tokens.count();
        Object result = evaluateCall(number, tokens, declared, value);
        Variable variable = new Variable(declared, value.toString());
        variable.liveIn(result, functions.get(number).resultType());
        return variable;
    }

    private Variable variable(int number) {
        if (!variables.containsKey(number)) {
            throw error("the variable was never set");
        }
        return variables.get(number);
    }

    private static Answer error(String message) {
        return new Answer("raised s" + Tokens.hex("error") + " s" + Tokens.hex(message) + " s");
    }

    private Object call(int number, Tokens tokens) throws ReflectiveOperationException {
        Callee function = functions.get(number);
        Object[] arguments = new Object[function.parameters.size()];
        for (int index = 0; index < arguments.length; index++) {
            // An object comes first, so that a missing class is not reported as a missing method.
            if (function.member() == null && function.parameters.get(index).tag() != 'r') {
                break;
            }
            Variable variable = tokens.tag() == 'v' ? variable(tokens.copy().count()) : null;
            StringBuilder value = new StringBuilder();
            evaluate(tokens, function.parameters.get(index), value);
            if (function.member() == null) {
                continue;
            }
            try {
                Type type = function.parameterType(index);
                arguments[index] = variable == null ? Arguments.read(new Tokens(value.toString()), type)
                                                    : variable.passAs(type, value.toString());
            } catch (Arguments.Misfit misfit) {
                throw new Answer("signature " + number + " s" + Tokens.hex(misfit.getMessage()));
            }
        }
        if (function.member() == null) {
            throw new Answer(function.refusal(number));
        }
        return function.invoke(arguments);
    }

    private Object evaluateCall(int number, Tokens tokens, Declared declared, StringBuilder value)
        throws ReflectiveOperationException {
        Object result = call(number, tokens);
        String encoded = Results.encode(result, functions.get(number).result);
        if (!evaluate(new Tokens(encoded), declared, value)) {
            throw new Answer("inner " + number + encoded);
        }
        return result;
    }

    /** Copies one expression as a value of this type, making the calls in it. False if it is of another type. */
    private boolean evaluate(Tokens tokens, Declared declared, StringBuilder value)
        throws ReflectiveOperationException {
        char tag = tokens.tag();
        String body = tokens.body();
        if (tag == 'c') {
            evaluateCall(Integer.parseInt(body), tokens, declared, value);
            return true;
        }
        if (tag == 'v') {
            if (!evaluate(new Tokens(variable(Integer.parseInt(body)).tokens()), declared, value)) {
                throw error("an earlier call changed the variable into a value of another type");
            }
            return true;
        }
        if (tag == 'n') {
            value.append(" n");
            return declared.tag() == 'o';
        }
        Declared type = declared.required();
        value.append(' ').append(type.tag()).append(body);
        if (tag == 'i') {
            return type.tag() == 'f' || type.tag() == 'i' && new BigInteger(body).bitLength() < Long.SIZE;
        }
        if (tag != 'l' && tag != 't' && tag != 'm') {
            return tag == type.tag();
        }
        int count = Integer.parseInt(body) * (tag == 'm' ? 2 : 1);
        boolean fits =
            tag == 'm' ? type.tag() == 'm' : type.tag() == 'l' || type.tag() == 't' && count == type.parts().size();
        for (int index = 0; fits && index < count; index++) {
            fits = evaluate(tokens, type.part(index), value);
        }
        return fits;
    }
}
