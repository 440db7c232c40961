package queenslab.bench.capacity;

import static queenslab.bench.capacity.Table.format;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import queenslab.bench.client.Browser;
import queenslab.bench.client.Failures;
import queenslab.bench.client.Pupil;
import queenslab.bench.client.Samples;
import queenslab.bench.client.ServerProcess;
import queenslab.bench.client.Tab;
import queenslab.bench.client.Teacher;
import queenslab.bench.client.Waits;

/** The first seconds of a server: how soon it answers, a class that joins at once, and open pages that come back. */
public final class Restarts {
    private static final int SEATS = 300;
    private static final int EXPLORERS = 200;

    /** A page that has lost its server asks for it this often. */
    private static final Duration RETRY = Duration.ofSeconds(1);

    private final ServerProcess server;
    private final Failures failures;
    private final String code;
    private List<Pupil> pupils;

    private Restarts(ServerProcess server, Failures failures) {
        this.server = server;
        this.failures = failures;
        Teacher teacher = Teacher.withNewLab(server, failures);
        code = teacher.code();
        teacher.dashboard().vanish();
        pupils = Waits.inTurn(SEATS, failures, i -> Pupil.join(server, failures, code, "Student " + i));
    }

    /** The class joins last, when the client's own code is warm, so that only the server is cold. */
    public static void run(Table table, Failures failures) {
        try (ServerProcess server = ServerProcess.asInstalled(failures, Map.of())) {
            Restarts restarts = new Restarts(server, failures);
            restarts.comeBack(table, false);
            restarts.comeBack(table, true);
            restarts.joinAtOnce(table);

            server.close();
            long launched = System.nanoTime();
            server.start();
            new Browser(server, failures).open("").join().close().join();
            double answered = (System.nanoTime() - launched) / 1e9;
            server.awaitReady();
            table.row(
                    "from java -jar",
                    format(
                            "the explorer is drawn after %.1f s; ready after %.1f s",
                            answered, (System.nanoTime() - launched) / 1e9),
                    "drawn within 15 s",
                    answered < 15);
            Classroom.run(table, server, failures);
        }
    }

    /** A class that does not wait for the warm-up, and so ends it. */
    private void joinAtOnce(Table table) {
        Teacher teacher = Teacher.withNewLab(server, failures);
        teacher.dashboard().vanish();
        server.close();
        server.start();
        Classroom.join(table, "300 join within 10 s, as soon as it answers", server, failures, teacher.code())
                .forEach(Pupil::vanish);
    }

    /** Pages come back as soon as the server answers, unless a load balancer holds them until it is ready. */
    private void comeBack(Table table, boolean held) {
        pupils.forEach(Pupil::vanish);
        server.close();
        server.start();
        if (held) {
            server.awaitReady();
        }
        long start = System.nanoTime();
        Samples back = new Samples();
        List<Pupil> seated = new CopyOnWriteArrayList<>();
        List<Tab> tabs = Waits.spread(SEATS + EXPLORERS, RETRY, failures, i -> {
            // Of every five pages, three are seats.
            CompletableFuture<Tab> page = i % 5 < 3
                    ? pupils.get(i / 5 * 3 + i % 5).reload(code).thenApply(pupil -> {
                        seated.add(pupil);
                        return pupil.tab();
                    })
                    : new Browser(server, failures).open("?step=" + i);
            return page.whenComplete((tab, failure) -> back.addSince(start));
        });
        pupils = seated;
        pupils.forEach(Pupil::vanish);
        tabs.forEach(Tab::vanish);
        table.row(
                held ? "500 pages come back, once it is ready" : "500 pages come back, as soon as it answers",
                format(
                        "%d back; p50 %.1f s, p95 %.1f s",
                        tabs.size(), back.percentile(50) / 1000, back.percentile(95) / 1000),
                "p95 5 s",
                tabs.size() == SEATS + EXPLORERS && back.percentile(95) < 5000);
    }
}
