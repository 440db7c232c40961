package queenslab.lab;

import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.TransactionException;
import org.springframework.transaction.support.TransactionTemplate;
import queenslab.lab.LabRefusal.Reason;

/** Transactions, with every failure of the database turned into a refusal that a person can be shown. */
final class Database {
    private static final Logger LOG = LoggerFactory.getLogger(Database.class);

    private final TransactionTemplate transactions;

    Database(PlatformTransactionManager manager) {
        transactions = new TransactionTemplate(manager);
    }

    /** Returns once committed. The first statement must write: SQLite does not queue a reader that turns writer. */
    void write(Runnable statements) {
        try {
            transactions.executeWithoutResult(status -> statements.run());
        } catch (DataAccessException | TransactionException e) {
            LOG.error("A change to a lab was not stored", e);
            throw new LabRefusal(Reason.NOT_SAVED);
        }
    }

    <T> T read(Supplier<T> query) {
        try {
            return query.get();
        } catch (DataAccessException | TransactionException e) {
            LOG.error("The database could not be read", e);
            throw new LabRefusal(Reason.UNAVAILABLE);
        }
    }
}
