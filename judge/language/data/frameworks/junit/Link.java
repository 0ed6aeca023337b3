package judge.junit;

import com.sun.source.util.JavacTask;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Compiles a solution together with the suite that judge_suite.txt lists, and notes the file of each class. It does
 * the same in judge_visible/, if that is there, which takes far less time than a second start.
 * Arguments: the solution's sources, and after "--" the problem's flags.
 */
public final class Link {
    static final String SUITE_LIST = "judge_suite.txt";
    static final String CLASS_LIST = "judge_classes.txt";
    static final String CLASSES = "judge_classes";
    private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    private static final List<String> OPTIONS =
        List.of("-proc:none", "-g", "-Xmaxerrs", "10", "-Xmaxwarns", "10", "-XDstringConcat=inline", "-implicit:none");

    /** A part of a jar's name, and what code that uses the jar has to say. */
    private static final Map<String, String> SIGNS = Map.of(
        "assertj", "assertj", "byte-buddy", "bytebuddy", "univocity", "univocity", "jupiter-params", "jupiter.params",
        "-engine", "junit.platform", "-launcher", "junit.platform");

    static final class Source extends SimpleJavaFileObject {
        final String path;
        final StringBuilder text;

        Source(Path root, String path) throws IOException {
            super(new File(path).toURI(), Kind.SOURCE);
            this.path = Path.of(path).normalize().toString();
            text = new StringBuilder(new String(Files.readAllBytes(root.resolve(path)), StandardCharsets.UTF_8));
        }

        @Override
        public String getName() {
            return path;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text.toString();
        }

        /** Any class may be in any file; package-info is no class. */
        @Override
        public boolean isNameCompatible(String name, Kind kind) {
            return kind == Kind.SOURCE && (!name.endsWith("-info") || path.endsWith(name + ".java"));
        }
    }

    private static final class Output extends ForwardingJavaFileManager<StandardJavaFileManager> {
        private final StringBuilder classes = new StringBuilder();

        Output(StandardJavaFileManager files) {
            super(files);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(Location location, String name, JavaFileObject.Kind kind,
                                                   FileObject source) throws IOException {
            classes.append(name).append('\t').append(source == null ? "" : source.getName()).append('\n');
            return super.getJavaFileForOutput(location, name, kind, null);
        }
    }

    private Link() {}

    static List<File> libraries(Path program) {
        File[] jars = program.resolve("judge_libraries").toFile().listFiles();
        List<File> sorted = new ArrayList<>(jars == null ? List.of() : Arrays.asList(jars));
        sorted.sort(null);
        return sorted;
    }

    private static List<Source> read(Path root, List<String> paths) throws IOException {
        List<Source> sources = new ArrayList<>();
        for (String path : paths) {
            sources.add(new Source(root, path));
        }
        return sources;
    }

    /** Opening a jar takes the compiler longer than most suites do, so it gets only those that the code may need. */
    private static boolean mayBeNeeded(String jar, String code) {
        for (Map.Entry<String, String> sign : SIGNS.entrySet()) {
            if (jar.contains(sign.getKey())) {
                return code.contains(sign.getValue());
            }
        }
        boolean isForJUnit4 = jar.contains("junit4") || jar.contains("hamcrest");
        return !isForJUnit4 || code.contains("hamcrest") || code.replace("org.junit.jupiter", "").contains("junit.");
    }

    /** In the order in which SuiteLoader looks: JUnit, the problem's libraries, and then the host's others. */
    private static List<File> classPath(String code) {
        List<File> path = new ArrayList<>();
        List<File> others = libraries(Path.of("."));
        boolean hasLibraries = !others.isEmpty();
        for (String entry : System.getProperty("java.class.path").split(":")) {
            if (entry.endsWith(".jar") && (hasLibraries || mayBeNeeded(entry, code))) {
                (entry.contains("junit") || entry.contains("opentest") || entry.contains("hamcrest") ? path : others)
                    .add(new File(entry));
            }
        }
        path.addAll(others);
        return path;
    }

    private static void compile(Path root, List<String> paths, List<String> options, StandardJavaFileManager files)
        throws IOException {
        List<Source> solution = read(root, paths);
        List<Source> all = new ArrayList<>(solution);
        all.addAll(read(root, Files.readAllLines(root.resolve(SUITE_LIST))));
        files.setLocation(StandardLocation.CLASS_OUTPUT,
                          List.of(Files.createDirectories(root.resolve(CLASSES)).toFile()));
        Output output = new Output(files);
        if (!all.isEmpty()) {
            Impostors.blankOut((JavacTask) COMPILER.getTask(null, files, ignored -> {}, options, null, all), solution);
            if (!COMPILER.getTask(null, output, null, options, null, all).call()) {
                System.exit(1);
            }
        }
        Files.writeString(root.resolve(CLASS_LIST), output.classes);
    }

    public static void main(String[] arguments) throws IOException {
        List<String> words = List.of(arguments);
        int end = words.indexOf("--");
        List<String> options = new ArrayList<>(OPTIONS);
        options.addAll(words.subList(end + 1, words.size()));
        StandardJavaFileManager files = COMPILER.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        StringBuilder code = new StringBuilder();
        for (List<String> paths : List.of(words.subList(0, end), Files.readAllLines(Path.of(SUITE_LIST)))) {
            for (Source source : read(Path.of("."), paths)) {
                code.append(source.text);
            }
        }
        files.setLocation(StandardLocation.CLASS_PATH, classPath(code.toString()));
        for (Path root : List.of(Path.of("."), Path.of("judge_visible"))) {
            if (Files.exists(root)) {
                compile(root, words.subList(0, end), options, files);
            }
        }
    }
}
