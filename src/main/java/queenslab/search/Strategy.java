package queenslab.search;

import java.util.Locale;

/** The ways to search. */
public enum Strategy {
    /** Takes the leftmost empty column and tests every row. */
    BACKTRACKING,
    /** Goes back as soon as any empty column has no safe square, and tries only safe rows. */
    FORWARD_CHECKING,
    /** Forward checking that takes the column with the fewest safe squares: minimum remaining values. */
    MRV,
    /** Starts from a full random board and keeps moving an attacked queen to a least attacked row. */
    MIN_CONFLICTS;

    /** The name used in links. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Whether it walks a tree, and so finds every solution or shows that there is none. */
    public boolean isComplete() {
        return this != MIN_CONFLICTS;
    }

    public boolean looksAhead() {
        return this == FORWARD_CHECKING || this == MRV;
    }
}
