package queenslab.bench.faults;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import queenslab.bench.client.Boards;
import queenslab.bench.client.Meters;
import queenslab.bench.client.Pupil;
import queenslab.bench.client.Samples;
import queenslab.bench.client.ServerProcess;
import queenslab.bench.client.Tab;
import queenslab.bench.client.Teacher;
import queenslab.bench.client.Waits;

/** A lab goes through its lesson before and during a {@link Flood}, on a server with a small heap and few places. */
public final class FloodBesideALab {
    private static final int HEAP_MEGABYTES = 384;
    private static final int PLACES = 200;
    private static final double SLOWEST_MILLIS = 1000;

    /** Tomcat's pool and the push library's stop at 200 each. */
    private static final int MOST_THREADS = 450;

    private static final Boards RIGHT = new Boards(8);

    private FloodBesideALab() {}

    public static void run(Trial trial) {
        Map<String, String> settings = Map.of("QUEENS_MAX_VISITORS", Integer.toString(PLACES));
        try (ServerProcess server = ServerProcess.ofJar(trial.failures, settings, Trial.heap(HEAP_MEGABYTES))) {
            double calmSaving = answerInCalm(trial, server);
            Teacher teacher = Teacher.withNewLab(server, trial.failures);
            teacher.moveOn(Teacher.WATCH_EIGHT - 1);
            List<Pupil> pupils = new ArrayList<>(trial.pupils(server, teacher, trial.scaled(60), trial.failures));
            Samples calm = follow(trial, teacher, pupils, 10);
            double heapBefore = server.liveHeap();

            Flood flood = new Flood(server);
            try (flood) {
                flood.begin();
                Samples onset = follow(trial, teacher, pupils, 60);
                long start = System.nanoTime();
                Duration used = server.processorTime();
                Samples later = follow(trial, teacher, pupils, 30);
                double cores = (double) server.processorTime().minus(used).toNanos() / (System.nanoTime() - start);
                trial.expect(
                        Math.max(onset.percentile(95), later.percentile(95)) < SLOWEST_MILLIS,
                        "p95 from Step to the last of %d students: %.0f ms before, %.0f ms in the flood’s first minute, %.0f ms after it",
                        pupils.size(),
                        calm.percentile(95),
                        onset.percentile(95),
                        later.percentile(95));
                trial.note("cores in use after the first minute: %.2f", cores);
                arriveAndAnswer(trial, server, teacher, pupils, calmSaving);
                double heap = server.liveHeap();
                trial.expect(
                        heap < 0.8 * HEAP_MEGABYTES,
                        "live heap: %.0f MB before, %.0f MB in the flood, of %d",
                        heapBefore,
                        heap,
                        HEAP_MEGABYTES);
                long threads = server.threads();
                trial.expect(threads < MOST_THREADS, "threads: %d", threads);
            }
            report(trial, server, flood);
            teacher.dashboard().vanish();
            pupils.forEach(Pupil::vanish);
        }
    }

    private static Samples follow(Trial trial, Teacher teacher, List<Pupil> pupils, int seconds) {
        Samples times = new Samples();
        long end = System.nanoTime() + Duration.ofSeconds(seconds).toNanos();
        while (System.nanoTime() < end) {
            int next = Trial.sharedStep(teacher) + 1;
            long start = System.nanoTime();
            teacher.dashboard().press("Step").join();
            trial.each(
                    pupils,
                    Duration.ZERO,
                    pupil -> pupil.tab().until(page -> Boards.stepOn(page) == next && RIGHT.isDrawnRight(page)));
            times.addSince(start);
            Waits.sleep(Duration.ofMillis(500));
        }
        return times;
    }

    /** Latecomers and reloads need places, when the flood has taken all the public ones. */
    private static void arriveAndAnswer(
            Trial trial, ServerProcess server, Teacher teacher, List<Pupil> pupils, double calmSaving) {
        int expected = pupils.size() + trial.scaled(40);
        List<Pupil> reloaded = trial.each(pupils, Duration.ofSeconds(3), pupil -> pupil.reload(teacher.code()));
        pupils.clear();
        pupils.addAll(reloaded);
        pupils.addAll(trial.pupils(server, teacher, trial.scaled(40), trial.failures));
        trial.expect(
                pupils.size() == expected,
                "students who reloaded or joined in the flood: %d of %d",
                pupils.size(),
                expected);

        teacher.moveOn(Teacher.WRITTEN - Teacher.WATCH_EIGHT);
        double saving = answer(trial, teacher, pupils);
        trial.expect(
                saving < SLOWEST_MILLIS,
                "p95 to save an answer: %.0f ms before, %.0f ms in the flood",
                calmSaving,
                saving);

        Tab second = teacher.browser().open("teach/" + teacher.code()).join();
        trial.expect(
                second.read(page -> page.text("join-code")).equals(teacher.code()),
                "the instructor opened another dashboard");
        second.vanish();
    }

    /** The p95 of the time to save, when all hand in within two seconds. */
    private static double answer(Trial trial, Teacher teacher, List<Pupil> pupils) {
        trial.each(
                pupils,
                Duration.ofSeconds(2),
                pupil -> pupil.tab()
                        .until(page -> page.hasField("Your answer"))
                        .thenCompose(tab -> tab.fill("Your answer", "It undoes the last choice.")));
        Samples saving = new Samples();
        trial.each(pupils, Duration.ofSeconds(2), pupil -> {
            long start = System.nanoTime();
            return pupil.handIn("Hand in").whenComplete((saved, failure) -> saving.addSince(start));
        });
        teacher.seesAnswers(pupils.size()).join();
        return saving.percentile(95);
    }

    /** An earlier lab of the same size, to compare with. */
    private static double answerInCalm(Trial trial, ServerProcess server) {
        Teacher teacher = Teacher.withNewLab(server, trial.failures);
        teacher.moveOn(Teacher.WRITTEN - 1);
        List<Pupil> pupils = trial.pupils(server, teacher, trial.scaled(100), trial.failures);
        double saving = answer(trial, teacher, pupils);
        trial.each(pupils, Duration.ofSeconds(1), Pupil::leave);
        teacher.dashboard().close().join();
        return saving;
    }

    private static void report(Trial trial, ServerProcess server, Flood flood) {
        flood.outcomes.forEach((kind, counts) -> trial.expect(
                counts.containsKey(Flood.REFUSED)
                        && counts.keySet().stream().noneMatch(each -> each.startsWith("error")),
                "%s: %s",
                kind,
                counts));
        trial.note("refusals by limit: %s", Meters.startingWith(server, "queens_refusals_total{limit=\""));
    }
}
