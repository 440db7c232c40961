package queenslab.playback;

import static queenslab.playback.PacedPlayer.SECOND;

import java.util.ArrayList;
import java.util.List;

/**
 * The frames that a run will reach if nobody gives a command, and when. It walks a copy of the player's position by the
 * player's own rules, so the two agree. It is not thread-safe.
 */
public final class Forecast {
    /** A frame, and its time by the {@link SolverPool}'s clock. */
    public record Due(Frame frame, long time) {}

    private final TimelineCursor cursor;
    private final int speed;
    private final long start;
    private long beats;
    private long reached;
    private boolean goesOn = true;

    /** The start is the time at which the beat of this frame was due. */
    public Forecast(Frame from, long start) {
        cursor = new TimelineCursor(from);
        speed = from.speed();
        this.start = start;
        reached = start;
    }

    /** The time of the latest frame that has been handed out. */
    public long reached() {
        return reached;
    }

    /**
     * Hands out the next frames, up to a time or to where the run will stop. The beats whose time has passed come
     * together in the first frame.
     *
     * @param spacing the least time between two frames
     */
    public List<Due> next(long now, long until, long spacing) {
        List<Due> frames = new ArrayList<>();
        while (goesOn) {
            long nextBeat = start + (long) ((beats + 1) * SECOND / speed);
            long time = Math.max(Math.max(nextBeat, beats == 0 ? nextBeat : reached + spacing), now);
            if (time > until) {
                break;
            }
            long due = (long) ((time - start) / SECOND * speed + PacedPlayer.ROUNDING);
            goesOn = cursor.advance((int) (due - beats));
            beats = due;
            reached = time;
            frames.add(new Due(cursor.frame(true, speed), time));
        }
        return frames;
    }
}
