package queenslab;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** Programs that some tests need. Without one they are skipped, but under {@code CI=true} they fail. */
public final class Needs {
    private Needs() {}

    /** Finds a program on the PATH, or else in one of these folders. */
    public static Path program(String name, String debianPackage, Path... folders) {
        String path = Objects.requireNonNullElse(System.getenv("PATH"), "");
        return Stream.concat(Stream.of(path.split(File.pathSeparator)).map(Path::of), Stream.of(folders))
                .map(folder -> folder.resolve(name).toAbsolutePath())
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .findFirst()
                .orElseGet(() -> missing(name, debianPackage, System.getenv("CI")));
    }

    static Path missing(String name, String debianPackage, String ci) {
        String message = "This test needs " + name + ". On Debian: apt-get install " + debianPackage;
        if (Boolean.parseBoolean(ci)) {
            throw new AssertionError(message);
        }
        System.err.println("Skipped. " + message);
        return Assumptions.abort(message);
    }
}
