package queenslab.bench.client;

import java.util.ArrayList;
import java.util.List;

/** Measurements, for their percentiles. Thread-safe. */
public final class Samples {
    private final List<Double> values = new ArrayList<>();

    public synchronized void add(double value) {
        values.add(value);
    }

    /** Adds the milliseconds since a reading of {@link System#nanoTime}. */
    public void addSince(long start) {
        add((System.nanoTime() - start) / 1e6);
    }

    public synchronized int count() {
        return values.size();
    }

    /** By nearest rank; not a number if there are no samples. */
    public synchronized double percentile(double percent) {
        values.sort(null);
        return values.isEmpty()
                ? Double.NaN
                : values.get(Math.max(0, (int) Math.ceil(percent / 100 * values.size()) - 1));
    }
}
