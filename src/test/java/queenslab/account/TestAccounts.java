package queenslab.account;

import java.util.concurrent.atomic.AtomicInteger;
import org.springframework.stereotype.Component;

/** Makes instructors. Tests share a database, so each username is the given name and a number. */
@Component
public class TestAccounts {
    private final AtomicInteger made = new AtomicInteger();
    private final Accounts accounts;

    TestAccounts(Accounts accounts) {
        this.accounts = accounts;
    }

    public Instructor instructor(String name) {
        return make(name, false);
    }

    public Instructor administrator(String name) {
        return make(name, true);
    }

    private Instructor make(String name, boolean administrator) {
        return accounts.insert(name + made.incrementAndGet(), administrator);
    }
}
