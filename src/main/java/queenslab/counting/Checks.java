package queenslab.counting;

import java.util.concurrent.CancellationException;

/** The checks that every kind of count makes. */
final class Checks {

    private Checks() {}

    static void requireSize(int size, int max) {
        if (size < 1 || size > max) {
            throw new IllegalArgumentException("size must be from 1 to " + max + ", but was " + size);
        }
    }

    static void stopIfInterrupted() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("the count was interrupted");
        }
    }
}
