package queenslab.playback;

import java.time.Duration;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;

/** A solver pool whose clock moves only when a test says so, and whose tasks run on the test's thread. */
public final class ManualPool extends SolverPool {
    private record Due(long time, long order, Runnable task, Future<?> handle) {}

    private final PriorityQueue<Due> queue =
            new PriorityQueue<>(Comparator.comparingLong(Due::time).thenComparingLong(Due::order));
    private long now;
    private long scheduled;

    @Override
    public synchronized long nanoTime() {
        return now;
    }

    @Override
    public synchronized Future<?> schedule(Runnable task, long delayNanos) {
        Future<?> handle = new FutureTask<>(task, null);
        queue.add(new Due(now + delayNanos, scheduled++, task, handle));
        return handle;
    }

    public synchronized long waiting() {
        return queue.stream().filter(due -> !due.handle().isCancelled()).count();
    }

    /** The next task, as a pool thread holds it just before running it: a cancel now comes too late. */
    public synchronized Runnable takeNext() {
        Due due = queue.remove();
        now = due.time();
        return due.task();
    }

    public void pass(Duration time) {
        pass(time, () -> {});
    }

    public synchronized void pass(Duration time, Runnable afterEachTask) {
        long end = now + time.toNanos();
        while (!queue.isEmpty() && queue.peek().time() <= end) {
            if (queue.peek().handle().isCancelled()) {
                queue.remove();
            } else {
                takeNext().run();
                afterEachTask.run();
            }
        }
        now = end;
    }
}
