package queenslab.ui.shell;

import com.vaadin.flow.component.PushConfiguration;
import com.vaadin.flow.server.ServiceInitEvent;
import com.vaadin.flow.server.VaadinServiceInitListener;
import org.springframework.stereotype.Component;

/**
 * Turns to long polling within about four seconds where WebSockets are blocked. Vaadin's own twelve retries would leave
 * every new page a minute without pushes.
 */
@Component
class PushFallback implements VaadinServiceInitListener {
    @Override
    public void serviceInit(ServiceInitEvent event) {
        event.getSource().addUIInitListener(init -> {
            PushConfiguration push = init.getUI().getPushConfiguration();
            push.setParameter("maxWebsocketErrorRetries", "1");
            push.setParameter("reconnectInterval", "2000");
        });
    }
}
