package queenslab.bench.capacity;

import static queenslab.bench.capacity.Table.format;

import java.util.Map;
import queenslab.bench.baseline.BaselineServer;
import queenslab.bench.capacity.Crowd.Spell;
import queenslab.bench.client.Failures;
import queenslab.bench.client.ServerProcess;

/** Running explorers, on the baseline and then on the jar. Both get the same warm-up and the same timetable. */
public final class Explorers {
    private static final int MANY = 1000;
    private static final int FEW = 100;
    private static final int A_CLASS = 30;
    private static final int ROUNDS = 3;

    private Explorers() {}

    /** Returns the benchmark's last line. */
    public static String compare(Table table, Failures failures) {
        Failures baselines = new Failures();
        Spell baseline;
        try (ServerProcess server = ServerProcess.ofClass(BaselineServer.class);
                Crowd crowd = new Crowd(server, baselines)) {
            baseline = atFullSize(crowd);
        }
        table.row("baseline, 1,000 explorers", describe(baseline) + "; failures " + baselines);

        try (ServerProcess server = ServerProcess.ofJar(Map.of())) {
            Spell many;
            double manyHeap;
            try (Crowd crowd = new Crowd(server, failures)) {
                many = atFullSize(crowd);
                manyHeap = server.liveHeap();
            }
            double click = many.clicks().percentile(95);
            double ratio = baseline.clicks().percentile(95) / click;
            double frames = many.frames().percentile(5);
            table.row("1,000 explorers", describe(many));
            table.row(
                    "their p95 click time",
                    format("%.0f ms, %.1f times less", click, ratio),
                    "5 times less",
                    ratio >= 5);
            table.row(
                    "their slowest 5%",
                    format("%.1f frames a second", frames), "3", frames >= 3 && many.users() == MANY);
            fewer(table, server, failures, many, manyHeap);
            return format("ratio=%.2f fps=%.2f", ratio, frames);
        }
    }

    /** Adds users until frames or clicks give way, with the limit on visitors lifted. */
    public static void findLimit(Table table) {
        Failures failures = new Failures();
        try (ServerProcess server = ServerProcess.ofJar(Map.of("QUEENS_MAX_VISITORS", "5000"))) {
            Crowd crowd = new Crowd(server, failures);
            warmUp(crowd);
            boolean holds = true;
            for (int users = MANY; holds && users <= 3000; users += 250) {
                crowd.growTo(users);
                crowd.watch(1, true);
                Spell spell = crowd.watch(1, true);
                holds = failures.count() == 0
                        && spell.clicks().percentile(95) < 250
                        && spell.frames().percentile(5) >= 3;
                table.row(
                        format("%,d explorers", users),
                        describe(spell) + "; failures " + failures,
                        "250 ms, 3 frames",
                        holds);
            }
        }
    }

    private static void fewer(Table table, ServerProcess server, Failures failures, Spell many, double manyHeap) {
        try (Crowd crowd = new Crowd(server, failures)) {
            crowd.growTo(A_CLASS);
            crowd.watch(1, false);
            Spell small = crowd.watch(1, false);
            table.row(
                    "30 explorers",
                    format(
                            "%d steps not drawn; %.1f frames a second",
                            small.skipped(), small.frames().percentile(5)),
                    "every step, at 10",
                    small.skipped() == 0 && small.steps().percentile(5) > 9.8);
            crowd.growTo(FEW);
            Spell few = crowd.watch(2, true);
            double fewHeap = server.liveHeap();
            table.row("100 explorers", describe(few));
            table.row(
                    "from 100 to 1,000",
                    format(
                            "heap %.0f to %.0f MB (%.1f times); processor time %.1f times",
                            fewHeap, manyHeap, manyHeap / fewHeap, many.cores() / few.cores()),
                    "10 times at most",
                    manyHeap <= 10 * fewHeap && many.cores() <= 10 * few.cores());
        }
    }

    private static Spell atFullSize(Crowd crowd) {
        warmUp(crowd);
        crowd.growTo(MANY);
        crowd.watch(2, true);
        return crowd.watch(ROUNDS, true);
    }

    /** Gives the just-in-time compiler a spare core, as a morning's use would. */
    private static void warmUp(Crowd crowd) {
        crowd.growTo(FEW);
        crowd.watch(1, true);
        crowd.growTo(4 * FEW);
        crowd.watch(2, true);
    }

    private static String describe(Spell spell) {
        return format(
                "click p50 %.0f ms, p95 %.0f ms; slowest 5%% at %.1f frames and %.1f steps a second; "
                        + "%,.0f characters a frame; server %.2f cores, client %.2f",
                spell.clicks().percentile(50),
                spell.clicks().percentile(95),
                spell.frames().percentile(5),
                spell.steps().percentile(5),
                spell.frameCharacters(),
                spell.cores(),
                spell.clientCores());
    }
}
