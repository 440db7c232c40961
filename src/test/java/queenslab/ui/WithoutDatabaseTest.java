package queenslab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.simple.JdbcClient;
import queenslab.account.TestAccounts;
import queenslab.ui.kit.ViewTest;

class WithoutDatabaseTest extends ViewTest {
    @Autowired
    private TestAccounts accounts;

    @Autowired
    private JdbcClient jdbc;

    @Test
    void theExplorerWorksForAnInstructorWhoseAccountCannotBeRead() {
        accounts.signIn(accounts.instructor("lecturer"));
        jdbc.sql("ALTER TABLE account RENAME TO out_of_reach").update();
        try {
            visit("?n=4");
            press("Step");
            assertThat(textOf("step")).isEqualTo("1");
        } finally {
            jdbc.sql("ALTER TABLE out_of_reach RENAME TO account").update();
        }
    }
}
