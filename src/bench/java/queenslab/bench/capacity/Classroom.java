package queenslab.bench.capacity;

import static queenslab.bench.capacity.Table.format;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import queenslab.bench.client.Boards;
import queenslab.bench.client.Failures;
import queenslab.bench.client.Node;
import queenslab.bench.client.Page;
import queenslab.bench.client.Pupil;
import queenslab.bench.client.Samples;
import queenslab.bench.client.ServerProcess;
import queenslab.bench.client.Teacher;
import queenslab.bench.client.Waits;

/** One lab of 300, who join, vote and follow the instructor. */
public final class Classroom {
    private static final int STUDENTS = 300;
    private static final int MOST_SEATS = 500;
    private static final int STEPS = 60;

    private final Table table;
    private final Failures failures;
    private final Teacher teacher;
    private final List<Pupil> pupils;

    private Classroom(Table table, ServerProcess server, Failures failures) {
        this.table = table;
        this.failures = failures;
        teacher = Teacher.withNewLab(server, failures);
        pupils = new ArrayList<>(join(table, "300 join within 10 s", server, failures, teacher.code()));
    }

    static List<Pupil> join(Table table, String what, ServerProcess server, Failures failures, String code) {
        Samples joins = new Samples();
        List<Pupil> seated = Waits.spread(STUDENTS, Duration.ofSeconds(10), failures, i -> {
            long start = System.nanoTime();
            return Pupil.join(server, failures, code, "Student " + i)
                    .whenComplete((pupil, failure) -> joins.addSince(start));
        });
        table.row(
                what,
                format("%d seated; p95 from link to seat %,.0f ms", seated.size(), joins.percentile(95)),
                "2,000 ms",
                seated.size() == STUDENTS && joins.percentile(95) < 2000);
        return seated;
    }

    public static void run(Table table, ServerProcess server, Failures failures) {
        hold(table, server, failures).dismiss();
    }

    static Classroom hold(Table table, ServerProcess server, Failures failures) {
        Classroom room = new Classroom(table, server, failures);
        room.teacher.moveOn(Teacher.POLL - 1);
        room.vote();
        room.teacher.moveOn(Teacher.WATCH_EIGHT - Teacher.POLL);
        room.follow();
        return room;
    }

    /** Fills every seat that a lab has, and takes them all to the end of the lesson. Returns how many there are. */
    int fillAndFinish(ServerProcess server) {
        pupils.addAll(Waits.inTurn(
                MOST_SEATS - pupils.size(),
                failures,
                i -> Pupil.join(server, failures, teacher.code(), "Latecomer " + i)));
        for (int place = Teacher.WATCH_EIGHT; place < Teacher.WRITTEN; place++) {
            String before = pupils.get(0).tab().read(page -> page.text("activity-title"));
            teacher.moveOn(1);
            allSee(page -> !page.text("activity-title").equals(before)).join();
        }
        return pupils.size();
    }

    void dismiss() {
        pupils.forEach(Pupil::vanish);
        teacher.dashboard().vanish();
    }

    private void vote() {
        allSee(page -> page.hasButton("Vote")).join();
        Waits.spread(
                pupils.size(),
                Duration.ofSeconds(5),
                failures,
                i -> pupils.get(i).tab().clickSquare("b6"));
        Samples acknowledged = new Samples();
        AtomicLong last = new AtomicLong();
        CompletableFuture<Long> counted = teacher.seesAnswers(pupils.size()).thenApply(seen -> System.nanoTime());
        int saved = Waits.spread(pupils.size(), Duration.ofSeconds(2), failures, i -> {
                    long start = System.nanoTime();
                    return pupils.get(i).handIn("Vote").whenComplete((pupil, failure) -> {
                        acknowledged.addSince(start);
                        last.set(System.nanoTime());
                    });
                })
                .size();
        double lag = (counted.join() - last.get()) / 1e6;
        double slow = acknowledged.percentile(95);
        table.row(
                "they all answer within 2 s",
                format("%d saved; p95 acknowledgement %,.0f ms", saved, slow),
                "500 ms",
                saved == STUDENTS && slow < 500);
        table.row("the dashboard counts them all", format("%,.0f ms after the last", lag), "1,000 ms", lag < 1000);
    }

    private void follow() {
        Boards right = new Boards(8);
        allSee(page -> page.byTestId("board")
                        .filter(board -> board.attribute("data-queens").equals(right.at(0)))
                        .isPresent())
                .join();
        Node button = teacher.dashboard().button("Step");
        Samples lastStudent = new Samples();
        for (int step = 1; step <= STEPS; step++) {
            Waits.sleep(Duration.ofMillis(400));
            int wanted = step;
            CompletableFuture<Void> shown = allSee(page -> Boards.stepOn(page) == wanted);
            long start = System.nanoTime();
            CompletableFuture.allOf(teacher.dashboard().click(button), shown.thenRun(() -> lastStudent.addSince(start)))
                    .join();
            pupils.stream()
                    .filter(pupil -> !pupil.tab().read(right::isDrawnRight))
                    .forEach(pupil -> failures.add("a student's board is wrong"));
        }
        double slow = lastStudent.percentile(95);
        table.row(
                "they follow the instructor",
                format("from the click to the last student p50 %.0f ms, p95 %.0f ms", lastStudent.percentile(50), slow),
                "250 ms",
                slow < 250);
    }

    private CompletableFuture<Void> allSee(Predicate<Page> condition) {
        return CompletableFuture.allOf(
                pupils.stream().map(pupil -> pupil.tab().until(condition)).toArray(CompletableFuture<?>[]::new));
    }
}
