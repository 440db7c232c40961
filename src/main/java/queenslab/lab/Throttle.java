package queenslab.lab;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import queenslab.lab.LabRefusal.Reason;

/**
 * Slows the guessing of codes. Only failures count, and a browser is only ever refused for its own: many failures from
 * its address shorten its allowance, but never to nothing.
 */
final class Throttle {
    static final Duration WINDOW = Duration.ofMinutes(2);
    static final int A_BROWSER = 10;
    static final int AN_ADDRESS = 200;
    static final int A_BROWSER_AT_A_NOISY_ADDRESS = 3;

    private final Cache<String, AtomicInteger> failures;

    Throttle(Clock clock) {
        failures = Caffeine.newBuilder()
                .maximumSize(50_000)
                .expireAfterWrite(WINDOW)
                .ticker(() -> TimeUnit.MILLISECONDS.toNanos(clock.millis()))
                .build();
    }

    void check(Visitor visitor) {
        int allowed = count(visitor.address()) < AN_ADDRESS ? A_BROWSER : A_BROWSER_AT_A_NOISY_ADDRESS;
        LabRefusal.unless(count(visitor.digest()) < allowed, Reason.THROTTLED, WINDOW.toMinutes());
    }

    /** Counts a failure, and returns the refusal to throw. */
    LabRefusal failed(Visitor visitor, LabRefusal.Reason reason) {
        for (String key : List.of(visitor.digest(), visitor.address())) {
            failures.get(key, unused -> new AtomicInteger()).incrementAndGet();
        }
        return new LabRefusal(reason);
    }

    private int count(String key) {
        AtomicInteger count = failures.getIfPresent(key);
        return count == null ? 0 : count.get();
    }
}
