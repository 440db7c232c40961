package queenslab.bench.client;

import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentSkipListMap;

/** Reads a server's Prometheus metrics. */
public final class Meters {
    static final String TOKEN = "only-for-the-benchmark";

    private static final HttpClient HTTP =
            HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();

    private Meters() {}

    public static long value(ServerProcess server, String name) {
        Long value = startingWith(server, name).get("");
        return Objects.requireNonNull(value, "the server has no metric " + name);
    }

    /** The values of the metrics whose names start in this way, by the rest of the name. */
    public static Map<String, Long> startingWith(ServerProcess server, String start) {
        HttpRequest request = HttpRequest.newBuilder(server.address().resolve("actuator/prometheus"))
                .header("Authorization", "Bearer " + TOKEN)
                .timeout(Waits.PATIENCE)
                .build();
        Map<String, Long> values = new ConcurrentSkipListMap<>();
        HTTP.sendAsync(request, HttpResponse.BodyHandlers.ofString())
                .join()
                .body()
                .lines()
                .filter(line -> line.startsWith(start))
                .forEach(line -> {
                    int gap = line.lastIndexOf(' ');
                    values.put(line.substring(start.length(), gap).replace("\"}", ""), (long)
                            Double.parseDouble(line.substring(gap)));
                });
        return values;
    }
}
