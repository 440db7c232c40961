package queenslab.ui.kit.player;

import com.vaadin.flow.component.Component;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import queenslab.playback.PacedPlayer;
import queenslab.playback.SolverPool;
import queenslab.ui.kit.pacing.SeenPlace;

/** Connects a player to the components that show it. It carries out each command, and then has them redraw. */
public class PlayerController<P extends PacedPlayer> {
    private final P player;
    private final FrameDelivery delivery;
    private final TimelineLoader loader;
    private final List<Runnable> drawers = new ArrayList<>();
    private final List<Runnable> commandListeners = new ArrayList<>();
    private boolean answering;

    /** The factory makes the player from the pool and a listener for its ticks. Detaching the owner pauses it. */
    public PlayerController(Component owner, PlayerServices services, BiFunction<SolverPool, Runnable, P> factory) {
        player = factory.apply(services.solvers(), this::ticked);
        loader = new TimelineLoader(services);
        delivery = new FrameDelivery(owner, services, this::drawAll, player::isRunning, player::pause);
    }

    /** The player, to read its state. A change made directly to it is not shown until the next {@link #draw}. */
    public final P player() {
        return player;
    }

    /** The progress bar of a load. A page that loads searches must add it to its layout. */
    public final TimelineLoader loader() {
        return loader;
    }

    /** Carries out a person's command, after any load under way, and draws the result. */
    public final void command(Consumer<P> command) {
        loader.whenReady(() -> {
            commandListeners.forEach(Runnable::run);
            player.catchUp();
            command.accept(player);
            draw();
        });
    }

    public final void draw() {
        answering = true;
        try {
            delivery.drawNow();
        } finally {
            answering = false;
        }
    }

    /** Keeps the place that a row of buttons carries up to date. */
    void markPlace(SeenPlace seen) {
        onDraw(() -> seen.show(player.place(), player.isRunning()));
    }

    /** Whether the draw under way was asked for by the page, and not by a tick. */
    final boolean isAnswering() {
        return answering;
    }

    public final void onDraw(Runnable drawer) {
        drawers.add(drawer);
    }

    /** Called before each command is carried out. */
    public final void onCommand(Runnable listener) {
        commandListeners.add(listener);
    }

    private void drawAll() {
        player.catchUp();
        drawers.forEach(Runnable::run);
    }

    private void ticked() {
        delivery.request();
    }
}
