package queenslab.ui.kit.player;

import com.vaadin.flow.component.Component;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import queenslab.playback.Forecast;
import queenslab.playback.Frame;
import queenslab.playback.Player;
import queenslab.playback.SolverPool;
import queenslab.search.Recording;
import queenslab.search.Search;
import queenslab.search.Timeline;
import queenslab.ui.kit.pacing.FramePacer;
import queenslab.ui.kit.pacing.FrameView;
import queenslab.ui.kit.pacing.PacedPart;
import queenslab.ui.kit.pacing.SeenPlace;

/**
 * Plays one timeline on a page. The frames of a fast run are sent ahead to its {@linkplain #add parts}, and its other
 * listeners catch up every second, at every solution, and when the run stops.
 */
public final class Playback extends PlayerController<Player> {
    private final FramePacer pacer;
    private final SolverPool pool;
    private final List<Consumer<Frame>> viewers = new ArrayList<>();
    private @Nullable FrameView panel;

    /** What is being sent ahead, if anything is. */
    private @Nullable Forecast forecast;

    public Playback(Component owner, PlayerServices services) {
        super(
                owner,
                services,
                (solvers, onTick) -> new Player(standIn(Search.of(Search.DEFAULT_SIZE)), solvers, onTick));
        pool = services.solvers();
        pacer = new FramePacer(owner, pool);
        onDraw(this::drawFrame);
    }

    /** The frame that is due now. While frames are sent ahead, the player itself may be up to a second behind that. */
    public Frame frame() {
        synchronized (player()) {
            Frame ticked = player().frame();
            if (forecast == null || !ticked.isFastRun()) {
                return ticked;
            }
            long now = pool.nanoTime();
            List<Forecast.Due> due = player().forecast().next(now, now, 1);
            return due.isEmpty() ? ticked : due.get(0).frame();
        }
    }

    /** Adds a part that shows every frame. */
    public void add(PacedPart part) {
        pacer.add(part);
    }

    /** Adds a listener that may miss most frames of a fast run. It is called before the parts are drawn. */
    public void onFrame(Consumer<Frame> viewer) {
        viewers.add(viewer);
    }

    /**
     * Sets the one panel that keeps in step with the board. Unless it is a {@link PacedPart}, it needs a push for each
     * frame, and so nothing is sent ahead. On a busy server the board comes first, and the panel follows once a second.
     */
    public void setPanel(@Nullable FrameView shown) {
        if (panel instanceof PacedPart part) {
            pacer.remove(part);
        }
        panel = shown;
        if (shown instanceof PacedPart part) {
            pacer.add(part);
        }
    }

    @Override
    void markPlace(SeenPlace seen) {
        add(seen);
    }

    private void drawFrame() {
        Forecast sending = isAnswering() ? null : forecast;
        Frame frame;
        Forecast fresh = null;
        // A tick must not come between the frame and its forecast.
        synchronized (player()) {
            frame = player().frame();
            if (frame.isFastRun()) {
                fresh = player().forecast();
            }
        }
        for (Consumer<Frame> viewer : viewers) {
            viewer.accept(frame);
        }
        FrameView unpaced = panel instanceof PacedPart ? null : panel;
        if (unpaced != null) {
            unpaced.show(frame);
        }
        // Sending ahead ends the strain, so it goes on until the next command, or all such pages would flip to and fro.
        boolean ahead = fresh != null
                && (unpaced == null || sending != null || pool.rate().isStrained());
        if (!ahead && forecast == null && !isAnswering()) {
            pacer.show(frame);
        } else if (!ahead || sending == null || !pacer.continues(frame)) {
            pacer.redraw(frame);
            forecast = ahead ? fresh : null;
            player().setSparse(ahead);
        }
        if (forecast != null) {
            pacer.sendAhead(forecast);
        }
    }

    public void seek(int step) {
        command(player -> player.seek(step));
    }

    /** Shows a step of a timeline from any source, such as a recording. It takes the place of any load under way. */
    public void show(Timeline timeline, int step) {
        loader().cancel();
        play(timeline, step, 0);
    }

    private void play(Timeline timeline, int step, int line) {
        player().load(timeline);
        player().seek(step, line);
        draw();
    }

    /** Shows a step of a search, or its end if there is no such step. Until it is built, its empty board is shown. */
    public void load(Search search, int step) {
        load(search, step, 0);
    }

    /** Shows so many lines of code after a step. */
    public void load(Search search, int step, int line) {
        loader().load(List.of(search), timelines -> play(timelines.get(0), step, line));
        if (loader().isLoading()) {
            play(standIn(search), 0, 0);
        }
    }

    private static Timeline standIn(Search search) {
        return new Recording(search, search.fixed()).timeline();
    }
}
