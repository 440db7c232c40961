package queenslab.search;

import com.github.benmanes.caffeine.cache.AsyncCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.Map;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Timelines shared by everyone: each is built once, on a small pool, and kept in a cache of bounded size. */
public final class Timelines implements AutoCloseable {
    private static final long MAX_BYTES = 96L << 20;
    private static final int BUILDERS = 2;
    private static final int MAX_WAITING = 128;

    private final AsyncCache<Search, Timeline> cache;
    private final Map<Search, TimelineBuilder> building = new ConcurrentHashMap<>();
    private final ExecutorService builders;

    public Timelines() {
        this(
                MAX_BYTES,
                new ThreadPoolExecutor(
                        BUILDERS,
                        BUILDERS,
                        0,
                        TimeUnit.SECONDS,
                        new ArrayBlockingQueue<>(MAX_WAITING),
                        task -> new Thread(task, "timeline-builder")));
    }

    /** A cache of about this many bytes, filled by the given pool, which it closes. */
    public Timelines(long maxBytes, ExecutorService builders) {
        this.builders = builders;
        cache = Caffeine.newBuilder()
                .maximumWeight(maxBytes)
                .weigher((Search search, Timeline timeline) -> timeline.weight())
                .executor(Runnable::run)
                .buildAsync();
    }

    /**
     * The timeline of a search: already complete if it is cached, and failed with a {@link RejectedExecutionException}
     * if too many others are waiting to be built.
     */
    public CompletableFuture<Timeline> get(Search search) {
        try {
            // A copy, so that one caller's cancel cannot spoil the entry for the others.
            return cache.get(shared(search), (key, unused) -> CompletableFuture.supplyAsync(() -> build(key), builders))
                    .copy();
        } catch (RejectedExecutionException busy) {
            return CompletableFuture.failedFuture(busy);
        }
    }

    /** How far the build of this search has come, from 0 to 1; 0 while it waits its turn. */
    public double progress(Search search) {
        TimelineBuilder builder = building.get(shared(search));
        return builder == null ? 0 : builder.progress();
    }

    /** Searches that differ only in a seed that they never use are one search. */
    private static Search shared(Search search) {
        return search.strategy().isComplete() ? search.withSeed(Search.DEFAULT_SEED) : search;
    }

    private Timeline build(Search search) {
        TimelineBuilder builder = new TimelineBuilder(search);
        building.put(search, builder);
        try {
            return builder.build();
        } finally {
            building.remove(search);
        }
    }

    @Override
    public void close() {
        builders.shutdownNow();
    }
}
