package queenslab.ui.kit.pacing;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import queenslab.playback.Forecast;
import queenslab.playback.Frame;
import queenslab.playback.PacedPlayer;
import queenslab.playback.SolverPool;
import queenslab.text.Texts;
import queenslab.ui.internals.VaadinPages;
import queenslab.ui.kit.page.Assets;
import queenslab.ui.kit.page.Words;

/**
 * Shows frames on some parts of a page. A frame at rest or of a slow run is drawn on the components as usual. The
 * frames of a fast run go to pacer.js instead, which shows each at its time, and meanwhile the server's components stay
 * as they were at the start. When the run ends, the browser is given their values, so the two agree again.
 *
 * <p>Every method needs the UI's lock.
 */
public final class FramePacer {
    public static final String SCRIPT = "(window.pacedFrames??=[]).push($0);dispatchEvent(new Event('paced-frames'))";

    /** A tick comes every second, so a push may be a second late before the browser runs out of frames. */
    private static final long LEAD =
            2 * PacedPlayer.SPARSE_GAP + Duration.ofMillis(100).toNanos();

    /** The lead is not topped up by less than this, although solutions can bring ticks much more often. */
    private static final long LEAST_BATCH = PacedPlayer.SPARSE_GAP / 2;

    /** Frames that trail a shared board are played a little quickly, so that a delay wears off. */
    private static final double TRAILING_PACE = 0.9;

    private static final long MILLISECOND = Duration.ofMillis(1).toNanos();

    /** The slots of a part that the script has written to. */
    private record Borrowed(Component part, List<Slots> slots) {}

    private static final class Run {
        final List<PacedPart> parts;
        final Texts texts = Words.texts();
        final FrameEncoder encoder;
        final long start;
        final List<String> unsent = new ArrayList<>();
        Frame last;
        long lastTime;
        boolean announced;

        Run(List<PacedPart> parts, Frame first, long start) {
            this.parts = parts;
            this.start = start;
            encoder = new FrameEncoder(first.timeline(), parts);
            last = first;
        }
    }

    private final UI page = UI.getCurrent();
    private final Component owner;
    private final SolverPool pool;
    private final List<PacedPart> parts = new ArrayList<>();
    private final List<Borrowed> borrowed = new ArrayList<>(0);
    private @Nullable Run run;
    private boolean messageDue;

    /** A press of a button with a {@link SeenPlace} inside the owner holds the frames until the server has answered. */
    public FramePacer(Component owner, SolverPool pool) {
        Assets.load("kit/pacing");
        this.owner = owner;
        this.pool = pool;
        owner.addDetachListener(detach -> run = null); // If it comes back, the browser builds its elements anew.
    }

    public FramePacer add(PacedPart part) {
        parts.add(part);
        return this;
    }

    public void remove(PacedPart part) {
        parts.remove(part);
    }

    /** Whether this frame can follow those that have been sent, with no need to draw the components. */
    public boolean continues(Frame frame) {
        return run != null
                && frame.isFastRun()
                && frame.timeline().equals(run.last.timeline())
                && run.texts.equals(Words.texts())
                && run.parts.equals(partsOnShow());
    }

    /** Discards the frames that the browser has not shown yet. Call it before drawing on a part in any other way. */
    public void stop() {
        run = null;
        if (!borrowed.isEmpty()) {
            sendSoon();
        }
    }

    /** Shows a frame at once, in place of any that the browser has not shown yet. */
    public void redraw(Frame frame) {
        stop();
        parts.forEach(part -> part.show(frame));
        if (frame.isFastRun()) {
            run = new Run(partsOnShow(), frame, pool.nanoTime());
            append(run, List.of(new Forecast.Due(frame, run.start)));
        }
    }

    /** Shows a frame at once. */
    public void show(Frame frame) {
        if (run == null || !continues(frame)) {
            redraw(frame);
        } else if (!frame.place().equals(run.last.place())) {
            append(run, List.of(new Forecast.Due(frame, pool.nanoTime())));
        }
    }

    /**
     * Shows the frame of someone else's run. Steps that the run has taken since the last call are shown first, so none
     * is skipped on a busy server, and nothing is sent that has not happened yet.
     */
    public void follow(Frame frame) {
        if (run == null || frame.speed() > PacedPlayer.FRAMES_PER_SECOND || !continues(frame)) {
            show(frame);
        } else if (!frame.place().equals(run.last.place())) {
            long spacing = (long) (TRAILING_PACE * Duration.ofSeconds(1).toNanos() / frame.speed());
            long now = pool.nanoTime();
            long time = Math.max(now, run.lastTime + (run.lastTime > now ? spacing : 0));
            List<Forecast.Due> frames = new ArrayList<>();
            for (Frame taken : frame.since(run.last, frame.speed())) {
                frames.add(new Forecast.Due(taken, time + frames.size() * spacing));
            }
            append(run, frames);
        }
    }

    /** Tops up the frames that the browser holds. The forecast must have started from the last {@link #redraw}. */
    public void sendAhead(Forecast forecast) {
        long now = pool.nanoTime();
        if (run != null && now + LEAD - forecast.reached() >= LEAST_BATCH) {
            append(run, forecast.next(now, now + LEAD, pool.rate().gapAhead()));
        }
    }

    private List<PacedPart> partsOnShow() {
        List<PacedPart> shown = new ArrayList<>(parts.size());
        for (PacedPart part : parts) {
            if (VaadinPages.isOnShow(part.component()) && !part.layout().isEmpty()) {
                shown.add(part);
            }
        }
        return shown;
    }

    private void append(Run to, List<Forecast.Due> frames) {
        List<String> differences =
                to.encoder.encode(frames.stream().map(Forecast.Due::frame).toList());
        for (int i = 0; i < frames.size(); i++) {
            to.last = frames.get(i).frame();
            to.lastTime = frames.get(i).time();
            to.unsent.add((to.lastTime - to.start) / MILLISECOND + differences.get(i));
            sendSoon();
        }
    }

    /** One request may draw several times, and only what the components hold at its end is worth sending. */
    private void sendSoon() {
        if (!messageDue) {
            messageDue = true;
            page.beforeClientResponse(owner, response -> send());
        }
    }

    private void send() {
        messageDue = false;
        PacerMessage message = new PacerMessage(owner);
        if (run == null || !run.announced) {
            message.restore(takeBack());
        }
        if (run != null && !run.announced) {
            run.announced = true;
            List<Slots> slots = new ArrayList<>();
            for (PacedPart part : run.parts) {
                List<Slots> own = part.slots();
                borrowed.add(new Borrowed(part.component(), own));
                slots.addAll(own);
            }
            message.start(slots);
        }
        if (run != null && !run.unsent.isEmpty()) {
            message.play((pool.nanoTime() - run.start) / MILLISECOND, run.unsent);
            run.unsent.clear();
        }
        message.send(page);
    }

    /** Vaadin sends no changes for a hidden part, so its slots are restored only when it is shown again. */
    private List<Slots> takeBack() {
        List<Slots> slots = new ArrayList<>();
        borrowed.removeIf(each -> {
            boolean shown = VaadinPages.isOnShow(each.part());
            if (shown) {
                slots.addAll(each.slots());
            }
            return shown || !each.part().isAttached();
        });
        return slots;
    }
}
