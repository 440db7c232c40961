package queenslab.exercise.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import queenslab.exercise.check.Reading.Counting;
import queenslab.search.Square;

/** Like parts that follow each other and are waiting to be cut into boards: rows of a list, queens, or grid lines. */
final class Run {
    /** A queen is kept as one int, with each coordinate from -99 to 99. */
    private static final int SPAN = 256;

    private final Survey survey;
    private final Ints parts = new Ints();
    private final Ints lines = new Ints(); // of each part
    private Notation notation = Notation.LIST;

    Run(Survey survey) {
        this.survey = survey;
    }

    static int pack(int column, int row) {
        return (column + SPAN / 2) * SPAN + row + SPAN / 2;
    }

    void add(Notation of, int part, int line) {
        notation = of;
        parts.add(part);
        lines.add(line);
    }

    Notation notation() {
        return notation;
    }

    int length() {
        return parts.size();
    }

    int part(int index) {
        return parts.get(index);
    }

    int line(int index) {
        return lines.get(index);
    }

    void clear() {
        parts.clear();
        lines.clear();
    }

    /**
     * Where the first whole board starts. If the parts do not come out even, a console may have lost the start or a
     * program the end, and the cut that gives more solutions tells which.
     */
    int firstWhole() {
        int spare = length() % survey.size;
        return spare > 0 && solutionsFrom(spare) > solutionsFrom(0) ? spare : 0;
    }

    private int solutionsFrom(int start) {
        int solutions = 0;
        for (int at = start; at + survey.size <= length(); at += survey.size) {
            solutions += boardAt(at).isSolution() ? 1 : 0;
        }
        return solutions;
    }

    Placement boardAt(int start) {
        int[] values = parts.slice(start, start + survey.size);
        Counting counting = survey.counting(notation);
        return switch (notation) {
            case LIST -> Placement.ofRows(survey.size, values, counting.firstRow());
            case GRID -> Placement.ofPicture(values);
            case SQUARES, PAIRS -> {
                List<Square> queens = new ArrayList<>(values.length);
                for (int packed : values) {
                    queens.add(new Square(
                            packed / SPAN - SPAN / 2 - counting.firstColumn() + 1,
                            packed % SPAN - SPAN / 2 - counting.firstRow() + 1));
                }
                queens.sort(Comparator.comparingInt(Square::column).thenComparingInt(Square::row));
                yield new Placement(survey.size, queens);
            }
        };
    }
}
