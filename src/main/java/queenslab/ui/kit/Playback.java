package queenslab.ui.kit;

import com.vaadin.flow.component.Component;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import queenslab.playback.Frame;
import queenslab.playback.Player;
import queenslab.search.Recording;
import queenslab.search.Search;
import queenslab.search.Timeline;

/** The conductor of one search. All its listeners are shown the same frame, so the parts of a page always agree. */
public final class Playback extends Conductor<Player> {
    private final List<Consumer<Frame>> viewers = new ArrayList<>();

    public Playback(Component owner, Stage stage) {
        super(owner, stage, (pool, onTick) -> new Player(standIn(Search.of(Search.DEFAULT_SIZE)), pool, onTick));
        onDraw(() -> {
            Frame frame = frame();
            viewers.forEach(viewer -> viewer.accept(frame));
        });
    }

    public Frame frame() {
        return paced().frame();
    }

    public void onFrame(Consumer<Frame> viewer) {
        viewers.add(viewer);
    }

    public void seek(int step) {
        command(player -> player.seek(step));
    }

    /** Shows a step of a timeline that is at hand, such as a recording. */
    public void show(Timeline timeline, int step) {
        paced().load(timeline);
        paced().seek(step);
        draw();
    }

    /** Shows a step of a search, or its end if there is no such step. Its bare board stands in while it is built. */
    public void load(Search search, int step) {
        loader().load(List.of(search), timelines -> show(timelines.get(0), step));
        if (loader().isLoading()) {
            show(standIn(search), 0);
        }
    }

    private static Timeline standIn(Search search) {
        return new Recording(search, search.fixed()).timeline();
    }
}
