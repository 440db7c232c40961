package queenslab.ui.kit.pacing;

import com.vaadin.flow.component.Component;
import java.util.List;
import queenslab.playback.Frame;

/**
 * A part of a page that shows every frame of a fast run. It keeps its elements throughout, and only the values in some
 * {@link Slots} change. The values must depend on nothing but the frame, the page's texts and the part's
 * {@link #layout}, because pages share them.
 */
public interface PacedPart extends FrameView {

    /** The slots, as they are after {@link #show}. */
    List<Slots> slots();

    /** Adds the value of each slot in this frame, in the order of {@link #slots}. */
    void addValues(Frame frame, List<String> values);

    /** The same for all the parts that give the same values, and empty while this one has no slots to fill. */
    default String layout() {
        return getClass().getName();
    }

    /** The component that holds the slots. While it is hidden, it is left out. */
    default Component component() {
        return (Component) this;
    }
}
