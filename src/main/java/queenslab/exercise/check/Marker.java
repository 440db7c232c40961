package queenslab.exercise.check;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import queenslab.search.Solution;
import queenslab.search.Solutions;
import queenslab.search.Square;

/** Sorts boards into valid, repeated and invalid as they come. Its memory does not grow with the output. */
final class Marker {
    private final Solutions solutions;
    private final int[] copies; // by solution number
    private final int[] firstLines;
    private final int[] secondLines;
    private final List<Solution> found = new ArrayList<>(); // in the order printed
    private final Map<String, WrongBoard> wrong = new LinkedHashMap<>();
    private final Faults faults = new Faults();
    private int repeated;
    private int invalid;

    Marker(int size) {
        solutions = Solutions.ofSize(size);
        copies = new int[solutions.count() + 1];
        firstLines = new int[copies.length];
        secondLines = new int[copies.length];
    }

    void add(int line, Placement board) {
        if (!board.isSolution()) {
            addWrong(line, board);
            return;
        }
        Solution solution = solutions.find(board.board()).orElseThrow();
        int seen = ++copies[solution.number()];
        if (seen == 1) {
            found.add(solution);
            firstLines[solution.number()] = line;
        } else {
            repeated++;
            secondLines[solution.number()] = seen == 2 ? line : secondLines[solution.number()];
        }
    }

    private void addWrong(int line, Placement board) {
        invalid++;
        // A string, since a list of squares hashes badly: many boards would share a bucket.
        StringBuilder name = new StringBuilder();
        for (Square queen : board.queens()) {
            name.append(queen.column()).append(',').append(queen.row()).append(' ');
        }
        String key = name.toString();
        if (wrong.computeIfPresent(key, (unused, known) -> known.again()) == null) {
            faults.add(board);
            if (wrong.size() < Verdict.MOST_WRONG_BOARDS) {
                wrong.put(key, new WrongBoard(line, board.size(), List.copyOf(board.queens()), 1));
            }
        }
    }

    int boards() {
        return found.size() + repeated + invalid;
    }

    Verdict verdict(Reading reading, Ledger ledger) {
        List<Solution> missing = solutions.all().stream()
                .filter(solution -> copies[solution.number()] == 0)
                .toList();
        List<Verdict.Repeat> repeats = found.stream()
                .filter(solution -> copies[solution.number()] > 1)
                .map(solution -> new Verdict.Repeat(
                        solution,
                        firstLines[solution.number()],
                        secondLines[solution.number()],
                        copies[solution.number()]))
                .toList();
        int doubtful = ledger.count(use -> use.isUnread() && use != LineUse.TRACE && use != LineUse.CRASH);
        Diagnosis diagnosis = new Diagnosis(reading, found, missing, repeats, faults, boards(), doubtful);
        return new Verdict(
                reading,
                found.size(),
                repeated,
                invalid,
                missing,
                List.copyOf(wrong.values()),
                repeats,
                diagnosis.cause(),
                ledger);
    }
}
