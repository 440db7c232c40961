package queenslab.ui.kit;

import static queenslab.ui.kit.Words.text;

import com.vaadin.flow.component.html.Div;
import org.jspecify.annotations.Nullable;
import queenslab.drawing.TimelineSvg;
import queenslab.search.Timeline;

/** A slider over every step of a search, with a tick at each solution. */
public final class TimelineSlider extends Div {
    private @Nullable Timeline ticked;

    public TimelineSlider(Playback playback) {
        Slider slider = new Slider(text("controls.timeline"), step -> playback.seek(Math.max(0, step)));
        Picture ticks = new Picture("timeline-ticks");
        playback.onFrame(frame -> {
            if (!frame.timeline().equals(ticked)) {
                ticked = frame.timeline();
                ticks.show(TimelineSvg.solutionTicks(ticked));
            }
            int step = frame.step().number();
            int last = frame.timeline().last().number();
            slider.show(step, last, text("controls.stepOf", step, last));
        });
        addClassName("timeline");
        add(Dom.div("timeline-track", ticks, slider));
    }
}
