package queenslab.playback;

/** A player whose position is just a number, such as that of a slide or of a beat in a race. Thread-safe. */
public class IndexPlayer extends PacedPlayer {
    private int index;
    private int last;

    public IndexPlayer(SolverPool pool, Runnable onTick) {
        super(pool, onTick);
    }

    /** Pauses at position 0 of a new range. */
    public final synchronized void setLast(int position) {
        last = position;
        reset();
    }

    public final synchronized int last() {
        return last;
    }

    public final synchronized int index() {
        return index;
    }

    /** Jumps to a position, or to the nearer end if there is no such position. */
    public final synchronized void seek(int position) {
        pause();
        index = Math.max(0, Math.min(position, last));
    }

    @Override
    public final synchronized void back() {
        seek(index - 1);
    }

    @Override
    public final void reset() {
        seek(0);
    }

    @Override
    public final Place place() {
        return new Place(index(), 0);
    }

    @Override
    protected final void goTo(Place place) {
        seek(place.step());
    }

    @Override
    protected final boolean advance(int beats) {
        index = (int) Math.min((long) index + beats, last);
        return !isAtEnd();
    }

    @Override
    protected final boolean isAtEnd() {
        return index == last;
    }
}
