package queenslab.bench.client;

import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import queenslab.ui.kit.pacing.SeenPlace;

/** An open page, as a person uses it. Callbacks run on the client's network threads, and must not block. */
public final class Tab {
    static final int BODY = 1;

    private record Wait(Predicate<Page> condition, CompletableFuture<Tab> met) {}

    private final Page page = new Page();
    private final List<Wait> waits = new ArrayList<>();
    private final List<Consumer<Page>> watchers = new ArrayList<>();
    private final Wire wire;
    private final Browser browser;

    private Tab(Browser browser, String init) {
        this.browser = browser;
        wire = new Wire(browser, init, page, this::changed);
    }

    static CompletableFuture<Tab> start(Browser browser, URI address) {
        String route = address.getRawPath();
        String query = Objects.requireNonNullElse(address.getRawQuery(), "");
        String init = "?v-r=init&location=" + encoded(route) + "&query=" + encoded(query);
        Map<String, Object> navigation = Map.of(
                "route", route, "query", query, "appShellTitle", "", "historyState", Map.of("idx", 0), "trigger", "");
        return Browser.expectOk(browser.get(init)).thenCompose(answer -> {
            Tab tab = new Tab(browser, answer);
            return tab.send(List.of(event(BODY, "ui-navigate", navigation)))
                    .thenCompose(drawn -> tab.wire.connect())
                    .thenApply(connected -> tab);
        });
    }

    public <T> T read(Function<Page, T> reading) {
        synchronized (page) {
            page.pacer.play(this::changed);
            return reading.apply(page);
        }
    }

    /** Hears of every message and every paced frame, once the page has taken it in. */
    public void watch(Consumer<Page> watcher) {
        synchronized (page) {
            watchers.add(watcher);
        }
    }

    public CompletableFuture<Tab> until(Predicate<Page> condition) {
        synchronized (page) {
            if (condition.test(page)) {
                return CompletableFuture.completedFuture(this);
            }
            Wait wait = new Wait(condition, new CompletableFuture<>());
            waits.add(wait);
            return Waits.bounded(wait.met());
        }
    }

    /** Done when the page shows the server's answer. */
    public CompletableFuture<Tab> press(String label) {
        return click(button(label));
    }

    public Node button(String label) {
        return find(label, node -> node.isButton(label));
    }

    /** During a run, a player's button first holds the frames and hands back the place on show, as pacer.js does. */
    public CompletableFuture<Tab> click(Node button) {
        return read(shown -> {
            List<Map<String, Object>> calls = new ArrayList<>();
            Node row = button.parent;
            if (row != null && !row.attribute(SeenPlace.ATTRIBUTE).isEmpty()) {
                shown.pacer.hold();
                calls.add(event(row.id, SeenPlace.EVENT, Map.of(SeenPlace.DETAIL, row.attribute(SeenPlace.ATTRIBUTE))));
            }
            Map<String, Object> data = new HashMap<>();
            shown.expressions(button, "click").stream()
                    .filter(expression -> expression.contains("data-running"))
                    .forEach(expression -> data.put(expression, button.values.containsKey("data-running")));
            calls.add(event(button.id, "click", data));
            return send(calls);
        });
    }

    /** Clicks a square of the first board that takes clicks. */
    public CompletableFuture<Tab> clickSquare(String name) {
        Node board = find(
                "a board",
                node -> node.attribute("role").equals("grid")
                        && !node.attribute("onclick").isEmpty());
        Map<String, Object> data = new HashMap<>();
        read(shown -> shown.expressions(board, "click"))
                .forEach(expression -> data.put(expression, expression.startsWith("!!") ? true : name));
        return send(List.of(event(board.id, "click", data)));
    }

    /** Types into the text field with this label. */
    public CompletableFuture<Tab> fill(String label, String text) {
        Node field = find(label, node -> node.property("label").equals(label));
        return send(
                List.of(Map.of("type", "mSync", "node", field.id, "feature", 1, "property", "value", "value", text)));
    }

