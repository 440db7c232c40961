package queenslab.ui.kit;

import java.util.concurrent.Executor;
import queenslab.playback.SolverPool;
import queenslab.search.Timelines;

/**
 * What all animated pages share.
 *
 * @param couriers the threads that draw and push frames; apart from the solvers, so a stuck push stops no search
 */
public record Stage(Timelines timelines, SolverPool solvers, Executor couriers) {
    /** The same, with the timelines that are kept for labs. */
    public Stage forLabs() {
        return new Stage(timelines.forLabs(), solvers, couriers);
    }
}
