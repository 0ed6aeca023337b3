package judge.support;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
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
 * Compiles a submission whatever its files are called, and lists the classes to start from.
 * Arguments: "program" or "functions", the main file, all source files, and after "--" the problem's flags.
 */
public final class Compile {
    private static final List<String> OPTIONS =
        List.of("-proc:none", "-g", "-Xmaxerrs", "10", "-Xmaxwarns", "10", "-XDstringConcat=inline");

    private static final class Source extends SimpleJavaFileObject {
        private final String path;

        Source(String path) {
            super(new File(path).toURI(), Kind.SOURCE);
            this.path = path;
        }

        @Override
        public String getName() {
            return path;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) throws IOException {
            return new String(Files.readAllBytes(Path.of(path)), StandardCharsets.UTF_8);
        }

        /** Any class may be in any file; package-info and module-info are no classes. */
        @Override
        public boolean isNameCompatible(String name, Kind kind) {
            return kind == Kind.SOURCE && (!name.endsWith("-info") || path.endsWith(name + ".java"));
        }
    }

    /** Notes the classes that are written, those of the main file first. */
    private static final class Output extends ForwardingJavaFileManager<StandardJavaFileManager> {
        private final List<String> classes = new ArrayList<>();
        private final Path entry;
        private int fromEntry;

        Output(StandardJavaFileManager files, Path entry) {
            super(files);
            this.entry = entry;
        }

        @Override
        public JavaFileObject getJavaFileForOutput(Location location, String name, JavaFileObject.Kind kind,
                                                   FileObject source) throws IOException {
            boolean inEntry = source != null && Path.of(source.getName()).normalize().equals(entry);
            classes.add(inEntry ? fromEntry++ : classes.size(), name);
            return super.getJavaFileForOutput(location, name, kind, null);
        }
    }

    private Compile() {}

    public static void main(String[] arguments) throws IOException, ClassNotFoundException {
        List<Source> sources = new ArrayList<>();
        List<String> words = List.of(arguments);
        int end = words.contains("--") ? words.indexOf("--") : words.size();
        List<String> options = new ArrayList<>(OPTIONS);
        options.addAll(words.subList(Math.min(end + 1, words.size()), words.size()));
        for (String path : words.subList(2, end)) {
            // Editors add a module declaration, which means nothing on the class path.
            if (!path.endsWith("module-info.java")) {
                sources.add(new Source(path));
            }
        }
        File folder = Files.createDirectories(Path.of("judge_classes")).toFile();
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        files.setLocation(StandardLocation.CLASS_OUTPUT, List.of(folder));
        files.setLocation(StandardLocation.CLASS_PATH, List.of());
        Output output = new Output(files, Path.of(arguments[1]).normalize());
        if (!sources.isEmpty() && !compiler.getTask(null, output, null, options, null, sources).call()) {
            System.exit(1);
        }
        boolean isProgram = arguments[0].equals("program");
        List<String> starts = startingClasses(output, folder, isProgram);
        if (isProgram && starts.isEmpty()) {
            System.err.println(arguments[1] + ": error: the program has no main method;"
                               + " one class needs public static void main(String[] args)");
            System.exit(1);
        }
        Files.writeString(Path.of(Launch.CLASS_LIST), String.join("\n", starts));
    }

    private static List<String> startingClasses(Output output, File folder, boolean isProgram)
        throws IOException, ClassNotFoundException {
        List<String> starts = new ArrayList<>();
        Map<String, Integer> claims = new HashMap<>();
        URL[] path = {folder.toURI().toURL()};
        try (URLClassLoader loader = new URLClassLoader(path, ClassLoader.getPlatformClassLoader())) {
            for (int index = 0; index < output.classes.size(); index++) {
                Class<?> type = Class.forName(output.classes.get(index), false, loader);
                if (isProgram ? Launch.mainOf(type) != null : type.getEnclosingClass() == null) {
                    starts.add(type.getName());
                    claims.put(type.getName(), isProgram ? claim(type, index < output.fromEntry, output.entry) : 0);
                }
            }
        }
        starts.sort(Comparator.comparing(claims::get, Comparator.reverseOrder()));
        return starts;
    }

    /** How surely a class with a main method is the one to start. Each sign outweighs all those after it. */
    private static int claim(Class<?> type, boolean inEntry, Path entry) {
        boolean isTopLevel = type.getEnclosingClass() == null;
        boolean isPublic = Modifier.isPublic(type.getModifiers());
        boolean namesFile = entry.getFileName().toString().equalsIgnoreCase(type.getSimpleName() + ".java");
        boolean[] signs = {isTopLevel && inEntry, isTopLevel && isPublic && namesFile,
                           type.getSimpleName().equals("Main"), inEntry, namesFile, isPublic};
        int claim = 0;
        for (boolean sign : signs) {
            claim = 2 * claim + (sign ? 1 : 0);
        }
        return claim;
    }
}
