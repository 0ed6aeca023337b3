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
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Compiles a solution together with the suite that judge_suite.txt lists, and notes the file of each class.
 * Arguments: the solution's sources, and after "--" the problem's flags.
 */
public final class Link {
    static final String SUITE_LIST = "judge_suite.txt";
    static final String CLASS_LIST = "judge_classes.txt";
    static final String CLASSES = "judge_classes";
    private static final List<String> OPTIONS =
        List.of("-proc:none", "-g", "-Xmaxerrs", "10", "-Xmaxwarns", "10", "-XDstringConcat=inline", "-implicit:none");

    static final class Source extends SimpleJavaFileObject {
        final String path;
        final StringBuilder text;

        Source(String path) throws IOException {
            super(new File(path).toURI(), Kind.SOURCE);
            this.path = Path.of(path).normalize().toString();
            text = new StringBuilder(new String(Files.readAllBytes(Path.of(path)), StandardCharsets.UTF_8));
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

    private static List<Source> read(List<String> paths) throws IOException {
        List<Source> sources = new ArrayList<>();
        for (String path : paths) {
            sources.add(new Source(path));
        }
        return sources;
    }

    /** In the order in which SuiteLoader looks: JUnit, the problem's libraries, and then the host's others. */
    private static List<File> classPath() {
        List<File> path = new ArrayList<>();
        List<File> others = libraries(Path.of("."));
        for (String entry : System.getProperty("java.class.path").split(":")) {
            if (entry.endsWith(".jar")) {
                (entry.contains("junit") || entry.contains("opentest") || entry.contains("hamcrest") ? path : others)
                    .add(new File(entry));
            }
        }
        path.addAll(others);
        return path;
    }

    public static void main(String[] arguments) throws IOException {
        List<String> words = List.of(arguments);
        int end = words.indexOf("--");
        List<String> options = new ArrayList<>(OPTIONS);
        options.addAll(words.subList(end + 1, words.size()));
        List<Source> solution = read(words.subList(0, end));
        List<Source> suite = read(Files.readAllLines(Path.of(SUITE_LIST)));
        List<Source> all = new ArrayList<>(solution);
        all.addAll(suite);

        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        files.setLocation(StandardLocation.CLASS_OUTPUT, List.of(Files.createDirectories(Path.of(CLASSES)).toFile()));
        files.setLocation(StandardLocation.CLASS_PATH, classPath());
        Output output = new Output(files);
        Impostors.blankOut((JavacTask) compiler.getTask(null, files, ignored -> {}, options, null, all), solution);
        if (!compiler.getTask(null, output, null, options, null, all).call()) {
            System.exit(1);
        }
        Files.writeString(Path.of(CLASS_LIST), output.classes);
    }
}
