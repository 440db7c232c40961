package queenslab.ui.kit.player;

import static queenslab.ui.kit.page.Words.text;

import com.vaadin.flow.component.html.Div;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import queenslab.drawing.TimelineSvg;
import queenslab.playback.Frame;
import queenslab.search.Timeline;
import queenslab.ui.kit.pacing.PacedPart;
import queenslab.ui.kit.pacing.Slots;
import queenslab.ui.kit.page.Assets;
import queenslab.ui.kit.page.Dom;
import queenslab.ui.kit.widgets.Picture;
import queenslab.ui.kit.widgets.Slider;

/** A slider over every step of a search, with a tick at each solution. */
public final class TimelineSlider extends Div implements PacedPart {
    private final Slider slider;
    private final Picture ticks = new Picture("timeline-ticks");
    private @Nullable Timeline ticked;
    private boolean paced;

    public TimelineSlider(Playback playback) {
        this(playback::seek);
        playback.add(this);
        paced = true;
    }

    /** Controls a player that belongs to someone else, such as a lab. The caller passes its frames to {@link #show}. */
    public TimelineSlider(IntConsumer seek) {
        Assets.load("kit/player");
        slider = new Slider(text("controls.timeline"), step -> seek.accept(Math.max(0, step)));
        addClassName("timeline");
        add(Dom.div("timeline-track", ticks, slider));
    }

    @Override
    public void show(Frame frame) {
        if (!frame.timeline().equals(ticked)) {
            ticked = frame.timeline();
            ticks.show(TimelineSvg.solutionTicks(ticked));
        }
        // A move to the value that the server holds would go unheard, so while the script moves the thumb it holds
        // none.
        int value = paced && frame.isFastRun() ? -1 : frame.step().number();
        slider.show(value, frame.timeline().last().number(), inWords(frame));
    }

    @Override
    public List<Slots> slots() {
        return List.of(Slots.property("value", slider), Slots.attribute("aria-valuetext", slider));
    }

    @Override
    public void addValues(Frame frame, List<String> values) {
        values.add(Integer.toString(frame.step().number()));
        values.add(inWords(frame));
    }

    private static String inWords(Frame frame) {
        return text(
                "controls.stepOf",
                frame.step().number(),
                frame.timeline().last().number());
    }
}
