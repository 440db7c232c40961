package queenslab.bench.client;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;

/** The client's time: every wait has an end. */
public final class Waits {
    /** Whatever takes longer has failed. */
    public static final Duration PATIENCE = Duration.ofSeconds(60);

    private static final int AT_A_TIME = 8;

    private static final ScheduledExecutorService TIMER = Executors.newSingleThreadScheduledExecutor(task -> {
        Thread thread = new Thread(task, "timer");
        thread.setDaemon(true);
        return thread;
    });

    private Waits() {}

    public static void sleep(Duration time) {
        try {
            TimeUnit.NANOSECONDS.sleep(time.toNanos());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    /** Runs a task, which must not block, after a delay. */
    public static Future<?> after(Duration delay, Runnable task) {
        return TIMER.schedule(task, delay.toNanos(), TimeUnit.NANOSECONDS);
    }

    public static Future<?> every(Duration period, Runnable task) {
        return TIMER.scheduleAtFixedRate(task, period.toNanos(), period.toNanos(), TimeUnit.NANOSECONDS);
    }

    public static <T> CompletableFuture<T> bounded(CompletableFuture<T> future) {
        return future.orTimeout(PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
    }

    /**
     * Starts so many tasks evenly over a time, none waiting for another, and returns the results of those that
     * succeeded. The rest are counted as failures.
     */
    public static <T> List<T> spread(
            int count, Duration over, Failures failures, IntFunction<CompletableFuture<T>> task) {
        long start = System.nanoTime();
        List<CompletableFuture<T>> started = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            sleep(Duration.ofNanos(start + over.toNanos() * i / count - System.nanoTime()));
            started.add(bounded(CompletableFuture.completedFuture(i).thenCompose(task::apply)));
        }
        return results(started, failures);
    }

    /** As {@link #spread}, as fast as the server takes them with a few under way at a time. For setting a scene. */
    public static <T> List<T> inTurn(int count, Failures failures, IntFunction<CompletableFuture<T>> task) {
        Semaphore underWay = new Semaphore(AT_A_TIME);
        List<CompletableFuture<T>> started = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            underWay.acquireUninterruptibly();
            started.add(bounded(CompletableFuture.completedFuture(i).thenCompose(task::apply))
                    .whenComplete((result, failure) -> underWay.release()));
        }
        return results(started, failures);
    }

    private static <T> List<T> results(List<CompletableFuture<T>> started, Failures failures) {
        return started.stream()
                .map(each -> each.exceptionally(failure -> {
                            failures.add(failure);
                            return null;
                        })
                        .join())
                .filter(Objects::nonNull)
                .toList();
    }
}
