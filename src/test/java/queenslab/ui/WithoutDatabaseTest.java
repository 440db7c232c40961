package queenslab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.vaadin.flow.component.UI;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.simple.JdbcClient;
import queenslab.account.TestAccounts;
import queenslab.ui.kit.ViewTest;
import queenslab.ui.shell.Shell;

class WithoutDatabaseTest extends ViewTest {
    @Autowired
    private TestAccounts accounts;

    @Autowired
    private JdbcClient jdbc;

    @Test
    void anInstructorWhoseAccountCannotBeReadKeepsTheExplorerAndIsToldOfTheRest() {
        accounts.signIn(accounts.instructor("lecturer"));
        jdbc.sql("ALTER TABLE account RENAME TO out_of_reach").update();
        try {
            assertThat(new Shell().getElement().getTextRecursively()).contains("Practice");
            visit("?n=4");
            press("Step");
            assertThat(textOf("step")).isEqualTo("1");
            UI.getCurrent().navigate("teach");
            assertThat(UI.getCurrent().getCurrentView().getElement().getTextRecursively())
                    .contains("cannot use its database");
        } finally {
            jdbc.sql("ALTER TABLE out_of_reach RENAME TO account").update();
        }
    }
}
