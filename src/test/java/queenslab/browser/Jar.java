package queenslab.browser;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.util.FileSystemUtils;

/** Commands that start the packaged jar, with the JVM set for a short life. */
public final class Jar {
    private static final Path PACKAGED = Path.of("target", "queens-lab.jar").toAbsolutePath();
    private static final Path FOLDER = PACKAGED.resolveSibling("unpacked");
    private static final Path UNPACKED = FOLDER.resolve("queens-lab.jar");

    private Jar() {}

    /** The jar as it is shipped. */
    public static List<String> asShipped() {
        return java("-jar", PACKAGED.toString());
    }

    /** The same jar unpacked by its own tool, which starts sooner. That is done once for each build. */
    public static synchronized List<String> unpacked() {
        try (FileChannel otherForks = FileChannel.open(PACKAGED.resolveSibling("unpacked.lock"), CREATE, WRITE)) {
            otherForks.lock();
            Path done =
                    FOLDER.resolve("from-" + Files.getLastModifiedTime(PACKAGED).toMillis());
            if (!Files.exists(done)) {
                FileSystemUtils.deleteRecursively(FOLDER);
                run(java(
                        "-Djarmode=tools", "-jar", PACKAGED.toString(), "extract", "--destination", FOLDER.toString()));
                Files.createFile(done);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return java("-jar", UNPACKED.toString());
    }

    private static void run(List<String> command) throws IOException {
        Path log = PACKAGED.resolveSibling("unpacked.log");
        Process process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        assertThat(process.onExit().join().exitValue()).as("see " + log).isZero();
    }

    private static List<String> java(String... arguments) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return Stream.concat(Stream.of(java, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"), Stream.of(arguments))
                .toList();
    }
}
