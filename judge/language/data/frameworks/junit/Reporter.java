package judge.junit;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.annotation.Annotation;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.junit.ComparisonFailure;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.opentest4j.AssertionFailedError;

/** Writes a record of each test, and ends the process when one has used up its time. */
final class Reporter implements TestExecutionListener {
    private static final int LONGEST_VALUE = 4000;
    private static final int MOST_FRAMES = 60;

    private final FileOutputStream output = new FileOutputStream(FileDescriptor.out);
    private final BufferedOutputStream printed = new BufferedOutputStream(output) {
        @Override
        public void close() {}
    };
    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final Thread thread = Thread.currentThread();
    private final StringBuilder record = new StringBuilder();
    private final Map<String, Integer> numbers = new HashMap<>();
    private final String marker;
    private final List<String> asked;
    private final Map<String, String> files;
    private TestPlan plan;
    /** The thread's processor time when the running test began; negative between tests. */
    private long start = -1;
    /** Let go of when the heap is full, so that this can be reported. */
    private byte[] reserve = new byte[1 << 20];

    Reporter(String marker, List<String> asked, Map<String, String> files) {
        this.marker = marker;
        this.asked = asked;
        this.files = files;
        System.setOut(new PrintStream(printed, false, StandardCharsets.UTF_8) {
            @Override
            public void close() {}
        });
    }

    void watch(long milliseconds) {
        Thread watcher = new Thread() {
            @Override
            public void run() {
                while (true) {
                    LockSupport.parkNanos(50_000_000);
                    stopIfPast(milliseconds);
                }
            }
        };
        watcher.setDaemon(true);
        watcher.start();
    }

    private synchronized void stopIfPast(long milliseconds) {
        if (start >= 0 && used() > milliseconds) {
            addFrames(thread.getStackTrace());
            end("time");
            Runtime.getRuntime().halt(0);
        }
    }

    synchronized void ranOutOfMemory(OutOfMemoryError error) {
        reserve = null;
        if (start < 0) {
            throw error;
        }
        addFrames(error.getStackTrace());
        add("exception", error.getClass().getName());
        add("message", error.getMessage());
        // Java reports a thread that the sandbox refuses in the same way.
        end(String.valueOf(error.getMessage()).contains("native thread") ? "raised" : "memory");
    }

    private double used() {
        return (threads.getThreadCpuTime(thread.getId()) - start) / 1e6;
    }

    private void add(String key, Object value) {
        String text = String.valueOf(value);
        int length = key.equals("begin") ? text.length() : Math.min(text.length(), LONGEST_VALUE);
        record.append(marker).append(key).append('\n').append(text, 0, length);
    }

    private void send() {
        add("printed", "");
        try {
            printed.flush();
            output.write(record.toString().getBytes(StandardCharsets.UTF_8));
        } catch (IOException error) {
            Runtime.getRuntime().halt(1);
        }
        record.setLength(0);
    }

    private void end(String status) {
        add("cpu", start < 0 ? 0 : used());
        add("end", status);
        send();
        start = -1;
    }

    private void addFrames(StackTraceElement[] frames) {
        int count = 0;
        for (StackTraceElement frame : frames) {
            if (files.containsKey(frame.getClassName()) && ++count <= MOST_FRAMES) {
                add("frame", files.get(frame.getClassName()) + ":" + frame.getLineNumber());
            }
        }
    }

    private void endWith(TestExecutionResult result) {
        Throwable error = result.getThrowable().orElse(null);
        while (error instanceof ExceptionInInitializerError && error.getCause() != null) {
            error = error.getCause();
        }
        if (error == null) {
            end(result.getStatus() == TestExecutionResult.Status.SUCCESSFUL ? "passed" : "skipped");
            return;
        }
        // An assertion that got the wrong exception has the solution's frames in its cause.
        boolean hasOtherCause = error instanceof AssertionError && error.getCause() != null;
        addFrames((hasOtherCause ? error.getCause() : error).getStackTrace());
        add("message", error.getMessage() == null ? "" : error.getMessage());
        add("exception", error.getClass().getName());
        if (error instanceof AssertionFailedError failed && failed.isExpectedDefined() && failed.isActualDefined()
            && !(failed.getExpected().getValue() instanceof Class)) {
            add("expected", failed.getExpected().getStringRepresentation());
            add("actual", failed.getActual().getStringRepresentation());
        } else if (error instanceof ComparisonFailure failed) {
            add("expected", failed.getExpected());
            add("actual", failed.getActual());
        }
        if (result.getStatus() == TestExecutionResult.Status.ABORTED) {
            end("skipped");
        } else {
            end(error instanceof OutOfMemoryError ? "memory" : error instanceof AssertionError ? "failed" : "raised");
        }
    }

