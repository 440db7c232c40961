package queenslab.bench.client;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/** A visitor running plain backtracking, who checks every frame against the right board. */
public final class Explorer {
    /** How far a viewer has got. A frame moved the step, and came in time to be drawn at its moment. */
    public record Progress(long time, int frames, int step, long characters) {}

    private static final Map<Integer, Boards> BY_SIZE = new ConcurrentHashMap<>();

    private final Tab tab;
    private final Failures failures;
    private final Boards right;
    private final Node button;
    private int frames;
    private int step;

    private Explorer(Tab tab, Failures failures, int size) {
        this.tab = tab;
        right = BY_SIZE.computeIfAbsent(size, Boards::new);
        this.failures = failures;
        button = tab.button("Run");
        step = tab.read(Boards::stepOn);
        tab.watch(page -> {
            int now = Boards.stepOn(page);
            if (now != step) {
                frames += page.showsALateFrame() ? 0 : 1;
                if (now < step || !right.isDrawnRight(page)) {
                    failures.add("a wrong board");
                }
                step = now;
            }
        });
    }

    /** Opens the explorer at a step, in a new browser, and presses Run. */
    public static CompletableFuture<Explorer> arrive(ServerProcess server, Failures failures, int step) {
        return arrive(new Browser(server, failures), step);
    }

    public static CompletableFuture<Explorer> arrive(Browser browser, int step) {
        return arrive(browser, 8, "step=" + step);
    }

    /** The size may be up to 9, and the query must leave the search as it is. */
    public static CompletableFuture<Explorer> arrive(Browser browser, int size, String query) {
        return browser.open("?n=" + size + "&" + query)
                .thenCompose(tab -> new Explorer(tab, browser.failures, size).run());
    }

    public Tab tab() {
        return tab;
    }

    public Progress progress() {
        return tab.read(page -> new Progress(System.nanoTime(), frames, step, tab.received()));
    }

    public CompletableFuture<Explorer> run() {
        return press("Pause");
    }

    /** Pauses. Queens Lab must stop on the step that was on show, which the baseline makes no attempt to do. */
    public CompletableFuture<Explorer> pause() {
        return tab.read(page -> {
            boolean exact = page.byTestId("narration").isPresent();
            CompletableFuture<Explorer> answered = press("Run");
            int seen = step;
            return answered.thenApply(paused -> {
                if (!tab.read(shown -> right.isDrawnRight(shown) && (!exact || step == seen))) {
                    failures.add("a pause on a wrong board");
                }
                return this;
            });
        });
    }

    private CompletableFuture<Explorer> press(String nextLabel) {
        return tab.click(button).thenApply(answered -> {
            if (!tab.read(page -> button.isButton(nextLabel))) {
                failures.add("the button did not turn into " + nextLabel);
            }
            return this;
        });
    }
}
