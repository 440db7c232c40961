package queenslab.search;

/** The work done up to and including one step. No count ever falls as the steps go on. */
public record Counts(
        int steps, int rejections, int placements, int backtracks, int moves, int solutions, int deadEnds) {
    public int tests() {
        return placements + rejections;
    }
}
