package queenslab.ui.account;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.server.VaadinServletRequest;
import jakarta.servlet.http.HttpSession;
import java.time.Duration;
import org.springframework.stereotype.Component;
import queenslab.account.Passwords;
import queenslab.account.Ticket;
import queenslab.ui.kit.Cookies;

/** Lets a browser in: signs it in, marks it as known to the throttle, and sends it on. */
@Component
class Entrance {
    private static final String HOME = "teach";

    private final Passwords passwords;
    private final SignedIn signedIn;

    Entrance(Passwords passwords, SignedIn signedIn) {
        this.passwords = passwords;
        this.signedIn = signedIn;
    }

    void logIn(String username, String password) {
        VaadinServletRequest request = VaadinServletRequest.getCurrent();
        admit(passwords.check(username, password, request.getRemoteAddr(), Cookies.first(request, Cookies.KNOWN)));
        sendOn();
    }

    void admit(Ticket ticket) {
        signedIn.begin(ticket);
        Cookies.write(Cookies.KNOWN, passwords.markFor(ticket), Duration.ofDays(365));
    }

    /** Loads the page that was asked for, or else the instructor's labs. */
    void sendOn() {
        // The prefix keeps any path from being read as the address of another site.
        String page = "./" + takePageAskedFor(VaadinServletRequest.getCurrent().getSession());
        UI.getCurrent().getPage().executeJs("location.replace(new URL($0, document.baseURI))", page);
    }

    static String takePageAskedFor(HttpSession session) {
        Object asked = session.getAttribute(PageAccess.SESSION_STORED_REDIRECT);
        session.removeAttribute(PageAccess.SESSION_STORED_REDIRECT);
        return asked instanceof String path ? path : HOME;
    }
}
