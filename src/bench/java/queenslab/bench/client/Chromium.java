package queenslab.bench.client;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.springframework.util.FileSystemUtils;

/** One page in a real headless browser, driven through its DevTools protocol. */
public final class Chromium implements AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();

    private final Path profile = Files.createTempDirectory("queens-browser");
    private final BlockingQueue<String> answers = new LinkedBlockingQueue<>();
    private final Process process;
    private final WebSocket socket;

    /** Starts the browser that {@code QUEENS_BROWSER} names, or else {@code chromium-headless-shell}. */
    public Chromium(URI page) throws IOException {
        process = new ProcessBuilder(
                        System.getenv().getOrDefault("QUEENS_BROWSER", "chromium-headless-shell"),
                        "--headless",
                        "--no-sandbox", // it may run as root, and opens only our own page
                        "--disable-gpu",
                        "--ignore-certificate-errors", // the proxy's certificate is made for the run
                        "--disable-background-networking",
                        "--remote-debugging-port=0",
                        "--window-size=1280,800",
                        "--user-data-dir=" + profile,
                        "about:blank")
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        Path portFile = profile.resolve("DevToolsActivePort");
        while (process.isAlive()
                && (!Files.exists(portFile) || Files.readAllLines(portFile).size() < 2)) {
            Waits.sleep(Duration.ofMillis(100));
        }
        HttpClient http =
                HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();
        URI open = URI.create("http://127.0.0.1:" + Files.readAllLines(portFile).get(0) + "/json/new?" + page);
        String tab = http.sendAsync(
                        HttpRequest.newBuilder(open)
                                .PUT(HttpRequest.BodyPublishers.noBody())
                                .build(),
                        HttpResponse.BodyHandlers.ofString())
                .join()
                .body();
        socket = http.newWebSocketBuilder()
                .buildAsync(
                        URI.create(
                                JSON.readTree(tab).path("webSocketDebuggerUrl").asText()),
                        new Listener())
                .join();
        while (!call("() => !!document.querySelector('main h1')").asBoolean()) {
            Waits.sleep(Duration.ofMillis(200));
        }
    }

    /** Calls a JavaScript function in the page, waits for it, and gives its result. */
    public JsonNode call(String function, Object... arguments) throws IOException {
        String expression = "(" + function + ")(..." + JSON.writeValueAsString(arguments) + ")";
        Map<String, Object> parameters = Map.of("expression", expression, "awaitPromise", true, "returnByValue", true);
        socket.sendText(
                        JSON.writeValueAsString(Map.of("id", 1, "method", "Runtime.evaluate", "params", parameters)),
                        true)
                .join();
        try {
            String answer = answers.poll(3, TimeUnit.MINUTES);
            if (answer == null || JSON.readTree(answer).path("result").has("exceptionDetails")) {
                throw new IOException("the page answered " + answer);
            }
            return JSON.readTree(answer).at("/result/result/value");
        } catch (InterruptedException e) {
            throw new IOException(e);
        }
    }

    @Override
    public void close() throws IOException {
        List<ProcessHandle> family = Stream.concat(process.descendants(), Stream.of(process.toHandle()))
                .toList();
        family.forEach(ProcessHandle::destroyForcibly);
        process.onExit().join();
        FileSystemUtils.deleteRecursively(profile.toFile());
    }

    private final class Listener implements WebSocket.Listener {
        private final StringBuilder message = new StringBuilder();

        @Override
        public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
            message.append(part);
            if (last) {
                answers.add(message.toString());
                message.setLength(0);
            }
            return WebSocket.Listener.super.onText(from, part, last);
        }
    }
}
