package queenslab.lab;

/** What the class is doing. */
public enum Mode {
    /** Everyone is on the current activity, and sees its poll or else the instructor's board. */
    FOLLOW,
    /** Students move through the activities for themselves. */
    WORK_ALONE,
    /** No answer is taken, and nobody moves. */
    FROZEN
}
