package queenslab.ui.shell;

import com.vaadin.flow.server.ServiceInitEvent;
import com.vaadin.flow.server.VaadinServiceInitListener;
import org.springframework.stereotype.Component;

/** How often a page that has lost the server sends its last request again. connection.js does the rest. */
@Component
class Reconnection implements VaadinServiceInitListener {
    /**
     * Five seconds after it finds that a push is missing, Vaadin starts afresh and drops any request that is still
     * unsent. That may be a student's answer, so it has to leave well before.
     */
    private static final int RETRY_MILLIS = 1500;

    @Override
    public void serviceInit(ServiceInitEvent event) {
        event.getSource()
                .addUIInitListener(
                        init -> init.getUI().getReconnectDialogConfiguration().setReconnectInterval(RETRY_MILLIS));
    }
}
