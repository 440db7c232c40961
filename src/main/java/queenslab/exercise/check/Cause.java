package queenslab.exercise.check;

/** A common bug, each with the pattern that it leaves in the output. */
public enum Cause {
    /** Every board is the same. */
    SHARED_ARRAY,
    /** One board, and it is a solution. */
    FIRST_ONLY,
    /** Queens attack along rising diagonals, and in no other way. */
    SKIPS_RISING,
    SKIPS_FALLING,
    /** Queens attack along both diagonals, and never along a row. */
    SKIPS_DIAGONALS,
    /** Queens share rows, and never a diagonal. */
    SKIPS_ROWS,
    /** Queens attack each other, but neighbours never do. */
    NEIGHBOUR_ONLY,
    /** No board uses the last row, or the missing solutions are just those that start there. */
    SKIPS_LAST_ROW,
    /** The missing solutions are just those that start in the first row. */
    SKIPS_FIRST_ROW,
    /** Boards have too many queens. */
    NEVER_LIFTS,
    /** Boards are safe but unfinished. */
    PRINTS_EARLY,
    /** Just the solutions that share one first queen. */
    FIRST_QUEEN_STAYS,
    /** One solution for each place of the first queen. */
    ONE_PER_START,
    /** One solution from each symmetry class. */
    ONE_PER_FAMILY,
    /** The first solutions in order, and no later one. */
    STOPS_EARLY,
    /** The last solutions in order, and no earlier one. */
    START_LOST,
    /** Every solution, each equally often. */
    ALL_REPEATED
}
