package queenslab.search;

import java.util.ArrayList;
import java.util.List;

/**
 * Writes down any sequence of steps, legal or not, so that it plays like a search. It keeps every step, so it suits
 * thousands of them rather than millions.
 *
 * <pre>{@code
 * new Recording(Search.of(4), Board.empty(4)).place(a1).reject(b1).timeline()
 * }</pre>
 */
public final class Recording {
    private final Search search;
    private final List<Step> steps = new ArrayList<>();
    private final Tally tally;

    /** Starts from a board that holds the search's fixed queens, and perhaps others. */
    public Recording(Search search, Board start) {
        this.search = search;
        steps.add(Step.start(start, pathOn(start)));
        tally = new Tally(steps.get(0).counts());
    }

    /** The board after the steps so far. */
    public Board board() {
        return steps.get(steps.size() - 1).board();
    }

    public Recording place(Square square) {
        return add(Action.PLACE, square.column(), square.row(), board().with(square));
    }

    public Recording reject(Square square) {
        return add(Action.REJECT, square.column(), square.row(), board());
    }

    /** Lifts the queen of this column. */
    public Recording remove(int column) {
        return add(Action.REMOVE, column, board().rowOf(column), board().without(column));
    }

    /** Moves the queen of the square's column to that square. */
    public Recording move(Square square) {
        return add(Action.MOVE, square.column(), square.row(), board().with(square));
    }

    public Recording solution() {
        return add(Action.SOLUTION, 0, 0, board());
    }

    public Timeline timeline() {
        return timeline(Ending.EXCERPT);
    }

    Timeline timeline(Ending ending) {
        Solutions.Builder solutions = new Solutions.Builder();
        steps.stream().filter(step -> step.action() == Action.SOLUTION).forEach(solutions::add);
        return new Timeline(search, steps, 1, steps.get(steps.size() - 1), ending, solutions.build(), List.of());
    }

    private Recording add(Action action, int column, int row, Board after) {
        boolean deadEnd = action == Action.REJECT
                && row == after.size()
                && after.safeRows(column).isEmpty();
        int fromRow = action == Action.MOVE ? board().rowOf(column) : 0;
        tally.add(action, deadEnd);
        steps.add(new Step(action, column, row, fromRow, deadEnd, after, pathOn(after), tally.counts()));
        return this;
    }

    private List<Square> pathOn(Board board) {
        return search.strategy().isComplete()
                ? board.queens().stream()
                        .filter(queen -> !search.fixed().has(queen))
                        .toList()
                : List.of();
    }
}
