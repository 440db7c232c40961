package queenslab.ui.kit.panels;

import static queenslab.ui.kit.page.Words.text;

import com.vaadin.flow.component.html.Div;
import java.util.function.ToIntFunction;
import queenslab.search.Counts;
import queenslab.search.Feature;
import queenslab.ui.kit.page.Dom;
import queenslab.ui.kit.player.CountPart;
import queenslab.ui.kit.player.Playback;
import queenslab.ui.kit.widgets.LabelledNumber;

/** Shows the counts of the work done so far, such as tests and placements. */
public final class Counters extends Div {
    /** From this many steps, the numbers need smaller type. */
    private static final int LONG = 100_000;

    private final Playback playback;

    public Counters(Playback playback) {
        this.playback = playback;
        addClassName("figures");
        // address.js reads the step from here during a run.
        Dom.with(counter("step", Counts::steps), "data-shown-step", "");
        counter("tests", Counts::tests);
        counter("placements", Counts::placements);
        counter("backtracks", Counts::backtracks);
        LabelledNumber moves = counter("moves", Counts::moves);
        counter("found", Counts::solutions);
        playback.onFrame(frame -> {
            moves.setVisible(frame.search().strategy().has(Feature.CONFLICTS));
            setClassName("long", frame.timeline().last().number() >= LONG);
        });
    }

    private LabelledNumber counter(String id, ToIntFunction<Counts> count) {

        LabelledNumber figure = new LabelledNumber(text("explore.count." + id), id);
        playback.add(new CountPart(figure, id, count));
        add(figure);
        return figure;
    }
}
