package queenslab.ui.account;

import static com.github.mvysny.kaributesting.v10.LocatorJ._click;
import static com.github.mvysny.kaributesting.v10.LocatorJ._get;
import static org.assertj.core.api.Assertions.assertThat;
import static queenslab.account.TestAccounts.PASSWORD;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.textfield.TextField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.beans.factory.annotation.Autowired;
import queenslab.account.Accounts;
import queenslab.account.Instructor;
import queenslab.account.TestAccounts;
import queenslab.ui.kit.ViewTest;

class AccountPagesTest extends ViewTest {
    @Autowired
    private TestAccounts people;

    @Autowired
    private Accounts accounts;

    @Autowired
    private SignedIn signedIn;

    private static String heading() {
        return _get(H1.class).getText();
    }

    private static void pressNamed(String name) {
        _click(_get(
                Button.class,
                spec -> spec.withPredicate(
                        button -> button.getAriaLabel().orElse("").equals(name))));
    }

    @ParameterizedTest
    @CsvSource({
        "visitor, login, Instructor sign-in",
        "visitor, setup, This link no longer works",
        "visitor, setup?token=wrong, This link no longer works",
        "visitor, account, Instructor sign-in",
        "visitor, people, Instructor sign-in",
        "instructor, account, Account",
        "instructor, people, No such page",
        "administrator, account, Account",
        "administrator, people, People"
    })
    void whoMayOpenWhat(String who, String route, String heading) {
        if (!who.equals("visitor")) {
            people.signIn(who.equals("administrator") ? people.administrator(who) : people.instructor(who));
        }
        visit(route);
        assertThat(heading()).isEqualTo(heading);
    }

    @Test
    void aWrongPasswordKeepsTheUsernameAndTheRightOneLeadsToThePageAskedFor() {
        Instructor tutor = people.instructor("tutor");
        visit("account?from=mail");
        enter("Username", tutor.username());
        enter("Password", "a guess");
        press("Log in");
        assertThat(textOf("problem")).isEqualTo("The username or password is wrong.");
        assertThat(_get(TextField.class).getValue()).isEqualTo(tutor.username());
        assertThat(signedIn.find()).isEmpty();

        enter("Password", PASSWORD);
        press("Log in");
        assertThat(signedIn.find()).contains(tutor);
        UI.getCurrent().getInternals().getStateTree().runExecutionsBeforeClientResponse();
        assertThat(UI.getCurrent().getInternals().dumpPendingJavaScriptInvocations())
                .anyMatch(call -> call.getInvocation().getParameters().contains("./account?from=mail"));
    }

    @Test
    void changingAPasswordNeedsTheOldOneAndKeepsThisBrowserSignedIn() {
        Instructor tutor = people.signIn(people.instructor("tutor"));
        visit("account");
        enter("Current password", "a guess");
        enter("New password", "another password");
        press("Change password");
        assertThat(textOf("problem")).contains("differ");
        enter("Repeat new password", "another password");
        press("Change password");
        assertThat(textOf("problem")).isEqualTo("The current password is wrong.");
        enter("Current password", PASSWORD);
        press("Change password");
        assertThat(textOf("changed")).startsWith("Your password is changed");
        assertThat(signedIn.find()).contains(tutor);
    }

    @Test
    void anAdministratorAddsSomeoneButCannotSpendTheirLinkByMistake() {
        people.signIn(people.administrator("head"));
        visit("people");
        enter("Username", "new comer");
        press("Add");
        assertThat(textOf("problem")).contains("no spaces");
        enter("Username", "newcomer");
        press("Add");
        String link = textOf("password-link");
        visit(link.substring(link.indexOf("setup?")));
        assertThat(heading()).isEqualTo("This link is for someone else");
    }

    @Test
    void anAdministratorDisablesEnablesAndResets() {
        Instructor tutor = people.instructor("tutor");
        people.signIn(people.administrator("head"));
        visit("people");
        pressNamed("Disable: " + tutor.username());
        press("Disable account");
        assertThat(accounts.find(tutor.id()).orElseThrow().enabled()).isFalse();
        pressNamed("Enable: " + tutor.username());
        assertThat(accounts.find(tutor.id())).contains(tutor);
        pressNamed("Reset password: " + tutor.username());
        press("Reset and get link");
        assertThat(textOf("password-link")).matches("http.*/setup\\?token=\\w{40}");
    }
}
