package queenslab.ui.explore;

import com.vaadin.flow.component.html.Div;
import org.jspecify.annotations.Nullable;
import queenslab.playback.Frame;
import queenslab.search.Step;
import queenslab.search.Timeline;

/** One more way to see a search. It is rebuilt when the timeline changes, and adjusted when the step does. */
public abstract class Panel extends Div {
    private @Nullable Timeline built;
    private int number;

    public final void show(Frame frame) {
        show(frame.timeline(), frame.step());
    }

    public final void show(Timeline timeline, Step step) {
        boolean fresh = !timeline.equals(built);
        if (fresh) {
            built = timeline;
            build(timeline);
        }
        if (fresh || step.number() != number) {
            number = step.number();
            update(timeline, step);
        }
    }

    abstract void build(Timeline timeline);

    abstract void update(Timeline timeline, Step step);
}
