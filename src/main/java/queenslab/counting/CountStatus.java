package queenslab.counting;

import java.time.Duration;
import java.util.OptionalLong;

/** How far the count of one size has got. */
public sealed interface CountStatus {

    /** Waiting its turn, behind {@code ahead} other counts; these include the one that is running. */
    record Queued(int ahead) implements CountStatus {}

    /** Under way, with a {@code fraction} from 0 to 1 behind it. */
    record Running(double fraction) implements CountStatus {}

    /**
     * Finished.
     *
     * @param nodes the size of the plain backtracking tree, root included; empty above {@link
     *     CountService#MAX_NODES_SIZE}
     * @param time what counting the solutions took; the nodes are left out, so that all sizes compare
     */
    record Done(long solutions, OptionalLong nodes, Duration time) implements CountStatus {}

    /** Broke off with an error, which is in the log. A new request tries again. */
    record Failed() implements CountStatus {}
}
