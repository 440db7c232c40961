package queenslab.ui.internals;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.awaitility.Awaitility.await;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.server.communication.PushConnection;
import jakarta.servlet.ServletContext;
import jakarta.websocket.Session;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import org.atmosphere.cpr.AsynchronousProcessor;
import org.atmosphere.cpr.AtmosphereResourceImpl;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.test.util.ReflectionTestUtils;
import queenslab.ui.gate.Caller;
import queenslab.ui.gate.GateServer;

/** What the push classes rely on in Vaadin, Atmosphere and Tomcat, tried on a real server. */
class PushContractTest extends GateServer {
    @Autowired
    private ServletContext site;

    @Autowired
    private LateWrites lateWrites;

    @Test
    void aDirectPushIsFramedLikeOneOfVaadinsOwnAndABusySocketIsLeftToVaadin() {
        List<String> read = new CopyOnWriteArrayList<>();
        browser().open("join", into(read));
        UI page = connectedPageAt("join");
        PushConnection connection = page.getInternals().getPushConnection();
        Semaphore writing =
                (Semaphore) ReflectionTestUtils.getField(socketOf(page).webSocket(), "semaphore");
        await().until(() -> writing.availablePermits() == 1);
        Object lastOfVaadins = ReflectionTestUtils.getField(connection, "outgoingMessage");

        push(page, "written directly");
        assertThat(ReflectionTestUtils.getField(connection, "outgoingMessage")).isSameAs(lastOfVaadins);
        writing.acquireUninterruptibly();
        push(page, "written by Vaadin");
        assertThat(ReflectionTestUtils.getField(connection, "outgoingMessage")).isNotSameAs(lastOfVaadins);
        writing.release();

        await().untilAsserted(() -> assertThat(read)
                .filteredOn(message -> message.contains("written"))
                .hasSize(2)
                .allSatisfy(message -> {
                    String[] parts = message.split("\\|", 2);
                    assertThat(parts[1]).startsWith("for(;;);[{").hasSize(Integer.parseInt(parts[0]));
                }));
    }

    @Test
    void theSmallBuffersAndTheWriteTimeoutReachTheSocket() {
        browser().open("join");
        Session socket = (Session)
                ReflectionTestUtils.getField(socketOf(connectedPageAt("join")).webSocket(), "session");

        assertThat(socket.getMaxTextMessageBufferSize()).isEqualTo(1024);
        assertThat(socket.getMaxBinaryMessageBufferSize()).isEqualTo(1024);
        assertThat(socket.getAsyncRemote().getSendTimeout()).isEqualTo(10_000);
    }

    @Test
    void aLongPollIsFoundAndEndedWhenTheServerStops() {
        Caller browser = browser();
        browser.get("join");
        browser.init("join");
        browser.firstCall("join");
        CompletableFuture<HttpResponse<String>> poll = browser.longPoll();
        connectedPageAt("join");
        assertThat(poll).isNotDone();

        // The server's own instance would refuse the pushes of later tests.
        LongPolls polls = new LongPolls();
        polls.setServletContext(site);
        polls.endAll();

        assertThat(poll).succeedsWithin(Duration.ofSeconds(30));
    }

    @Test
    void theBrowsersPushLibraryStillHasTheNamesThatAreSetOrCalled() {
        assertThat(browser().get("VAADIN/static/push/vaadinPush-min.js").body())
                .contains(
                        "maxWebsocketErrorRetries",
                        "curWebsocketErrorRetries",
                        "reconnectInterval",
                        "addCallback",
                        "messageReceived",
                        "re-opening");
    }

    @Test
    void aSocketThatTakesNothingHoldsUpNobodyAndIsClosed() {
        List<String> read = new CopyOnWriteArrayList<>();
        browser().open("join", into(read));
        browser().open("puzzle", new WebSocket.Listener() {
            @Override
            public void onOpen(WebSocket socket) {} // asks for no message
        });
        UI reading = pageAt("join");
        UI stuck = pageAt("puzzle");
        await().until(() -> isConnected(reading) && isConnected(stuck));

        // More than the network's buffers hold.
        for (int i = 0; i < 200; i++) {
            push(stuck, "x".repeat(100_000));
        }
        push(reading, "still served");
        await().until(() -> String.join("", read).contains("still served"));
        assertThat(isConnected(stuck)).as("nobody waited for it to be closed").isTrue();

        // The library's own patience is a minute.
        await().atMost(Duration.ofSeconds(45)).until(() -> !isConnected(stuck));
        assertThat(isConnected(reading)).isTrue();
    }

