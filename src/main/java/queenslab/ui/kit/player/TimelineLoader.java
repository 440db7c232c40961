package queenslab.ui.kit.player;

import static queenslab.ui.kit.page.Words.text;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.progressbar.ProgressBar;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import queenslab.search.Search;
import queenslab.search.Timeline;
import queenslab.ui.kit.page.Dom;

/** Fetches timelines without holding up the page, and shows the progress while they are being built. */
public final class TimelineLoader extends Div {
    private static final Duration POLL = Duration.ofMillis(70);
    private static final int MAX_WAITING_COMMANDS = 100;

    private record Job(
            List<Search> searches, List<CompletableFuture<Timeline>> builds, Consumer<List<Timeline>> ready) {
        boolean isDone() {
            return builds.stream().allMatch(CompletableFuture::isDone);
        }
    }

    private record Notice(Span message, ProgressBar bar, Button retry) {}

    private final PlayerServices services;
    private final FrameDelivery delivery;
    private final TimelineReservation hold;

    private final List<Runnable> waiting = new ArrayList<>();
    private volatile @Nullable Job job;

    /** It is made only if there is a wait, which most pages never have. */
    private @Nullable Notice notice;

    public TimelineLoader(PlayerServices services) {
        this.services = services;
        hold = new TimelineReservation(this, services.timelines().budget());
        // Builds are short and polls stop by themselves, so there is no source to stop.
        delivery = new FrameDelivery(this, services, this::draw, () -> false, () -> {});

        addClassName("loader");
        setVisible(false);
    }

    /**
     * Loads the searches, and calls back under the UI's lock. That happens at once if all are cached, and never if a
     * later load replaces this one.
     */
    public void load(List<Search> searches, Consumer<List<Timeline>> ready) {
        waiting.clear();
        start(searches, ready);
    }

    private void start(List<Search> searches, Consumer<List<Timeline>> ready) {
        Job started = new Job(
                searches, searches.stream().map(services.timelines()::get).toList(), ready);
        job = started;
        delivery.drawNow();
        if (isLoading()) {
            pollLater(started);
        }
    }

    /** Forgets the load under way, and the commands that wait for it. */
    void cancel() {
        job = null;
        waiting.clear();
        setVisible(false);
    }

    public boolean isLoading() {
        return job != null;
    }

    /** Runs a command now, or after the load, so that a click made meanwhile is not lost. */
    public void whenReady(Runnable command) {
        if (!isLoading()) {
            command.run();
        } else if (waiting.size() < MAX_WAITING_COMMANDS) {
            waiting.add(command);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // a poll ends by itself
    private void pollLater(Job polled) {
        services.solvers()
                .schedule(
                        () -> {
                            if (polled.equals(job)) {
                                if (!polled.isDone()) {
                                    pollLater(polled);
                                }
                                delivery.request();
                            }
                        },
                        POLL.toNanos());
    }

    private void draw() {
        Job current = job;
        if (current == null) {
            return;
        }
        if (!current.isDone()) {
            show(text("controls.preparing"), false).bar().setValue(progress(current));
            return;
        }
        List<Timeline> built;
        try {
            built = current.builds().stream().map(CompletableFuture::join).toList();
            hold.take(built);
        } catch (CompletionException | RejectedExecutionException thrown) {
            Throwable failure = thrown instanceof CompletionException ? thrown.getCause() : thrown;
            // Keep only the failure, so that the timelines which were built can be freed.
            job = new Job(current.searches(), List.of(CompletableFuture.failedFuture(thrown)), current.ready());
            show(text(failure instanceof RejectedExecutionException ? "problem.busy" : "problem.failed"), true);
            return;
        }
        job = null;
        setVisible(false);
        List<Runnable> commands = List.copyOf(waiting);
        waiting.clear();
        current.ready().accept(built);
        commands.forEach(Runnable::run);
    }

    private double progress(Job current) {
        double done = 0;
        for (int i = 0; i < current.builds().size(); i++) {
            done += current.builds().get(i).isDone()
                    ? 1
                    : services.timelines().progress(current.searches().get(i));
        }
        return done / current.builds().size();
    }

    private Notice show(String words, boolean failed) {
        if (notice == null) {
            notice = new Notice(
                    Dom.with(new Span(), "role", "status"),
                    Dom.with(new ProgressBar(), "aria-label", text("controls.preparing")),
                    new Button(text("controls.retry"), click -> retry()));
            add(notice.message(), notice.bar(), notice.retry());
        }
        setVisible(true);
        Dom.update(notice.message(), words);
        notice.bar().setVisible(!failed);
        notice.retry().setVisible(failed);
        return notice;
    }

    private void retry() {
        Job failed = job;
        if (failed != null) {
            start(failed.searches(), failed.ready());
        }
    }
}
