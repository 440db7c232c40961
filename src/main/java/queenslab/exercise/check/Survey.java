package queenslab.exercise.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import queenslab.exercise.check.Reading.Counting;
import queenslab.exercise.check.Reading.Spare;
import queenslab.search.Search;
import queenslab.search.Solutions;
import queenslab.search.Square;

/**
 * Decides, for a whole output, what no single line can tell: the size, where counting starts, and what the symbols
 * mean. Each is settled by a majority, so a few wrong boards show up as wrong and do not bend the reading.
 */
final class Survey {
    final int size;
    final Spare spare;
    final Symbols symbols;

    /** Whether lists of 0 and 1 are grid rows. */
    final boolean digitGrids;

    /** Whether "1 2 3 4" numbers the columns of a grid. */
    final boolean rulers;

    /** Whether the output has nothing but boards with no queens, in which case those are its boards. */
    final boolean bare;

    /** Whether {@code []} is a board. */
    final boolean emptyBoards;

    private final boolean numberedRows;
    private final Map<Notation, Counting> counting = new EnumMap<>(Notation.class);
    private final Map<Notation, Integer> boards = new EnumMap<>(Notation.class);

    Survey(Sample sample, Known known) {
        long numbered = sample.lists.stream()
                .filter(list -> list[0] > 1 && Lists.isNumberedRow(list))
                .count();
        numberedRows = numbered > 1 && 3 * numbered >= sample.lists.size();
        sample.lists.replaceAll(this::withoutRowNumber);
        List<int[]> lists = new ArrayList<>(sample.lists);
        List<String> rows = new ArrayList<>(sample.rows);
        digitGrids = hasDigitGrids(sample);
        if (digitGrids) {
            lists.stream().filter(Lists::isSparse).map(Lists::asCells).forEach(rows::add);
            lists.removeIf(Lists::isSparse);
        }
        symbols = new Symbols(rows);
        long ascending = lists.stream().filter(Lists::isRuler).count();
        rulers = symbols.hasQueens() && (ascending > 1 || ascending == lists.size());
        lists.removeIf(list -> rulers && Lists.isRuler(list));
        lists.addAll(sample.stacks);
        bare = !symbols.hasQueens() && lists.isEmpty() && sample.queens.isEmpty();
        emptyBoards = bare && sample.emptyLists > 1;
        rows.removeIf(row -> Symbols.isUniform(row) && !bare);

        int commonest = commonestSize(sample, lists, rows);
        int longer = known.size().isPresent() ? known.size().getAsInt() + 1 : commonestLength(lists);
        List<int[]> longLists =
                lists.stream().filter(list -> list.length == longer).toList();
        spare = 2 * longLists.size() > lists.size() ? spare(longLists, known) : Spare.NONE;
        size = known.size().orElse(spare == Spare.NONE ? commonest : longer - 1);
        if (size > Checker.LARGEST) {
            throw new Refusal(Refusal.Reason.BOARD_SIZE, size);
        }

        lists.replaceAll(list -> list.length == size + 1 ? Lists.without(spare, list) : list);
        lists.removeIf(list -> Lists.sizeOf(list) != size && list.length % size != 0);
        countLists(lists, known.countsFrom());
        sample.queens.forEach((notation, queens) -> countQueens(notation, queens, known.countsFrom()));
        boards.put(Notation.GRID, rows.size() / size);
    }

    /** Takes the row number off a line of a grid of 0 and 1, if the output has such. */
    int[] withoutRowNumber(int[] list) {
        return numberedRows && Lists.isNumberedRow(list) ? Lists.without(Spare.FIRST, list) : list;
    }

    private static boolean hasDigitGrids(Sample sample) {
        List<String> sparse = sample.lists.stream()
                .filter(Lists::isSparse)
                .map(Lists::asCells)
                .toList();
        long mixed = sparse.stream().filter(row -> !Symbols.isUniform(row)).count();
        if (mixed > 0) {
            return sparse.size() >= Checker.SMALLEST && 2 * sparse.size() >= sample.lists.size();
        }
        if (sparse.isEmpty() || sample.rows.stream().anyMatch(row -> row.indexOf('0') >= 0)) {
            return !sparse.isEmpty();
        }
        // Zeros alone are one emptied list printed many times, unless they come in square blocks.
        int width = sparse.get(0).length();
        return sparse.size() == sample.lists.size()
                && width <= Checker.LARGEST
                && (sample.firstBlock == width
                        || sparse.size() == width * Solutions.ofSize(width).count());
    }

    private static Spare spare(List<int[]> lists, Known known) {
        int length = lists.get(0).length;
        if (length <= Checker.SMALLEST || length > Checker.LARGEST + 1) {
            return Spare.NONE;
        }
        Spare end = Lists.oddEnd(lists);
        if (end == Spare.NONE || !Lists.fitWithout(end, lists)) {
            return Spare.NONE;
        }
        return known.size().isPresent() || Lists.readBetterWithout(end, lists) ? end : Spare.NONE;
    }

