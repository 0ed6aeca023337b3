package judge.junit;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.vintage.engine.VintageTestEngine;

/** Runs the tests that standard input asks for; docs/frameworks.md has the protocol. Argument: the program's folder. */
public final class Runner {
    private Runner() {}

    public static void main(String[] arguments) throws IOException, ClassNotFoundException {
        Map<String, List<String>> request = new HashMap<>();
        for (String word : new String(System.in.readAllBytes(), StandardCharsets.UTF_8).split("\0")) {
            String[] both = word.split("=", 2);
            request.putIfAbsent(both[0], new ArrayList<>());
            request.get(both[0]).add(both[1]);
        }
        System.in.close();
        System.setIn(InputStream.nullInputStream());
        run(Path.of(arguments[0]), request);
        Runtime.getRuntime().halt(0);
    }

    static LauncherConfig.Builder withNothingRegistered() {
        return LauncherConfig.builder()
            .enableTestEngineAutoRegistration(false)
            .enableLauncherSessionListenerAutoRegistration(false)
            .enableLauncherDiscoveryListenerAutoRegistration(false)
            .enablePostDiscoveryFilterAutoRegistration(false)
            .enableTestExecutionListenerAutoRegistration(false);
    }

    private static void run(Path program, Map<String, List<String>> request)
        throws IOException, ClassNotFoundException {
        Map<String, String> files = new TreeMap<>();
        for (String line : Files.readAllLines(program.resolve(Link.CLASS_LIST))) {
            files.put(line.substring(0, line.indexOf('\t')), line.substring(line.indexOf('\t') + 1));
        }
        List<String> asked = request.getOrDefault("test", List.of());
        List<String> listed = request.getOrDefault("file", List.of());
        boolean runsDisabledTests = request.get("disabled").contains("run");
        ClassLoader loader = new SuiteLoader(program, listed, runsDisabledTests);
        // A suite may use assert, as it can under Maven and Gradle.
        loader.setDefaultAssertionStatus(true);
        Thread.currentThread().setContextClassLoader(loader);

        var wish = LauncherDiscoveryRequestBuilder.request()
                       .configurationParameter("junit.jupiter.execution.parallel.enabled", "false");
        if (runsDisabledTests) {
            wish.configurationParameter("junit.jupiter.conditions.deactivate", "org.junit.*.DisabledCondition");
        }
        for (String id : asked) {
            wish.selectors(DiscoverySelectors.selectUniqueId(id));
        }
        for (String name : asked.isEmpty() ? files.keySet() : List.<String>of()) {
            Class<?> type = listed.contains(files.get(name)) ? Class.forName(name, false, loader) : null;
            if (type != null && (type.getEnclosingClass() == null || Modifier.isStatic(type.getModifiers()))) {
                wish.selectors(DiscoverySelectors.selectClass(type));
            }
        }

        var config = withNothingRegistered();
        String ids = String.join("\n", asked);
        if (asked.isEmpty() || ids.contains("[engine:junit-jupiter]")) {
            config.addTestEngines(new JupiterTestEngine());
        }
        if (asked.isEmpty() || ids.contains("[engine:junit-vintage]")) {
            config.addTestEngines(new VintageTestEngine());
        }
        Reporter reporter = new Reporter(request.get("marker").get(0), asked, files);
        reporter.watch(Long.parseLong(request.get("time").get(0)));
        try {
            LauncherFactory.create(config.build()).execute(wish.build(), reporter);
        } catch (OutOfMemoryError error) {
            reporter.ranOutOfMemory(error);
        }
    }
}
