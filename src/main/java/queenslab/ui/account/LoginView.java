package queenslab.ui.account;

import static queenslab.ui.kit.Words.text;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.textfield.Autocomplete;
import com.vaadin.flow.component.textfield.PasswordField;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.AfterNavigationEvent;
import com.vaadin.flow.router.AfterNavigationObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import queenslab.account.FirstAccount;
import queenslab.ui.kit.Dom;
import queenslab.ui.kit.Words;

/** Where instructors sign in. */
@Route("login")
@AnonymousAllowed
public final class LoginView extends Div implements AfterNavigationObserver, HasDynamicTitle {
    private final Entrance entrance;
    private final SignedIn signedIn;

    LoginView(Entrance entrance, SignedIn signedIn, FirstAccount first) {
        this.entrance = entrance;
        this.signedIn = signedIn;
        TextField username = AccountForm.username();
        username.setAutofocus(true);
        PasswordField password = AccountForm.password(text("account.password"), Autocomplete.CURRENT_PASSWORD);
        AccountForm form = new AccountForm(
                text("account.logIn"),
                () -> entrance.logIn(username.getValue(), password.getValue()),
                username,
                password);
        addClassNames("page", "account-door");
        add(Dom.div(
                "card stack",
                new H1(text("account.loginTitle")),
                Dom.styled(new Paragraph(text("account.loginIntro")), "note"),
                form,
                Dom.styled(
                        new Paragraph(first.isNeeded() ? text("account.noAccountYet") : text("account.forgotten")),
                        "note")));
    }

    @Override
    public void afterNavigation(AfterNavigationEvent event) {
        if (signedIn.find().isPresent()) {
            entrance.sendOn();
        }
    }

    @Override
    public String getPageTitle() {
        return Words.pageTitle("account.loginTitle");
    }
}
