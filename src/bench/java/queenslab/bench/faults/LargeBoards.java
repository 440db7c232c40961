package queenslab.bench.faults;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import queenslab.bench.client.Browser;
import queenslab.bench.client.Page;
import queenslab.bench.client.Samples;
import queenslab.bench.client.ServerProcess;
import queenslab.bench.client.Tab;
import queenslab.bench.client.Waits;

/** On a nearly full server with half the usual heap, every running explorer turns to size 20 and runs again. */
public final class LargeBoards {
    private static final int HEAP_MEGABYTES = 512;
    private static final int SIZE = 20;
    private static final double SLOWEST_MILLIS = 2000;

    private LargeBoards() {}

    public static void run(Trial trial) {
        Map<String, String> defaultLimit = Map.of("QUEENS_MAX_VISITORS", Integer.toString(trial.scaled(500)));
        try (ServerProcess server = ServerProcess.ofJar(trial.failures, defaultLimit, Trial.heap(HEAP_MEGABYTES))) {
            List<Tab> tabs = Waits.inTurn(
                    trial.scaled(450),
                    trial.failures,
                    i -> new Browser(server, trial.failures)
                            .open("?step=" + 10 * i)
                            .thenCompose(tab -> tab.press("Run")));
            double heapBefore = server.liveHeap();

            Samples turning = new Samples();
            Duration processorBefore = server.processorTime();
            trial.each(tabs, Duration.ofSeconds(5), tab -> {
                long start = System.nanoTime();
                return tab.fill("Size", Integer.toString(SIZE))
                        .whenComplete((answered, failure) -> turning.addSince(start))
                        .thenCompose(turned -> turned.press("Run"));
            });
            trial.note(
                    "the server's processor time until all had turned: %.1f s",
                    server.processorTime().minus(processorBefore).toMillis() / 1e3);
            Waits.sleep(Duration.ofSeconds(10));
            List<Tab> shown =
                    tabs.stream().filter(tab -> tab.read(LargeBoards::isShown)).toList();
            List<Tab> waiting = tabs.stream()
                    .filter(tab -> tab.read(page -> page.text("board-waiting").contains("no room")))
                    .toList();
            trial.expect(
                    !shown.isEmpty() && !waiting.isEmpty() && shown.size() + waiting.size() == tabs.size(),
                    "of %d pages, %d got the board and %d were told to wait",
                    tabs.size(),
                    shown.size(),
                    waiting.size());
            trial.expect(
                    turning.percentile(95) < SLOWEST_MILLIS,
                    "p95 to answer the change of size: %.0f ms",
                    turning.percentile(95));
            double heap = server.liveHeap();
            trial.expect(
                    heap < 0.7 * HEAP_MEGABYTES,
                    "live heap: %.0f MB before, %.0f MB after, of %d",
                    heapBefore,
                    heap,
                    HEAP_MEGABYTES);

            trial.each(shown, Duration.ofSeconds(1), Tab::close);
            Waits.sleep(Duration.ofSeconds(1));
            long admitted = trial.each(waiting, Duration.ofSeconds(5), LargeBoards::askAgain).stream()
                    .filter(tab -> tab.read(LargeBoards::isShown))
                    .count();
            trial.expect(admitted >= shown.size(), "boards that appeared once those pages had closed: %d", admitted);
            waiting.forEach(Tab::vanish);
        }
    }

    private static boolean isShown(Page page) {
        return page.all(node -> node.attribute("role").equals("gridcell")).count() == SIZE * SIZE;
    }

    /** As the page's script does. */
    private static CompletableFuture<Tab> askAgain(Tab tab) {
        return tab.fire(tab.read(page -> page.byTestId("board-waiting")).orElseThrow(), "ask-again");
    }
}
