package queenslab.account;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.text.Normalizer;
import java.time.Clock;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The table of accounts. Other packages may look people up; the services of this one make every change. */
@Component
public class Accounts {
    private final JdbcClient database;
    private final Clock clock;

    Accounts(JdbcClient database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    public Optional<Instructor> find(String id) {
        return database.sql("SELECT * FROM account WHERE id = ?")
                .param(id)
                .query((row, number) -> instructor(row))
                .optional();
    }

    /** Ignores letter case and surrounding spaces. */
    public Optional<Instructor> findByUsername(String username) {
        return database.sql("SELECT * FROM account WHERE username_key = ?")
                .param(key(username))
                .query((row, number) -> instructor(row))
                .optional();
    }

    /** Adds an account that has no password yet. */
    Instructor insert(String username, boolean administrator) {
        Instructor added = new Instructor(UUID.randomUUID().toString(), username, administrator, true);
        database.sql("""
                        INSERT INTO account (id, username, username_key, administrator, enabled, generation, created_at)
                        VALUES (?, ?, ?, ?, TRUE, 0, ?)""")
                .params(added.id(), username, key(username), administrator, clock.millis())
                .update();
        return added;
    }

    private static String key(String username) {
        return Normalizer.normalize(username, Normalizer.Form.NFKC).strip().toLowerCase(Locale.ROOT);
    }

    private static Instructor instructor(ResultSet row) throws SQLException {
        return new Instructor(
                row.getString("id"),
                row.getString("username"),
                row.getBoolean("administrator"),
                row.getBoolean("enabled"));
    }
}
