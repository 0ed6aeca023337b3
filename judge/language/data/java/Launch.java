package judge.support;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;

/** Runs the main method that Compile found. Arguments: the program's folder, and then its own. */
public final class Launch implements Thread.UncaughtExceptionHandler {
    static final String CLASS_LIST = "judge_classes.txt";
    private static final int FIRST_WITH_INSTANCE_MAIN = 25;

    private final FileOutputStream errors = new FileOutputStream(FileDescriptor.err);
    private final Keyboard keyboard = new Keyboard(System.in);
    private final String crashCode = System.getenv("JUDGE_CRASH_CODE");
    private byte[] reserve = new byte[Traces.RESERVE_BYTES];

    private Launch() {}

    static String[] classNames(String program) throws IOException {
        try (InputStream list = new FileInputStream(program + "/" + CLASS_LIST)) {
            String names = new String(list.readAllBytes(), StandardCharsets.UTF_8);
            return names.isEmpty() ? new String[0] : names.split("\n");
        }
    }

    /** The method that this version of Java would start, or null. */
    static Method mainOf(Class<?> type) {
        Method found = null;
        for (Method method : type.getDeclaredMethods()) {
            if (!method.getName().equals("main") || method.getReturnType() != void.class) {
                continue;
            }
            boolean takesArguments = method.getParameterCount() == 1 && method.getParameterTypes()[0] == String[].class;
            if (takesArguments && Modifier.isStatic(method.getModifiers())) {
                return method;
            }
            if ((takesArguments || method.getParameterCount() == 0)
                && Runtime.version().feature() >= FIRST_WITH_INSTANCE_MAIN) {
                found = method;
            }
        }
        Method inherited = found == null && type.getSuperclass() != null ? mainOf(type.getSuperclass()) : null;
        return inherited != null && Modifier.isStatic(inherited.getModifiers()) ? inherited : found;
    }

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        Launch handler = new Launch();
        Thread.setDefaultUncaughtExceptionHandler(handler);
        System.setIn(handler.keyboard);
        Method main = mainOf(Class.forName(classNames(arguments[0])[0], false, Launch.class.getClassLoader()));
        main.setAccessible(true);
        try {
            String[] own = java.util.Arrays.copyOfRange(arguments, 1, arguments.length);
            main.invoke(receiver(main), main.getParameterCount() == 0 ? new Object[0] : new Object[] {own});
        } catch (InvocationTargetException | Error error) {
            handler.uncaughtException(Thread.currentThread(), error);
        }
    }

    private static Object receiver(Method main) throws ReflectiveOperationException {
        if (Modifier.isStatic(main.getModifiers())) {
            return null;
        }
        Constructor<?> constructor = main.getDeclaringClass().getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    /** An exception that ends any thread fails the run: many programs do all their work in a second thread. */
    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        reserve = null;
        try {
            Throwable error = keyboard.explained(Traces.unwrap(thrown));
            String heading = "Exception in thread \"" + thread.getName() + "\" ";
            errors.write((heading + Traces.describe(error)).getBytes(StandardCharsets.UTF_8));
            if (error instanceof OutOfMemoryError) {
                errors.write("java.lang.OutOfMemoryError\n".getBytes(StandardCharsets.UTF_8));
            }
            System.out.flush();
        } catch (IOException closed) {
            // The exit status still tells.
        } finally {
            Runtime.getRuntime().halt(crashCode == null ? 1 : Integer.parseInt(crashCode));
        }
    }
}
