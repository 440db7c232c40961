package queenslab.ui.kit;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.AbstractExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;

/** Builds timelines at once on the caller's thread, unless a test holds the builds back or refuses them. */
public final class ManualBuilders extends AbstractExecutorService {
    private final List<Runnable> held = new ArrayList<>();
    private boolean holding;
    private boolean refusing;

    public void hold() {
        holding = true;
    }

    public void refuse() {
        refusing = true;
    }

    /** Runs what was held, and goes back to building at once. */
    public void release() {
        holding = false;
        refusing = false;
        shutdownNow().forEach(Runnable::run);
    }

    @Override
    public void execute(Runnable build) {
        if (refusing) {
            throw new RejectedExecutionException("refused by the test");
        } else if (holding) {
            held.add(build);
        } else {
            build.run();
        }
    }

    @Override
    public List<Runnable> shutdownNow() {
        List<Runnable> unrun = List.copyOf(held);
        held.clear();
        return unrun;
    }

    @Override
    public void shutdown() {}

    @Override
    public boolean isShutdown() {
        return false;
    }

    @Override
    public boolean isTerminated() {
        return false;
    }

    @Override
    public boolean awaitTermination(long timeout, TimeUnit unit) {
        return true;
    }
}
