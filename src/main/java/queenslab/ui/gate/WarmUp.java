package queenslab.ui.gate;

import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpClient;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.actuate.health.Health;
import org.springframework.boot.actuate.health.HealthIndicator;
import org.springframework.boot.autoconfigure.web.ServerProperties;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.boot.web.context.WebServerApplicationContext;
import org.springframework.boot.web.server.Ssl;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import queenslab.settings.SiteSettings;
import queenslab.ui.internals.ScriptedVisit;

/**
 * Has a server that has just started visit its own pages, so that Java has loaded and compiled their code before a class
 * arrives. Real visitors are served meanwhile, and end the warm-up, since they do the same work. It stores nothing.
 */
@Component
final class WarmUp implements HealthIndicator {
    /** Only the readiness check knows this status. The others pass over it, as application.properties arranges. */
    private static final Health UNDER_WAY = Health.status("WARMING_UP").build();

    private static final int PAGES_OF_REAL_VISITORS = 5;

    private final PageCapacity capacity;
    private final ServerProperties server;
    private final Duration length;
    private volatile boolean over;

    @Autowired
    WarmUp(SessionRegistry sessions, ServerProperties server, SiteSettings settings) {
        this(sessions.capacity, server, Duration.ofSeconds(settings.warmUpSeconds()));
    }

    WarmUp(PageCapacity capacity, ServerProperties server, Duration length) {
        this.capacity = capacity;
        this.server = server;
        this.length = length;
        // With few places it could take a visitor's, and a certificate would not be for the server's own address.
        over = length.isZero() || capacity.limit() < 4 * PAGES_OF_REAL_VISITORS || Ssl.isEnabled(server.getSsl());
    }

    @Override
    public Health health() {
        return over ? Health.up().build() : UNDER_WAY;
    }

    @EventListener
    void start(ApplicationReadyEvent ready) {
        if (!over && ready.getApplicationContext() instanceof WebServerApplicationContext site) {
            Thread visitor = new Thread(() -> run(site.getWebServer().getPort()), "warm-up");
            visitor.setDaemon(true);
            visitor.start();
        } else {
            over = true;
        }
    }

    @EventListener(ContextClosedEvent.class)
    void stop() {
        over = true;
    }

    private void run(int port) {
        long end = System.nanoTime() + length.toNanos();
        int visits = 0;
        try {
            URI root = rootAt(port);
            HttpClient http = HttpClient.newBuilder()
                    .version(HttpClient.Version.HTTP_1_1)
                    .proxy(HttpClient.Builder.NO_PROXY)
                    .build();
            for (; !over && System.nanoTime() < end && capacity.total() <= PAGES_OF_REAL_VISITORS; visits++) {
                String path = List.of("", "join", "", "puzzle").get(visits % 4);
                new ScriptedVisit(http, root).make(path, path.isEmpty() ? "step=" + visits : "");
            }
            LoggerFactory.getLogger(WarmUp.class).info("Ready, after {} visits to warm up", visits);
        } catch (IOException | URISyntaxException | RuntimeException failure) {
            LoggerFactory.getLogger(WarmUp.class).warn("Ready, but the warm-up was cut short: {}", failure.toString());
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        } finally {
            over = true;
        }
    }

    private URI rootAt(int port) throws URISyntaxException {
        InetAddress bound = server.getAddress();
        InetAddress own = bound == null || bound.isAnyLocalAddress() ? InetAddress.getLoopbackAddress() : bound;
        String path = Objects.requireNonNullElse(server.getServlet().getContextPath(), "") + "/";
        return new URI("http", null, own.getHostAddress(), port, path, null, null);
    }
}
