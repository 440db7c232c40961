package queenslab.ui.internals;

import java.util.Arrays;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/**
 * Tomcat writes the later parts of a long push on threads of its own. If the socket closes at that moment, the part and
 * the closing frame share a buffer, and the thread fails. The page has gone, so that is no error.
 */
@Component
class LateWrites implements Thread.UncaughtExceptionHandler {
    private static final String WRITER = "org.apache.tomcat.websocket.WsRemoteEndpointImplBase$TextMessageSendHandler";

    LateWrites() {
        Thread.setDefaultUncaughtExceptionHandler(this);
    }

    @Override
    public void uncaughtException(Thread thread, Throwable failure) {
        boolean late = failure instanceof RuntimeException
                && Arrays.stream(failure.getStackTrace())
                        .anyMatch(call -> call.getClassName().equals(WRITER)
                                && call.getMethodName().equals("write"));
        if (late) {
            LoggerFactory.getLogger(LateWrites.class).debug("A socket closed during a push", failure);
        } else {
            LoggerFactory.getLogger(LateWrites.class).error("The thread {} failed", thread.getName(), failure);
        }
    }
}
