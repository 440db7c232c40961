package queenslab.ui.shell;

import com.vaadin.flow.server.VaadinServlet;
import org.atmosphere.cpr.ApplicationConfig;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.boot.web.servlet.ServletRegistrationBean;
import org.springframework.stereotype.Component;

/** Closes a WebSocket that takes nothing for ten seconds. Until then its pushes wait in the heap, by default a minute. */
@Component
class StuckSockets implements BeanPostProcessor {
    @Override
    public Object postProcessBeforeInitialization(Object bean, String name) {
        if (bean instanceof ServletRegistrationBean<?> servlet && servlet.getServlet() instanceof VaadinServlet) {
            servlet.addInitParameter(ApplicationConfig.WEBSOCKET_WRITE_TIMEOUT, "10000");
        }
        return bean;
    }
}
