package queenslab.bench.client;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A server in a process and a folder of its own, on a free loopback port, with the sample unit's Java options. Closing
 * it counts as failures what its clients may never see: each error in its log, and an exit of its own.
 */
public final class ServerProcess implements AutoCloseable {
    public static final String USERNAME = "bench";
    public static final String PASSWORD = "only for the benchmark";

    private static final Duration START = Duration.ofMinutes(3);

    private final Failures failures;
    private final ProcessBuilder builder;
    private final Path log;
    private final int port;
    private volatile Process process;
    private volatile @Nullable URI proxy;
    private volatile List<String> expectedErrors = List.of();
    private volatile boolean exitExpected;
    private boolean closed; // guarded by this

    /** The packaged jar with no warm-up, with extra environment variables, and options for Java that override the unit's. */
    public static ServerProcess ofJar(Failures failures, Map<String, String> settings, String... javaOptions) {
        Map<String, String> all = new HashMap<>(settings);
        all.put("QUEENS_WARM_UP_SECONDS", "0");
        return new ServerProcess(failures, all, Programs.jar(javaOptions));
    }

    /** The packaged jar as a school runs it, once it has warmed up. */
    public static ServerProcess asInstalled(Failures failures, Map<String, String> settings) {
        ServerProcess server = new ServerProcess(failures, settings, Programs.jar());
        server.awaitReady();
        return server;
    }

    /** A Spring Boot application from this program's own class path. */
    public static ServerProcess ofClass(Failures failures, Class<?> main) {
        return new ServerProcess(
                failures, Map.of(), Programs.java("-cp", System.getProperty("java.class.path"), main.getName()));
    }

    private ServerProcess(Failures failures, Map<String, String> settings, ProcessBuilder java) {
        this.failures = failures;
        port = Programs.freePort();
        try {
            log = Files.createTempDirectory(Path.of("target"), "bench-server-").resolve("server.log");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        builder = java.redirectOutput(log.toFile());
        Map<String, String> environment = builder.environment();
        environment.putAll(settings);
        environment.put("SERVER_ADDRESS", "127.0.0.1");
        environment.put("SERVER_PORT", Integer.toString(port));
        environment.put("QUEENS_DATA_DIR", dataFolder().toString());
        environment.put("QUEENS_METRICS_TOKEN", Meters.TOKEN);
        environment.put("QUEENS_ADMIN_USERNAME", USERNAME);
        environment.put("QUEENS_ADMIN_PASSWORD", PASSWORD);
        process = Programs.start(builder);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> process.destroyForcibly()));
        awaitStart();
    }

    /** The root page. */
    public URI address() {
        return Objects.requireNonNullElseGet(proxy, () -> URI.create("http://127.0.0.1:" + port + "/"));
    }

    /** Has new browsers come through a proxy, whose root page this is. */
    void reachThrough(URI root) {
        proxy = root;
    }

    /** Waits for the end of the warm-up. */
    public void awaitReady() {
        awaitLine(" : Ready, ");
    }

    public Path dataFolder() {
        return log.resolveSibling("data");
    }

    /** Starts again after {@link #close}, on the same port and data. */
    public synchronized void start() {
        closed = false;
        expectedErrors = List.of();
        exitExpected = false;
        process = Programs.start(builder);
        awaitStart();
    }

    /** Kills the process, as {@code kill -9} does. */
    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        closed = true;
        if (!process.isAlive() && !exitExpected) {
            failures.add("the server exited with status " + process.exitValue() + "; see " + log);
        }
        process.destroyForcibly().onExit().join();
        log().lines()
                .filter(line -> line.contains(" ERROR ") || line.startsWith("Exception in thread "))
                .filter(line -> expectedErrors.stream().noneMatch(line::contains))
                .forEach(line -> failures.add("logged in " + log + ": " + line.replaceFirst(".*? : ", "")));
    }

    /** Sends the process a signal, such as STOP or CONT. */
    public void signal(String name) {
        Programs.run(Programs.at(Path.of("sh"), "-c", "kill -" + name + " " + process.pid()));
    }

    /**
     * Says that this run of the server is meant to end by itself, and gives the status with which it does.
     *
     * @param errors parts of the lines that it is meant to log on the way; any other error is still a failure
     */
    public CompletableFuture<Integer> expectExit(String... errors) {
        expectedErrors = List.of(errors);
        exitExpected = true;
        return process.onExit().thenApply(Process::exitValue);
    }

    /** What has been logged since the last start. */
    public String log() {
        try {
            return new String(Files.readAllBytes(log), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Duration processorTime() {
        return process.info().totalCpuDuration().orElseThrow();
    }

    /** Megabytes in use after a full collection, which stops the server for a moment. */
    public double liveHeap() {
        Matcher total = Pattern.compile("(?m)^Total\\s+\\d+\\s+(\\d+)").matcher(jcmd("GC.class_histogram"));
        if (!total.find()) {
            throw new IllegalStateException("jcmd gave no histogram");
        }
        return Long.parseLong(total.group(1)) / 1e6;
    }

    /** Java's threads, without the virtual machine's own. */
    public long threads() {
        return jcmd("Thread.print")
                .lines()
                .filter(line -> line.matches("\".*\" #\\d+ .*"))
                .count();
    }

    public boolean isDeadlocked() {
        return jcmd("Thread.print", "-l").contains("Java-level deadlock");
    }

    public String jcmd(String... words) {
        ProcessBuilder jcmd = Programs.ofJdk("jcmd", Long.toString(process.pid()));
        jcmd.command().addAll(List.of(words));
        return Programs.run(jcmd);
    }

    private void awaitStart() {
        awaitLine(" : Started ");
    }

    private void awaitLine(String part) {
        long deadline = System.nanoTime() + START.toNanos();
        while (!log().contains(part)) {
            if (!process.isAlive() || System.nanoTime() > deadline) {
                throw new IllegalStateException("the server did not start; see " + log);
            }
            Waits.sleep(Duration.ofMillis(100));
        }
    }
}
