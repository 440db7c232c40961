package queenslab.bench.capacity;

import static queenslab.bench.capacity.Table.format;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import queenslab.bench.baseline.BaselineServer;
import queenslab.bench.capacity.Crowd.Spell;
import queenslab.bench.client.Browser;
import queenslab.bench.client.Failures;
import queenslab.bench.client.Proxy;
import queenslab.bench.client.ServerProcess;
import queenslab.bench.client.Tab;
import queenslab.bench.client.Waits;

/** Running explorers, on the baseline and then on the jar. Both get the same warm-up and the same timetable. */
public final class Explorers {
    private static final int MANY = 1000;

    /** The default limit, for 1 GB and two cores. */
    public static final int PUBLIC_PLACES = 1500;

    /** With many more the heap is full, and the server does little but collect. */
    private static final int MOST = 2500;

    private static final int FEW = 100;
    private static final int A_CLASS = 30;
    private static final int ROUNDS = 3;

    private Explorers() {}

    /** Returns the benchmark's last line. The last argument has the jar's server once the explorers have gone. */
    public static String compare(Table table, Failures failures, Consumer<ServerProcess> whileWarm) {
        Failures baselines = new Failures();
        Spell baseline;
        try (ServerProcess server = ServerProcess.ofClass(baselines, BaselineServer.class);
                Crowd crowd = new Crowd(server, baselines)) {
            crowd.growTo(FEW);
            baseline = atFullSize(crowd, spell -> {});
        }
        table.row("baseline, 1,000 explorers", baseline.describe() + "; failures " + baselines);

        try (ServerProcess server = ServerProcess.asInstalled(failures, Map.of())) {
            Spell many;
            double manyHeap;
            double idleHeap = server.liveHeap();
            double fewHeap;
            try (Crowd crowd = new Crowd(server, failures)) {
                crowd.growTo(FEW);
                fewHeap = server.liveHeap();
                many = atFullSize(crowd, spell -> table.row("on the way, " + spell.users(), spell.describe()));
                manyHeap = server.liveHeap();
                Witness.watch(table, server, crowd, failures);
            }
            double click = many.clicks().percentile(95);
            double ratio = baseline.clicks().percentile(95) / click;
            double frames = many.frames().percentile(5);
            table.row("1,000 explorers", many.describe());
            table.row(
                    "their p95 click time",
                    format("%.0f ms, %.1f times less", click, ratio),
                    "3 times less",
                    ratio >= 3);
            table.row(
                    "their slowest 5%",
                    format("%.1f steps shown a second", frames), "9", frames >= 9 && many.users() == MANY);
            double each = (manyHeap - idleHeap) / MANY;
            table.row(
                    "heap with 0, 100 and 1,000",
                    format("%.0f, %.0f and %.0f MB: %.3f MB each", idleHeap, fewHeap, manyHeap, each),
                    "0.3 MB each",
                    each <= 0.3);
            opening(table, server, failures, baseline);
            fewer(table, server, failures, many);
            whileWarm.accept(server);
            return format("ratio=%.2f fps=%.2f", ratio, frames);
        }
    }

    /**
     * Adds users until frames or clicks give way twice running, since one full collection can spoil a spell. Users are
     * meant to fail in the end, so only the server's own failures go to the caller.
     */
    public static void findLimit(Table table, Failures servers) {
        Failures failures = new Failures();
        try (ServerProcess server = ServerProcess.asInstalled(servers, Map.of("QUEENS_MAX_VISITORS", "5000"))) {
            Crowd crowd = new Crowd(server, failures);
            int misses = 0;
            for (int users = MANY; misses < 2 && failures.count() == 0 && users <= MOST; users += 250) {
                crowd.growTo(users);
                crowd.watch(1, true);
                Spell spell = crowd.watch(ROUNDS, true);
                boolean holds = failures.count() == 0 && holds(spell);
                misses = holds ? 0 : misses + 1;
                table.row(
                        format("%,d explorers", users),
                        spell.describe() + "; failures " + failures,
                        "100 ms, 9 a second",
                        holds);
            }
        }
    }

