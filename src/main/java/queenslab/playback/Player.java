package queenslab.playback;

import queenslab.search.Counts;
import queenslab.search.Timeline;

/** A position on one timeline, and the commands that move it. Every jump pauses. Thread-safe. */
public final class Player extends PacedPlayer {
    private final TimelineCursor cursor;

    public Player(Timeline timeline, SolverPool pool, Runnable onTick) {
        super(pool, onTick);
        cursor = new TimelineCursor(timeline);
    }

    public synchronized Frame frame() {
        return cursor.frame(isRunning(), speed());
    }

    /** The frames that the run under way will reach. They are wrong once a command has been given. */
    public synchronized Forecast forecast() {
        return new Forecast(frame(), timeOfLastBeat());
    }

    /** Changes to the start of another timeline, keeping the pace. */
    public synchronized void load(Timeline other) {
        pause();
        cursor.load(other);
    }

    /** Jumps to a step, or to the end if there is no such step. */
    public void seek(int number) {
        seek(number, 0);
    }

    /** Jumps to so many lines of code after a step, or to the last line before the next step if there are fewer. */
    public synchronized void seek(int number, int lines) {
        pause();
        cursor.seek(number, lines);
    }

    @Override
    public void reset() {
        seek(0);
    }

    @Override
    public synchronized void back() {
        pause();
        cursor.back();
    }

    /** Jumps to the next solution, or to the end if there is none. */
    public synchronized void nextSolution() {
        pause();
        cursor.jumpToNext(Counts::solutions);
    }

    /** Jumps to the next dead end, or to the end if there is none. */
    public synchronized void nextDeadEnd() {
        pause();
        cursor.jumpToNext(Counts::deadEnds);
    }

    public synchronized void setStepSize(StepSize size) {
        cursor.setStepSize(size);
    }

    public synchronized void setPauseAtSolutions(boolean pause) {
        cursor.setPauseAtSolutions(pause);
    }

    @Override
    public Place place() {
        return frame().place();
    }

    @Override
    protected void goTo(Place place) {
        seek(place.step(), place.line());
    }

    @Override
    protected boolean advance(int beats) {
        return cursor.advance(beats);
    }

    @Override
    protected boolean isAtEnd() {
        return cursor.isAtEnd();
    }

    @Override
    protected int beatsToNews() {
        return cursor.beatsToSolution();
    }
}
