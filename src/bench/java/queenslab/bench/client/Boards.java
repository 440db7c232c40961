package queenslab.bench.client;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.stream.Collectors;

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

    /** Whether the board's summary, and the packed squares of a fast run, are right for the step shown. It is cheap. */
    public boolean isRight(Page page) {
        int step = stepOn(page);
        return step >= 0
                && page.byTestId("board")
                        .filter(board -> board.attribute("data-queens").equals(at(step)))
                        .filter(board -> !board.attribute("aria-busy").equals("true")
                                || unpacked(board.attribute("data-state-each")).equals(at(step)))
                        .isPresent();
    }

    /** The queens that repaint.js would draw. */
    private String unpacked(String packed) {
        int colon = packed.indexOf(':');
        String[] palette = packed.substring(0, colon).split(",", -1);
        int size = rows.length;
        int[] drawn = new int[size];
        for (int i = 0; i < size * size; i++) {
            if (palette[packed.charAt(colon + 1 + i) - '0'].startsWith("queen")) {
                drawn[i % size] = drawn[i % size] == 0 ? size - i / size : -1;
            }
        }
        return written(drawn);
    }

    /** As {@link #isRight}, and the queens are drawn on just those squares. */
    public boolean isDrawnRight(Page page) {
        if (!isRight(page)) {
            return false;
        }
        Set<String> wanted = new TreeSet<>();
        String[] queens = at(stepOn(page)).split(" ", -1);
        for (int column = 0; column < queens.length; column++) {
            if (!queens[column].equals("0")) {
                wanted.add((char) ('a' + column) + queens[column]);
            }
        }
        return wanted.equals(page.byTestId("board")
                .orElseThrow()
                .shown()
                .filter(square -> square.attribute("data-state").startsWith("queen"))
                .map(square -> square.attribute("data-square"))
                .collect(Collectors.toSet()));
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
