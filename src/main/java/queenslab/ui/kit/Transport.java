package queenslab.ui.kit;

import static queenslab.ui.kit.Words.text;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.button.ButtonVariant;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.icon.VaadinIcon;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import queenslab.playback.Paced;

/** Reset, Back, Step and Run. None is ever disabled, since a disabled button loses the keyboard's focus. */
public final class Transport extends Div {
    private static final String SEEN_RUNNING = "element.hasAttribute('data-running')";

    private final Button reset;
    private final Button back;
    private final Button step;
    private final Button run = new Button(text("controls.run"), VaadinIcon.PLAY.create());
    private boolean shownRunning;
    private @Nullable Boolean seenRunning; // reported with a click from a browser

    public Transport(Conductor<?> conductor) {
        reset = new Button(text("controls.reset"), click -> conductor.command(Paced::reset));
        back = new Button(text("controls.back"), click -> conductor.command(Paced::back));
        step = new Button(text("controls.step"), click -> conductor.command(Paced::step));
        // By the label that the person saw, which may be a push behind: Pause must not restart a run that has ended.
        run.getElement()
                .addEventListener("click", click -> {
                    if (click.getEventData().hasKey(SEEN_RUNNING)) {
                        seenRunning = click.getEventData().getBoolean(SEEN_RUNNING);
                    }
                })
                .addEventData(SEEN_RUNNING);
        run.addClickListener(click -> {
            boolean pause = Objects.requireNonNullElse(seenRunning, shownRunning);
            seenRunning = null;
            conductor.command(pause ? Paced::pause : Paced::run);
        });
        run.addThemeVariants(ButtonVariant.LUMO_PRIMARY);
        run.addClassName("run");
        conductor.onDraw(() -> showRunning(conductor.paced().isRunning()));
        Dom.with(Dom.styled(this, "transport"), "role", "group", "aria-label", text("controls.label"));
        add(reset, back, step, run);
    }

    /** Gives the buttons their keys. For a page with one set of controls. */
    public Transport withShortcuts(Shortcuts shortcuts) {
        shortcuts.add(step, "controls.step", "ArrowRight");
        shortcuts.add(back, "controls.back", "ArrowLeft");
        shortcuts.add(run, "controls.runOrPause", "Space", "R");
        shortcuts.add(reset, "controls.reset", "0");
        return this;
    }

    private void showRunning(boolean running) {
        if (running != shownRunning) {
            shownRunning = running;
            run.getElement().setAttribute("data-running", running);
            run.setText(text(running ? "controls.pause" : "controls.run"));
            run.setIcon((running ? VaadinIcon.PAUSE : VaadinIcon.PLAY).create());
        }
    }
}
