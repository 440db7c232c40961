package queenslab.counting;

import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import queenslab.counting.CountStatus.Done;
import queenslab.counting.CountStatus.Failed;
import queenslab.counting.CountStatus.Queued;
import queenslab.counting.CountStatus.Running;

/**
 * Counts on behalf of a whole server. One count runs at a time, in the order asked, and leaves a core free if there
 * is more than one. All who ask for a size share its count, so the queue never holds more than one for each size. A
 * count stops when nobody waits for it any more, and a result is kept for good.
 *
 * <p>Thread-safe. No method waits for a count.
 */
public final class CountService implements AutoCloseable {

    /** The largest size that can be asked for. */
    public static final int MAX_SIZE = 17;

    /** The largest size whose result includes the nodes of plain backtracking. */
    public static final int MAX_NODES_SIZE = NodeCounter.MAX_SIZE;

    private static final System.Logger LOG = System.getLogger(CountService.class.getName());

    private final BiFunction<Integer, DoubleConsumer, Done> counter;
    private final ThreadPoolExecutor worker = new ThreadPoolExecutor(
            1, 1, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(MAX_SIZE), daemon("queens-count-service"));
    private final ScheduledExecutorService timer =
            Executors.newSingleThreadScheduledExecutor(daemon("queens-count-listeners"));
    private final Broadcast<Map<Integer, CountStatus>> broadcast = new Broadcast<>(this::snapshot, timer);

    // Guarded by this, as is the state of each job. No size is in both.
    private final Map<Integer, Job> jobs = new LinkedHashMap<>(); // by size, in the order asked
    private final Map<Integer, CountStatus> results = new HashMap<>(); // by size; Done or Failed

    public CountService() {
        this(CountService::measure);
    }

    /** The counter is given a size and a taker of progress, and must stop when its thread is interrupted. */
    CountService(BiFunction<Integer, DoubleConsumer, Done> counter) {
        this.counter = counter;
    }

    /**
     * Asks for a size to be counted, unless it has been. Close the handle on cancelling or leaving.
     *
     * @throws IllegalArgumentException unless the size is from 1 to {@link #MAX_SIZE}
     * @throws IllegalStateException if the service is closed
     */
    public synchronized Handle request(int size) {
        Checks.requireSize(size, MAX_SIZE);
        if (worker.isShutdown()) {
            throw new IllegalStateException("the count service is closed");
        }
        if (results.get(size) instanceof Done) {
            return () -> {};
        }
        Job job = jobs.containsKey(size) ? jobs.get(size) : enqueue(size);
        Object waiter = new Object();
        job.waiters.add(waiter);
        return () -> withdraw(job, waiter);
    }

    /** An immutable map from size to status. A size is absent if nobody asked for it, or if all who did cancelled. */
    public synchronized Map<Integer, CountStatus> snapshot() {
        Map<Integer, CountStatus> statuses = new HashMap<>(results);
        int ahead = 0;
        for (Job job : jobs.values()) {
            statuses.put(job.size, job.running ? new Running(job.fraction) : new Queued(ahead));
            ahead++;
        }
        return Map.copyOf(statuses);
    }

    /**
     * Gives the listener a snapshot after changes, at most ten times a second; read the first one yourself, after
     * subscribing. All listeners share one background thread and should return quickly. A call that is under way may
     * outlast the closing of the handle.
     */
    public Handle subscribe(Consumer<Map<Integer, CountStatus>> listener) {
        return broadcast.subscribe(listener);
    }

    /** Cancels every count and lets the threads end. */
    @Override
    public synchronized void close() {
        List.copyOf(jobs.values()).forEach(this::cancel);
        worker.shutdownNow();
        timer.shutdownNow();
    }

    private Job enqueue(int size) {
        Job job = new Job(size);
        worker.execute(job.task);
        results.remove(size);
        jobs.put(size, job);
        broadcast.changed();
        return job;
    }

    private synchronized void withdraw(Job job, Object waiter) {
        if (job.waiters.remove(waiter) && job.waiters.isEmpty()) {
            cancel(job);
        }
    }

    private void cancel(Job job) {
        if (jobs.remove(job.size, job)) {
            job.task.cancel(true);
            worker.remove(job.task);
            broadcast.changed();
        }
    }

    private void run(Job job) {
        CountStatus result = new Failed();
        try {
            advance(job, 0);
            result = counter.apply(job.size, fraction -> advance(job, fraction));
        } catch (CancellationException expected) {
            // Nobody waits for this job, and it has left the map already.
        } catch (RuntimeException | Error e) {
            LOG.log(Level.ERROR, "Counting size " + job.size + " failed", e);
        } finally {
            finish(job, result);
        }
    }

    private synchronized void advance(Job job, double fraction) {
        if (!job.task.isCancelled()) {
            job.running = true;
            job.fraction = fraction;
            broadcast.changed();
        }
    }

    private synchronized void finish(Job job, CountStatus result) {
        // A cancelled job must not displace a newer one of the same size.
        if (jobs.remove(job.size, job)) {
            results.put(job.size, result);
            broadcast.changed();
        }
    }

    private static Done measure(int size, DoubleConsumer progress) {
        OptionalLong nodes = size <= MAX_NODES_SIZE ? OptionalLong.of(NodeCounter.count(size)) : OptionalLong.empty();
        int threads = Math.max(1, Runtime.getRuntime().availableProcessors() - 1);
        long start = System.nanoTime();
        long solutions = SolutionCounter.count(size, threads, progress);
        return new Done(solutions, nodes, Duration.ofNanos(System.nanoTime() - start));
    }

    private static ThreadFactory daemon(String name) {
        return task -> {
            Thread thread = new Thread(task, name);
            thread.setDaemon(true);
            return thread;
        };
    }

    /** A count that is queued or running, with one token for each open request. */
    private final class Job {
        final int size;
        final FutureTask<Boolean> task = new FutureTask<>(() -> run(this), true);
        final Set<Object> waiters = new HashSet<>();
        boolean running;
        double fraction;

        Job(int size) {
            this.size = size;
        }
    }
}
