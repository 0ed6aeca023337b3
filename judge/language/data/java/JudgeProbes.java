package judgeprobes;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** What the probes in a student's program call: see docs/feedback-data.md. */
public final class JudgeProbes {
    private static final int MOST_PROBES = 8192;
    private static final int COUNTS = 1;
    private static final int MARKS = 2;
    private static final String[] ORDERS = orders();
    public static final int CHANGE = Integer.parseInt(ORDERS[0]);
    private static final long MOST_STEPS = Long.parseLong(ORDERS[1]);
    private static final int REPORT = Integer.parseInt(ORDERS[2]);
    private static final PrintStream LOG = new PrintStream(new FileOutputStream(FileDescriptor.err));
    private static final long[] TIMES = new long[MOST_PROBES];
    private static final Object[] LAST_VALUES = new Object[MOST_PROBES];
    private static long steps;
    private static long nextTally = 1024;

    private JudgeProbes() {}

    private static String[] orders() {
        try (FileInputStream file = new FileInputStream("judge_orders")) {
            return new String(file.readAllBytes(), StandardCharsets.US_ASCII).split(" ");
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    private static void count(int site) {
        if (TIMES[site]++ == 0) {
            LOG.print("\njudge-reached " + site + "\n");
        }
        if (steps == nextTally) {
            nextTally *= 2;
            StringBuilder line = new StringBuilder("\njudge-counts ").append(steps);
            for (int probe = 0; probe < MOST_PROBES; probe++) {
                if (TIMES[probe] > 0) {
                    line.append(' ').append(probe).append(' ').append(TIMES[probe]);
                }
            }
            LOG.print(line.append(" end\n"));
        }
    }

    /** Always false, so that it can stand in an expression. */
    public static boolean judgeStep(int site) {
        if (++steps == MOST_STEPS) {
            LOG.print("\njudge-ran-out\n");
            Runtime.getRuntime().halt(3);
        }
        if (REPORT == COUNTS) {
            count(site);
        }
        return false;
    }

    public static void judgeWatch(int number, Object value) {
        if (REPORT == COUNTS && !value.equals(LAST_VALUES[number])) {
            LAST_VALUES[number] = value;
            TIMES[number]++;
        }
    }

    public static void judgeMark(String mark) {
        if (REPORT == MARKS) {
            System.out.print("\036" + mark + "\037");
        }
    }

    /** Makes a statement of any expression. */
    public static void judgeIgnore(Object value) {}
}
