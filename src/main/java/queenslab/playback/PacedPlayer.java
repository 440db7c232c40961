package queenslab.playback;

import java.time.Duration;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/**
 * A player that can be stepped by hand, or run on the {@link SolverPool} at so many beats a second. A beat is what one
 * press of Step does, and a tick is one turn on the pool.
 *
 * <p>Speed is separate from frame rate: a tick comes as often as the {@link FrameRate} allows and takes all
 * the beats that are due. The listener hears only that a tick happened and reads the state for itself, so nothing
 * queues up, and nothing older than the latest command can be drawn. It is called with no lock held. Commands do not
 * call it: whoever gives one knows that there is something new to draw.
 *
 * <p>A page that is sent its frames ahead needs few ticks, and asks for {@linkplain #setSparse sparse} ones.
 */
public abstract class PacedPlayer {
    public static final int MIN_SPEED = 1;
    public static final int MAX_SPEED = 5000;
    public static final int DEFAULT_SPEED = 10;
    public static final int FRAMES_PER_SECOND = 15;

    /** The longest time between two sparse ticks, in nanoseconds. */
    public static final long SPARSE_GAP = Duration.ofSeconds(1).toNanos();

    /** A tick that is timed for a beat must not miss it by rounding. */
    static final double ROUNDING = 1e-3;

    static final double SECOND = 1e9;

    private final SolverPool pool;
    private final Runnable listener;

    private int speed = DEFAULT_SPEED;
    private @Nullable Future<?> nextTick; // null exactly when paused
    private long ticket; // grows at each pause, so that a tick already under way sees that it is stale
    private long lastTick;
    private double beatsOwed;
    private boolean sparse;
    private boolean untouched; // whether no command has paused or moved the player since Run

    protected PacedPlayer(SolverPool pool, Runnable listener) {
        this.pool = pool;
        this.listener = listener;
    }

    /** Moves on by this many beats, under the lock, and says whether a run should carry on. */
    protected abstract boolean advance(int beats);

    protected abstract boolean isAtEnd();

    /** Jumps to a place, or as near to it as there is one. */
    protected abstract void goTo(Place place);

    /** The beats until something happens that should not wait for the next sparse tick. */
    protected int beatsToNews() {
        return Integer.MAX_VALUE;
    }

    public abstract Place place();

    /** Goes back one beat, and pauses. */
    public abstract void back();

    /** Pauses at the start. */
    public abstract void reset();

    /** Goes on one beat, and pauses. */
    public final synchronized void step() {
        pause();
        advance(1);
    }

    /** Runs from here, or from the start if this is the end. Does nothing if already running. */
    public final synchronized void run() {
        if (isRunning()) {
            return;
        }
        if (isAtEnd()) {
            reset();
        }
        untouched = true;
        lastTick = pool.nanoTime();
        // The first beat comes with the first frame, so that even the slowest run is seen to start.
        beatsOwed = Math.max(0, 1 - (double) speed / FRAMES_PER_SECOND);
        scheduleTick();
    }

    public final synchronized void pause() {
        catchUp();
        stop();
        untouched = false;
    }

    /**
     * Pauses at the place that a person saw during a run, which may have gone further or ended since. After any other
     * pause it does nothing, because the page that they saw was out of date.
     */
    public final synchronized void pauseAt(Place seen) {
        if (untouched) {
            pause();
            goTo(seen);
        }
    }

    /** Chooses between a tick for every frame and one a second, and times the next tick afresh. */
    public final synchronized void setSparse(boolean wanted) {
        boolean concerned = sparse || wanted;
        sparse = wanted;
        if (concerned && isRunning()) {
            stop();
            scheduleTick();
        }
    }

    /** Between sparse ticks the position falls behind the clock. This takes the beats that are due. */
    public final synchronized void catchUp() {
        if (sparse && isRunning() && !takeDueBeats()) {
            stop();
        }
    }

    /** When the latest beat that has been taken was due. */
    protected final long timeOfLastBeat() {
        return lastTick - (long) (beatsOwed / speed * SECOND);
    }

    private void stop() {
        if (nextTick != null) {
            nextTick.cancel(false);
            nextTick = null;
            ticket++;
            pool.countRunning(-1);
        }
    }

    public final synchronized boolean isRunning() {
        return nextTick != null;
    }

    public final synchronized int speed() {
        return speed;
    }

    public final synchronized void setSpeed(int beatsPerSecond) {
        if (beatsPerSecond < MIN_SPEED || beatsPerSecond > MAX_SPEED) {
            throw new IllegalArgumentException(
                    "speed must be from " + MIN_SPEED + " to " + MAX_SPEED + ", not " + beatsPerSecond);
        }
        boolean running = isRunning();
        if (running) {
            stop();
            accrue();
        }
        speed = beatsPerSecond;
        if (running) {
            scheduleTick();
        }
    }

    private void accrue() {
        long now = pool.nanoTime();
        beatsOwed += (now - lastTick) / SECOND * speed;
        lastTick = now;
    }

    private void scheduleTick() {
        if (nextTick == null) {
            pool.countRunning(1);
        }
        long mine = ticket;
        int beats = sparse ? Math.max(1, beatsToNews()) : 1;
        long due = timeOfLastBeat() + (long) (beats * SECOND / speed) - pool.nanoTime();
        long delay = Math.max(pool.rate().gap(), sparse ? Math.min(due, SPARSE_GAP) : due);
        nextTick = pool.schedule(() -> tick(mine), delay);
    }

    /** Says whether the run should carry on. */
    private boolean takeDueBeats() {
        accrue();
        int beats = (int) (beatsOwed + ROUNDING);
        beatsOwed -= beats;
        return advance(beats);
    }

    private void tick(long mine) {
        synchronized (this) {
            if (mine != ticket) {
                return;
            }
            if (takeDueBeats()) {
                scheduleTick();
            } else {
                stop();
            }
        }
        listener.run();
    }
}
