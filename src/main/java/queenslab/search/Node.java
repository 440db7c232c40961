package queenslab.search;

import java.util.List;

/**
 * A node of the search tree: a board that the search reaches.
 *
 * @param placed the step that reaches it: a placement, or step 0 for the root
 * @param lifted the step that leaves it for good, or the last step if the search ends beneath it
 */
public record Node(Step placed, Step lifted) {
    public List<Square> path() {
        return placed.path();
    }

    public int depth() {
        return path().size();
    }

    /** How many nodes its subtree has, itself included. */
    public int nodes() {
        return lifted.counts().placements() - placed.counts().placements() + 1;
    }

    public int solutions() {
        return lifted.counts().solutions() - placed.counts().solutions();
    }

    public boolean isSolution() {
        return nodes() == 1 && solutions() == 1;
    }

    public boolean isDeadEnd() {
        return nodes() == 1 && lifted.counts().deadEnds() > placed.counts().deadEnds();
    }

    public boolean isReachedAt(Step step) {
        return placed.number() <= step.number();
    }

    public boolean isOnPathAt(Step step) {
        return Timeline.startsWith(step.path(), path());
    }
}
