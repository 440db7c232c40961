package queenslab.ui.gate;

import jakarta.servlet.ServletException;
import java.io.IOException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/**
 * Has new pages built one after another. Building one costs as much as many clicks, and when a class arrives, two
 * hundred threads doing so at once would starve the clicks of those already in, and Java's compiler too.
 */
final class FirstDrawQueue {
    interface Request {
        void serve() throws IOException, ServletException;
    }

    /** After this a page is built out of turn, in case the one ahead is waiting for something. */
    private static final long PATIENCE_SECONDS = 10;

    private final Semaphore visitors;
    private final Semaphore labs;

    FirstDrawQueue(int atOnce) {
        visitors = new Semaphore(atOnce, true);
        labs = new Semaphore(atOnce, true);
    }

    /** Nobody is refused here, since each page has a place already. A lab's pages do not queue behind the public's. */
    void inTurn(boolean forLab, Request request) throws IOException, ServletException {
        Semaphore queue = forLab ? labs : visitors;
        boolean turn = false;
        try {
            turn = queue.tryAcquire(PATIENCE_SECONDS, TimeUnit.SECONDS);
            request.serve();
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        } finally {
            if (turn) {
                queue.release();
            }
        }
    }
}
