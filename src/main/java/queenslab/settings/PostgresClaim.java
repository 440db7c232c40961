package queenslab.settings;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.support.JdbcUtils;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;

/** An advisory lock on one schema, held by a connection of its own and taken again after an outage. */
final class PostgresClaim implements Claim {
    private static final Logger LOG = LoggerFactory.getLogger(PostgresClaim.class);
    private static final int CHECK_SECONDS = 5;
    private static final String LOCK_NOT_AVAILABLE = "55P03";

    private final Location location;
    private final ScheduledExecutorService keeper;
    private volatile Connection holder;
    private boolean rivalReported;

    @SuppressWarnings("FutureReturnValueIgnored") // it ends with its executor
    PostgresClaim(Location location) {
        this.location = location;
        try {
            holder = take(location);
        } catch (SQLException e) {
            throw explained(e);
        }
        CustomizableThreadFactory threads = new CustomizableThreadFactory("database-claim-");
        threads.setDaemon(true);
        keeper = Executors.newSingleThreadScheduledExecutor(threads);
        keeper.scheduleWithFixedDelay(this::keep, CHECK_SECONDS, CHECK_SECONDS, TimeUnit.SECONDS);
    }

    private static Connection take(Location location) throws SQLException {
        Connection connection = location.connect();
        try (Statement sql = connection.createStatement()) {
            requireUsable(sql);
            // The probes free the lock of a machine that lost power; the wait is for a server that has just died.
            sql.execute("""
                    SET tcp_keepalives_idle = 15; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3;
                    SET lock_timeout = '1s';
                    SELECT pg_advisory_lock(hashtext('queens-lab'), hashtext(current_schema()))""");
            return connection;
        } catch (SQLException | BadSetting e) {
            JdbcUtils.closeConnection(connection);
            throw e;
        }
    }

    private static void requireUsable(Statement sql) throws SQLException {
        try (ResultSet facts = sql.executeQuery("""
                SELECT current_setting('server_encoding'), has_schema_privilege(current_schema(), 'CREATE')
                    AND current_setting('transaction_read_only') = 'off'""")) {
            facts.next();
            if (!facts.getString(1).equals("UTF8")) {
                throw new BadSetting(
                        Location.URL,
                        "names a database in " + facts.getString(1)
                                + ", which cannot hold every name; create it with ENCODING 'UTF8'");
            }
            if (!facts.getBoolean(2)) {
                throw new BadSetting(
                        Location.URL, "names a database that is read-only for this login, which should be its owner");
            }
        }
    }

    private static BadSetting explained(SQLException e) {
        String state = String.valueOf(e.getSQLState());
        if (state.equals(LOCK_NOT_AVAILABLE)) {
            return new BadSetting(Location.URL, "names a database that a running server is using; stop it first", e);
        }
        // 08004 is the driver's own, for a password that was asked for and not given.
        if (state.startsWith("28") || state.equals("08004")) {
            return new BadSetting(
                    "SPRING_DATASOURCE_USERNAME", "or SPRING_DATASOURCE_PASSWORD was refused: " + e.getMessage(), e);
        }
        String detail = e.getCause() == null ? "" : " (" + e.getCause() + ")";
        return new BadSetting(Location.URL, "names a database that cannot be reached: " + e.getMessage() + detail, e);
    }

    private synchronized void keep() {
        try {
            if (!keeper.isShutdown() && !holder.isValid(CHECK_SECONDS)) {
                JdbcUtils.closeConnection(holder);
                holder = take(location);
                rivalReported = false;
            }
        } catch (SQLException e) {
            if (LOCK_NOT_AVAILABLE.equals(e.getSQLState()) && !rivalReported) {
                rivalReported = true;
                LOG.warn("The claim on the database was lost in an outage. If a second server has started, stop it");
            }
        } catch (BadSetting e) {
            LOG.debug("The database is back, but read-only for now");
        }
    }

    @Override
    public synchronized void close() {
        keeper.shutdownNow();
        JdbcUtils.closeConnection(holder);
    }
}
