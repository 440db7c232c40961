package queenslab.exercise.check;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import queenslab.search.Board;
import queenslab.search.Solution;
import queenslab.search.Solutions;
import queenslab.search.Symmetry;

/**
 * Names a bug where the whole output fits its pattern, and otherwise says nothing.
 *
 * @param found the valid solutions, in the order printed
 * @param boards how many boards were printed
 * @param doubtfulLines unread lines that might have been boards
 */
record Diagnosis(
        Reading reading,
        List<Solution> found,
        List<Solution> missing,
        List<Verdict.Repeat> repeats,
        Faults faults,
        int boards,
        int doubtfulLines) {

    /** Fewer boards than this fit some pattern by chance. */
    private static final int ENOUGH = 3;

    Optional<Cause> cause() {
        // Enough unread lines could hide the missing solutions, or mean that the wrong boards were misread.
        if (!missing.isEmpty() && doubtfulLines >= (faults.boards == 0 ? missing.size() : boards)) {
            return Optional.empty();
        }
        int solutions = found.size() + missing.size();
        if (found.size() + faults.boards == 1 && (boards == solutions || boards > ENOUGH)) {
            return Optional.of(Cause.SHARED_ARRAY);
        }
        if (faults.boards > 0) {
            // A faulty test lets through many wrong boards; a few among many right ones are slips of another kind.
            return faults.boards >= ENOUGH && 2 * faults.boards >= found.size() ? fromFaults() : Optional.empty();
        }
        if (missing.isEmpty()) {
            boolean even = repeats.size() == solutions
                    && repeats.stream().allMatch(repeat -> repeat.copies() * solutions == boards);
            return even ? Optional.of(Cause.ALL_REPEATED) : Optional.empty();
        }
        if (boards == 1) {
            return Optional.of(Cause.FIRST_ONLY);
        }
        return found.size() > 1 ? fromGaps() : Optional.empty();
    }

    private Optional<Cause> fromFaults() {
        if (2 * faults.crowded > faults.boards) {
            return Optional.of(Cause.NEVER_LIFTS);
        }
        if (faults.unfinished == faults.boards) {
            return Optional.of(Cause.PRINTS_EARLY);
        }
        if (faults.crowded + faults.unfinished + faults.offBoard > 0) {
            return Optional.empty();
        }
        int allButLast = (1 << reading.size()) - 2;
        if (found.isEmpty() && (faults.rowsUsed == allButLast || faults.columnsUsed == allButLast)) {
            return Optional.of(Cause.SKIPS_LAST_ROW);
        }
        if (!faults.rising && !faults.falling) {
            return Optional.of(Cause.SKIPS_ROWS);
        }
        if (!faults.straight && faults.rising != faults.falling) {
            return Optional.of(faults.rising ? Cause.SKIPS_RISING : Cause.SKIPS_FALLING);
        }
        if (!faults.nextColumns || !faults.nextRows) {
            return Optional.of(Cause.NEIGHBOUR_ONLY);
        }
        return faults.straight ? Optional.empty() : Optional.of(Cause.SKIPS_DIAGONALS);
    }

    private Optional<Cause> fromGaps() {
        Solutions all = Solutions.ofSize(reading.size());
        long families = found.stream().map(Solution::family).distinct().count();
        if (families == found.size() && families == all.fundamental().size()) {
            return Optional.of(Cause.ONE_PER_FAMILY);
        }
        // A program may fill rows where we fill columns, or count from the top, so look at its boards its own way up.
        for (Symmetry view : views()) {
            List<Solution> seen = found.stream()
                    .map(solution -> all.find(view.apply(solution.board())).orElseThrow())
                    .toList();
            if (isInOrder(seen)) {
                return fromOrder(seen, all);
            }
        }
        return Optional.empty();
    }

    /** A list is in the program's own order already. */
    private List<Symmetry> views() {
        boolean lists =
                reading.forms().stream().allMatch(form -> form.boards() == 0 || form.notation() == Notation.LIST);
        return lists ? List.of(Symmetry.IDENTITY, Symmetry.FLIP_TOP_BOTTOM) : List.of(Symmetry.values());
    }

    private static boolean isInOrder(List<Solution> seen) {
        return seen.equals(
                seen.stream().sorted(Comparator.comparingInt(Solution::number)).toList());
    }

    private Optional<Cause> fromOrder(List<Solution> seen, Solutions all) {
        Set<Integer> starts =
                seen.stream().map(solution -> solution.board().rowOf(1)).collect(Collectors.toSet());
        Predicate<Predicate<Board>> isExactly = rule -> seen.equals(all.all().stream()
                .filter(solution -> rule.test(solution.board()))
                .toList());
        if (isExactly.test(board -> board.rowOf(1) != reading.size())) {
            return Optional.of(Cause.SKIPS_LAST_ROW);
        }
        if (isExactly.test(board -> board.rowOf(1) != 1)) {
            return Optional.of(Cause.SKIPS_FIRST_ROW);
        }
        if (starts.size() == 1 && isExactly.test(board -> starts.contains(board.rowOf(1)))) {
            return Optional.of(Cause.FIRST_QUEEN_STAYS);
        }
        if (seen.get(seen.size() - 1).number() == seen.size()) {
            return Optional.of(Cause.STOPS_EARLY);
        }
        if (seen.get(0).number() == missing.size() + 1) {
            return Optional.of(Cause.START_LOST);
        }
        boolean oneEach = starts.size() == seen.size()
                && all.all().stream()
                        .allMatch(solution -> starts.contains(solution.board().rowOf(1)));
        return oneEach ? Optional.of(Cause.ONE_PER_START) : Optional.empty();
    }
}
