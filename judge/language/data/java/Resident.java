package judge.support;

import java.io.File;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/**
 * Stays between runs, and is copied for each; sandbox/resident/protocol.hpp has the protocol. No folder of a student's
 * is on its class path, so it cannot load their code by accident. Arguments: the class whose main method the runs call,
 * and a Runnable that does beforehand what most of them will do.
 */
public final class Resident {
    private Resident() {}

    /** Returns only in a copy, with the size of its command. */
    private static native int awaitRun();

    private static native byte commandByte(int index);

    public static void main(String[] arguments) throws Throwable {
        Method main = Class.forName(arguments[0]).getMethod("main", String[].class);
        ((Runnable) Class.forName(arguments[1]).getDeclaredConstructor().newInstance()).run();
        ClassLoader loader = ClassLoader.getSystemClassLoader();
        Method addToClassPath = loader.getClass().getDeclaredMethod("appendToClassPathForInstrumentation", String.class);
        addToClassPath.setAccessible(true);
        System.load(new File("../support/judge_resident.so").getCanonicalPath());
        System.gc();

        byte[] command = new byte[awaitRun()];
        if (command.length == 0) {
            holdTrial();
        }
        for (int index = 0; index < command.length; index++) {
            command[index] = commandByte(index);
        }
        String[] words = new String(command, 0, command.length - 1, StandardCharsets.UTF_8).split("\0", -1);
        int start = Arrays.asList(words).indexOf(arguments[0]);
        if (words[start - 2].equals("-cp")) {
            List<String> known = Arrays.asList(System.getProperty("java.class.path").split(":"));
            for (String entry : words[start - 1].split(":")) {
                if (!known.contains(entry)) {
                    addToClassPath.invoke(loader, entry);
                }
            }
            System.setProperty("java.class.path", words[start - 1]);
        }
        try {
            main.invoke(null, (Object) Arrays.copyOfRange(words, start + 1, words.length));
        } catch (InvocationTargetException wrapper) {
            throw wrapper.getCause();
        }
    }

    /** Collecting garbage and exiting both need the virtual machine's own thread. */
    private static void holdTrial() throws InterruptedException {
        Thread other = new Thread();
        other.start();
        other.join();
        System.gc();
        System.exit(0);
    }
}
