package judge.junit;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Compiles and runs the samples in one process, so that prepare.sh learns which classes to archive. */
public final class Rehearsal {
    private Rehearsal() {}

    public static void main(String[] arguments) throws Exception {
        Link.main(new String[] {"--"});
        Map<String, List<String>> request = Map.of(
            "marker", List.of("-"), "time", List.of("60000"), "disabled", List.of("skip"),
            "file", Files.readAllLines(Path.of(Link.SUITE_LIST)));
        Runner.run(Path.of("."), request);
        System.exit(0);
    }
}
