package queenslab.ui.gate;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import queenslab.settings.SiteSettings;

/** Counts the open pages, each of which takes a place. The places above the limit are kept for labs and instructors. */
final class PageCapacity {
    static final int SIGNING_IN = 50;

    private static final int LEAST_RESERVE = 500;
    private static final int FOR_SEATS_ALONE = 100;

    private static final long GIGABYTE = 1L << 30;
    private static final int PER_GIGABYTE = 1500;
    private static final int PER_CORE = 750;
    private static final int LEAST_DEFAULT = 100;

    /** The heap that the server itself and the smallest reserve need. */
    private static final long SET_ASIDE = GIGABYTE / 4;

    private final int limit;
    private final Map<Priority, Integer> taken = new EnumMap<>(Priority.class);
    private int total;

    /** What large pages weigh beyond their places, in hundredths of a place. It counts against visitors, never a lab. */
    private long excess;

    PageCapacity(int limit) {
        this.limit = limit;
    }

    static PageCapacity of(SiteSettings settings) {
        return new PageCapacity(Objects.requireNonNullElseGet(
                settings.maxVisitors(),
                () -> defaultLimit(heapBytes(), Runtime.getRuntime().availableProcessors())));
    }

    /** The default limit, from what docs/host/performance.md measures on 1 GB and two cores. */
    static int defaultLimit(long heapBytes, int cores) {
        long byHeap = PER_GIGABYTE * (heapBytes - SET_ASIDE) / (GIGABYTE - SET_ASIDE);
        return (int) Math.max(LEAST_DEFAULT, Math.min(byHeap, (long) PER_CORE * cores));
    }

    /** The size given by -Xmx. Runtime.maxMemory leaves out a part that depends on the collector. */
    private static long heapBytes() {
        return Long.parseLong(ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class)
                .getVMOption("MaxHeapSize")
                .getValue());
    }

    int limit() {
        return limit;
    }

    /**
     * Whether one more page fits.
     *
     * @param reloading the browser is in already; its new page arrives before its old one has closed
     */
    synchronized boolean hasRoom(Priority priority, boolean reloading) {
        int reserve = Math.max(LEAST_RESERVE, limit / 2);
        return switch (priority) {
            case VISITOR ->
                total + excess / 100 < limit || (reloading && count(priority) + excess / 100 <= limit + limit / 20);
            case SIGNING_IN -> count(priority) < SIGNING_IN;
            case INVITED -> total < limit + reserve;
            case KNOWN -> total < limit + reserve + FOR_SEATS_ALONE;
            case SIGNED_IN -> true;
        };
    }

    synchronized boolean take(Priority priority, boolean reloading) {
        if (!hasRoom(priority, reloading)) {
            return false;
        }
        taken.merge(priority, 1, Integer::sum);
        total++;
        return true;
    }

    synchronized void release(Priority priority) {
        taken.merge(priority, -1, Integer::sum);
        total--;
    }

    synchronized void addExcess(int hundredths) {
        excess += hundredths;
    }

    /** Changes one open page's excess, if that page would be let in as a new visitor's. */
    synchronized boolean grow(int from, int to) {
        boolean room = total - 1 + (excess - from) / 100 < limit;
        if (room) {
            excess += to - from;
        }
        return room;
    }

    synchronized boolean areScarce() {
        return total + excess / 100 > limit / 2;
    }

    synchronized int total() {
        return total;
    }

    private int count(Priority priority) {
        return taken.getOrDefault(priority, 0);
    }
}
