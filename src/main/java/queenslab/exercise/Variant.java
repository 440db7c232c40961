package queenslab.exercise;

/** Everything that decides a task: under one {@link #VERSION}, the same values always give the same task. */
public record Variant(Kind kind, Level level, long seed) {
    /** Goes up whenever any seed comes to give another task, so that an old link is never silently misread. */
    public static final int VERSION = 1;

    public Task task() {
        return new Generator(level, seed).draw(kind);
    }

    public String toQuery() {
        return "task=" + kind.id() + "&level=" + level.id() + "&seed=" + seed + "&v=" + VERSION;
    }
}
