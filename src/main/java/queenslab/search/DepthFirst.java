package queenslab.search;

import java.util.ArrayList;
import java.util.List;

/**
 * Backtracking, forward checking and MRV, one step at a time.
 *
 * <p>The textbook version recurses. This one keeps the stack itself, and the last action decides the next, so it can
 * stop after any step and start again from any {@link Step}. A step costs O(n) at most, or O(n²) with look-ahead.
 */
final class DepthFirst {
    private final Strategy strategy;
    private final int size;
    private final int[] rows; // by column - 1; 0 where empty
    private final Marks marks; // the marks of exactly the queens in rows
    private final List<Square> path; // the queens placed by the search, oldest first
    private final Tally tally;

    // The last step taken.
    private Action action;
    private int column;
    private int row;
    private boolean deadEnd;

    DepthFirst(Strategy strategy, Step from) {
        this.strategy = strategy;
        size = from.board().size();
        rows = from.board().toArray();
        marks = new Marks(size);
        from.board().queens().forEach(queen -> marks.set(queen.column(), queen.row(), true));
        path = new ArrayList<>(from.path());
        tally = new Tally(from.counts());
        action = from.action();
        column = from.column();
        row = from.row();
        deadEnd = from.deadEnd();
    }

    /** Takes the next step, or returns false and changes nothing if the search is over. */
    boolean advance() {
        return switch (action) {
            case START, PLACE -> goDeeper();
            case REJECT, REMOVE -> tryRow(column, row + 1);
            case SOLUTION, WIPEOUT -> goBack();
            case MOVE -> throw new IllegalStateException("a depth-first search never moves a queen");
        };
    }

    private boolean goDeeper() {
        int next = nextColumn();
        if (next == 0) {
            return took(Action.SOLUTION, 0, 0, false);
        }
        if (strategy.looksAhead()) {
            for (int ahead = 1; ahead <= size; ahead++) {
                if (rows[ahead - 1] == 0 && marks.safeSquares(ahead) == 0) {
                    return took(Action.WIPEOUT, ahead, 0, true);
                }
            }
        }
        return tryRow(next, 1);
    }

    private boolean tryRow(int inColumn, int fromRow) {
        int tried = fromRow;
        while (strategy.looksAhead() && tried <= size && !marks.isSafe(inColumn, tried)) {
            tried++;
        }
        if (tried > size) {
            return goBack();
        }
        if (!marks.isSafe(inColumn, tried)) {
            return took(Action.REJECT, inColumn, tried, tried == size && marks.safeSquares(inColumn) == 0);
        }
        rows[inColumn - 1] = tried;
        marks.set(inColumn, tried, true);
        path.add(new Square(inColumn, tried));
        return took(Action.PLACE, inColumn, tried, false);
    }

    private boolean goBack() {
        if (path.isEmpty()) {
            return false;
        }
        Square last = path.remove(path.size() - 1);
        rows[last.column() - 1] = 0;
        marks.set(last.column(), last.row(), false);
        return took(Action.REMOVE, last.column(), last.row(), false);
    }

    /** The empty column to fill next, or 0 if the board is full. */
    int nextColumn() {
        int best = 0;
        int fewest = Integer.MAX_VALUE;
        for (int candidate = 1; candidate <= size; candidate++) {
            if (rows[candidate - 1] != 0) {
                continue;
            }
            if (strategy != Strategy.MRV) {
                return candidate;
            }
            int safe = marks.safeSquares(candidate);
            if (safe < fewest) {
                best = candidate;
                fewest = safe;
            }
        }
        return best;
    }

    private boolean took(Action taken, int atColumn, int atRow, boolean atDeadEnd) {
        action = taken;
        column = atColumn;
        row = atRow;
        deadEnd = atDeadEnd;
        tally.add(taken, atDeadEnd);
        return true;
    }

    Action action() {
        return action;
    }

    int number() {
        return tally.steps();
    }

    int depth() {
        return path.size();
    }

    Counts counts() {
        return tally.counts();
    }

    Step step() {
        return new Step(action, column, row, 0, deadEnd, Board.of(rows), List.copyOf(path), tally.counts());
    }
}
