package queenslab.bench;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntToLongFunction;
import queenslab.counting.SolutionCounter;

/**
 * Times the fast counter, on one thread and on two, against {@link MirrorCounter}. The three take turns within each
 * round, so that a slow spell of the machine falls on all of them.
 */
public final class CounterBenchmark {

    private static final String USAGE =
            "Usage: src/bench/run counter [size: 1 to 20, default 16] [rounds: 1 to 99, default 5]";
    private static final int WARM_UP_SIZE = 14;
    private static final int WARM_UP_ROUNDS = 3;

    private record Contender(String name, IntToLongFunction counter) {}

    private static final List<Contender> CONTENDERS = List.of(
            new Contender("baseline", MirrorCounter::count),
            new Contender("1 thread", size -> SolutionCounter.count(size, 1)),
            new Contender("2 threads", size -> SolutionCounter.count(size, 2)));

    private CounterBenchmark() {}

    public static void main(String[] args) {
        int size = argument(args, 0, 16, 20);
        int rounds = argument(args, 1, 5, 99);
        System.out.printf(
                Locale.ROOT,
                "Size %d, %d rounds, Java %s, %d processors%n",
                size,
                rounds,
                Runtime.version(),
                Runtime.getRuntime().availableProcessors());
        for (int i = 0; i < WARM_UP_ROUNDS; i++) {
            round(Math.min(size, WARM_UP_SIZE));
        }

        System.out.printf(Locale.ROOT, "%-8s%12s%12s%12s%n", "seconds", name(0), name(1), name(2));
        double[][] seconds = new double[rounds][];
        for (int i = 0; i < rounds; i++) {
            seconds[i] = round(size);
            printRow("round " + (i + 1), seconds[i]);
        }
        double[] medians = {median(seconds, 0), median(seconds, 1), median(seconds, 2)};
        printRow("median", medians);
        System.out.printf(Locale.ROOT, "1 thread is %.2f times as fast as the baseline%n", medians[0] / medians[1]);
        System.out.printf(Locale.ROOT, "2 threads are %.2f times as fast as 1%n", medians[1] / medians[2]);
    }

    /** The seconds that each contender took. Fails unless all give the same answer. */
    private static double[] round(int size) {
        double[] seconds = new double[CONTENDERS.size()];
        long[] answers = new long[CONTENDERS.size()];
        for (int i = 0; i < seconds.length; i++) {
            long start = System.nanoTime();
            answers[i] = CONTENDERS.get(i).counter().applyAsLong(size);
            seconds[i] = (System.nanoTime() - start) / 1e9;
            if (answers[i] != answers[0]) {
                throw new IllegalStateException(
                        "Size " + size + ": " + name(i) + " found " + answers[i] + ", the baseline " + answers[0]);
            }
        }
        return seconds;
    }

    private static double median(double[][] seconds, int contender) {
        double[] sorted = Arrays.stream(seconds)
                .mapToDouble(round -> round[contender])
                .sorted()
                .toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }

    private static int argument(String[] args, int index, int fallback, int max) {
        if (index >= args.length) {
            return fallback;
        }
        int value = args[index].matches("[0-9]{1,2}") ? Integer.parseInt(args[index]) : 0;
        if (value < 1 || value > max) {
            System.err.println(USAGE);
            System.exit(2);
        }
        return value;
    }

    private static String name(int contender) {
        return CONTENDERS.get(contender).name();
    }

    private static void printRow(String label, double[] seconds) {
        System.out.printf(Locale.ROOT, "%-8s%12.3f%12.3f%12.3f%n", label, seconds[0], seconds[1], seconds[2]);
    }
}
