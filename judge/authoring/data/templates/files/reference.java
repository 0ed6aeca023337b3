import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

class Upper {
    public static void main(String[] arguments) throws IOException {
        Path source = Path.of(arguments[0]);
        if (!Files.exists(source)) {
            System.exit(1);
        }
        Files.writeString(Path.of(arguments[1]), Files.readString(source).toUpperCase());
    }
}
