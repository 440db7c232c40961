package queenslab.ui.internals;

import com.vaadin.flow.component.PushConfiguration;
import com.vaadin.flow.server.ServiceInitEvent;
import com.vaadin.flow.server.StaticFileHandler;
import com.vaadin.flow.server.StaticFileHandlerFactory;
import com.vaadin.flow.server.StaticFileServer;
import com.vaadin.flow.server.VaadinService;
import com.vaadin.flow.server.VaadinServiceInitListener;
import com.vaadin.flow.server.communication.JavaScriptBootstrapHandler;
import java.util.Objects;
import org.springframework.stereotype.Component;

/**
 * For each new page Vaadin would search the class path for a file of that name, and for the class that pushes. In a jar
 * that holds 150 other jars, those searches are a twelfth of the cost of joining a lab.
 */
@Component
class Lookups implements VaadinServiceInitListener, StaticFileHandlerFactory {
    @Override
    public void serviceInit(ServiceInitEvent event) {
        event.addRequestHandler(new JavaScriptBootstrapHandler() {
            @Override
            protected void setupPushConnectionFactory(PushConfiguration push, BootstrapContext page) {
                push.setPushConnectionFactory(DirectPush::new);
            }
        });
    }

    /** A path with no full stop in it is a page, unless it is in one of the folders of files. */
    @Override
    public StaticFileHandler createHandler(VaadinService service) {
        StaticFileServer files = new StaticFileServer(service);
        return (request, response) -> {
            String path = Objects.requireNonNullElse(request.getPathInfo(), "");
            return (path.contains(".") || path.startsWith("/assets/") || path.startsWith("/VAADIN/"))
                    && files.serveStaticResource(request, response);
        };
    }
}
