package queenslab.playback;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import queenslab.search.Moment;
import queenslab.search.Search;
import queenslab.search.Step;
import queenslab.search.Timeline;

/**
 * All that a viewer needs in order to draw where a {@link Player} is.
 *
 * @param line how many lines of the code have run since the step
 * @param moment the last of those lines, or null if there is none
 */
public record Frame(
        Timeline timeline,
        Step step,
        boolean running,
        int speed,
        StepSize stepSize,
        boolean pauseAtSolutions,
        int line,
        @Nullable Moment moment) {
    /** From this speed nobody can have a step read out before the next one comes. */
    private static final int FAST_SPEED = 5;

    /** A frame that is on a step itself. */
    public Frame(
            Timeline timeline, Step step, boolean running, int speed, StepSize stepSize, boolean pauseAtSolutions) {
        this(timeline, step, running, speed, stepSize, pauseAtSolutions, 0, null);
    }

    /** Whether this frame is part of a fast run. Labels for screen readers then wait for a later frame. */
    public boolean isFastRun() {
        return running && speed >= FAST_SPEED;
    }

    public Place place() {
        return new Place(step.number(), line);
    }

    /**
     * The frames after an earlier one of the same run, one for each beat, ending with this one. If this one is not
     * within so many beats of it, the list holds this one alone.
     */
    public List<Frame> since(Frame earlier, int mostBeats) {
        List<Frame> frames = new ArrayList<>();
        TimelineCursor cursor = new TimelineCursor(earlier);
        while (frames.size() < mostBeats && cursor.advance(1)) {
            Frame next = cursor.frame(running, speed);
            frames.add(next);
            if (next.place().equals(place())) {
                return frames;
            }
        }
        return List.of(this);
    }

    public Search search() {
        return timeline.search();
    }
}