    private <Source> Source nearest(TestIdentifier test, Class<Source> kind) {
        for (TestIdentifier at = test; at != null; at = plan.getParent(at).orElse(null)) {
            if (kind.isInstance(at.getSource().orElse(null))) {
                return kind.cast(at.getSource().get());
            }
        }
        return null;
    }

    /** The annotation of Gradescope's libraries for Java, whichever of them the suite brings. */
    private void addGrading(Method method) throws ReflectiveOperationException {
        for (Annotation annotation : method.getAnnotations()) {
            if (!annotation.annotationType().getSimpleName().equals("GradedTest")) {
                continue;
            }
            for (Method member : annotation.annotationType().getDeclaredMethods()) {
                member.setAccessible(true);
                if (member.getName().equals("points") || member.getName().equals("max_score")) {
                    add("weight", member.invoke(annotation));
                } else if (member.getName().equals("visibility")
                           && !member.invoke(annotation).equals(member.getDefaultValue())) {
                    add("visibility", member.invoke(annotation).toString().toLowerCase());
                }
            }
        }
    }

    /** A display name may spell out the parameters, so a test is named after its method, and numbered. */
    private void describe(TestIdentifier test) {
        MethodSource method = nearest(test, MethodSource.class);
        ClassSource outer = nearest(test, ClassSource.class);
        String type = method != null ? method.getClassName() : outer != null ? outer.getClassName() : "";
        String own = method != null ? method.getMethodName().split("\\[")[0] : "";
        String name = type.substring(type.lastIndexOf('.') + 1).replace('$', '.') + (own.isEmpty() ? "" : "." + own);
        UniqueId.Segment last = UniqueId.parse(test.getUniqueId()).getLastSegment();
        boolean isOneOfSeveral = last.getValue().startsWith("#") || last.getValue().startsWith(own + "[");
        numbers.put(name, numbers.getOrDefault(name, 0) + 1);
        add("name", isOneOfSeveral ? name + "[" + numbers.get(name) + "]" : name);
        add("alias", own);
        add("alias", name);
        String title = test.getDisplayName();
        add("title", title.startsWith(own + "(") || title.equals(own) ? "" : title);
        add("file", files.getOrDefault(type, ""));
        add("part", type);
        try {
            Method code = method.getJavaMethod();
            String home = code.getDeclaringClass().getName();
            add("source", files.getOrDefault(home, ""));
            add("path", home.substring(home.lastIndexOf('.') + 1).replace('$', '.') + "." + own);
            addGrading(code);
        } catch (ReflectiveOperationException | RuntimeException noMethod) {
            // The test then counts as one that cannot be taken out of its file.
        }
    }

    private void begin(TestIdentifier test) {
        add("begin", test.getUniqueId());
        describe(test);
        send();
    }

    /** What befalls a class or a method with parameters befalls each of its tests. */
    private void endAllBelow(TestIdentifier container, TestExecutionResult result) {
        for (String id : asked) {
            if (id.startsWith(container.getUniqueId() + "/") || id.equals(container.getUniqueId())) {
                add("begin", id);
                endWith(result);
            }
        }
        if (asked.isEmpty() && result.getStatus() == TestExecutionResult.Status.FAILED) {
            add("begin", container.getUniqueId());
            endWith(result);
        } else if (asked.isEmpty() && plan.getChildren(container).isEmpty()) {
            begin(container);
            endWith(result);
        } else if (asked.isEmpty()) {
            for (TestIdentifier child : plan.getChildren(container)) {
                endAllBelow(child, result);
            }
        }
    }

    @Override
    public void testPlanExecutionStarted(TestPlan started) {
        plan = started;
    }

    @Override
    public synchronized void executionSkipped(TestIdentifier test, String reason) {
        endAllBelow(test, TestExecutionResult.aborted(null));
    }

    @Override
    public synchronized void executionStarted(TestIdentifier test) {
        if (test.isTest()) {
            begin(test);
            start = threads.getThreadCpuTime(thread.getId());
        }
    }

    @Override
    public synchronized void executionFinished(TestIdentifier test, TestExecutionResult result) {
        if (test.isTest()) {
            endWith(result);
        } else if (result.getStatus() != TestExecutionResult.Status.SUCCESSFUL) {
            endAllBelow(test, result);
        }
    }
}
