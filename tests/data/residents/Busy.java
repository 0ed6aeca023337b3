import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;

/** Needs the collector, the JIT compiler and new threads, and leaves traces that the next test must not find. */
public class Busy {
    static int runs;

    static int depth(int left) {
        return left == 0 ? 0 : 1 + depth(left - 1);
    }

    public static void main(String[] arguments) throws Exception {
        boolean isClean = runs++ == 0 && System.getProperty("left") == null && new File(".").list().length == 0
                          && Thread.currentThread().getName().equals("main")
                          && new Thread().getName().equals("Thread-0");
        System.setProperty("left", "behind");
        Files.writeString(Path.of("left.txt"), "behind");
        List<long[]> garbage = new ArrayList<>();
        for (int i = 0; i < 3000; i++) {
            garbage.add(new long[10_000]);
            if (garbage.size() > 100) {
                garbage.clear();
            }
        }
        boolean works = LongStream.range(0, 2_000_000).parallel().sum() == 1_999_999_000_000L
                        && depth(200_000) == 200_000
                        && new ProcessBuilder("/bin/true").start().waitFor() == 0
                        && Busy.class.getResource("Busy.class") != null;
        new Thread(() -> System.out.println(isClean && works ? 1 : 0)).start();
    }
}
