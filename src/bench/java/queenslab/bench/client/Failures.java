package queenslab.bench.client;

import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;

/** What went wrong, counted by cause. Thread-safe. */
public final class Failures {
    private final Map<String, Integer> causes = new ConcurrentSkipListMap<>();

    public void add(String cause) {
        causes.merge(cause, 1, Integer::sum);
    }

    public void add(Throwable failure) {
        Throwable cause = failure.getCause();
        if (cause == null) {
            add(failure.toString());
        } else {
            add(cause);
        }
    }

    public int count() {
        return causes.values().stream().mapToInt(Integer::intValue).sum();
    }

    @Override
    public String toString() {
        return causes.isEmpty() ? "0" : count() + " " + causes;
    }
}
