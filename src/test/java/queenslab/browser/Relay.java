package queenslab.browser;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;

/** A poor network between a browser and a server, on loopback. A browser's offline mode would spare its WebSocket. */
final class Relay implements AutoCloseable {
    private final URI server;
    private final ServerSocket door = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final List<Socket> browserEnds = new CopyOnWriteArrayList<>();
    private final List<Socket> serverEnds = new CopyOnWriteArrayList<>();
    private volatile long delayMillis;
    private volatile boolean refusing;
    private volatile CompletableFuture<Void> flowing = CompletableFuture.completedFuture(null);

    Relay(Server to) throws IOException {
        server = URI.create(to.address());
        inBackground(this::accept);
    }

    String address() {
        return "http://127.0.0.1:" + door.getLocalPort() + server.getPath();
    }

    void delay(Duration roundTrip) {
        delayMillis = roundTrip.toMillis() / 2;
    }

    /** Holds every byte, and closes nothing. */
    void stall() {
        flowing = new CompletableFuture<>();
    }

    /** Resets the browser's connections, old and new. The server is not told, so what it pushes is lost. */
    void reset() {
        refusing = true;
        browserEnds.forEach(Relay::abort);
    }

    void mend() {
        refusing = false;
        flowing.complete(null);
    }

    @Override
    public void close() throws IOException {
        door.close();
        reset();
        serverEnds.forEach(Relay::abort);
        flowing.complete(null);
    }

    private void accept() {
        try {
            while (true) {
                Socket browserEnd = door.accept();
                browserEnds.add(browserEnd);
                if (refusing) {
                    abort(browserEnd);
                } else {
                    Socket serverEnd = new Socket(server.getHost(), server.getPort());
                    serverEnds.add(serverEnd);
                    inBackground(() -> carry(browserEnd, serverEnd));
                    inBackground(() -> carry(serverEnd, browserEnd));
                }
            }
        } catch (IOException closed) {
            // The test is over.
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // a write fails only when its connection has gone
    private void carry(Socket from, Socket to) {
        ScheduledExecutorService wire = Executors.newSingleThreadScheduledExecutor();
        byte[] buffer = new byte[1 << 16];
        try {
            to.setTcpNoDelay(true);
            int length;
            do {
                length = from.getInputStream().read(buffer);
                byte[] bytes = Arrays.copyOf(buffer, Math.max(length, 0));
                wire.schedule(() -> deliver(bytes, to), delayMillis, MILLISECONDS);
            } while (length >= 0);
        } catch (IOException reset) {
            // The other end is left to find out for itself.
        } finally {
            wire.shutdown();
        }
    }

    /** No bytes stand for the end of the stream. */
    private void deliver(byte[] bytes, Socket to) {
        flowing.join();
        try {
            if (bytes.length == 0) {
                to.shutdownOutput();
            } else {
                to.getOutputStream().write(bytes);
            }
        } catch (IOException gone) {
            // Lost, as it would be on a real network.
        }
    }

    private static void abort(Socket socket) {
        try (socket) {
            socket.setSoLinger(true, 0);
        } catch (IOException alreadyClosed) {
            // Nothing is left to reset.
        }
    }

    private static void inBackground(Runnable task) {
        Thread thread = new Thread(task, "relay");
        thread.setDaemon(true);
        thread.start();
    }
}
