package queenslab.search;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Every step of one search, immutable and safe to share between threads.
 *
 * <p>It keeps one step in every {@code stride} and runs the solver forward from the nearest of them, so reaching any
 * step costs at most one stride of solver steps, however long the search is.
 */
public final class Timeline {
    /** A longer search is cut here. */
    public static final int MAX_STEPS = 20_000_000;

    private final Search search;
    private final List<Step> kept; // kept.get(i) is step i * stride
    private final int stride; // 1 for a recording, which keeps every step
    private final Function<Step, Solver> resume;
    private final Step last;
    private final Ending ending;
    private final Solutions solutions;
    private final List<Integer> nodesByDepth;
    private final int weight;

    Timeline(
            Search search,
            List<Step> kept,
            int stride,
            Function<Step, Solver> resume,
            Step last,
            Ending ending,
            Solutions solutions,
            List<Integer> nodesByDepth) {
        this.search = search;
        this.kept = List.copyOf(kept);
        this.stride = stride;
        this.resume = resume;
        this.last = last;
        this.ending = ending;
        this.solutions = solutions;
        this.nodesByDepth = List.copyOf(nodesByDepth);
        weight = kept.stream().mapToInt(Timeline::weightOf).sum() + solutions.count() * (140 + 4 * search.size());
    }

    /** Runs the whole search on the calling thread. Pages and routes share theirs through {@link Timelines}. */
    public static Timeline of(Search search) {
        return new TimelineBuilder(search).build();
    }

    public Search search() {
        return search;
    }

    public Step last() {
        return last;
    }

    public Ending ending() {
        return ending;
    }

    public Solutions solutions() {
        return solutions;
    }

    /** Whether the steps walk a tree: they start from the fixed queens alone, and only the newest queen is lifted. */
    public boolean hasTree() {
        return !nodesByDepth.isEmpty();
    }

    /** How many nodes the search tree has at each depth, the root first. It is empty if there is no tree. */
    public List<Integer> nodesByDepth() {
        return nodesByDepth;
    }

    public Step step(int number) {
        if (number < 0 || number > last.number()) {
            throw new IllegalArgumentException("step must be from 0 to " + last.number() + ", not " + number);
        }
        return number % stride == 0
                ? kept.get(number / stride)
                : solverAt(number).step();
    }

    /** The evenly spaced steps that are kept, from step 0, and so cost nothing to look up. */
    public List<Step> keptSteps() {
        return kept;
    }

    /** The steps from this one to the end, made as they are read. Empty if it lies past the end. */
    public Stream<Step> stepsFrom(int number) {
        if (number > last.number()) {
            return Stream.empty();
        }
        Solver solver = solverAt(number);
        return Stream.iterate(solver.step(), previous -> {
                    solver.advance();
                    return solver.step();
                })
                .limit(last.number() - number + 1L);
    }

    /** The first step whose counts pass a test that, once passed, stays passed: O(log steps + stride). */
    public Optional<Step> firstWhere(Predicate<Counts> reached) {
        return firstWhere(reached, kept.get(0));
    }

    /** The same, but quicker when the answer lies just after a step that is in hand, as it does during a run. */
    public Optional<Step> firstWhere(Predicate<Counts> reached, Step inHand) {
        if (!reached.test(last.counts())) {
            return Optional.empty();
        }
        int after = firstKept(0, index -> reached.test(kept.get(index).counts()));
        if (after == 0) {
            return Optional.of(kept.get(after));
        }
        Step before = kept.get(after - 1);
        boolean nearer = inHand.number() > before.number() && !reached.test(inHand.counts());
        Solver solver = resume.apply(nearer ? inHand : before);
        while (!reached.test(solver.counts())) {
            solver.advance();
        }
        return Optional.of(solver.step());
    }

    /** The step that lifts the queen placed by this one, or the last step if the search ends before that. */
    Step liftOf(Step placing) {
        List<Square> path = placing.path();
        int next = placing.number() / stride + 1;
        int outside = firstKept(next, index -> !startsWith(kept.get(index).path(), path));
        Solver solver = resume.apply(outside == next ? placing : kept.get(outside - 1));
        while (solver.depth() >= path.size() && solver.number() < last.number()) {
            solver.advance();
        }
        return solver.step();
    }

    /** A rough upper bound on the bytes that this timeline holds. */
    public int weight() {
        return weight;
    }

    private static int weightOf(Step step) {
        StepDetail detail = step.detail();
        return 200 + 32 * step.board().size() + (detail == null ? 0 : detail.weight());
    }

    static boolean startsWith(List<Square> path, List<Square> prefix) {
        return path.size() >= prefix.size() && path.subList(0, prefix.size()).equals(prefix);
    }

    Solver resume(Step from) {
        return resume.apply(from);
    }

    private Solver solverAt(int number) {
        Solver solver = resume.apply(kept.get(number / stride));
        while (solver.number() < number) {
            solver.advance();
        }
        return solver;
    }

    /** Binary search: the first index from {@code from} that passes, or {@code kept.size()} if none does. */
    private int firstKept(int from, IntPredicate passes) {
        int low = from;
        int high = kept.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (passes.test(middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}
