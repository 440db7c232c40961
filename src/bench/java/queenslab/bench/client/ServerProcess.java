package queenslab.bench.client;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A server in a process and a folder of its own, on a free loopback port, with 1 GB of heap. */
public final class ServerProcess implements AutoCloseable {
    public static final String USERNAME = "bench";
    public static final String PASSWORD = "only for the benchmark";

    private static final Path TOOLS = Path.of(System.getProperty("java.home"), "bin");

    /** As in docs/queens-lab.service. */
    private static final List<String> OPTIONS =
            List.of("-Xms1g", "-Xmx1g", "-XX:+UseParallelGC", "-XX:NewRatio=5", "-XX:+UseTransparentHugePages");

    private static final Duration START = Duration.ofMinutes(3);

    private final ProcessBuilder builder;
    private final Path log;
    private final int port;
    private volatile Process process;

    /** The packaged jar, with extra environment variables and options for Java. */
    public static ServerProcess ofJar(Map<String, String> settings, String... javaOptions) {
        List<String> arguments = new ArrayList<>(List.of(javaOptions));
        arguments.addAll(List.of(
                "-jar", Path.of("target", "queens-lab.jar").toAbsolutePath().toString()));
        return new ServerProcess(settings, arguments);
    }

    /** A Spring Boot application from this program's own class path. */
    public static ServerProcess ofClass(Class<?> main) {
        return new ServerProcess(Map.of(), List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    }

    private ServerProcess(Map<String, String> settings, List<String> arguments) {
        Path folder;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
            folder = Files.createTempDirectory(Path.of("target"), "bench-server-");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        log = folder.resolve("server.log");
        List<String> command = new ArrayList<>(List.of(TOOLS.resolve("java").toString()));
        command.addAll(OPTIONS);
        // For a profile: QUEENS_BENCH_JAVA=-XX:StartFlightRecording=...
        String extra = System.getenv().getOrDefault("QUEENS_BENCH_JAVA", "");
        Pattern.compile(" ")
                .splitAsStream(extra)
                .filter(each -> !each.isEmpty())
                .forEach(command::add);
        command.addAll(arguments);
        builder = new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
        Map<String, String> environment = builder.environment();
        // The developer's own settings may name real data.
        environment.keySet().removeIf(name -> name.matches("(QUEENS|SPRING|SERVER)_.*"));
        environment.putAll(settings);
        environment.putAll(Map.of(
                "SERVER_ADDRESS",
                "127.0.0.1",
                "SERVER_PORT",
                Integer.toString(port),
                "QUEENS_DATA_DIR",
                folder.resolve("data").toString(),
                "QUEENS_METRICS_TOKEN",
                Meters.TOKEN,
                "QUEENS_ADMIN_USERNAME",
                USERNAME,
                "QUEENS_ADMIN_PASSWORD",
                PASSWORD));
        process = launch();
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
        awaitStart();
    }

    /** The root page. */
    public URI address() {
        return URI.create("http://127.0.0.1:" + port + "/");
    }

    public Path dataFolder() {
        return log.resolveSibling("data");
    }

    /** Starts again after {@link #close}, on the same port and data. */
    public void start() {
        process = launch();
        awaitStart();
    }

    /** Kills the process, as {@code kill -9} does. */
    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }

    /** What has been logged since the last start. */
    public String log() {
        try {
            return new String(Files.readAllBytes(log), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Counts what the server has logged as an error since its last start, which its clients may never see. */
    public void addErrorsTo(Failures failures) {
        log().lines()
                .filter(line -> line.contains(" ERROR "))
                .forEach(line -> failures.add("logged by the server: " + line.substring(line.indexOf(" : ") + 3)));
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
        List<String> command = new ArrayList<>(List.of(TOOLS.resolve("jcmd").toString(), Long.toString(process.pid())));
        command.addAll(List.of(words));
        try {
            Process jcmd = new ProcessBuilder(command).redirectErrorStream(true).start();
            String output = new String(jcmd.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            if (jcmd.onExit().join().exitValue() != 0) {
                throw new IllegalStateException("jcmd failed: " + output);
            }
            return output;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Process launch() {
        try {
            return builder.start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void awaitStart() {
        long deadline = System.nanoTime() + START.toNanos();
        while (!log().contains(" : Started ")) {
            if (!process.isAlive() || System.nanoTime() > deadline) {
                throw new IllegalStateException("the server did not start; see " + log);
            }
            Waits.sleep(Duration.ofMillis(100));
        }
    }
}
