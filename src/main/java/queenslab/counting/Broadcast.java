package queenslab.counting;

import java.lang.System.Logger.Level;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Tells listeners the newest value of something that changes often. A burst of changes becomes one call, at most ten
 * times a second, made on the timer's thread with no lock held. It costs nothing while nothing changes.
 */
final class Broadcast<T> {

    private static final System.Logger LOG = System.getLogger(Broadcast.class.getName());
    private static final long DELAY_MILLIS = 100;

    private final Supplier<T> source;
    private final ScheduledExecutorService timer;
    private final Map<Object, Consumer<T>> listeners = new ConcurrentHashMap<>(); // by subscription
    private final AtomicBoolean scheduled = new AtomicBoolean();

    Broadcast(Supplier<T> source, ScheduledExecutorService timer) {
        this.source = source;
        this.timer = timer;
    }

    Handle subscribe(Consumer<T> listener) {
        Object subscription = new Object();
        listeners.put(subscription, listener);
        return () -> listeners.remove(subscription);
    }

    void changed() {
        if (scheduled.compareAndSet(false, true)) {
            var unused = timer.schedule(this::deliver, DELAY_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    private void deliver() {
        // Cleared before reading, so that a change which the reading misses gets a delivery of its own.
        scheduled.set(false);
        T value = source.get();
        for (Consumer<T> listener : listeners.values()) {
            try {
                listener.accept(value);
            } catch (RuntimeException e) {
                LOG.log(Level.WARNING, "A listener to the counts failed", e);
            }
        }
    }
}