    @Test
    void aSocketThatClosesWhileAnotherThreadEmptiesItsEventIsStillSeenToClose() throws Exception {
        browser().open("join");
        UI page = connectedPageAt("join");
        AtmosphereResourceImpl socket = socketOf(page);

        socket.getAtmosphereHandler()
                .onStateChange(socket.getAtmosphereResourceEvent().destroy());

        assertThat(isConnected(page)).isFalse();
    }

    @Test
    @ExtendWith(OutputCaptureExtension.class)
    void aPushThatMeetsTheCloseOfABrokenSocketIsNoErrorAndTheCloseIsStillSeen(CapturedOutput log) {
        browser().open("join", new WebSocket.Listener() {
            @Override
            public void onOpen(WebSocket socket) {} // asks for no message
        });
        UI page = connectedPageAt("join");
        AtmosphereResourceImpl socket = socketOf(page);
        Semaphore writing = (Semaphore) ReflectionTestUtils.getField(socket.webSocket(), "semaphore");
        await().until(() -> writing.availablePermits() == 1);
        // After a write has failed, Atmosphere takes the socket for idle, while Tomcat takes it for still writing.
        push(page, "x".repeat(20_000_000));
        writing.release();

        // This leaves a push in the event of the close, as another thread can.
        socket.writeOnTimeout("a late push");
        ((AsynchronousProcessor) socket.getAtmosphereConfig().framework().getAsyncSupport())
                .completeLifecycle(socket, false);

        assertThat(log).doesNotContain("Failed to cancel resource");
        assertThat(isConnected(page)).isFalse();
    }

    @Test
    void aWriteThatRacesWithTheClosingFrameDoesNotFailItsThread() {
        browser().open("join");
        UI page = connectedPageAt("join");
        Object socket = socketOf(page).webSocket();
        Semaphore writing = (Semaphore) ReflectionTestUtils.getField(socket, "semaphore");
        await().until(() -> writing.availablePermits() == 1);
        Object real = ReflectionTestUtils.getField(socket, "session");
        AtomicBoolean raced = new AtomicBoolean();
        InvocationHandler racing = (proxy, method, arguments) -> {
            if (method.getName().equals("getAsyncRemote") && !raced.getAndSet(true)) {
                throw new IllegalArgumentException("newPosition > limit: (4 > 2)");
            }
            return method.invoke(real, arguments);
        };
        ReflectionTestUtils.setField(
                socket,
                "session",
                Proxy.newProxyInstance(getClass().getClassLoader(), new Class<?>[] {Session.class}, racing));

        assertThatCode(() -> push(page, "written as it closes")).doesNotThrowAnyException();
        assertThat(raced).isTrue();
    }

    @Test
    @ExtendWith(OutputCaptureExtension.class)
    void aLaterPartThatRacesWithTheClosingFrameIsNoErrorButAnyOtherFailureIs(CapturedOutput log) throws Exception {
        Method write = Class.forName("org.apache.tomcat.websocket.WsRemoteEndpointImplBase$TextMessageSendHandler")
                .getMethod("write");
        RuntimeException race = new IllegalArgumentException("newPosition > limit: (4 > 2)");
        race.setStackTrace(new StackTraceElement[] {
            new StackTraceElement(write.getDeclaringClass().getName(), write.getName(), null, 0)
        });

        lateWrites.uncaughtException(Thread.currentThread(), race);
        lateWrites.uncaughtException(Thread.currentThread(), new IllegalStateException("something else"));

        assertThat(log).doesNotContain("newPosition").contains("something else");
    }

    private UI connectedPageAt(String path) {
        UI page = pageAt(path);
        await().until(() -> isConnected(page));
        return page;
    }

    private static AtmosphereResourceImpl socketOf(UI page) {
        return ReflectionTestUtils.invokeMethod(page.getInternals().getPushConnection(), "getResource");
    }

    private static WebSocket.Listener into(List<String> read) {
        return new WebSocket.Listener() {
            @Override
            public CompletionStage<?> onText(WebSocket socket, CharSequence text, boolean last) {
                read.add(text.toString());
                socket.request(1);
                return null;
            }
        };
    }

    private static void push(UI page, String text) {
        page.accessSynchronously(() -> page.getPage().executeJs("$0", text));
    }

    private static boolean isConnected(UI page) {
        page.getSession().lock();
        try {
            return page.getInternals().getPushConnection().isConnected();
        } finally {
            page.getSession().unlock();
        }
    }
}
