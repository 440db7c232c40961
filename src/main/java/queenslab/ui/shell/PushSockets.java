package queenslab.ui.shell;

import com.vaadin.flow.server.VaadinServlet;
import jakarta.servlet.ServletContext;
import org.apache.tomcat.websocket.server.Constants;
import org.atmosphere.cpr.ApplicationConfig;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.boot.web.servlet.ServletContextInitializer;
import org.springframework.boot.web.servlet.ServletRegistrationBean;
import org.springframework.stereotype.Component;

/** Bounds the heap that a WebSocket can take. */
@Component
class PushSockets implements BeanPostProcessor, ServletContextInitializer {
    /** Until a socket that takes nothing is closed, its pushes wait in the heap: by default for a minute. */
    private static final String WRITE_TIMEOUT_MILLIS = "10000";

    /** Clicks travel as HTTP requests, so nothing long arrives this way. The default buffers take 75 KB a page. */
    private static final String LONGEST_INCOMING = "1024";

    @Override
    public Object postProcessBeforeInitialization(Object bean, String name) {
        if (bean instanceof ServletRegistrationBean<?> servlet && servlet.getServlet() instanceof VaadinServlet) {
            servlet.addInitParameter(ApplicationConfig.WEBSOCKET_WRITE_TIMEOUT, WRITE_TIMEOUT_MILLIS);
            servlet.addInitParameter(ApplicationConfig.WEBSOCKET_BUFFER_SIZE, LONGEST_INCOMING);
            servlet.addInitParameter(ApplicationConfig.WEBSOCKET_MAXTEXTSIZE, LONGEST_INCOMING);
            servlet.addInitParameter(ApplicationConfig.WEBSOCKET_MAXBINARYSIZE, LONGEST_INCOMING);
        }
        return bean;
    }

    @Override
    public void onStartup(ServletContext context) {
        context.setInitParameter(Constants.TEXT_BUFFER_SIZE_SERVLET_CONTEXT_INIT_PARAM, LONGEST_INCOMING);
        context.setInitParameter(Constants.BINARY_BUFFER_SIZE_SERVLET_CONTEXT_INIT_PARAM, LONGEST_INCOMING);
    }
}
