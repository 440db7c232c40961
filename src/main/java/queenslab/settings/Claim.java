package queenslab.settings;

/**
 * The sole use of a database, until it is closed or the process dies. Labs are kept in memory, so two servers would
 * each miss the other's changes.
 */
interface Claim extends AutoCloseable {
    /** Throws {@link BadSetting} if the database cannot be reached, or is taken. */
    static Claim on(Location location) {
        return location.file == null ? new PostgresClaim(location) : new FileClaim(location, location.file);
    }

    @Override
    void close();
}
