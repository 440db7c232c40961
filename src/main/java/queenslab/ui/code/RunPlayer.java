package queenslab.ui.code;

import org.jspecify.annotations.Nullable;
import queenslab.playback.PacedPlayer;
import queenslab.playback.Place;
import queenslab.playback.SolverPool;
import queenslab.program.Finding;
import queenslab.program.Spot;
import queenslab.search.Step;

/**
 * Plays a student's run by move or by line. A position is both a move and a line step, since one line can make several
 * moves and most lines make none. Thread-safe.
 */
final class RunPlayer extends PacedPlayer {
    enum Unit {
        MOVE,
        LINE
    }

    /** {@code move} is a step of the finding's timeline, and {@code step} a line step of the run. */
    record Position(Unit unit, int move, int step, int last, boolean running) {
        /** How far the player is in its unit, from 0 to {@code last}. */
        int index() {
            return unit == Unit.MOVE ? move : step;
        }
    }

    private @Nullable Finding finding;
    private int lastMove;
    private int lastStep;
    private Unit unit = Unit.MOVE;
    private int move;
    private int step;

    RunPlayer(SolverPool pool, Runnable onTick) {
        super(pool, onTick);
    }

    /** Pauses at the start of a run, or of nothing. */
    synchronized void load(@Nullable Finding loaded, int steps) {
        finding = loaded;
        lastMove = loaded == null ? 0 : loaded.timeline().last().number();
        lastStep = Math.max(0, steps - 1);
        if (loaded != null && last() == 0) {
            unit = lastMove == 0 && lastStep > 0 ? Unit.LINE : Unit.MOVE;
        }
        reset();
    }

    synchronized Position position() {
        return new Position(unit, move, step, last(), isRunning());
    }

    synchronized void setUnit(Unit chosen) {
        unit = chosen;
    }

    /** Jumps to a move or a line step, whichever is the unit, or to the nearer end. */
    synchronized void seek(int index) {
        pause();
        goTo(unit, index);
    }

    synchronized void seekMove(int number) {
        pause();
        goTo(Unit.MOVE, number);
    }

    synchronized void seek(Spot spot) {
        pause();
        move = spot.move();
        step = spot.step();
    }

    synchronized void nextSolution() {
        if (finding != null) {
            int found = finding.timeline().step(move).counts().solutions();
            seekMove(finding.timeline()
                    .firstWhere(counts -> counts.solutions() > found)
                    .map(Step::number)
                    .orElse(lastMove));
        }
    }

    @Override
    public synchronized void back() {
        seek(position().index() - 1);
    }

    @Override
    public synchronized void reset() {
        pause();
        move = 0;
        step = 0;
    }

    @Override
    public synchronized Place place() {
        return new Place(move, step);
    }

    @Override
    protected void goTo(Place place) {
        goTo(unit, unit == Unit.MOVE ? place.step() : place.line());
    }

    @Override
    protected boolean advance(int beats) {
        if (beats > 0) {
            goTo(unit, position().index() + beats);
        }
        return !isAtEnd();
    }

    @Override
    protected boolean isAtEnd() {
        return position().index() == last();
    }

    private int last() {
        return unit == Unit.MOVE ? lastMove : lastStep;
    }

    private void goTo(Unit by, int index) {
        if (finding != null && by == Unit.MOVE) {
            move = Math.max(0, Math.min(index, lastMove));
            step = finding.stepOfMove(move);
        } else if (finding != null) {
            step = Math.max(0, Math.min(index, lastStep));
            move = finding.moveAtStep(step);
        }
    }
}
