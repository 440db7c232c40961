package queenslab.bench.faults;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import queenslab.bench.client.Explorer;
import queenslab.bench.client.Explorer.Progress;
import queenslab.bench.client.Failures;
import queenslab.bench.client.Meters;
import queenslab.bench.client.Pupil;
import queenslab.bench.client.Samples;
import queenslab.bench.client.ServerProcess;
import queenslab.bench.client.Teacher;
import queenslab.bench.client.Waits;

/**
 * Clients stop reading their push connections: half of them explorers, and half students following a running board,
 * which no lease stops. The network's buffers would hide a backlog for minutes, so the pushes that the server sends
 * are counted as well as its heap.
 */
public final class StalledReaders {
    private static final Duration SPELL = Duration.ofSeconds(15);
    private static final int SPELLS_STALLED = 4;
    private static final double MOST_MEGABYTES_EACH = 0.1;

    /** The frames a second of the slowest reader, and the pushes a second to all the rest together. */
    private record Rates(double slowest, double toOthers) {}

    private StalledReaders() {}

    public static void run(Trial trial) {
        try (ServerProcess server = ServerProcess.ofJar(trial.failures, Map.of())) {
            Failures expected = new Failures();
            int half = trial.scaled(125);
            Teacher teacher = Teacher.withNewLab(server, expected);
            teacher.moveOn(Teacher.WATCH_EIGHT - 1);
            List<Explorer> readers = trial.explorers(server, trial.scaled(50), trial.failures);
            List<Explorer> explorers = trial.explorers(server, half, expected);
            List<Pupil> pupils = trial.pupils(server, teacher, half, expected);
            teacher.dashboard().press("Run").join();
            teacher.dashboard().close().join();
            Rates before = watch(server, readers);
            double heapBefore = server.liveHeap();

            explorers.forEach(explorer -> explorer.tab().stopReading());
            pupils.forEach(pupil -> pupil.tab().stopReading());
            List<Rates> after = Stream.generate(() -> watch(server, readers))
                    .limit(SPELLS_STALLED)
                    .toList();
            double heapAfter = server.liveHeap();
            int stalled = explorers.size() + pupils.size();
            double slowest = after.stream().mapToDouble(Rates::slowest).min().orElseThrow();
            // The first spell includes the pushes that may be sent ahead of a receipt.
            double wasted = after.stream()
                    .skip(1)
                    .mapToDouble(Rates::toOthers)
                    .average()
                    .orElseThrow();

            trial.note(
                    "%d clients stopped reading for %d s, beside %d that went on",
                    stalled, SPELL.toSeconds() * SPELLS_STALLED, readers.size());
            trial.expect(
                    heapAfter - heapBefore < 10 + MOST_MEGABYTES_EACH * stalled,
                    "live heap: %.0f MB before, %.0f MB after",
                    heapBefore,
                    heapAfter);
            trial.expect(
                    wasted < before.toOthers() / 2 && wasted / stalled < 1.5,
                    "pushes a second sent to each of them: %.1f before, %.1f after",
                    before.toOthers() / stalled,
                    wasted / stalled);
            trial.expect(
                    slowest >= 3,
                    "frames a second for the slowest of the others: %.1f before, %.1f after",
                    before.slowest(),
                    slowest);
            trial.each(readers, Duration.ofSeconds(1), Explorer::pause);
            readers.forEach(reader -> reader.tab().vanish());
            explorers.forEach(explorer -> explorer.tab().vanish());
            pupils.forEach(Pupil::vanish);
        }
    }

    private static Rates watch(ServerProcess server, List<Explorer> readers) {
        long sent = -pushesToOthers(server, readers);
        List<Progress> start = readers.stream().map(Explorer::progress).toList();
        Waits.sleep(SPELL);
        sent += pushesToOthers(server, readers);
        Samples rates = new Samples();
        for (int i = 0; i < readers.size(); i++) {
            Progress end = readers.get(i).progress();
            int frames = end.frames() - start.get(i).frames();
            rates.add(frames * 1e9 / (end.time() - start.get(i).time()));
        }
        return new Rates(rates.percentile(0), (double) Math.max(0, sent) / SPELL.toSeconds());
    }

    private static long pushesToOthers(ServerProcess server, List<Explorer> readers) {
        return Meters.value(server, "queens_frames_sent_total")
                - readers.stream().mapToLong(reader -> reader.tab().pushes()).sum();
    }
}
