package queenslab.bench.faults;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import queenslab.bench.client.Browser;
import queenslab.bench.client.Failures;
import queenslab.bench.client.ServerProcess;
import queenslab.bench.client.Tab;
import queenslab.bench.client.Waits;

/** Anonymous clients of every costly kind, each asking again shortly after it is answered, until closed. */
final class Flood implements AutoCloseable {
    static final String REFUSED = "refused";
    static final String SERVED = "served";

    private static final Duration BREATH = Duration.ofMillis(50);
    private static final String LONG_OUTPUT = "1 3 5 2 4 6 8 7 x\n".repeat(20_000);

    /** How often each kind of client met each outcome. */
    final Map<String, Map<String, Integer>> outcomes = new ConcurrentSkipListMap<>();

    private final ServerProcess server;
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();
    private final Queue<Tab> keptOpen = new ConcurrentLinkedQueue<>();
    private final List<Thread> clients = new ArrayList<>();
    private volatile boolean ended;

    Flood(ServerProcess server) {
        this.server = server;
        Browser oneCookie = stranger();
        oneCookie.get("").join();
        start("new searches, by the API", 40, () -> get("api/summary?" + newSearch()));
        start("long traces", 16, () -> get("api/trace.csv?n=12&limit=1000000"));
        start("long traces, read slowly", 20, this::readSlowly);
        start("pages with no cookie", 6, () -> get(""));
        start("page starts with no cookie", 6, () -> get("?v-r=init&location=&query="));
        start(
                "tabs of one cookie",
                2,
                () -> outcome(oneCookie.get("?v-r=init&location=&query=").join()));
        start("new searches, by pages", 4, () -> inAPage("?" + newSearch(), this::keep));
        start("counts", 1, () -> inAPage("growth", this::count));
        startInPages(
                "log-ins",
                16,
                "login",
                tab -> tab.fill("Username", "guess" + System.nanoTime()).thenCompose(form -> form.press("Log in")));
        startInPages(
                "long checks",
                10,
                "check",
                tab -> tab.fill("Program output", LONG_OUTPUT + System.nanoTime())
                        .thenCompose(form -> form.press("Check")));
    }

    private void start(String kind, int count, Callable<String> request) {
        Map<String, Integer> counts = outcomes.computeIfAbsent(kind, name -> new ConcurrentSkipListMap<>());
        for (int i = 0; i < count; i++) {
            Thread client = new Thread(() -> {
                while (!ended) {
                    String outcome = attempt(request);
                    if (!ended) {
                        counts.merge(outcome, 1, Integer::sum);
                    }
                    Waits.sleep(outcome.equals(REFUSED) ? BREATH.multipliedBy(count / 2 + 1) : BREATH);
                }
            });
            client.setDaemon(true);
            clients.add(client);
        }
    }

    /** These pages are opened first, while there is still room. */
    private void startInPages(String kind, int count, String address, Function<Tab, CompletableFuture<Tab>> request) {
        for (int i = 0; i < count; i++) {
            Tab tab = stranger().open(address).join();
            keptOpen.add(tab);
            AtomicBoolean unanswered = new AtomicBoolean();
            start(kind, 1, () -> {
                // A browser would send a refused request again. This client's tab cannot, so it stops.
                while (unanswered.get() && !ended) {
                    Waits.sleep(BREATH);
                }
                unanswered.set(true);
                String said = request.apply(tab).join().read(page -> page.text("problem"));
                unanswered.set(false);
                Waits.sleep(BREATH.multipliedBy(10));
                return said.contains("Try again") || said.contains("busy") ? REFUSED : SERVED;
            });
        }
    }

    void begin() {
        clients.forEach(Thread::start);
    }

    private static String attempt(Callable<String> request) {
        try {
            return request.call();
        } catch (Exception e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            if (cause instanceof TimeoutException || cause instanceof HttpTimeoutException) {
                return "still waiting after a minute";
            }
            return String.valueOf(cause.getMessage()).matches("status (429|503)") ? REFUSED : "error: " + cause;
        }
    }

    private String get(String address) throws IOException, InterruptedException {
        return outcome(http.send(
                HttpRequest.newBuilder(URI.create(server.address() + address))
                        .timeout(Waits.PATIENCE)
                        .build(),
                HttpResponse.BodyHandlers.discarding()));
    }

    private static String outcome(HttpResponse<?> response) {
        int status = response.statusCode();
        boolean refused = (status == 429 || status == 503)
                && response.headers().firstValue("Retry-After").isPresent();
        return refused ? REFUSED : status == 200 ? SERVED : "error: status " + status;
    }

    private String readSlowly() throws IOException {
        try (Socket socket = new Socket()) {
            socket.setReceiveBufferSize(4096);
            socket.setSoTimeout((int) Waits.PATIENCE.toMillis());
            socket.connect(new InetSocketAddress(
                    server.address().getHost(), server.address().getPort()));
            socket.getOutputStream()
                    .write("GET /api/trace.csv?n=12&limit=1000000 HTTP/1.1\r\nHost: localhost\r\n\r\n"
                            .getBytes(StandardCharsets.UTF_8));
            String status = new String(socket.getInputStream().readNBytes(12), StandardCharsets.UTF_8);
            while (status.endsWith("200") && !ended && socket.getInputStream().read() >= 0) {
                Waits.sleep(BREATH);
            }
            return status.endsWith("503") ? REFUSED : status.endsWith("200") ? SERVED : "error: " + status;
        }
    }

    private String inAPage(String address, Function<Tab, String> then) {
        return then.apply(stranger().open(address).join());
    }

    /** A fast machine gets through every size before the flood ends. */
    private String count(Tab tab) {
        return keep(
                tab.read(page -> page.hasButton("Count")) ? tab.press("Count").join() : tab);
    }

    private String keep(Tab tab) {
        keptOpen.add(tab);
        return SERVED;
    }

    private Browser stranger() {
        return new Browser(server, new Failures());
    }

    /** A size from 12 to 20 with one fixed queen, which makes some 2,400 searches. */
    private static String newSearch() {
        Random random = ThreadLocalRandom.current();
        int size = 12 + random.nextInt(9);
        return "n=" + size + "&fixed=" + (char) ('a' + random.nextInt(size)) + (1 + random.nextInt(size));
    }

    @Override
    public void close() {
        ended = true;
        keptOpen.forEach(Tab::vanish);
    }
}
