package queenslab.ui.kit.pacing;

import queenslab.playback.Frame;

/** Anything on a page that can show a frame. */
public interface FrameView {
    /** Draws a frame on the components. */
    void show(Frame frame);
}
