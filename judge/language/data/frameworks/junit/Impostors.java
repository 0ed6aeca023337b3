package judge.junit;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.net.URI;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Takes those classes out of a solution that the compiler would take for the suite's or the framework's. */
final class Impostors {
    private static final List<String> PACKAGES =
        List.of("org.junit.", "junit.", "org.opentest4j.", "org.hamcrest.", "org.assertj.", "judge.junit.");
    /** A class in the suite's own package wins from one that the suite imports with a star. */
    private static final Set<String> NAMES =
        Set.of("Assert", "Assertions", "Assume", "Assumptions", "Matchers", "CoreMatchers", "MatcherAssert", "Test",
               "TestCase", "ParameterizedTest", "BeforeEach", "AfterEach", "BeforeAll", "AfterAll");

    private Impostors() {}

    private static String nameOf(CompilationUnitTree unit, ClassTree type) {
        return (unit.getPackageName() == null ? "" : unit.getPackageName() + ".") + type.getSimpleName();
    }

    private static boolean importsAllOfAFramework(CompilationUnitTree unit) {
        for (var line : unit.getImports()) {
            String name = line.getQualifiedIdentifier().toString();
            if (!line.isStatic() && name.endsWith("*") && isFrameworks(name)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isFrameworks(String name) {
        for (String start : PACKAGES) {
            if (name.startsWith(start)) {
                return true;
            }
        }
        return false;
    }

    /** `task` is for the solution together with the suite, and is used up. Lines keep their numbers. */
    static void blankOut(JavacTask task, List<Link.Source> solution) throws IOException {
        Map<URI, Link.Source> own = new HashMap<>();
        for (Link.Source source : solution) {
            own.put(source.toUri(), source);
        }
        Iterable<? extends CompilationUnitTree> units = task.parse();
        Set<String> taken = new HashSet<>();
        for (CompilationUnitTree unit : units) {
            for (Tree type : own.containsKey(unit.getSourceFile().toUri()) ? List.<Tree>of() : unit.getTypeDecls()) {
                taken.add(type instanceof ClassTree ? nameOf(unit, (ClassTree) type) : "");
                taken.addAll(importsAllOfAFramework(unit) ? NAMES : Set.of());
            }
        }
        SourcePositions positions = Trees.instance(task).getSourcePositions();
        for (CompilationUnitTree unit : units) {
            Link.Source source = own.get(unit.getSourceFile().toUri());
            for (Tree tree : source == null ? List.<Tree>of() : unit.getTypeDecls()) {
                String name = tree instanceof ClassTree ? nameOf(unit, (ClassTree) tree) : "-";
                String simple = name.substring(name.lastIndexOf('.') + 1);
                if (taken.contains(name) || isFrameworks(name) || (NAMES.contains(simple) && taken.contains(simple))) {
                    blank(source.text, positions.getStartPosition(unit, tree), positions.getEndPosition(unit, tree));
                }
            }
        }
    }

    private static void blank(StringBuilder text, long start, long end) {
        for (int at = (int) Math.max(start, 0); at < end; at++) {
            text.setCharAt(at, text.charAt(at) == '\n' ? '\n' : ' ');
        }
    }
}
