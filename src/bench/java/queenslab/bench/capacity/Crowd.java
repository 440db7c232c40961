package queenslab.bench.capacity;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import queenslab.bench.client.Browser;
import queenslab.bench.client.Explorer;
import queenslab.bench.client.Explorer.Progress;
import queenslab.bench.client.Failures;
import queenslab.bench.client.Samples;
import queenslab.bench.client.ServerProcess;
import queenslab.bench.client.Waits;

/** Explorers who all run the search at 10 steps a second, each from a step of their own. */
public final class Crowd implements AutoCloseable {
    /**
     * One spell of watching.
     *
     * @param clicks milliseconds from when a click was due until the page showed its answer
     * @param frames a second, for each viewer
     * @param steps a second, for each viewer
     * @param skipped steps that were not drawn, over all viewers
     * @param cores the server's processor time over the time watched
     */
    public record Spell(
            int users,
            Samples clicks,
            Samples frames,
            Samples steps,
            long skipped,
            double frameCharacters,
            double cores,
            double clientCores) {
        /** The server's processor time over the frames that arrived, clicks and all. */
        double millisAFrame() {
            return 1000 * cores / (users * frames.percentile(50));
        }

        String describe() {
            return Table.format(
                    "click p50 %.0f ms, p95 %.0f ms; slowest 5%% shown %.1f steps a second of %.1f; "
                            + "%,.0f characters a frame; server %.2f cores, client %.2f",
                    clicks.percentile(50),
                    clicks.percentile(95),
                    frames.percentile(5),
                    steps.percentile(5),
                    frameCharacters,
                    cores,
                    clientCores);
        }
    }

    /** Each user presses Pause and then Run once in this time. */
    private static final Duration BETWEEN_PAUSES = Duration.ofSeconds(20);

    private static final Duration ROUND = Duration.ofSeconds(10);

    /** Far enough from the end of the search that no run reaches it. */
    private static final int LATEST_START = 12_000;

    private final ServerProcess server;
    private final Failures failures;
    private final List<Explorer> explorers = new ArrayList<>();
    private final Random random = new Random(1);
    private boolean mixed;

    public Crowd(ServerProcess server, Failures failures) {
        this.server = server;
        this.failures = failures;
    }

    /**
     * From now on, newcomers are spread over a search that is too long for pages to share its frames, and every other
     * one has a panel open that takes a push for each frame.
     */
    public Crowd mixed() {
        mixed = true;
        return this;
    }

    public void growTo(int users) {
        explorers.addAll(Waits.inTurn(users - explorers.size(), failures, this::arrive));
    }

    private CompletableFuture<Explorer> arrive(int number) {
        if (!mixed) {
            return Explorer.arrive(server, failures, random.nextInt(LATEST_START));
        }
        String panel = List.of("marks", "code", "marks", "tree").get(number % 4);
        return Explorer.arrive(
                new Browser(server, failures), 9, "panel=" + panel + "&step=" + random.nextInt(6 * LATEST_START));
    }

    /** Watches for so many rounds of ten seconds. Clicks keep to their timetable, however slow the server is. */
    public Spell watch(int rounds, boolean clicking) {
        Samples clicks = new Samples();
        Duration time = ROUND.multipliedBy(rounds);
        List<Progress> before = progress();
        Duration serverBefore = server.processorTime();
        Duration clientBefore = ownProcessorTime();
        long start = System.nanoTime();
        CompletableFuture<List<Progress>> after = new CompletableFuture<>();
        var unused = Waits.after(time, () -> after.complete(progress()));
        if (clicking) {
            int users = explorers.size();
            List<CompletableFuture<Explorer>> latest = new ArrayList<>(
                    explorers.stream().map(CompletableFuture::completedFuture).toList());
            int pauses = (int) (users * time.toNanos() / BETWEEN_PAUSES.toNanos());
            Waits.spread(pauses, time, failures, i -> {
                long due = start + time.toNanos() * i / pauses;
                latest.set(i % users, latest.get(i % users).thenCompose(user -> pauseAndRun(user, due, clicks)));
                return latest.get(i % users);
            });
        }
        after.join();
        double elapsed = System.nanoTime() - start;
        double cores = server.processorTime().minus(serverBefore).toNanos() / elapsed;
        double clientCores = ownProcessorTime().minus(clientBefore).toNanos() / elapsed;
        return spell(before, after.join(), clicks, cores, clientCores);
    }

    @Override
    public void close() {
        Waits.inTurn(explorers.size(), failures, i -> explorers.get(i).tab().close());
        explorers.clear();
    }

    private static CompletableFuture<Explorer> pauseAndRun(Explorer user, long due, Samples clicks) {
        return user.pause().thenCompose(paused -> {
            clicks.addSince(due);
            long second = System.nanoTime();
            return user.run().whenComplete((running, failure) -> clicks.addSince(second));
        });
    }

    private static Spell spell(
            List<Progress> before, List<Progress> after, Samples clicks, double cores, double clientCores) {
        Samples frames = new Samples();
        Samples steps = new Samples();
        long allFrames = 0;
        long allSteps = 0;
        long characters = 0;
        for (int i = 0; i < before.size(); i++) {
            Progress from = before.get(i);
            Progress to = after.get(i);
            double seconds = (to.time() - from.time()) / 1e9;
            frames.add((to.frames() - from.frames()) / seconds);
            steps.add((to.step() - from.step()) / seconds);
            allFrames += to.frames() - from.frames();
            allSteps += to.step() - from.step();
            characters += to.characters() - from.characters();
        }
        double size = (double) characters / allFrames;
        return new Spell(before.size(), clicks, frames, steps, allSteps - allFrames, size, cores, clientCores);
    }

    private List<Progress> progress() {
        return explorers.stream().map(Explorer::progress).toList();
    }

    private static Duration ownProcessorTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }
}
