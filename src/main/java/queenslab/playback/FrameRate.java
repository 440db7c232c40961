package queenslab.playback;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.LongSupplier;

/**
 * How often every run on this server ticks. When drawing takes too much of the processors' time the ticks are spread
 * out, so that clicks come first. Each tick then takes more steps, and the searches keep their speed.
 */
public final class FrameRate {
    static final long SMOOTHEST = Duration.ofSeconds(1).toNanos() / PacedPlayer.FRAMES_PER_SECOND;

    private static final long STRAINED = 2 * SMOOTHEST;

    /** The gap between ticks on a busy server. At this rate a board is still plainly seen to move. */
    static final long SPARING = Duration.ofMillis(280).toNanos();

    static final long SLOWEST = Duration.ofSeconds(1).toNanos();

    /** Drawing may take the easy share of the processors at any rate, and the greatest share at the sparing gap. */
    private static final double EASY_SHARE = 0.2;

    private static final double GREATEST_SHARE = 0.6;

    private static final long WINDOW = Duration.ofMillis(500).toNanos();

    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private final LongSupplier clock;
    private final int processors;
    private final LongAdder busy = new LongAdder();
    private final LongAdder sent = new LongAdder();
    private final LongAdder dropped = new LongAdder();
    private volatile long windowStart;
    private volatile long gap = SMOOTHEST;

    FrameRate(LongSupplier clock, int processors) {
        this.clock = clock;
        this.processors = processors;
        windowStart = clock.getAsLong();
    }

    /** The least time between two ticks of a run, in nanoseconds. */
    public long gap() {
        if (clock.getAsLong() - windowStart >= WINDOW) {
            adjust();
        }
        return gap;
    }

    /** The least time between two frames that are sent ahead. They are cheap, so only an overload spreads them out. */
    public long gapAhead() {
        return Math.max(SMOOTHEST, SMOOTHEST * gap() / SPARING);
    }

    /** Whether ticks have been spread so far that a board would be seen to skip steps. */
    public boolean isStrained() {
        return gap > STRAINED;
    }

    /**
     * Runs a delivery on this thread, and counts the processor time that it takes. Time spent waiting is not counted.
     */
    public void charge(Runnable delivery) {
        long start = THREADS.getCurrentThreadCpuTime();
        delivery.run();
        spent(THREADS.getCurrentThreadCpuTime() - start);
    }

    public void spent(long nanos) {
        busy.add(nanos);
    }

    public void countSent() {
        sent.increment();
    }

    /** Counts a frame that was not sent, because its viewer had not taken the previous one or could not see it. */
    public void countDropped() {
        dropped.increment();
    }

    public long sent() {
        return sent.sum();
    }

    public long dropped() {
        return dropped.sum();
    }

    private synchronized void adjust() {
        long now = clock.getAsLong();
        long elapsed = now - windowStart;
        if (elapsed < WINDOW) {
            return;
        }
        // The share is inversely proportional to the gap, so this is the gap at which drawing would take it all.
        double saturating = (double) busy.sumThenReset() / elapsed / processors * gap;
        double wanted = Math.max(Math.min(saturating / EASY_SHARE, (double) SPARING), saturating / GREATEST_SHARE);
        // Move only halfway to the wanted gap in each window, so that one burst of work does not jolt every board.
        double kept = Math.pow(0.5, (double) elapsed / WINDOW);
        gap = Math.max(SMOOTHEST, Math.min((long) (kept * gap + (1 - kept) * wanted), SLOWEST));
        windowStart = now;
    }
}
