package queenslab.bench.client;

import java.net.http.WebSocket;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.core.NestedExceptionUtils;

/** One push connection. Atmosphere writes each message as {@code length|text}, after a handshake of the same form. */
final class PushLink implements WebSocket.Listener {
    private final Consumer<String> messages;
    private final Consumer<String> dropped;
    private final CompletableFuture<String> trackingId = new CompletableFuture<>();
    private final StringBuilder unread = new StringBuilder();
    private volatile @Nullable WebSocket socket;
    private volatile boolean reading = true;
    private volatile boolean ended;

    PushLink(Consumer<String> messages, Consumer<String> dropped) {
        this.messages = messages;
        this.dropped = dropped;
    }

    /** Gives the id with which a later connection takes this one's place. The first has the id 0. */
    CompletableFuture<String> open(Browser browser, int uiId, String pushId, String formerId) {
        String address = "VAADIN/push?v-r=push&v-uiId=" + uiId + "&v-pushId=" + pushId
                + "&X-Atmosphere-tracking-id=" + formerId + "&X-Atmosphere-Framework=3.1.2-javascript"
                + "&X-Atmosphere-Transport=websocket&X-Atmosphere-TrackMessageSize=true&X-atmo-protocol=true";
        return browser.connect(address, this)
                .thenCompose(opened -> formerId.equals("0")
                        // Java 17's client now and then loses a message that closely follows the upgrade.
                        ? trackingId.completeOnTimeout(formerId, 3, TimeUnit.SECONDS)
                        : CompletableFuture.completedFuture(formerId));
    }

    /** Leaves the connection open, and what the server sends in the network's buffers. */
    void stopReading() {
        reading = false;
    }

    /** Ends the connection with no goodbye. */
    void cut() {
        ended = true;
        WebSocket open = socket;
        if (open != null) {
            open.abort();
        }
    }

    @Override
    public void onOpen(WebSocket opened) {
        socket = opened;
        opened.request(1);
    }

    @Override
    public @Nullable CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
        unread.append(part);
        for (int bar = unread.indexOf("|"); bar > 0; bar = unread.indexOf("|")) {
            int end = bar + 1 + Integer.parseInt(unread.substring(0, bar).strip());
            if (end > unread.length()) {
                break;
            }
            String message = unread.substring(bar + 1, end);
            unread.delete(0, end);
            if (message.startsWith("for(;;);")) {
                messages.accept(message);
            } else if (message.contains("|")) {
                trackingId.complete(message.substring(0, message.indexOf('|')));
            }
        }
        if (reading) {
            from.request(1);
        }
        return null;
    }

    @Override
    public @Nullable CompletionStage<?> onClose(WebSocket from, int status, String reason) {
        lose("the push connection was closed: " + status);
        return null;
    }

    @Override
    public void onError(WebSocket from, Throwable error) {
        lose("the push connection failed: " + NestedExceptionUtils.getMostSpecificCause(error));
    }

    private void lose(String why) {
        if (!ended && !trackingId.completeExceptionally(new IllegalStateException(why))) {
            dropped.accept(why);
        }
    }
}
