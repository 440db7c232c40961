package queenslab.exercise.check;

import java.util.List;
import java.util.Optional;
import queenslab.search.Solution;

/**
 * The result of checking one output.
 *
 * @param valid distinct solutions
 * @param repeated extra copies of those
 * @param invalid boards that are no solution, with every copy counted
 * @param missing the solutions that were not printed, in the order that backtracking finds them
 * @param wrongBoards the different invalid boards in the order printed, up to {@link #MOST_WRONG_BOARDS}
 * @param repeats the solutions that were printed more than once
 */
public record Verdict(
        Reading reading,
        int valid,
        int repeated,
        int invalid,
        List<Solution> missing,
        List<WrongBoard> wrongBoards,
        List<Repeat> repeats,
        Optional<Cause> cause,
        Ledger ledger) {

    /** Far more than anyone looks at, and few enough to keep for every open page. */
    public static final int MOST_WRONG_BOARDS = 5000;

    /** A solution, the first two lines on which it appears, and how often it does. */
    public record Repeat(Solution solution, int firstLine, int secondLine, int copies) {}

    public int boards() {
        return valid + repeated + invalid;
    }

    /** How many solutions there are at this size. */
    public int solutions() {
        return valid + missing.size();
    }

    public int unreadLines() {
        return ledger.count(LineUse::isUnread);
    }

    /** Whether every solution was printed once, and no other board. */
    public boolean isRight() {
        return missing.isEmpty() && repeated == 0 && invalid == 0;
    }
}
