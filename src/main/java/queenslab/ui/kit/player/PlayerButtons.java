package queenslab.ui.kit.player;

import static queenslab.ui.kit.page.Words.text;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import queenslab.playback.PacedPlayer;
import queenslab.ui.kit.pacing.SeenPlace;
import queenslab.ui.kit.page.Dom;
import queenslab.ui.kit.widgets.Shortcuts;

/** Reset, Back, Step and Run. None is ever disabled, since a disabled button loses the keyboard's focus. */
public final class PlayerButtons extends Div {
    private final Button reset;
    private final Button back;
    private final Button step;
    private final RunButton run;

    public PlayerButtons(PlayerController<?> controller) {
        reset = new Button(text("controls.reset"), click -> controller.command(PacedPlayer::reset));
        back = new Button(text("controls.back"), click -> controller.command(PacedPlayer::back));
        step = new Button(text("controls.step"), click -> controller.command(PacedPlayer::step));
        run = new RunButton(() -> controller.command(PacedPlayer::run), () -> controller.command(PacedPlayer::pause));
        controller.onDraw(() -> run.showRunning(controller.player().isRunning()));
        controller.markPlace(new SeenPlace(this, seen -> controller.command(player -> player.pauseAt(seen))));
        Dom.with(Dom.styled(this, "transport"), "role", "group", "aria-label", text("controls.label"));
        add(reset, Dom.repeatable(back), Dom.repeatable(step), run);
    }

    /** Gives the buttons their keyboard shortcuts. Only one set of buttons on a page can have them. */
    public PlayerButtons withShortcuts(Shortcuts shortcuts) {
        shortcuts.add(step, "controls.step", "ArrowRight");
        shortcuts.add(back, "controls.back", "ArrowLeft");
        shortcuts.add(run, "controls.runOrPause", "Space", "R");
        shortcuts.add(reset, "controls.reset", "0");
        return this;
    }
}
