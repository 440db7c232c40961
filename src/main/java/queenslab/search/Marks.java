package queenslab.search;

/** The lines under attack. Three look-ups tell whether a square is safe, however many queens stand: O(1). */
final class Marks {
    private final int size;
    private final boolean[] rows; // by row
    private final boolean[] sums; // by column + row
    private final boolean[] differences; // by column - row + size, so that no index is negative

    Marks(int size) {
        this.size = size;
        rows = new boolean[size + 1];
        sums = new boolean[2 * size + 1];
        differences = new boolean[2 * size];
    }

    boolean isSafe(int column, int row) {
        return !rows[row] && !sums[column + row] && !differences[column - row + size];
    }

    /** Sets or clears the three marks of one queen. No two queens share a mark, so clearing undoes setting. */
    void set(int column, int row, boolean taken) {
        rows[row] = taken;
        sums[column + row] = taken;
        differences[column - row + size] = taken;
    }

    /** How many squares of a column are safe: O(n). */
    int safeSquares(int column) {
        int safe = 0;
        for (int row = 1; row <= size; row++) {
            if (isSafe(column, row)) {
                safe++;
            }
        }
        return safe;
    }
}
