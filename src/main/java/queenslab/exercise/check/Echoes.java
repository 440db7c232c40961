package queenslab.exercise.check;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Recognises a program that prints each board in two notations, such as a list and then its picture. The second is an
 * echo, not a repeat. It may be turned or flipped, since programs disagree on which way up a board is.
 */
final class Echoes {
    private static final int UNRELATED = -1;

    private final Survey survey;
    private final boolean possible;
    private final Ints originals = new Ints(); // fingerprints of the boards in the first notation
    private final Map<Notation, Integer> next = new EnumMap<>(Notation.class); // the original to be echoed next
    private @Nullable Notation first;

    Echoes(Survey survey) {
        this.survey = survey;
        possible = Arrays.stream(Notation.values())
                        .filter(notation -> survey.boards(notation) > 0)
                        .count()
                > 1;
    }

    boolean isEcho(Notation notation, Placement board) {
        if (!possible) {
            return false;
        }
        if (first == null || first == notation) {
            first = notation;
            originals.add(board.fingerprint());
            return false;
        }
        int expected = next.getOrDefault(notation, 0);
        boolean habit = first == Notation.GRID || notation == Notation.GRID || survey.boards(notation) > 1;
        if (expected == UNRELATED || !habit) {
            return false;
        }
        // Once the habit is clear, look a little further, in case a line could not be read.
        int fingerprint = board.fingerprint();
        int reach = Math.min(originals.size(), expected + (expected == 0 ? 1 : 4));
        for (int i = expected; i < reach; i++) {
            if (originals.get(i) == fingerprint) {
                next.put(notation, i + 1);
                return true;
            }
        }
        next.put(notation, expected == 0 ? UNRELATED : expected);
        return false;
    }
}
