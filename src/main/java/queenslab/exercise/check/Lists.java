package queenslab.exercise.check;

import java.util.Arrays;
import java.util.List;
import queenslab.exercise.check.Reading.Spare;
import queenslab.search.Search;
import queenslab.search.Solutions;

/** What can be told from lists of numbers: whether they are grid rows, rulers, or boards with a number to spare. */
final class Lists {
    private Lists() {}

    /** Whether it could be a grid row: 0 and 1 alone, zeros and one queen's number, or -1 and a single 1. */
    static boolean isSparse(int[] values) {
        int marked = 0;
        int highest = 0;
        int negative = 0;
        for (int value : values) {
            negative += value < 0 ? 1 : 0;
            marked += value > 0 ? 1 : 0;
            highest = Math.max(highest, value);
        }
        return negative == 0 ? highest <= 1 || marked == 1 : highest == 1 && negative == values.length - 1;
    }

    /** Whether it could be a row number and then a grid row with one queen. */
    static boolean isNumberedRow(int[] values) {
        return values.length > Checker.SMALLEST
                && values.length <= Checker.LARGEST + 1
                && Arrays.stream(values).skip(1).allMatch(value -> value == 0 || value == 1)
                && Arrays.stream(values).skip(1).sum() == 1;
    }

    static String asCells(int[] values) {
        StringBuilder cells = new StringBuilder(values.length);
        for (int value : values) {
            cells.append(value > 0 ? '1' : '0');
        }
        return cells.toString();
    }

    /** Whether it could be the column numbers above a grid. */
    static boolean isRuler(int[] values) {
        for (int i = 0; i < values.length; i++) {
            if (values[i] != values[0] + i || values[0] > 1) {
                return false;
            }
        }
        return true;
    }

    /** The size of board that a stretch of rows suggests. A long one may be many boards with nothing between them. */
    static int sizeOf(int[] values) {
        if (values.length <= Checker.LARGEST + 1) {
            return values.length;
        }
        long distinct = Arrays.stream(values).limit(1000).distinct().count();
        return distinct >= Checker.SMALLEST && 2 * distinct <= values.length ? (int) distinct : values.length;
    }

    static int[] without(Spare spare, int[] values) {
        return switch (spare) {
            case NONE -> values;
            case FIRST -> Arrays.copyOfRange(values, 1, values.length);
            case LAST -> Arrays.copyOf(values, values.length - 1);
        };
    }

    /** The end at which these lists, all of one length, have a number that does not behave like a row. */
    static Spare oddEnd(List<int[]> lists) {
        int filled = 0;
        int serial = 0;
        int beyond = 0;
        int padded = 0;
        for (int i = 0; i < lists.size(); i++) {
            int[] list = lists.get(i);
            filled += list[0] <= 0 ? 1 : 0;
            serial += list[0] == (i == 0 ? 1 : lists.get(i - 1)[0] + 1) || (i == 0 && list[0] == 0) ? 1 : 0;
            beyond += list[list.length - 1] > list.length ? 1 : 0;
            padded += list[list.length - 1] <= 0 ? 1 : 0;
        }
        if (4 * beyond >= 3 * lists.size()) {
            return Spare.LAST;
        }
        if (filled == lists.size() || 10 * serial >= 9 * lists.size()) {
            return Spare.FIRST;
        }
        return padded == lists.size() ? Spare.LAST : Spare.NONE;
    }

    /** Whether nearly all the lists keep to a board one smaller once their odd end is gone. */
    static boolean fitWithout(Spare spare, List<int[]> lists) {
        long tooHigh = lists.stream()
                .filter(list -> Arrays.stream(without(spare, list)).anyMatch(row -> row >= list.length))
                .count();
        return 10 * tooHigh <= lists.size();
    }

    /**
     * Whether the lists make more sense without their odd end. One list proves little, since a wrong board of size 8
     * may hold a solution of size 7, so it counts only where it leaves the usual size.
     */
    static boolean readBetterWithout(Spare spare, List<int[]> lists) {
        int length = lists.get(0).length;
        long whole = lists.stream().filter(Lists::isSolution).count();
        long trimmed =
                lists.stream().filter(list -> isSolution(without(spare, list))).count();
        int end = spare == Spare.FIRST ? 0 : length - 1;
        long neverRows = lists.stream().filter(list -> list[end] > length).count();

        if (neverRows > 2 || trimmed == Solutions.ofSize(length - 1).count()) {
            return trimmed >= whole;
        }
        return trimmed > whole && (trimmed > 1 || length - 1 == Search.DEFAULT_SIZE);
    }

    static boolean isSolution(int[] rows) {
        return Placement.ofRows(rows.length, rows, 0).isSolution()
                || Placement.ofRows(rows.length, rows, 1).isSolution();
    }
}
