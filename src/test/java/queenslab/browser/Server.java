package queenslab.browser;

import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import queenslab.Sweep;

/** The packaged jar, run in an empty folder on loopback as its own process. */
public final class Server implements AutoCloseable {
    /** The administrator of the server that all browser tests share. */
    public static final String ADMIN = "admin";

    public static final String ADMIN_PASSWORD = "correct horse";

    private final List<String> command;
    private final Path folder;
    private final int port;
    private final String contextPath;
    private final Map<String, String> settings = new HashMap<>();
    private Process process;

    public Server(String contextPath) {
        this(contextPath, Map.of());
    }

    /** With extra environment variables. The data folder outlasts {@link #close} and {@link #start}. */
    public Server(String contextPath, Map<String, String> settings) {
        this(Jar.unpacked(), contextPath, settings);
    }

    private Server(List<String> command, String contextPath, Map<String, String> settings) {
        this.command = command;
        this.settings.putAll(settings);
        this.contextPath = contextPath;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
            folder = Files.createTempDirectory(Path.of("target"), "server-");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
        start();
    }

    static Server shared() {
        return new Server(
                Sweep.THOROUGH ? Jar.asShipped() : Jar.unpacked(),
                "",
                Map.of("QUEENS_ADMIN_USERNAME", ADMIN, "QUEENS_ADMIN_PASSWORD", ADMIN_PASSWORD));
    }

    /** The address of the root page, ending in a slash. */
    public String address() {
        return "http://127.0.0.1:" + port + contextPath + "/";
    }

    /** Sets an environment variable for the next {@link #start}. */
    public void set(String name, String value) {
        settings.put(name, value);
    }

    /** What the server has logged since its last start. */
    public String log() {
        try {
            return Files.readString(folder.resolve("server.log"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public void start() {
        Path log = folder.resolve("server.log");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        // The developer's own settings may name real data.
        builder.environment().keySet().removeIf(name -> name.startsWith("QUEENS_") || name.startsWith("SPRING_"));
        builder.environment().put("QUEENS_WARM_UP_SECONDS", "0"); // It would slow the tests that run beside it.
        builder.environment().putAll(settings);
        builder.environment().put("SERVER_ADDRESS", "127.0.0.1");
        builder.environment().put("SERVER_PORT", Integer.toString(port));
        builder.environment().put("SERVER_SERVLET_CONTEXT_PATH", contextPath);
        try {
            process = builder.start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        await("the server to start; see " + log)
                .atMost(Duration.ofMinutes(3))
                .failFast("the server stopped; see " + log, () -> !process.isAlive())
                .until(() -> Files.readString(log).contains("Started QueensLab"));
    }

    /** The server's working folder. */
    Path folder() {
        return folder;
    }

    /** Sends SIGTERM, as systemd would. */
    CompletableFuture<Process> terminate() {
        process.destroy();
        return process.onExit();
    }

    /** Kills the process, as a crash would. */
    @Override
    public void close() {
        if (process != null) {
            process.destroyForcibly().onExit().join();
        }
    }
}
