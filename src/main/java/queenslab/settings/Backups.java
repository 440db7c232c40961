package queenslab.settings;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Objects;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.sqlite.SQLiteConfig;

/** Copies of a SQLite database. A copy gets its name only once it has been checked and is on the disk. */
final class Backups {
    /** Why nothing was done. */
    static final class Refused extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Refused(String reason) {
            super(reason);
        }
    }

    private final Location location;
    private final Path database;

    Backups(Location location) {
        if (location.file == null) {
            throw new Refused("the database is PostgreSQL, so use pg_dump and pg_restore; see docs/storage.md");
        }
        this.location = location;
        database = location.file;
    }

    /** Safe beside a running server, whose writers it does not hold up. Returns what to tell the person. */
    String backUp(Path target) throws IOException {
        if (!Files.isRegularFile(database)) {
            throw new Refused("there is no database at " + database + "; give " + location.setting
                    + " as the server has it, and run this as the server's user");
        }
        if (Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
            throw new Refused(target + " exists, and a backup replaces nothing");
        }
        Path folder = Objects.requireNonNull(target.getParent());
        if (!Files.isDirectory(folder)) {
            throw new Refused("there is no folder " + folder);
        }
        Path copy = temporaryBeside(target);
        try {
            String contents = copyAndCheck(database, copy);
            rename(copy, target);
            return "Backed up " + database + " to " + target + " (" + contents + ").";
        } finally {
            Files.deleteIfExists(copy);
        }
    }

    /** Sets the present database aside, and puts a backup in its place. Returns what to tell the person. */
    String restore(Path backup) throws IOException {
        if (!Files.isRegularFile(backup)) {
            throw new Refused("there is no file " + backup);
        }
        Claim claim = Claim.on(location);
        try (claim) {
            Path copy = temporaryBeside(database);
            try {
                giveToOwnerOfFolder(copy);
                giveToOwnerOfFolder(FileClaim.lockOf(database));
                String contents = copyAndCheck(backup, copy);
                requireKnownSchema(copy, backup);
                String former = setAside();
                rename(copy, database);
                return "Restored " + backup + " to " + database + " (" + contents + ")." + former;
            } finally {
                Files.deleteIfExists(copy);
            }
        }
    }

    /** With its journals, which hold the last commits of a server that crashed. */
    private String setAside() throws IOException {
        String kept = database + ".before-restore-"
                + DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss-SSS").format(LocalDateTime.now(ZoneOffset.UTC));
        for (String ending : List.of("", "-wal", "-shm", "-journal")) {
            if (Files.exists(Path.of(database + ending))) {
                Files.move(Path.of(database + ending), Path.of(kept + ending));
            }
        }
        return Files.exists(Path.of(kept)) ? " The former database is now " + kept : "";
    }

    private static String copyAndCheck(Path from, Path to) {
        SQLiteConfig readOnly = new SQLiteConfig();
        readOnly.setReadOnly(true);
        try (Connection source = readOnly.createConnection(Location.urlOf(from));
                PreparedStatement copy = source.prepareStatement("VACUUM INTO ?")) {
            copy.setString(1, to.toString());
            copy.execute();
        } catch (SQLException e) {
            throw new Refused(from + " could not be copied as a database: " + e.getMessage());
        }
        JdbcClient sql = JdbcClient.create(new DriverManagerDataSource(Location.urlOf(to)));
        try {
            if (!sql.sql("PRAGMA integrity_check").query(String.class).list().equals(List.of("ok"))
                    || !sql.sql("PRAGMA foreign_key_check").query().listOfRows().isEmpty()) {
                throw new Refused(from + " is damaged");
            }
            return sql.sql("""
                            SELECT 'accounts: ' || (SELECT COUNT(*) FROM account) || ', labs: ' || (SELECT COUNT(*) FROM lab)
                                || ', answers: ' || (SELECT COUNT(*) FROM attempt)""").query(String.class).single();
        } catch (DataAccessException e) {
            throw new Refused(from + " is not a database of Queens Lab");
        }
    }

    private static void requireKnownSchema(Path copy, Path backup) {
        Flyway flyway = Flyway.configure()
                .dataSource(new DriverManagerDataSource(Location.urlOf(copy)))
                .ignoreMigrationPatterns("*:pending")
                .load();
        try {
            if (Schema.isNewer(flyway)) {
                throw new Refused(backup + " is from a newer release");
            }
            if (flyway.info().current() != null && flyway.validateWithResult().validationSuccessful) {
                return;
            }
        } catch (FlywayException e) {
            throw new Refused(backup + " has a history of migrations that cannot be read");
        }
        throw new Refused(backup + " was not written by a release of Queens Lab");
    }

    /** The JDK makes it its owner's alone. */
    private static Path temporaryBeside(Path file) throws IOException {
        return Files.createTempFile(Objects.requireNonNull(file.getParent()), ".queens-lab-", ".partial");
    }

    /** A restore by root must leave files that the server's user can open. */
    private static void giveToOwnerOfFolder(Path file) throws IOException {
        if ("root".equals(System.getProperty("user.name"))) {
            Files.setOwner(file, Files.getOwner(Objects.requireNonNull(file.getParent())));
        }
    }

    private static void rename(Path from, Path to) throws IOException {
        try (FileChannel file = FileChannel.open(from, StandardOpenOption.WRITE)) {
            file.force(true);
        }
        Files.move(from, to);
    }
}
