package queenslab.playback;

import queenslab.search.Search;
import queenslab.search.Step;
import queenslab.search.Timeline;

/** All that a viewer needs in order to draw one moment of a {@link Player}. */
public record Frame(
        Timeline timeline, Step step, boolean running, int speed, StepSize stepSize, boolean pauseAtSolutions) {
    public Search search() {
        return timeline.search();
    }
}