    public CompletableFuture<Tab> tick(String label) {
        Node box = find(label, node -> node.property("label").equals(label));
        return send(
                List.of(Map.of("type", "mSync", "node", box.id, "feature", 1, "property", "checked", "value", true)));
    }

    /** Sends an event that has no data, as one of the page's scripts would. */
    public CompletableFuture<Tab> fire(Node node, String event) {
        return send(List.of(event(node.id, event, Map.of())));
    }

    /** Gives a file to the page's upload, tells the page how that went, and gives the status. */
    public CompletableFuture<Integer> upload(String name, String content) {
        Node upload = find("an upload", node -> node.tag.equals("vaadin-upload"));
        return browser.upload(upload.attribute("target"), name, content.getBytes(StandardCharsets.UTF_8))
                .thenCompose(status -> {
                    String outcome = status == 200 ? "upload-success" : "upload-error";
                    Map<String, Object> data = new HashMap<>();
                    for (String expression : read(shown -> shown.expressions(upload, outcome))) {
                        data.put(
                                expression,
                                expression.contains("503")
                                        ? status == 503
                                        : expression.contains("name") ? name : List.of());
                    }
                    return send(List.of(event(upload.id, outcome, data))).thenApply(told -> status);
                });
    }

    /** Sends a compressed trace as runner.js does, and gives the status once the page shows the answer. */
    public CompletableFuture<Integer> uploadTrace(byte[] zipped) {
        Node upload = find("an upload", node -> node.tag.equals("vaadin-upload"));
        Node runner = find("a runner", node -> node.tag.equals("program-runner"));
        return browser.upload(upload.attribute("target"), "trace", zipped)
                .thenCompose(status -> fire(runner, "program-sent").thenApply(answered -> status));
    }

    /** Puts a long output in the checker's box. Like check.js, it does not send the text yet. */
    public CompletableFuture<Tab> pasteLongOutput() {
        return fire(find("a box", node -> node.property("label").equals("Program output")), "long-text");
    }

    /** Presses a button that makes the server ask for the long output, and uploads that. Gives the status. */
    public CompletableFuture<Integer> pressAndSend(String label, String output) {
        return press(label)
                .thenCompose(asked ->
                        upload(Objects.requireNonNull(read(shown -> shown.scriptEvents.get("send-text"))), output));
    }

    /** Characters received so far, by either way. */
    public long received() {
        return wire.received();
    }

    public long pushes() {
        return wire.pushes();
    }

    /** From now on nothing that is pushed is read, and the connection stays open. */
    public void stopReading() {
        wire.stopReading();
    }

    /** Cuts the push connection, losing whatever was on its way. */
    public void cut() {
        wire.cut();
    }

    /** Connects again after {@link #cut}. If a message was lost, the page asks for everything, as a browser does. */
    public CompletableFuture<Tab> resume() {
        return wire.connect().thenApply(connected -> this);
    }

    /** Closes the tab as a browser does, with a last word to the server. */
    public CompletableFuture<Tab> close() {
        return wire.unload().thenApply(said -> this);
    }

    /** Goes without a word, as a laptop does when its lid is shut. */
    public void vanish() {
        wire.end();
    }

    private Node find(String name, Predicate<Node> wanted) {
        return read(shown -> shown.all(wanted).findFirst())
                .orElseThrow(() -> new IllegalStateException("the page has no " + name));
    }

    private CompletableFuture<Tab> send(List<Map<String, Object>> calls) {
        return Waits.bounded(wire.send(calls).thenApply(answered -> this));
    }

    private void changed() {
        watchers.forEach(watcher -> watcher.accept(page));
        for (Wait wait : List.copyOf(waits)) {
            if (wait.met().isDone() || wait.condition().test(page)) {
                waits.remove(wait);
                wait.met().complete(this);
            }
        }
    }

    private static Map<String, Object> event(int node, String name, Map<String, Object> data) {
        return Map.of("type", "event", "node", node, "event", name, "data", data);
    }

    private static String encoded(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8);
    }
}
