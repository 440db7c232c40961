package queenslab.ui.internals;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.internal.StateNode;
import com.vaadin.flow.server.VaadinSession;
import com.vaadin.flow.server.communication.PushConnection;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** What the application must know of a page, or do to it, and Vaadin has no public method for. */
public final class VaadinPages {
    private VaadinPages() {}

    /** After a lost push, Vaadin sends the whole page again. This is true while it detaches and attaches it to do so. */
    public static boolean isBeingResent(UI ui) {
        return ui.getInternals().getStateTree().isPreparingForResync();
    }

    /** The number by which the browser knows a component's element. */
    public static int idOf(Component component) {
        return component.getElement().getNode().getId();
    }

    /** Whether the component and all that holds it are visible. Only then does Vaadin send its changes. */
    public static boolean isOnShow(Component component) {
        StateNode node = component.getElement().getNode();
        return node.isAttached() && node.isVisible();
    }

    /** The number of nodes that Vaadin keeps for a page, which is a fair measure of its heap. */
    public static int countNodes(UI ui) {
        AtomicInteger nodes = new AtomicInteger();
        ui.getElement().getNode().visitNodeTree(node -> nodes.incrementAndGet());
        return nodes.get();
    }

    /** Tells a page to reload, and waits until that push has left. The caller holds the session's lock. */
    public static void reloadAtOnce(UI ui) {
        PushConnection connection = ui.getInternals().getPushConnection();
        if (connection != null) {
            ui.getPage().reload();
            ui.push();
            if (connection.isConnected()) {
                connection.disconnect();
            }
        }
    }

    /** Removes a page from its session, as its browser would have asked on closing it. */
    @SuppressWarnings("FutureReturnValueIgnored") // waiting on it could deadlock; failures go to the error handler
    public static void remove(@Nullable UI ui) {
        VaadinSession session = ui == null ? null : ui.getSession();
        if (ui == null || session == null) {
            return;
        }
        // Closing a page first runs its session's waiting tasks, one of which may be the end of that session.
        session.access(() -> {
            if (ui.getSession() != null && !ui.isClosing()) {
                ui.accessSynchronously(() -> {
                    ui.close();
                    if (ui.getSession() != null) {
                        session.removeUI(ui);
                    }
                });
            }
        });
    }
}