    /** Running explorers take every public place, and a lab is held beside them. */
    public static void besideALab(Table table, ServerProcess server, Failures failures) {
        try (Crowd crowd = new Crowd(server, failures)) {
            crowd.growTo(FEW);
            atFullSize(crowd, spell -> {});
            crowd.growTo(PUBLIC_PLACES);
            table.row(
                    format("%,d explorers", PUBLIC_PLACES), crowd.watch(1, true).describe());
            int status = new Browser(server, failures).get("").join().statusCode();
            table.row("one more visitor", "status " + status, "the busy page", status == 503);
            double heap = server.liveHeap();
            Classroom lab = Classroom.hold(table, server, failures);
            int seats = lab.fillAndFinish(server);
            table.row(
                    "the explorers beside " + seats + " seats",
                    crowd.watch(1, true).describe());
            table.row("heap without and with those seats", format("%.0f and %.0f MB", heap, server.liveHeap()));
            lab.dismiss();
        }
    }

    /** Through the sample nginx, with TLS and compression. */
    public static void throughAProxy(Table table, Failures failures) throws IOException, GeneralSecurityException {
        try (ServerProcess server = ServerProcess.asInstalled(failures, Proxy.SETTINGS);
                Proxy unused = new Proxy(server);
                Crowd crowd = new Crowd(server, failures)) {
            crowd.growTo(FEW);
            Spell many = atFullSize(crowd, spell -> {});
            table.row("1,000 explorers through nginx", many.describe(), "100 ms, 9 a second", holds(many));
            Witness.watch(table, server, crowd, failures);
        }
    }

    /** A crowd that does not all watch the same thing. */
    public static void mixed(Table table, Failures failures) {
        try (ServerProcess server = ServerProcess.asInstalled(failures, Map.of());
                Crowd crowd = new Crowd(server, failures).mixed()) {
            crowd.growTo(FEW);
            Spell many = atFullSize(crowd, spell -> table.row("on the way, " + spell.users(), spell.describe()));
            table.row(format("%,d mixed explorers", many.users()), many.describe(), "100 ms, 9 a second", holds(many));
            table.row("their heap", format("%.0f MB", server.liveHeap()));
        }
    }

    private static boolean holds(Spell spell) {
        return spell.clicks().percentile(95) <= 100 && spell.frames().percentile(5) >= 9;
    }

    /** It is given in frames of the baseline too, because that figure depends less on the machine. */
    private static void opening(Table table, ServerProcess server, Failures failures, Spell baseline) {
        int pages = 3 * FEW;
        Duration before = server.processorTime();
        Waits.inTurn(
                pages,
                failures,
                i -> new Browser(server, failures).open("?step=" + i).thenCompose(Tab::close));
        double millis = (double) server.processorTime().minus(before).toMillis() / pages;
        table.row(
                "opening and closing a page",
                format(
                        "%.1f ms of processor time, or %.0f frames of the baseline",
                        millis, millis / baseline.millisAFrame()));
    }

    private static void fewer(Table table, ServerProcess server, Failures failures, Spell many) {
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
            table.row("100 explorers", few.describe());
            // By the frame, since two cores could not be ten times as busy whatever the server did.
            table.row(
                    "processor time a frame, with 100 and 1,000",
                    format("%.2f and %.2f ms", few.millisAFrame(), many.millisAFrame()),
                    "no more at 1,000",
                    many.millisAFrame() <= few.millisAFrame());
        }
    }

    /** The way up gives the just-in-time compiler time, as a morning's use would. */
    private static Spell atFullSize(Crowd crowd, Consumer<Spell> onTheWay) {
        for (int users : List.of(4 * FEW, 7 * FEW)) {
            crowd.watch(1, true);
            crowd.growTo(users);
            onTheWay.accept(crowd.watch(1, true));
        }
        crowd.growTo(MANY);
        crowd.watch(2, true);
        return crowd.watch(ROUNDS, true);
    }
}
