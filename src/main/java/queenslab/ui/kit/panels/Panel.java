package queenslab.ui.kit.panels;

import com.vaadin.flow.component.html.Div;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import queenslab.playback.Frame;
import queenslab.search.BoardNotation;
import queenslab.search.Moment;
import queenslab.search.Step;
import queenslab.search.Timeline;
import queenslab.ui.kit.pacing.FrameView;
import queenslab.ui.kit.page.Assets;
import queenslab.ui.kit.page.Words;

/** A view of a timeline that goes beside the board. It is rebuilt for a new timeline, and updated for a new step. */
public abstract class Panel extends Div implements FrameView {
    private @Nullable Timeline built;
    private int number;
    private @Nullable Moment moment;
    private boolean fast;

    Panel() {
        Assets.load("kit/panels", "kit/widgets");
        setClassName("textbook", Words.notation() == BoardNotation.TEXTBOOK);
    }

    @Override
    public final void show(Frame frame) {
        show(frame.timeline(), frame.step(), frame.moment(), frame.isFastRun());
    }

    public final void show(Timeline timeline, Step step) {
        show(timeline, step, null, false);
    }

    final void show(Timeline timeline, Step step, @Nullable Moment nowAt, boolean nowFast) {
        boolean fresh = !timeline.equals(built);
        if (fresh) {
            built = timeline;
            build(timeline);
        }
        if (fresh || step.number() != number || nowFast != fast || !Objects.equals(nowAt, moment)) {
            moment = nowAt;
            number = step.number();
            fast = nowFast;
            update(timeline, step);
        }
    }

    /** Whether the step on show is part of a fast run, as {@link Frame#isFastRun} defines it. */
    final boolean isFastRun() {
        return fast;
    }

    /** The line of code that has run since the step on show, if any has. */
    final @Nullable Moment moment() {
        return moment;
    }

    abstract void build(Timeline timeline);

    abstract void update(Timeline timeline, Step step);
}
