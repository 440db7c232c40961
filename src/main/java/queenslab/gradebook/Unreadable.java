package queenslab.gradebook;

/** A file, or a row of one, that cannot be read as a roster. Its message quotes nothing, so it is safe to log. */
public final class Unreadable extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Remark remark;

    Unreadable(Remark.Cause cause, Object... facts) {
        super(cause.name(), null, false, false);
        remark = Remark.of(cause, facts);
    }

    static void unless(boolean fine, Remark.Cause cause, Object... facts) {
        if (!fine) {
            throw new Unreadable(cause, facts);
        }
    }

    public Remark remark() {
        return remark;
    }
}