    private static int commonestLength(List<int[]> lists) {
        return winner(lists.stream().collect(Collectors.toMap(list -> list.length, list -> 1.0, Double::sum)), 0);
    }

    /** Each board has one vote. */
    private int commonestSize(Sample sample, List<int[]> lists, List<String> rows) {
        Map<Integer, Double> votes = new TreeMap<>();
        for (int[] list : lists) {
            int suggested = Lists.sizeOf(list);
            votes.merge(suggested, (double) list.length / suggested, Double::sum);
        }
        for (String row : rows) {
            int side = (int) Math.sqrt(row.length());
            boolean whole = side >= Checker.SMALLEST && side * side == row.length() && symbols.queensIn(row) > 1;
            if (whole || !bare || row.length() <= Checker.LARGEST) {
                votes.merge(whole ? side : row.length(), whole ? 1 : 1.0 / row.length(), Double::sum);
            }
        }
        for (List<Square> queens : sample.queens.values()) {
            int lines = Math.max(linesInUse(queens, Square::column), linesInUse(queens, Square::row));
            if (lines >= Checker.SMALLEST) {
                votes.merge(lines, (double) queens.size() / lines, Double::sum);
            }
        }
        // Emptied lists show their size only by their number.
        int byCount = IntStream.rangeClosed(Checker.SMALLEST, Checker.LARGEST)
                .filter(n -> votes.isEmpty() && sample.emptyLists > 1)
                .filter(n -> Solutions.ofSize(n).count() == sample.emptyLists)
                .findFirst()
                .orElse(Search.DEFAULT_SIZE);
        return winner(votes, byCount);
    }

    /** How many columns or rows hold a fair share of the queens, so that one stray number adds none. */
    private static int linesInUse(List<Square> queens, ToIntFunction<Square> axis) {
        Map<Integer, Long> uses =
                queens.stream().collect(Collectors.groupingBy(axis::applyAsInt, Collectors.counting()));
        return (int) uses.values().stream()
                .filter(count -> 3 * count * uses.size() > queens.size())
                .count();
    }

    /** On a tie, the size nearest the usual one. */
    private static int winner(Map<Integer, Double> votes, int fallback) {
        return votes.entrySet().stream()
                .max(Map.Entry.<Integer, Double>comparingByValue()
                        .thenComparing(Comparator.comparingInt(vote -> -Math.abs(vote.getKey() - Search.DEFAULT_SIZE))))
                .map(Map.Entry::getKey)
                .orElse(fallback);
    }

    private void countLists(List<int[]> lists, OptionalInt chosen) {
        // One vote a list: the many zeros of a half-filled board that counts from 1 must not outvote the rest.
        long fromZero =
                lists.stream().filter(list -> has(list, 0) && !has(list, size)).count();
        long fromOne = lists.stream().filter(list -> has(list, size)).count();
        int first = chosen.orElse(fromZero > fromOne ? 0 : 1);
        counting.put(Notation.LIST, new Counting(first, first, chosen.isEmpty() && isClose(fromZero, fromOne)));
        boards.put(Notation.LIST, lists.size());
    }

    private void countQueens(Notation notation, List<Square> queens, OptionalInt chosen) {
        long zeroRows = queens.stream().filter(queen -> queen.row() == 0).count();
        long topRows = queens.stream().filter(queen -> queen.row() == size).count();
        int firstRow = chosen.orElse(zeroRows > topRows ? 0 : 1);
        // Programs often add 1 to one coordinate and forget the other.
        long zeroColumns = queens.stream().filter(queen -> queen.column() == 0).count();
        long lastColumns =
                queens.stream().filter(queen -> queen.column() == size).count();
        int firstColumn = zeroColumns == lastColumns ? firstRow : zeroColumns > lastColumns ? 0 : 1;
        counting.put(
                notation,
                new Counting(
                        notation == Notation.SQUARES ? 1 : chosen.orElse(firstColumn),
                        firstRow,
                        chosen.isEmpty() && isClose(zeroRows, topRows)));
        boards.put(notation, queens.size() / size);
    }

    private static boolean isClose(long some, long others) {
        return Math.max(some, others) <= 2 * Math.min(some, others);
    }

    private static boolean has(int[] values, int wanted) {
        return Arrays.stream(values).anyMatch(value -> value == wanted);
    }

    Counting counting(Notation notation) {
        return counting.getOrDefault(notation, new Counting(1, 1, notation != Notation.GRID));
    }

    /** Roughly how many boards the sample has in a notation. */
    int boards(Notation notation) {
        return boards.getOrDefault(notation, 0);
    }
}
