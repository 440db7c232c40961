package queenslab.lab;

/**
 * An activity in a lab, and how far the instructor has taken it.
 *
 * @param released whether students may see worked answers
 * @param round of a poll, from 1
 */
public record Item(String id, Activity activity, boolean released, int round, Phase phase) {
    /** Where a poll stands. */
    public enum Phase {
        COLLECTING,
        SPREAD,
        REVEALED
    }

    static Item of(Activity activity) {
        return new Item(Codes.id(), activity, false, 1, Phase.COLLECTING);
    }

    /** Whether students may know the right answer. */
    public boolean isOpenBook() {
        return activity.isPoll() ? phase == Phase.REVEALED : released;
    }

    Item withPoll(int newRound, Phase newPhase) {
        return new Item(id, activity, released, newRound, newPhase);
    }
}
