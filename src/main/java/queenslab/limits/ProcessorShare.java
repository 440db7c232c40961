package queenslab.limits;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Clock;
import java.time.Duration;

/** Holds one kind of work to a part of the machine. A burst runs at full speed, so only a flood is ever slowed. */
public final class ProcessorShare {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private final Allowance seconds;

    /**
     * A share that starts with its whole burst in hand.
     *
     * @param part of all the cores together, from 0 to 1
     * @param burst the processor time that can be saved up
     */
    public ProcessorShare(double part, Duration burst) {
        this(new Allowance(burst.toSeconds(), part * Runtime.getRuntime().availableProcessors(), Clock.systemUTC()));
    }

    ProcessorShare(Allowance seconds) {
        this.seconds = seconds;
    }

    /** The processor time that this thread has used, to be given to {@link #chargeSince}. */
    static long mark() {
        return THREADS.getCurrentThreadCpuTime();
    }

    void chargeSince(long mark) {
        seconds.spend((mark() - mark) / 1e9);
    }

    Duration debt() {
        return seconds.debt();
    }

    /** Waits until earlier work is paid for. An interrupt ends the wait, and stays set. */
    void rest() {
        long millis = debt().toMillis();
        try {
            if (millis > 0) {
                Thread.sleep(millis);
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        }
    }
}
