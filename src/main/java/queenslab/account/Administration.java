package queenslab.account;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionOperations;
import queenslab.account.Refusal.Reason;

/**
 * What an administrator does to other accounts. One administrator who can sign in always remains: each change checks,
 * under a lock, that whoever makes it still can, and nobody disables or resets themselves.
 */
@Service
public class Administration {
    /** An account, and whether its owner has chosen a password. */
    public record Person(Instructor instructor, boolean hasPassword) {}

    private final Accounts accounts;
    private final PasswordLinks links;
    private final TransactionOperations transaction;
    private final ApplicationEventPublisher events;

    Administration(
            Accounts accounts,
            PasswordLinks links,
            TransactionOperations transaction,
            ApplicationEventPublisher events) {
        this.accounts = accounts;
        this.links = links;
        this.transaction = transaction;
        this.events = events;
    }

    public List<Person> people(Instructor actor) {
        requireAdministrator(actor);
        return accounts.all().stream()
                .map(account -> new Person(account.instructor(), account.passwordHash() != null))
                .toList();
    }

    /** Returns the token of the link with which the newcomer chooses a password. */
    public String add(Instructor actor, String username, boolean administrator) {
        return as(actor, () -> {
            String checked = Limits.checkUsername(username);
            if (accounts.findByUsername(checked).isPresent()) {
                throw new Refusal(Reason.USERNAME_TAKEN);
            }
            return links.issue(accounts.insert(checked, administrator).id());
        });
    }

    /** Clears a password, and returns the token of the link that sets the next. */
    public String reset(Instructor actor, String id) {
        requireAnother(actor, id);
        String token = as(actor, () -> {
            accounts.setPassword(id, null);
            return links.issue(id);
        });
        events.publishEvent(new SignInsEnded(id));
        return token;
    }

    public void disable(Instructor actor, String id) {
        requireAnother(actor, id);
        events.publishEvent(as(actor, () -> {
            accounts.disable(id);
            links.withdraw(id);
            return new SignInsEnded(id);
        }));
    }

    public void enable(Instructor actor, String id) {
        transaction.executeWithoutResult(status -> {
            accounts.lockAdministrators();
            requireAdministrator(actor);
            accounts.enable(id);
        });
    }

    private <T> T as(Instructor actor, Supplier<T> change) {
        return Objects.requireNonNull(transaction.execute(status -> {
            accounts.lockAdministrators();
            requireAdministrator(actor);
            return change.get();
        }));
    }

    private void requireAdministrator(Instructor actor) {
        boolean allowed = accounts.stored(actor.id())
                .filter(now ->
                        now.instructor().administrator() && now.instructor().enabled() && now.passwordHash() != null)
                .isPresent();
        if (!allowed) {
            throw new Refusal(Reason.NOT_ADMINISTRATOR);
        }
    }

    private static void requireAnother(Instructor actor, String id) {
        if (actor.id().equals(id)) {
            throw new Refusal(Reason.OWN_ACCOUNT);
        }
    }
}
