package judge.junit;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.vintage.engine.VintageTestEngine;

/** Runs the sample's tests with both engines, so that a resident's copies find all of JUnit loaded. */
public final class RunnerWarmUp implements Runnable {
    private static final int ROUNDS = 3;

    @Override
    public void run() {
        try (SuiteLoader loader = new SuiteLoader(Path.of("../support/sample"), List.of(), false)) {
            for (int round = 0; round < ROUNDS; round++) {
                var wish = LauncherDiscoveryRequestBuilder.request().selectors(
                    DiscoverySelectors.selectClass(loader.loadClass("SampleTest")),
                    DiscoverySelectors.selectClass(loader.loadClass("SampleTest$OlderTest")));
                var config = Runner.withNothingRegistered().addTestEngines(new JupiterTestEngine(), new VintageTestEngine());
                LauncherFactory.create(config.build()).execute(wish.build());
            }
            ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        } catch (IOException | ClassNotFoundException error) {
            throw new IllegalStateException(error);
        }
    }
}
