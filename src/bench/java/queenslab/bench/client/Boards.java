package queenslab.bench.client;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** The right board after each step of plain backtracking, worked out apart from the product's solver. */
public final class Boards {
    private final List<String> boards = new ArrayList<>();
    private final int[] rows;

    public Boards(int size) {
        rows = new int[size];
        note();
        solve(0);
    }

    /** The step that a page shows, or -1. */
    public static int stepOn(Page page) {
        String digits = page.text("step").replace(",", "");
        return digits.isEmpty() ? -1 : Integer.parseInt(digits);
    }

    public String at(int step) {
        return boards.get(step);
    }

    /** Whether the board's summary, and every one of its squares, is right for the step shown. */
    public boolean isDrawnRight(Page page) {
        int step = stepOn(page);
        Node board = page.byTestId("board").orElse(null);
        return step >= 0 && board != null && board.attribute("data-queens").equals(at(step)) && holds(board, at(step));
    }

    /** Whether the squares within a node have just these queens. Sizes go up to 9, so a row is one character. */
    private static boolean holds(Node node, String queens) {
        String square = node.attribute("data-square");
        if (!square.isEmpty()) {
            boolean wanted = queens.charAt(2 * (square.charAt(0) - 'a')) == square.charAt(1);
            return wanted == node.attribute("data-state").startsWith("queen");
        }
        for (Node child : node.children) {
            if (!holds(child, queens)) {
                return false;
            }
        }
        return !node.children.isEmpty();
    }

    private void solve(int column) {
        if (column == rows.length) {
            note();
            return;
        }
        for (int row = 1; row <= rows.length; row++) {
            if (isSafe(column, row)) {
                rows[column] = row;
                note();
                solve(column + 1);
                rows[column] = 0;
            }
            note(); // the queen lifted, or the square rejected
        }
    }

    private boolean isSafe(int column, int row) {
        for (int other = 0; other < column; other++) {
            if (rows[other] == row || Math.abs(rows[other] - row) == column - other) {
                return false;
            }
        }
        return true;
    }

    private void note() {
        boards.add(written(rows));
    }

    private static String written(int[] board) {
        StringJoiner text = new StringJoiner(" ");
        for (int row : board) {
            text.add(Integer.toString(row));
        }
        return text.toString();
    }
}
