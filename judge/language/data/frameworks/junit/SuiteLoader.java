package judge.junit;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Loads a suite with its solution, its libraries and its resources. */
final class SuiteLoader extends URLClassLoader {
    private final Path classes;
    private final boolean hasLibraries;
    private final boolean runsDisabledTests;

    SuiteLoader(Path program, List<String> files, boolean runsDisabledTests) throws IOException {
        super(places(program, files), SuiteLoader.class.getClassLoader());
        classes = program.resolve(Link.CLASSES).toAbsolutePath();
        hasLibraries = !Link.libraries(program).isEmpty();
        this.runsDisabledTests = runsDisabledTests;
    }

    /** Resources lie beside a test, in a folder above it, or in resources/ of one of those. */
    private static URL[] places(Path program, List<String> files) throws IOException {
        List<File> places = new ArrayList<>(List.of(program.resolve(Link.CLASSES).toFile()));
        places.addAll(Link.libraries(program));
        for (String file : files) {
            for (File folder = new File("./" + file).getParentFile(); folder != null; folder = folder.getParentFile()) {
                places.addAll(List.of(folder, new File(folder, "resources")));
            }
        }
        List<URL> found = new ArrayList<>();
        for (File place : places) {
            if (place.exists()) {
                found.add(place.toURI().toURL());
            }
        }
        return found.toArray(new URL[0]);
    }

    /** A problem may bring a newer AssertJ than the host has. JUnit itself must be the runner's. */
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        boolean mayBeNewer = name.startsWith("org.assertj.") || name.startsWith("net.bytebuddy.");
        if (!hasLibraries || !mayBeNewer || findResource(name.replace('.', '/') + ".class") == null) {
            return super.loadClass(name, resolve);
        }
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : findClass(name);
        }
    }

    /** JUnit 4 has no setting that runs ignored tests, but Java passes over an annotation that does not exist. */
    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        Path file = classes.resolve(name.replace('.', '/') + ".class");
        if (!runsDisabledTests || !Files.exists(file)) {
            return super.findClass(name);
        }
        try {
            byte[] code = new String(Files.readAllBytes(file), StandardCharsets.ISO_8859_1)
                              .replace("Lorg/junit/Ignore;", "Lorg/junit/Absent;")
                              .getBytes(StandardCharsets.ISO_8859_1);
            return defineClass(name, code, 0, code.length);
        } catch (IOException error) {
            throw new ClassNotFoundException(name, error);
        }
    }
}
