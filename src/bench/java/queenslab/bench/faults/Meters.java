package queenslab.bench.faults;

import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentSkipListMap;
import queenslab.bench.client.ServerProcess;
import queenslab.bench.client.Waits;

/** Reads a server's Prometheus metrics. */
final class Meters {
    /** The setting that lets them be read. */
    static final Map<String, String> SETTING = Map.of("QUEENS_METRICS_TOKEN", "only-for-the-benchmark");

    private static final HttpClient HTTP =
            HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();

    private Meters() {}

    static long value(ServerProcess server, String name) {
        Long value = startingWith(server, name).get("");
        return Objects.requireNonNull(value, "the server has no metric " + name);
    }

    /** The values of the metrics whose names start in this way, by the rest of the name. */
    static Map<String, Long> startingWith(ServerProcess server, String start) {
        HttpRequest request = HttpRequest.newBuilder(server.address().resolve("actuator/prometheus"))
                .header("Authorization", "Bearer " + SETTING.get("QUEENS_METRICS_TOKEN"))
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
