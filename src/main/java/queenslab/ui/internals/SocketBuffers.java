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
    /** A connection has five buffers, each of 8 KB by default. Little is read, and a push can go in parts. */
    private static final String SMALL_BYTES = "2048";

    private static final String WRITE_BYTES = "4096";

    /** What Tomcat keeps for each request that has been under way at once takes about 100 KB. */
    private static final String IDLE_PROCESSORS = "32";

    @Override
    public void customize(TomcatServletWebServerFactory tomcat) {
        System.setProperty("org.apache.tomcat.websocket.DEFAULT_BUFFER_SIZE", SMALL_BYTES);
        tomcat.addConnectorCustomizers(connector -> {
            connector.setProperty("socket.appReadBufSize", SMALL_BYTES);
            connector.setProperty("socket.appWriteBufSize", WRITE_BYTES);
            connector.setProperty("processorCache", IDLE_PROCESSORS);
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
