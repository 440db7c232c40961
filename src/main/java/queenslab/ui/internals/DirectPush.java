package queenslab.ui.internals;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.server.communication.AtmospherePushConnection;
import com.vaadin.flow.shared.communication.PushConstants;
import java.io.IOException;
import java.lang.reflect.Field;
import java.util.Objects;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import org.atmosphere.container.version.JSR356WebSocket;
import org.atmosphere.cpr.AtmosphereResource;
import org.atmosphere.cpr.AtmosphereResourceImpl;
import org.slf4j.LoggerFactory;
import org.springframework.util.ReflectionUtils;

/**
 * Writes a push straight to an idle WebSocket. Vaadin's own way passes it through two more threads and encodes it
 * several times, which costs as much as drawing the frame. That way still serves long polling, and a socket that has
 * not taken the last push, so nobody waits here for a slow reader. The browser puts messages in order by their numbers.
 */
public final class DirectPush extends AtmospherePushConnection {
    /** Atmosphere holds this semaphore from the start of a write until the network has taken it, and has no method to ask. */
    private static final Field WRITING = Hidden.field(JSR356WebSocket.class, "semaphore");

    /** The last message that went Vaadin's way. It is done once Atmosphere has handed it to the socket. */
    private static final Field LAST_QUEUED = Hidden.field(AtmospherePushConnection.class, "outgoingMessage");

    /** With these two, Vaadin keeps a push and the closing of its connection apart. */
    private static final Field LOCK = Hidden.field(AtmospherePushConnection.class, "lock");

    private static final Field DISCONNECTING = Hidden.field(AtmospherePushConnection.class, "disconnecting");

    DirectPush(UI ui) {
        super(ui);
    }

    @Override
    public void connect(AtmosphereResource resource) {
        if (resource instanceof AtmosphereResourceImpl socket
                && socket.transport() == AtmosphereResource.TRANSPORT.WEBSOCKET) {
            SocketEvents.attachTo(socket);
        }
        super.connect(resource);
    }

    @Override
    public void push(boolean async) {
        if (ReflectionUtils.getField(DISCONNECTING, this) instanceof Boolean going && !going && isConnected()) {
            synchronized (Objects.requireNonNull(ReflectionUtils.getField(LOCK, this))) {
                sendMessage(MessageWriter.write(getUI(), async));
            }
        } else {
            super.push(async);
        }
    }

    @Override
    protected void sendMessage(String message) {
        // A message that is still queued could take the socket between the check and the write.
        boolean queued = ReflectionUtils.getField(LAST_QUEUED, this) instanceof Future<?> last && !last.isDone();
        if (!queued
                && getResource() instanceof AtmosphereResourceImpl resource
                && resource.webSocket() instanceof JSR356WebSocket socket
                && ReflectionUtils.getField(WRITING, socket) instanceof Semaphore writing
                && writing.availablePermits() > 0) {
            try {
                socket.write("" + message.length() + PushConstants.MESSAGE_DELIMITER + message);
                return;
            } catch (IOException | RuntimeException closed) {
                // Tomcat throws several unchecked kinds if the socket closes during the write, since the two share a
                // buffer.
                LoggerFactory.getLogger(DirectPush.class).debug("The push is kept for the next connection", closed);
            }
        }
        super.sendMessage(message);
    }
}
