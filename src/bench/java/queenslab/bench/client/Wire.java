package queenslab.bench.client;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.LongAdder;

/**
 * One tab's side of Vaadin's protocol, as its own client keeps it: one request at a time, and the server's messages
 * applied in order, whichever way they came. The page is the lock.
 */
@SuppressWarnings("FutureReturnValueIgnored") // each failure is counted where it happens
final class Wire {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final int PREFIX = "for(;;);".length();
    private static final int RETURN_CHANNEL = 2;

    /** How long Vaadin's client waits for a missing message before it asks for the whole page. */
    private static final Duration GAP = Duration.ofSeconds(5);

    private record Message(JsonNode uidl, Runnable applied) {}

    private final Browser browser;
    private final Page page;
    private final Runnable changed;
    private final int uiId;
    private final String csrfToken;
    private final String pushId;
    private final Future<?> heartbeat;
    private final LongAdder pushes = new LongAdder();
    private final TreeMap<Integer, Message> early = new TreeMap<>();

    private List<Map<String, Object>> calls = new ArrayList<>();
    private CompletableFuture<Boolean> callsAnswered = new CompletableFuture<>();
    private volatile PushLink link = new PushLink(message -> {}, why -> {});
    private volatile String trackingId = "0";
    private volatile boolean ended;
    private volatile long received;
    private int syncId = -1;
    private int clientId;
    private boolean requesting;
    private volatile boolean posting;
    private boolean resynchronize;
    private boolean watchingGap;

    Wire(Browser browser, String init, Page page, Runnable changed) {
        this.browser = browser;
        this.page = page;
        this.changed = changed;
        JsonNode config = parse(init).path("appConfig");
        JsonNode first = config.path("uidl");
        uiId = config.path("v-uiId").intValue();
        csrfToken = first.path("Vaadin-Security-Key").asText();
        pushId = first.path("Vaadin-Push-ID").asText();
        syncId = first.path("syncId").intValue();
        page.apply(first);
        heartbeat = Waits.every(
                Duration.ofSeconds(config.path("heartbeatInterval").intValue()),
                () -> counted(browser.post("?v-r=heartbeat&v-uiId=" + uiId, "")));
    }

    CompletableFuture<String> connect() {
        link = new PushLink(
                text -> {
                    pushes.increment();
                    take(text, () -> {});
                },
                this::fail);
        return link.open(browser, uiId, pushId, trackingId).thenApply(id -> trackingId = id);
    }

    /** Done when the answer has been applied. */
    CompletableFuture<Boolean> send(List<Map<String, Object>> more) {
        synchronized (page) {
            calls.addAll(more);
            CompletableFuture<Boolean> answered = callsAnswered;
            flush();
            return answered;
        }
    }

    long pushes() {
        return pushes.sum();
    }

    long received() {
        return received;
    }

    void stopReading() {
        link.stopReading();
    }

    void cut() {
        link.cut();
    }

    CompletableFuture<String> unload() {
        end();
        return post(Map.of("csrfToken", csrfToken, "rpc", List.of(), "syncId", -1, "clientId", -1, "UNLOAD", true));
    }

    void end() {
        ended = true;
        heartbeat.cancel(false);
        link.cut();
    }

    private void flush() {
        // A late message can end a request while the one that asks for the whole page is still under way.
        if (requesting || posting || ended || (calls.isEmpty() && !resynchronize)) {
            return;
        }
        requesting = true;
        CompletableFuture<Boolean> answered = callsAnswered;
        Map<String, Object> request =
                new TreeMap<>(Map.of("csrfToken", csrfToken, "rpc", calls, "syncId", syncId, "clientId", clientId++));
        if (resynchronize) {
            request.put("resynchronize", true);
            resynchronize = false;
        }
        calls = new ArrayList<>();
        callsAnswered = new CompletableFuture<>();
        posting = true;
        post(request)
                .whenComplete((text, failure) -> posting = false)
                .thenAccept(text -> take(text, () -> {
                    requesting = false;
                    answered.complete(true);
                }))
                .exceptionally(failure -> {
                    answered.completeExceptionally(failure);
                    return null;
                });
    }

    private void take(String text, Runnable applied) {
        JsonNode uidl = parse(text.substring(PREFIX)).path(0);
        if (!uidl.has("syncId") || uidl.path("syncId").intValue() < 0) {
            throw new IllegalStateException("the server said " + uidl.path("meta"));
        }
        synchronized (page) {
            received += text.length();
            int id = uidl.path("syncId").intValue();
            if (uidl.has("resynchronize")) {
                syncId = id - 1;
            }
            early.put(id, new Message(uidl, applied));
            while (!early.isEmpty() && early.firstKey() <= syncId + 1) {
                Map.Entry<Integer, Message> next = early.pollFirstEntry();
                if (next.getKey() > syncId) {
                    syncId++;
                    page.pacer.play(changed);
                    page.apply(next.getValue().uidl());
                    page.pacer.play(changed);
                    next.getValue().uidl().path("execute").forEach(this::execute);
                    changed.run();
                }
                next.getValue().applied().run();
            }
            watchGap();
            flush();
        }
    }

    private void watchGap() {
        if (early.isEmpty() || watchingGap) {
            return;
        }
        watchingGap = true;
        int stuckAt = syncId;
        Waits.after(GAP, () -> {
            synchronized (page) {
                watchingGap = false;
                // A second request could overtake one that is under way, and the server takes them only in order.
                if (syncId == stuckAt && !posting) {
                    resynchronize = true;
                    requesting = false;
                    flush();
                } else {
                    watchGap();
                }
            }
        });
    }

    /** Of the server's scripts, only events and requests for a receipt are carried out. This tab is never hidden. */
    private void execute(JsonNode call) {
        if (call.path(call.size() - 1).asText().contains("new CustomEvent($0")) {
            page.scriptEvents.put(call.path(0).asText(), call.path(1).asText());
        }
        JsonNode channel = call.path(0);
        if (channel.path(0).intValue() == RETURN_CHANNEL
                && call.path(call.size() - 1).asText().contains("return document.hidden")) {
            counted(callsAnswered);
            calls.add(Map.of(
                    "type", "channel", "node", channel.path(1), "channel", channel.path(2), "args", List.of(false)));
        }
    }

    private CompletableFuture<String> post(Map<String, Object> request) {
        return browser.post(
                "?v-r=uidl&v-uiId=" + uiId, JSON.valueToTree(request).toString());
    }

    private void counted(CompletableFuture<?> request) {
        request.whenComplete((result, failure) -> {
            if (failure != null && !ended) {
                browser.failures.add(failure);
            }
        });
    }

    private void fail(String why) {
        if (!ended) {
            browser.failures.add(why);
        }
    }

    private static JsonNode parse(String json) {
        try {
            return JSON.readTree(json);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
