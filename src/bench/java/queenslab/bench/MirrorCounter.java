package queenslab.bench;

/**
 * The baseline for the fast counter: the usual recursive bitmask search. It puts the first queen in the lower half of
 * its column only, and doubles the count for the mirror images.
 */
final class MirrorCounter {

    private MirrorCounter() {}

    static long count(int size) {
        int allRows = (1 << size) - 1;
        long solutions = 0;
        for (int row = 0; row < size / 2; row++) {
            solutions += 2 * startingAt(allRows, 1 << row);
        }
        if (size % 2 == 1) {
            solutions += startingAt(allRows, 1 << (size / 2));
        }
        return solutions;
    }

    private static long startingAt(int allRows, int queen) {
        return search(allRows, queen, queen << 1, queen >>> 1);
    }

    private static long search(int allRows, int rows, int rising, int falling) {
        if (rows == allRows) {
            return 1;
        }
        long solutions = 0;
        int safe = allRows & ~(rows | rising | falling);
        while (safe != 0) {
            int queen = safe & -safe;
            safe ^= queen;
            solutions += search(allRows, rows | queen, (rising | queen) << 1, (falling | queen) >>> 1);
        }
        return solutions;
    }
}
