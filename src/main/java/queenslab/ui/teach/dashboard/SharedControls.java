package queenslab.ui.teach.dashboard;

import static queenslab.ui.kit.page.Dom.div;
import static queenslab.ui.kit.page.Words.text;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.select.Select;
import java.util.List;
import java.util.function.Consumer;
import queenslab.lab.Lab;
import queenslab.lab.activity.BoardPanels;
import queenslab.lab.staff.Teaching;
import queenslab.playback.Frame;
import queenslab.playback.Player;
import queenslab.ui.activity.BoardPanelsView;
import queenslab.ui.kit.pacing.SeenPlace;
import queenslab.ui.kit.page.Dom;
import queenslab.ui.kit.page.SeenVersion;
import queenslab.ui.kit.player.RunButton;
import queenslab.ui.kit.player.StepSizePicker;
import queenslab.ui.kit.player.TimelineSlider;
import queenslab.ui.kit.widgets.Choices;
import queenslab.ui.teach.LabCommands;

/** The buttons, timeline and speed of the shared board. They steer the lab's own player, which outlasts this page. */
final class SharedControls extends Div {
    private static final List<Integer> SPEEDS = List.of(1, 2, 3, 5, 10, 20, 50, 100, 500, 1000, 5000);

    private final LabCommands commands;
    private final SeenVersion<Lab> seen;
    private final Teaching teaching;
    private final RunButton run;
    private final SeenPlace place;
    private final TimelineSlider timeline;
    private final Select<Integer> speed =
            Choices.select(text("controls.speed"), SPEEDS, each -> text("controls.perSecond", each));
    private final StepSizePicker stepSize = new StepSizePicker(size -> steer(player -> player.setStepSize(size)));
    private final BoardPanelsView panels = new BoardPanelsView(step -> steer(player -> player.seek(step)));
    private final Span position = Dom.testId(Dom.span("caption", ""), "position");

    SharedControls(LabCommands commands, SeenVersion<Lab> seen, Teaching teaching) {
        this.seen = seen;
        this.commands = commands;
        this.teaching = teaching;
        timeline = new TimelineSlider(step -> steer(player -> player.seek(step)));
        run = new RunButton(() -> steer(Player::run), () -> steer(Player::pause));
        Choices.onChoice(speed, chosen -> steer(player -> player.setSpeed(chosen)));
        Div buttons = div(
                "transport",
                new Button(text("controls.reset"), click -> steer(Player::reset)),
                Dom.repeatable(new Button(text("controls.back"), click -> steer(Player::back))),
                Dom.repeatable(new Button(text("controls.step"), click -> steer(Player::step))),
                run,
                Dom.repeatable(new Button(text("controls.nextSolution"), click -> steer(Player::nextSolution))));
        place = new SeenPlace(buttons, saw -> steer(player -> player.pauseAt(saw)));
        addClassName("player");
        add(
                Dom.with(buttons, "role", "group", "aria-label", text("controls.label")),
                div("timeline", div("dash-timeline", position, timeline), speed),
                stepSize,
                panels);
    }

    /** Shows what the class sees beside the board, and offers to step by line if that would show. */
    void setPanels(BoardPanels chosen) {
        panels.choose(chosen);
        stepSize.setVisible(chosen.showsLines());
    }

    void show(Frame frame) {
        run.showRunning(frame.running());
        timeline.show(frame);
        stepSize.show(frame);
        panels.follow(frame);
        place.show(frame);
        int step = frame.step().number();
        int last = frame.timeline().last().number();
        Dom.update(position, text("controls.stepOf", step, last));
        speed.setValue(frame.speed());
    }

    private void steer(Consumer<Player> command) {
        commands.run((who, lab) -> teaching.steer(who, seen.get(), command));
    }
}
