package queenslab.playback;

/**
 * Where a player is, in a form that a page can hand back.
 *
 * @param line how many lines of code have run since the step, or 0 for a player that has no lines
 */
public record Place(int step, int line) {}
