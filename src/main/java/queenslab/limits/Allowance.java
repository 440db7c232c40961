package queenslab.limits;

import java.time.Clock;
import java.time.Duration;

/** A token bucket: it starts full, and refills at a steady rate. Thread-safe. */
public final class Allowance {
    private final double most;
    private final double perMilli;
    private final Clock clock;
    private double left;
    private long refilled;

    public Allowance(double most, double perSecond, Clock clock) {
        this.most = most;
        this.clock = clock;
        perMilli = perSecond / 1000;
        left = most;
        refilled = clock.millis();
    }

    /** Takes one, if there is one. */
    public synchronized boolean take() {
        refill();
        if (left < 1) {
            return false;
        }
        left--;
        return true;
    }

    public synchronized void giveBack() {
        left = Math.min(most, left + 1);
    }

    /** Pays for work that is already done, even if that runs up a debt. */
    synchronized void spend(double amount) {
        refill();
        left -= amount;
    }

    /** How long the refill needs to clear the debt. */
    synchronized Duration debt() {
        refill();
        return Duration.ofMillis((long) Math.max(0, -left / perMilli));
    }

    private void refill() {
        long now = clock.millis();
        left = Math.min(most, left + Math.max(0, now - refilled) * perMilli);
        refilled = now;
    }
}
