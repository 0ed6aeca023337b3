package judge.support;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles a sample of the support folder a few times, and writes nothing. The property judge.sample names it. */
public final class CompilerWarmUp implements Runnable {
    private static final int ROUNDS = 4;

    private static final class Discarding extends ForwardingJavaFileManager<JavaFileManager> {
        Discarding(JavaFileManager files) {
            super(files);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(Location location, String name, JavaFileObject.Kind kind,
                                                   FileObject source) {
            return new SimpleJavaFileObject(URI.create("nowhere:/class"), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return OutputStream.nullOutputStream();
                }
            };
        }
    }

    @Override
    public void run() {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        List<File> classPath = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(":")) {
            classPath.add(new File(entry));
        }
        for (int round = 0; round < ROUNDS; round++) {
            try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
                files.setLocation(StandardLocation.CLASS_PATH, classPath);
                compiler.getTask(null, new Discarding(files), null, List.of("-proc:none", "-g"), null,
                                 files.getJavaFileObjects(System.getProperty("judge.sample"))).call();
            } catch (IOException error) {
                throw new UncheckedIOException(error);
            }
        }
    }
}
