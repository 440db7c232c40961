package queenslab.ui.gate;

import java.util.EnumMap;
import java.util.Map;
import queenslab.settings.BadSetting;

/** Counts the open pages. Visitors stop at the limit; the room above it is kept for labs and instructors. */
final class Places {
    static final int SIGNING_IN = 50;

    private static final int MOST = 1_000_000;
    private static final int LEAST_RESERVE = 500;
    private static final int FOR_SEATS_ALONE = 100;

    private final int limit;
    private final Map<Rank, Integer> taken = new EnumMap<>(Rank.class);
    private int total;

    Places(int limit) {
        this.limit = limit;
    }

    static Places ofSetting(String value) {
        int limit = value.strip().matches("[0-9]{1,7}") ? Integer.parseInt(value.strip()) : 0;
        if (limit < 1 || limit > MOST) {
            throw new BadSetting(
                    "QUEENS_MAX_VISITORS", "must be a whole number from 1 to " + MOST + ", not \"" + value + "\"");
        }
        return new Places(limit);
    }

    int limit() {
        return limit;
    }

    /**
     * Whether one more page fits.
     *
     * @param reloading the browser is in already; its new page arrives before its old one has closed
     */
    synchronized boolean hasRoom(Rank rank, boolean reloading) {
        int reserve = Math.max(LEAST_RESERVE, limit / 2);
        return switch (rank) {
            case VISITOR -> total < limit || (reloading && count(rank) <= limit + limit / 20);
            case SIGNING_IN -> count(rank) < SIGNING_IN;
            case INVITED -> total < limit + reserve;
            case KNOWN -> total < limit + reserve + FOR_SEATS_ALONE;
            case SIGNED_IN -> true;
        };
    }

    synchronized boolean take(Rank rank, boolean reloading) {
        if (!hasRoom(rank, reloading)) {
            return false;
        }
        taken.merge(rank, 1, Integer::sum);
        total++;
        return true;
    }

    synchronized void release(Rank rank) {
        taken.merge(rank, -1, Integer::sum);
        total--;
    }

    synchronized boolean areScarce() {
        return total > limit / 2;
    }

    synchronized int total() {
        return total;
    }

    private int count(Rank rank) {
        return taken.getOrDefault(rank, 0);
    }
}
