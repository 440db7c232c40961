package queenslab.search;

import java.util.Arrays;
import java.util.List;

/** The eight ways to turn or flip a board. Each takes a solution to a solution, though not always to a new one. */
public enum Symmetry {
    IDENTITY,
    /** A quarter turn clockwise. */
    TURN_90,
    TURN_180,
    TURN_270,
    FLIP_LEFT_RIGHT,
    FLIP_TOP_BOTTOM,
    /** A flip in the diagonal that rises from a1. */
    FLIP_RISING,
    FLIP_FALLING;

    public Square apply(Square square, int size) {
        int column = square.column();
        int row = square.row();
        int farColumn = size + 1 - column;
        int farRow = size + 1 - row;
        return switch (this) {
            case IDENTITY -> square;
            case TURN_90 -> new Square(row, farColumn);
            case TURN_180 -> new Square(farColumn, farRow);
            case TURN_270 -> new Square(farRow, column);
            case FLIP_LEFT_RIGHT -> new Square(farColumn, row);
            case FLIP_TOP_BOTTOM -> new Square(column, farRow);
            case FLIP_RISING -> new Square(row, column);
            case FLIP_FALLING -> new Square(farRow, farColumn);
        };
    }

    /** The image of a board that has no two queens in one row. */
    public Board apply(Board board) {
        int[] rows = new int[board.size()];
        for (Square queen : board.queens()) {
            Square image = apply(queen, board.size());
            rows[image.column() - 1] = image.row();
        }
        return Board.of(rows);
    }

    /** The different boards among a solution's eight images, itself first. */
    public static List<Board> family(Board solution) {
        return Arrays.stream(values())
                .map(symmetry -> symmetry.apply(solution))
                .distinct()
                .toList();
    }
}
