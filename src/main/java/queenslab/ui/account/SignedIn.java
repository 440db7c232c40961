package queenslab.ui.account;

import static org.springframework.security.web.context.HttpSessionSecurityContextRepository.SPRING_SECURITY_CONTEXT_KEY;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.server.VaadinServletRequest;
import com.vaadin.flow.server.VaadinSession;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpSession;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.springframework.security.access.AccessDeniedException;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.context.SecurityContext;
import org.springframework.security.core.context.SecurityContextImpl;
import org.springframework.stereotype.Component;
import queenslab.account.Accounts;
import queenslab.account.Instructor;
import queenslab.account.Ticket;

/** Who is signed in at the current page. Each call reads the account afresh, and works in a push as in a request. */
@Component
public class SignedIn {
    /** Counted from the last open page, since a page's heartbeat keeps its session alive. */
    private static final Duration IDLE_LIMIT = Duration.ofHours(2);

    private final Accounts accounts;
    private final OpenSessions sessions;

    SignedIn(Accounts accounts, OpenSessions sessions) {
        this.accounts = accounts;
        this.sessions = sessions;
    }

    public Optional<Instructor> find() {
        return ticket().flatMap(accounts::holderOf);
    }

    /** For views that only instructors can open. */
    public Instructor get() {
        return find().orElseThrow(() -> new AccessDeniedException("Nobody is signed in"));
    }

    /** Signs the current browser in, under a new session id, so that one learnt beforehand is worthless. */
    public void begin(Ticket ticket) {
        begin(VaadinServletRequest.getCurrent(), ticket);
    }

    void begin(HttpServletRequest request, Ticket ticket) {
        request.changeSessionId();
        HttpSession session = request.getSession();
        session.setAttribute(
                SPRING_SECURITY_CONTEXT_KEY,
                new SecurityContextImpl(UsernamePasswordAuthenticationToken.authenticated(ticket, null, List.of())));
        session.setMaxInactiveInterval(Math.max(session.getMaxInactiveInterval(), (int) IDLE_LIMIT.toSeconds()));
        sessions.add(ticket.accountId(), session);
    }

    public void logOut() {
        UI.getCurrent().getPage().setLocation("login");
        OpenSessions.end(VaadinSession.getCurrent());
    }

    Optional<Ticket> ticket() {
        try {
            return Optional.ofNullable(VaadinSession.getCurrent())
                    .map(VaadinSession::getSession)
                    .map(session -> (SecurityContext) session.getAttribute(SPRING_SECURITY_CONTEXT_KEY))
                    .map(SecurityContext::getAuthentication)
                    .map(authentication -> (Ticket) authentication.getPrincipal());
        } catch (IllegalStateException sessionEnded) {
            return Optional.empty();
        }
    }
}
