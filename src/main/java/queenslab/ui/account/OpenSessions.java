package queenslab.ui.account;

import static org.springframework.security.web.context.HttpSessionSecurityContextRepository.SPRING_SECURITY_CONTEXT_KEY;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.server.VaadinSession;
import com.vaadin.flow.server.WrappedSession;
import com.vaadin.flow.server.communication.PushConnection;
import jakarta.servlet.http.HttpSession;
import jakarta.servlet.http.HttpSessionBindingEvent;
import jakarta.servlet.http.HttpSessionBindingListener;
import java.util.Collection;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import queenslab.account.SignInsEnded;
import queenslab.ui.kit.Stage;

/** Ends the sessions whose tickets have lapsed. Their pages close with them, and reload into the login page. */
@Component
class OpenSessions {
    private static final String ATTRIBUTE = OpenSessions.class.getName();

    private final Set<Entry> entries = ConcurrentHashMap.newKeySet();
    private final Stage stage;

    OpenSessions(Stage stage) {
        this.stage = stage;
    }

    void add(String accountId, HttpSession session) {
        Entry entry = new Entry(accountId, session);
        session.setAttribute(ATTRIBUTE, entry);
        entries.add(entry);
    }

    /** Spares the session that made the change: someone changing their own password is about to get a new ticket. */
    @EventListener
    void endOthers(SignInsEnded event) {
        VaadinSession current = VaadinSession.getCurrent();
        Object own = current == null ? null : current.getSession().getAttribute(ATTRIBUTE);
        for (Entry entry : entries) {
            if (entry.accountId.equals(event.accountId()) && !entry.equals(own)) {
                // Closing pages takes their lock, which must not be done while holding another page's.
                stage.couriers().execute(() -> endLater(entry.session));
            }
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // waiting on it could deadlock; failures go to the error handler
    private static void endLater(HttpSession session) {
        try {
            Collection<VaadinSession> withPages = VaadinSession.getAllSessions(session);
            for (VaadinSession each : withPages) {
                each.access(() -> end(each));
            }
            if (withPages.isEmpty()) {
                session.invalidate();
            }
        } catch (IllegalStateException e) {
            LoggerFactory.getLogger(OpenSessions.class).debug("The session had already ended", e);
        }
    }

    /** Needs the session's lock. An idle page would not notice the end, so each is first told to reload. */
    static void end(VaadinSession session) {
        try {
            for (UI page : session.getUIs()) {
                PushConnection connection = page.getInternals().getPushConnection();
                if (!page.equals(UI.getCurrent()) && connection != null) {
                    page.getPage().reload();
                    page.push();
                    // This waits for the push to leave. Ending the session would cut the socket with it unsent.
                    if (connection.isConnected()) {
                        connection.disconnect();
                    }
                }
            }
        } finally {
            invalidate(session.getSession());
        }
    }

    private static void invalidate(@Nullable WrappedSession session) {
        if (session == null) {
            return;
        }
        try {
            session.removeAttribute(SPRING_SECURITY_CONTEXT_KEY);
            session.invalidate();
        } catch (IllegalStateException e) {
            LoggerFactory.getLogger(OpenSessions.class).debug("The session had already ended", e);
        }
    }

    /** Kept in its session, so that it leaves the set however that session ends. */
    private final class Entry implements HttpSessionBindingListener {
        private final String accountId;
        private final HttpSession session;

        Entry(String accountId, HttpSession session) {
            this.accountId = accountId;
            this.session = session;
        }

        @Override
        public void valueUnbound(HttpSessionBindingEvent event) {
            entries.remove(this);
        }
    }
}
