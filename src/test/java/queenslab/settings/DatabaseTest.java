package queenslab.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.autoconfigure.jdbc.DataSourceProperties;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

class DatabaseTest {
    private final DataSourceProperties settings = new DataSourceProperties();

    @TempDir
    private Path temporary;

    private HikariDataSource open(String folder) {
        return new Database().dataSource(settings, temporary.resolve(folder).toString());
    }

    private static String pragma(HikariDataSource pool, String name) {
        return JdbcClient.create(pool).sql("PRAGMA " + name).query(String.class).single();
    }

    @Test
    void aMissingFolderGetsADurableDatabase() {
        try (HikariDataSource pool = open("new folder/data")) {
            assertThat(pragma(pool, "journal_mode")).isEqualTo("wal");
            assertThat(pragma(pool, "synchronous")).isEqualTo("2");
            assertThat(pragma(pool, "foreign_keys")).isEqualTo("1");
        }
        assertThat(temporary.resolve("new folder/data/queens-lab.db")).exists();
    }

    @Test
    void aUrlOverridesTheFolderAndIsAsSafe() {
        settings.setUrl("jdbc:sqlite:" + temporary.resolve("other.db"));
        try (HikariDataSource pool = open("data")) {
            assertThat(pragma(pool, "foreign_keys")).isEqualTo("1");
        }
        assertThat(temporary.resolve("other.db")).exists();
        assertThat(temporary.resolve("data")).doesNotExist();
    }

    @Test
    void aFolderThatCannotBeMadeNamesItsSetting() throws IOException {
        Files.createFile(temporary.resolve("file"));
        assertThatThrownBy(() -> open("file/data")).hasMessageContaining("QUEENS_DATA_DIR");
    }

    @Test
    void aClassThatReadsThenWritesAtOnceLosesNothing() throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(50);
        try (HikariDataSource pool = open("data")) {
            JdbcClient database = JdbcClient.create(pool);
            TransactionTemplate transaction = new TransactionTemplate(new JdbcTransactionManager(pool));
            database.sql("CREATE TABLE tally AS SELECT 0 AS total").update();
            Callable<Integer> addOne = () -> transaction.execute(status -> database.sql("UPDATE tally SET total = ?")
                    .param(total(database) + 1)
                    .update());
            for (Future<Integer> write : threads.invokeAll(Collections.nCopies(300, addOne))) {
                assertThat(write.get()).isOne();
            }
            assertThat(total(database)).isEqualTo(300);
        } finally {
            threads.shutdownNow();
        }
    }

    private static int total(JdbcClient database) {
        return database.sql("SELECT total FROM tally").query(Integer.class).single();
    }
}
