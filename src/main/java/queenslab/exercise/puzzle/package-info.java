/** Placing queens by hand: seeded puzzles, a board in play, and advice on it. */
@NullMarked
package queenslab.exercise.puzzle;

import org.jspecify.annotations.NullMarked;
