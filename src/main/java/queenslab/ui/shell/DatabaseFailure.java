package queenslab.ui.shell;

import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.dao.DataAccessException;
import org.springframework.transaction.TransactionException;

/** A failure of the database that reaches a page. In an outage every try brings one, so few are logged. */
final class DatabaseFailure {
    static final String TEXT = "storage.unavailable";

    private static final long LOG_GAP = Duration.ofMinutes(1).toNanos();
    private static final AtomicLong LAST_LOGGED = new AtomicLong(System.nanoTime() - LOG_GAP);

    private DatabaseFailure() {}

    /** Returns false for any other failure, which the caller then logs in full. */
    static boolean reported(Throwable failure) {
        if (Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .noneMatch(cause -> cause instanceof DataAccessException || cause instanceof TransactionException)) {
            return false;
        }
        long last = LAST_LOGGED.get();
        long now = System.nanoTime();
        if (now - last >= LOG_GAP && LAST_LOGGED.compareAndSet(last, now)) {
            LoggerFactory.getLogger(DatabaseFailure.class)
                    .error(
                            "The database failed a page: {}",
                            NestedExceptionUtils.getMostSpecificCause(failure).toString());
        }
        return true;
    }
}
