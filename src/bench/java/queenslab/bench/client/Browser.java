package queenslab.bench.client;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.HttpCookie;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/** One person's cookies. It loads pages but no scripts, style sheets or pictures, and asks for compression only over TLS. */
public final class Browser {
    /**
     * Answers are handled on the thread that reads them, since the client shares its cores with the server. With one
     * such thread, a busy server would starve it, and its wait would be counted as the server's.
     */
    private static final List<HttpClient> CLIENTS = Stream.generate(() -> HttpClient.newBuilder()
                    .version(HttpClient.Version.HTTP_1_1)
                    .proxy(HttpClient.Builder.NO_PROXY)
                    .executor(Runnable::run)
                    .build())
            .limit(3)
            .toList();

    private static final AtomicInteger MADE = new AtomicInteger();

    final Failures failures;

    private final HttpClient http = CLIENTS.get(MADE.getAndIncrement() % CLIENTS.size());
    private final URI root;
    private final Map<String, String> cookies = new ConcurrentHashMap<>();

    /** Errors and dropped connections are counted in the failures. */
    public Browser(ServerProcess server, Failures failures) {
        root = server.address();
        this.failures = failures;
    }

    /** A browser with the same cookies, at another server. */
    Browser at(ServerProcess other) {
        Browser copy = new Browser(other, failures);
        copy.cookies.putAll(cookies);
        return copy;
    }

    /** Opens an address such as {@code join/ABC234} or {@code ?n=4}, as far as its push connection. */
    public CompletableFuture<Tab> open(String address) {
        return Waits.bounded(expectOk(get(address)).thenCompose(html -> Tab.start(this, URI.create(address))));
    }

    public CompletableFuture<HttpResponse<String>> get(String address) {
        return send(request(address));
    }

    public CompletableFuture<HttpResponse<String>> postForm(String address, String encodedFields) {
        return send(request(address)
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString(encodedFields)));
    }

    CompletableFuture<String> post(String address, String json) {
        return expectOk(send(request(address)
                .header("Content-Type", "application/json; charset=UTF-8")
                .POST(HttpRequest.BodyPublishers.ofString(json))));
    }

    /** Posts a file as a form does, and gives the status. */
    CompletableFuture<Integer> upload(String address, String name, byte[] content) {
        String head = "--part\r\nContent-Disposition: form-data; name=\"file\"; filename=\"" + name + "\"\r\n"
                + "Content-Type: text/plain\r\n\r\n";
        return send(request(address)
                        .header("Content-Type", "multipart/form-data; boundary=part")
                        .POST(HttpRequest.BodyPublishers.concat(
                                HttpRequest.BodyPublishers.ofString(head),
                                HttpRequest.BodyPublishers.ofByteArray(content),
                                HttpRequest.BodyPublishers.ofString("\r\n--part--\r\n"))))
                .thenApply(HttpResponse::statusCode);
    }

    CompletableFuture<WebSocket> connect(String address, WebSocket.Listener listener) {
        return http.newWebSocketBuilder()
                .connectTimeout(Waits.PATIENCE)
                .header("Cookie", cookieHeader())
                .buildAsync(URI.create(root.toString().replaceFirst("http", "ws") + address), listener);
    }

    static CompletableFuture<String> expectOk(CompletableFuture<HttpResponse<String>> answer) {
        return answer.thenApply(response -> {
            if (response.statusCode() != 200) {
                throw new IllegalStateException("status " + response.statusCode());
            }
            return response.body();
        });
    }

    private HttpRequest.Builder request(String address) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(root + address))
                .timeout(Waits.PATIENCE)
                .header("Accept-Language", "en");
        if (root.getScheme().equals("https")) {
            request.header("Accept-Encoding", "gzip");
        }
        return cookies.isEmpty() ? request : request.header("Cookie", cookieHeader());
    }

    private CompletableFuture<HttpResponse<String>> send(HttpRequest.Builder request) {
        return http.sendAsync(request.build(), head -> {
            head.headers().allValues("Set-Cookie").stream()
                    .flatMap(header -> HttpCookie.parse(header).stream())
                    .forEach(cookie -> cookies.put(cookie.getName(), cookie.getValue()));
            return head.headers().firstValue("Content-Encoding").isPresent()
                    ? HttpResponse.BodySubscribers.mapping(
                            HttpResponse.BodySubscribers.ofByteArray(), Browser::unzipped)
                    : HttpResponse.BodyHandlers.ofString().apply(head);
        });
    }

    private static String unzipped(byte[] body) {
        try (InputStream text = new GZIPInputStream(new ByteArrayInputStream(body))) {
            return new String(text.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private String cookieHeader() {
        return cookies.entrySet().stream()
                .map(cookie -> cookie.getKey() + "=" + cookie.getValue())
                .collect(Collectors.joining("; "));
    }
}
