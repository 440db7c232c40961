package queenslab.bench.client;

import java.util.concurrent.CompletableFuture;

/** A visitor running the default search, who checks every frame against the right board. */
public final class Explorer {
    /** How far a viewer has got. A frame is a message that moved the step. */
    public record Progress(long time, int frames, int step, long characters) {}

    private static final Boards RIGHT = new Boards(8);

    private final Tab tab;
    private final Failures failures;
    private int frames;
    private int step;

    private Explorer(Tab tab, Failures failures) {
        this.tab = tab;
        this.failures = failures;
        step = tab.read(Boards::stepOn);
        tab.watch(page -> {
            int now = Boards.stepOn(page);
            if (now != step) {
                frames++;
                if (now < step || !RIGHT.isRight(page)) {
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
        return browser.open("?step=" + step).thenCompose(tab -> new Explorer(tab, browser.failures).run());
    }

    public Tab tab() {
        return tab;
    }

    public Progress progress() {
        return tab.read(page -> new Progress(System.nanoTime(), frames, step, tab.received()));
    }

    public CompletableFuture<Explorer> run() {
        return press("Run", "Pause");
    }

    /** Pauses, and checks every square. */
    public CompletableFuture<Explorer> pause() {
        return press("Pause", "Run").thenApply(paused -> {
            if (!tab.read(RIGHT::isDrawnRight)) {
                failures.add("a wrongly drawn board");
            }
            return this;
        });
    }

    private CompletableFuture<Explorer> press(String label, String next) {
        Node button = tab.button(label);
        return tab.click(button).thenApply(answered -> {
            if (!tab.read(page -> button.isButton(next))) {
                failures.add(label + " did nothing");
            }
            return this;
        });
    }
}
