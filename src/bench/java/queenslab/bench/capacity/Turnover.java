package queenslab.bench.capacity;

import static queenslab.bench.capacity.Table.format;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import queenslab.bench.client.Explorer;
import queenslab.bench.client.Failures;
import queenslab.bench.client.Meters;
import queenslab.bench.client.ServerProcess;
import queenslab.bench.client.Tab;
import queenslab.bench.client.Waits;

/** Visitors who run the explorer for a moment and go: three in four close the tab, and the fourth vanishes. */
public final class Turnover {
    private static final int VISITORS = 2000;
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(6);

    /** What the first visitors leave for good: loaded classes, caches and the servers' pools of buffers. */
    private static final double HEAP_MARGIN_MB = 10;

    /** Pools that start their threads on first use. */
    private static final int THREAD_MARGIN = 15;

    private final ServerProcess server;
    private final double heapBefore;
    private final long threadsBefore;
    private final long ended;

    /** Sends the visitors through. The server then needs some minutes alone before {@link #report}. */
    public Turnover(ServerProcess server, Failures failures) {
        this.server = server;
        visit(20, failures);
        heapBefore = server.liveHeap();
        threadsBefore = server.threads();
        visit(VISITORS, failures);
        ended = System.nanoTime();
    }

    public void report(Table table) {
        double heap;
        long threads;
        long left;
        boolean back;
        while (true) {
            heap = server.liveHeap();
            threads = server.threads();
            left = Meters.value(server, "queens_viewers") + Meters.value(server, "queens_sessions");
            back = left == 0 && heap <= heapBefore + HEAP_MARGIN_MB && threads <= threadsBefore + THREAD_MARGIN;
            if (back || System.nanoTime() - ended > LONGEST_WAIT.toNanos()) {
                break;
            }
            Waits.sleep(Duration.ofSeconds(15));
        }
        table.row(
                "2,000 visitors come and go",
                format(
                        "heap %.0f then %.0f MB; threads %d then %d; %d pages and sessions left; read %.0f s after the last",
                        heapBefore, heap, threadsBefore, threads, left, (System.nanoTime() - ended) / 1e9),
                format("within %.0f MB and %d threads; none left", HEAP_MARGIN_MB, THREAD_MARGIN),
                back);
    }

    private void visit(int count, Failures failures) {
        Waits.inTurn(
                count,
                failures,
                i -> Explorer.arrive(server, failures, i)
                        .thenCompose(visitor ->
                                visitor.tab().until(page -> visitor.progress().frames() > 0))
                        .thenCompose(tab -> leave(tab, i % 4 == 0))
                        .thenApply(gone -> true));
    }

    private static CompletableFuture<Tab> leave(Tab tab, boolean silently) {
        if (silently) {
            tab.vanish();
            return CompletableFuture.completedFuture(tab);
        }
        return tab.close();
    }
}
