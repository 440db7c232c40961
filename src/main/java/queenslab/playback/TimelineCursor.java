package queenslab.playback;

import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import queenslab.search.Action;
import queenslab.search.Counts;
import queenslab.search.Moment;
import queenslab.search.Moments;
import queenslab.search.Step;
import queenslab.search.Timeline;

/** A position on a timeline, and the rules by which a beat moves it. It knows nothing of time, and is not thread-safe. */
final class TimelineCursor {
    private Timeline timeline;
    private Step step;
    private int line; // how many of the step's moments have run
    private List<Moment> moments = List.of(); // those of momentsOf, kept since every frame asks for them
    private @Nullable Step momentsOf;
    private StepSize stepSize = StepSize.TEST;
    private boolean pauseAtSolutions;

    TimelineCursor(Timeline timeline) {
        this.timeline = timeline;
        step = timeline.step(0);
    }

    TimelineCursor(Frame at) {
        timeline = at.timeline();
        step = at.step();
        line = at.line();
        stepSize = at.stepSize();
        pauseAtSolutions = at.pauseAtSolutions();
    }

    Frame frame(boolean running, int speed) {
        Moment moment = line == 0 ? null : moments().get(line - 1);
        return new Frame(timeline, step, running, speed, stepSize(), pauseAtSolutions, line, moment);
    }

    void load(Timeline other) {
        timeline = other;
        momentsOf = null;
        jumpTo(other.step(0));
    }

    /** Jumps to so many lines of code after a step, or as near to that as the timeline goes. */
    void seek(int number, int lines) {
        if (number != step.number()) {
            step = timeline.step(Math.min(number, timeline.last().number()));
        }
        line = lines <= 0 ? 0 : Math.min(lines, moments().size());
    }

    void back() {
        if (stepSize() == StepSize.LINE && line > 0) {
            line--;
        } else if (stepSize() == StepSize.LINE && step.number() > 0) {
            seek(step.number() - 1, Integer.MAX_VALUE);
        } else {
            Step before = line > 0 ? step : timeline.step(Math.max(0, step.number() - 1));
            int stops = stepSize.stops(before.counts());
            jumpTo(timeline.firstWhere(counts -> stepSize.stops(counts) >= stops)
                    .orElseThrow());
        }
    }

    /** Jumps to the step at which a count next grows, or to the end if it never does. */
    void jumpToNext(ToIntFunction<Counts> count) {
        jumpTo(ahead(count, 1).orElse(timeline.last()));
    }

    void setStepSize(StepSize size) {
        stepSize = size;
        line = size == StepSize.LINE ? line : 0;
    }

    void setPauseAtSolutions(boolean pause) {
        pauseAtSolutions = pause;
    }

    /** Moves on by this many beats, and says whether a run should carry on. */
    boolean advance(int beats) {
        if (stepSize() == StepSize.LINE) {
            return advanceByLines(beats);
        }
        line = beats == 0 ? line : 0;
        Step target = ahead(stepSize::stops, beats).orElse(timeline.last());
        if (pauseAtSolutions && target.counts().solutions() > step.counts().solutions()) {
            step = ahead(Counts::solutions, 1).orElseThrow();
            return false;
        }
        step = target;
        return !isAtEnd();
    }

    boolean isAtEnd() {
        return step.number() == timeline.last().number()
                && (stepSize() != StepSize.LINE || line == moments().size());
    }

    /** The beats from here to the next solution, or to the end if there is none. By line, it may take more. */
    int beatsToSolution() {
        int found = step.counts().solutions();
        Step last = timeline.last();
        if (found == last.counts().solutions()) {
            return stepSize.stops(last.counts()) - stepSize.stops(step.counts());
        }
        // A recording may claim a solution that its table does not list.
        if (stepSize == StepSize.TEST
                && timeline.solutions().count() == last.counts().solutions()) {
            return timeline.solutions().number(found + 1).step() - step.number();
        }
        return stepSize.stops(ahead(Counts::solutions, 1).orElseThrow().counts()) - stepSize.stops(step.counts());
    }

    private boolean advanceByLines(int beats) {
        for (int beat = 0; beat < beats && !isAtEnd(); beat++) {
            if (line < moments().size()) {
                line++;
            } else {
                jumpTo(ahead(Counts::steps, 1).orElseThrow());
                if (pauseAtSolutions && step.action() == Action.SOLUTION) {
                    return false;
                }
            }
        }
        return !isAtEnd();
    }

    private void jumpTo(Step target) {
        step = target;
        line = 0;
    }

    /** The size last asked for, which comes back when the strategy has it again. */
    private StepSize stepSize() {
        return stepSize == StepSize.LINE && !Moments.existFor(timeline.search().strategy()) ? StepSize.TEST : stepSize;
    }

    private List<Moment> moments() {
        if (momentsOf == null || momentsOf.number() != step.number()) {
            momentsOf = step;
            moments = Moments.after(timeline, step);
        }
        return moments;
    }

    /** The step at which a count has grown by so much. */
    private Optional<Step> ahead(ToIntFunction<Counts> count, int by) {
        long goal = (long) count.applyAsInt(step.counts()) + by;
        return by == 0 ? Optional.of(step) : timeline.firstWhere(counts -> count.applyAsInt(counts) >= goal, step);
    }
}
