package queenslab.ui.kit.player;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.UIDetachedException;
import com.vaadin.flow.component.notification.Notification;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import queenslab.playback.FrameRate;
import queenslab.ui.internals.VaadinPages;
import queenslab.ui.kit.page.Words;

/**
 * The only way for a background thread to update a page. The thread hands over no frame, and only says that there is a
 * newer one. Drawing then reads the state under the UI's lock, so it can never show anything older than the last click.
 *
 * <p>The browser returns a receipt every few frames. While it is too far behind, frames are dropped rather than queued,
 * and when it has been silent for {@link #LEASE} the source is stopped. A receipt also says whether the tab is hidden;
 * a hidden one is drawn no running frames until it is shown again.
 */
public final class FrameDelivery {
    static final Duration LEASE = Duration.ofSeconds(45);
    static final int FRAMES_A_RECEIPT = 16;
    static final int MAX_UNCONFIRMED = 2 * FRAMES_A_RECEIPT;

    public static final String RECEIPT = "return document.hidden";
    static final String WHEN_SHOWN = """
            return document.hidden && new Promise((shown) =>
              document.addEventListener("visibilitychange", () => shown(false), { once: true }))""";

    /** A receipt can be lost with a connection, so a page whose frames are held back is asked again this often. */
    private static final Duration REMINDER = Duration.ofSeconds(5);

    /** Pushes may be seconds apart, so a page is also asked by the clock, in good time for its lease. */
    private static final Duration LONGEST_UNASKED = Duration.ofSeconds(20);

    private final Component owner;
    private final UI ui = UI.getCurrent();
    private final PlayerServices services;
    private final FrameRate rate;
    private final Runnable draw;
    private final BooleanSupplier streaming;
    private final Runnable stop;

    private final AtomicBoolean onItsWay = new AtomicBoolean();
    private volatile long lastHeard;
    private volatile boolean wasStreaming;
    private volatile boolean leaseLapsed;
    private volatile boolean leased = true;

    // Guarded by the UI's lock.
    private long sent;
    private long confirmed;
    private long askedUpTo;
    private long lastAsked;
    private boolean hidden;
    private boolean behind;

    /**
     * Ties a source of frames to a component.
     *
     * @param draw shows the newest state; runs under the UI's lock
     * @param streaming whether more frames will follow; the last of a stream is never dropped
     * @param stop stops the source, from any thread, when the component is detached or its browser vanishes
     */
    public FrameDelivery(
            Component owner, PlayerServices services, Runnable draw, BooleanSupplier streaming, Runnable stop) {
        this.owner = owner;
        this.services = services;
        rate = services.solvers().rate();
        this.draw = draw;
        this.streaming = streaming;
        this.stop = stop;
        owner.addDetachListener(event -> {
            if (!VaadinPages.isBeingResent(ui)) {
                stop.run();
            }
        });
        owner.addAttachListener(event -> {
            if (VaadinPages.isBeingResent(ui) && streaming.getAsBoolean()) {
                drawNow(); // The receipts that the browser owed were lost too.
            }
        });
    }

    /**
     * Keeps the source running when this browser falls silent, as a lab's shared board must. Frames are still dropped.
     */
    public FrameDelivery withoutLease() {
        leased = false;
        return this;
    }

    /** Draws at once, in answer to something that the person did. Needs the UI's lock. */
    public void drawNow() {
        confirm(sent);
        draw.run();
    }

    /** Asks for a draw. Safe from any thread that holds no lock, and never blocks. */
    public void request() {
        long now = services.solvers().nanoTime();
        if (!wasStreaming) {
            lastHeard = now; // Between runs a page is asked for no receipts, so its silence means nothing.
        }
        wasStreaming = streaming.getAsBoolean();
        if (leased && wasStreaming && now - lastHeard > LEASE.toNanos()) {
            leaseLapsed = true;
            stop.run();
        }
        if (onItsWay.compareAndSet(false, true)) {
            services.deliveryThreads().execute(() -> rate.charge(this::enter));
        } else {
            rate.countDropped();
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // waiting on it could deadlock; failures go to the error handler
    private void enter() {
        try {
            ui.access(this::deliver);
        } catch (UIDetachedException closed) {
            stop.run();
        }
    }

    private void deliver() {
        onItsWay.set(false);
        // A receipt is a request, and costs as much as several light frames.
        int stretch = rate.isStrained() ? 2 : 1;
        if (!owner.isAttached()) {
            stop.run();
        } else if (!streaming.getAsBoolean()) {
            send();
            if (leaseLapsed) {
                leaseLapsed = false;
                Notification.show(Words.text("controls.lostContact"));
            }
        } else if (!hidden && sent - confirmed < (long) stretch * MAX_UNCONFIRMED) {
            send();
            long unasked = services.solvers().nanoTime() - Math.max(lastAsked, lastHeard);
            if (++sent - Math.max(confirmed, askedUpTo) >= (long) stretch * FRAMES_A_RECEIPT
                    || unasked > LONGEST_UNASKED.toNanos()) {
                askForReceipt();
            }
        } else {
            rate.countDropped();
            behind = true;
            if (services.solvers().nanoTime() - lastAsked > REMINDER.toNanos()) {
                askForReceipt();
            }
        }
    }

    private void send() {
        behind = false;
        draw.run();
        rate.countSent();
    }

    private void askForReceipt() {
        long upTo = sent;
        askedUpTo = upTo;
        lastAsked = services.solvers().nanoTime();
        ui.getPage().executeJs(RECEIPT).then(Boolean.class, isHidden -> {
            confirm(upTo);
            setHidden(isHidden);
            if (behind && !hidden && !leased && owner.isAttached()) {
                send(); // A shared run may have ended meanwhile, and then no later frame would come.
            }
        });
    }

    private void setHidden(boolean isHidden) {
        if (isHidden && !hidden) {
            ui.getPage().executeJs(WHEN_SHOWN).then(shown -> {
                hidden = false;
                if (owner.isAttached()) {
                    drawNow();
                }
            });
        }
        hidden = isHidden;
    }

    private void confirm(long upTo) {
        confirmed = Math.max(confirmed, upTo);
        lastHeard = services.solvers().nanoTime();
    }
}
