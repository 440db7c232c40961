package queenslab.settings;

import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.autoconfigure.jdbc.DataSourceProperties;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.util.StringUtils;

/** The database: a SQLite file in the data folder, unless {@code SPRING_DATASOURCE_URL} names another. */
@Configuration(proxyBeanMethods = false)
class Database {
    private static final String SQLITE = "jdbc:sqlite:";

    /** SQLite has one writer at a time, and waiting for the pool is fairer than polling for its lock. */
    private static final int SQLITE_CONNECTIONS = 4;

    @Bean
    @ConfigurationProperties("spring.datasource.hikari")
    HikariDataSource dataSource(DataSourceProperties settings, @Value("${queens.data-dir:data}") String folder) {
        if (!StringUtils.hasText(settings.getUrl())) {
            settings.setUrl(SQLITE + created(Path.of(folder).toAbsolutePath()).resolve("queens-lab.db"));
        }
        HikariDataSource pool = settings.initializeDataSourceBuilder()
                .type(HikariDataSource.class)
                .build();
        if (pool.getJdbcUrl().startsWith(SQLITE)) {
            pool.setMaximumPoolSize(SQLITE_CONNECTIONS);
            pool.addDataSourceProperty("journal_mode", "WAL");
            pool.addDataSourceProperty("synchronous", "FULL");
            pool.addDataSourceProperty("foreign_keys", "true");
            pool.addDataSourceProperty("busy_timeout", "30000");
            // A transaction that began as a reader fails at once, without waiting, if another writes before it does.
            pool.addDataSourceProperty("transaction_mode", "IMMEDIATE");
        }
        return pool;
    }

    /** A new folder is its owner's alone, since it will hold marks and password hashes. */
    private static Path created(Path folder) {
        if (Files.isDirectory(folder)) {
            return folder;
        }
        try {
            return FileSystems.getDefault().supportedFileAttributeViews().contains("posix")
                    ? Files.createDirectories(
                            folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")))
                    : Files.createDirectories(folder);
        } catch (IOException e) {
            throw new UncheckedIOException("QUEENS_DATA_DIR: cannot create the folder " + folder, e);
        }
    }
}
