package queenslab.ui.internals;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import java.util.Collections;
import java.util.Enumeration;
import org.apache.tomcat.websocket.Constants;
import org.springframework.boot.web.embedded.tomcat.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.stereotype.Component;

/** Keeps down the memory of a connection, since every open page has one or two. */
@Component
public final class SocketBuffers implements WebServerFactoryCustomizer<TomcatServletWebServerFactory> {
    /** A connection has five buffers, each of 8 KB by default. A second of frames fits in this size. */
    private static final String BYTES = "4096";

    @Override
    public void customize(TomcatServletWebServerFactory tomcat) {
        System.setProperty("org.apache.tomcat.websocket.DEFAULT_BUFFER_SIZE", BYTES);
        tomcat.addConnectorCustomizers(connector -> {
            connector.setProperty("socket.appReadBufSize", BYTES);
            connector.setProperty("socket.appWriteBufSize", BYTES);
        });
    }

    /**
     * Hides a browser's offer to compress its WebSocket. Tomcat has no setting to decline it, and would keep about 300 KB
     * outside the heap for each one.
     */
    public static HttpServletRequest uncompressed(HttpServletRequest handshake) {
        return new HttpServletRequestWrapper(handshake) {
            @Override
            public Enumeration<String> getHeaders(String name) {
                return Constants.WS_EXTENSIONS_HEADER_NAME.equalsIgnoreCase(name)
                        ? Collections.emptyEnumeration()
                        : super.getHeaders(name);
            }
        };
    }
}
