package queenslab.account;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;

@SpringBootTest
class AccountsTest {
    @Autowired
    private Accounts accounts;

    @Autowired
    private TestAccounts people;

    @Test
    void anAccountIsFoundByItsIdOrByItsUsernameInAnyCase() {
        Instructor made = people.administrator("Élève");
        assertThat(accounts.find(made.id())).contains(made);
        assertThat(accounts.findByUsername(" " + made.username().toUpperCase(Locale.ROOT)))
                .contains(made);
        assertThat(accounts.findByUsername("nobody")).isEmpty();
    }
}
