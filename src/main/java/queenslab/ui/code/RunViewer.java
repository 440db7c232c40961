package queenslab.ui.code;

import static queenslab.ui.kit.page.Dom.div;
import static queenslab.ui.kit.page.Words.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.radiobutton.RadioButtonGroup;
import com.vaadin.flow.shared.Registration;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import queenslab.drawing.Highlight;
import queenslab.drawing.Scene;
import queenslab.playback.Frame;
import queenslab.playback.StepSize;
import queenslab.program.Finding;
import queenslab.program.Outcome;
import queenslab.program.ProgramRun;
import queenslab.program.ProgramWords;
import queenslab.program.Spot;
import queenslab.program.judge.Fault;
import queenslab.program.trace.LineStep;
import queenslab.search.Board;
import queenslab.search.Recording;
import queenslab.search.Search;
import queenslab.search.Square;
import queenslab.search.Step;
import queenslab.text.Shorten;
import queenslab.ui.code.RunPlayer.Position;
import queenslab.ui.code.RunPlayer.Unit;
import queenslab.ui.internals.VaadinPages;
import queenslab.ui.kit.board.BoardView;
import queenslab.ui.kit.pacing.FramePacer;
import queenslab.ui.kit.page.Assets;
import queenslab.ui.kit.page.Dom;
import queenslab.ui.kit.page.Words;
import queenslab.ui.kit.player.Narration;
import queenslab.ui.kit.player.PlayerButtons;
import queenslab.ui.kit.player.PlayerController;
import queenslab.ui.kit.player.PlayerServices;
import queenslab.ui.kit.player.SpeedControl;
import queenslab.ui.kit.widgets.Choices;
import queenslab.ui.kit.widgets.ProblemBox;
import queenslab.ui.kit.widgets.Shortcuts;
import queenslab.ui.kit.widgets.Slider;

/**
 * Plays a student's run: the verdict, the board with its buttons, the lit line, and the panels. A page gives it runs from
 * a {@link ProgramRunner}, or from anywhere else.
 */
public final class RunViewer extends Div {
    private static final int LONGEST_QUOTE = 70;
    private static final Set<Fault.Slip> MISSES =
            Set.of(Fault.Slip.REJECTS_SAFE, Fault.Slip.NEVER_TRIES, Fault.Slip.GIVES_UP);

    private final SourceEditor editor;
    private final RunLimits limits;
    private final PlayerController<RunPlayer> controller;
    private final RunVerdict verdict;
    private final RunPanels panels;
    private final BoardView board = new BoardView();
    private final FramePacer pacer;
    private final Narration narration = new Narration();
    private final PlayerButtons buttons;
    private final Button nextSolution;
    private final Slider slider;
    private final Span index = Dom.testId(new Span(), "step");
    private final Span last = new Span();
    private final RadioButtonGroup<Unit> unit =
            Choices.segments(text("run.unit"), List.of(Unit.values()), each -> Words.name("run.unit", each));

    private Set<Outcome> told = EnumSet.allOf(Outcome.class);
    private boolean isCase;
    private @Nullable ProgramRun run;
    private @Nullable Finding finding;
    private @Nullable Registration onPageClosed;

    /** Whether it still shows a run that it let go when it left the page. */
    private boolean outOfDate;

    /**
     * @param editor where the current line is lit
     * @param program what to lay out beside the board: the editor, or something that holds it
     */
    public RunViewer(SourceEditor editor, Component program, PlayerServices services, RunLimits limits) {
        Assets.load("kit/program");
        this.editor = editor;
        this.limits = limits;
        controller = new PlayerController<>(this, services, RunPlayer::new);
        pacer = new FramePacer(board, services.solvers()).add(board);
        verdict = new RunVerdict(this::goTo, this::choose);
        panels = new RunPanels(services, controller::draw, move -> controller.command(player -> player.seekMove(move)));
        buttons = new PlayerButtons(controller);
        nextSolution = new Button(text("controls.nextSolution"), click -> controller.command(RunPlayer::nextSolution));
        buttons.add(Dom.repeatable(nextSolution));
        slider = new Slider(text("controls.timeline"), index -> controller.command(player -> player.seek(index)));
        Choices.onChoice(unit, chosen -> controller.command(player -> player.setUnit(chosen)));
        ProblemBox problems = new ProblemBox();
        controller.onCommand(problems::clear);
        controller.onDraw(this::draw);
        addClassName("run-viewer");
        add(div(
                "run-layout",
                div("run-program", program, verdict),
                div(
                        "player",
                        div("player-board", board),
                        narration,
                        buttons,
                        div(
                                "timeline",
                                div("timeline-track", slider),
                                Dom.decorative(div("note run-count", index, last))),
                        div("run-pace", unit, new SpeedControl(controller, problems, "controls.stepsASecond")),
                        problems),
                panels));
        addDetachListener(detach -> {
            if (run != null && !VaadinPages.isBeingResent(detach.getUI())) {
                release();
                outOfDate = true;
            }
        });
        addAttachListener(attach -> {
            if (outOfDate) {
                clear();
            }
        });
        clear();
    }

    /** Marks blocked squares on the board, and gives a verdict only if it is one of these. */
    public void showCase(List<Square> blocked, Set<Outcome> verdicts) {
        board.setBlocked(blocked);
        told = verdicts;
        isCase = true;
    }

    /** Gives the buttons the explorer's keys. */
    public void addShortcuts(Shortcuts shortcuts) {
        buttons.withShortcuts(shortcuts);
        shortcuts.add(nextSolution, "controls.nextSolution", "S");
    }

    /** Shows a run at its start. If the server has no room to keep it, it shows only the verdict. */
    public void show(ProgramRun shown) {
        clear();
        boolean kept = limits.reserve(shown.weight());
        verdict.setVisible(true);
        verdict.offer(shown, kept);
        if (kept) {
            run = shown;
            // A component that is never attached hears of no detach, so the closing of the page releases it too.
            UI page = UI.getCurrent();
            onPageClosed = page.addDetachListener(detach -> {
                if (!VaadinPages.isBeingResent(page)) {
                    release();
                }
            });
            editor.setTraced(shown.source());
            choose(0);
        } else {
            verdict.show(shown.findings().get(0), List.of(text("run.noRoom")));
        }
    }

    /** Goes back to an empty board with no verdict. */
    public void clear() {
        Search empty = Search.of(
                finding == null
                        ? Search.DEFAULT_SIZE
                        : finding.timeline().search().size());
        release();
        verdict.clear();
        editor.setTraced("");
        outOfDate = false;
        panels.load(new Recording(empty, empty.fixed()).timeline());
        pacer.stop();
        board.show(Scene.of(empty.fixed()).build());
        controller.draw();
    }

    private void release() {
        if (run != null) {
            limits.release(run.weight());
        }
        if (onPageClosed != null) {
            onPageClosed.remove();
        }
        controller.player().load(null, 0);
        run = null;
        finding = null;
        onPageClosed = null;
    }

    private void choose(int place) {
        if (run != null) {
            finding = run.findings().get(place);
            verdict.setVisible(place > 0 || told.contains(finding.outcome()));
            verdict.show(
                    finding,
                    run.drivenBy().filter(call -> !isCase).map(call -> text("run.driven", call)).stream()
                            .toList());
            controller.player().load(finding, run.stepCount());
            panels.load(finding.timeline());
            controller.draw();
        }
    }

    private void goTo(Spot spot) {
        controller.command(player -> player.seek(spot));
        // On a phone the board is below the verdict.
        board.getElement().executeJs("this.scrollIntoView({ block: 'nearest' })");
    }

    private void draw() {
        Position at = controller.player().position();
        unit.setValue(at.unit());
        Dom.update(index, Words.number(at.index()));
        Dom.update(last, " / " + Words.number(at.last()));
        slider.show(at.index(), at.last(), text("controls.stepOf", at.index(), at.last()));
        if (run == null || finding == null) {
            editor.light(0, 0);
            Dom.with(narration, "data-action", "start").say(text("run.invitation"), false);
        } else {
            draw(run, finding, at);
        }
    }

    private void draw(ProgramRun shown, Finding found, Position at) {
        Step move = found.timeline().step(at.move());
        LineStep step = shown.stepCount() == 0 ? null : shown.step(at.step());
        Spot spot = found.stop().orElse(null);
        boolean wrong = told.contains(found.outcome())
                && (found.outcome() == Outcome.FAULTY || found.outcome() == Outcome.ERROR);
        int faultLine = wrong && spot != null ? spot.line() : 0;
        ProgramWords words = new ProgramWords(Words.texts());
        if (wrong && spot != null && spot.move() == at.move() && spot.step() == at.step()) {
            pacer.stop();
            board.show(atFault(move.board(), spot, found));
            editor.light(faultLine, faultLine);
            String sentence = words.details(found).stream().findFirst().orElseGet(() -> words.headline(found));
            Dom.with(narration, "data-action", "reject").say(sentence, at.running());
        } else {
            pacer.show(new Frame(
                    found.timeline(), move, at.running(), controller.player().speed(), StepSize.TEST, false));
            editor.light(step == null ? 0 : step.line(), faultLine);
            boolean moved = at.unit() == Unit.MOVE || (at.move() > 0 && found.stepOfMove(at.move()) == at.step());
            Dom.with(narration, "data-action", moved ? move.action().id() : "start")
                    .say(
                            step == null ? words.move(move) : narrate(shown, step, moved ? words.move(move) : ""),
                            at.running());
        }
        panels.show(shown, step, at.move());
    }

    /** A square that the program should have used is shown as missed, and any other as wrong. */
    private static Scene atFault(Board queens, Spot spot, Finding found) {
        boolean missed =
                found.fault().map(fault -> MISSES.contains(fault.slip())).orElse(false);
        Scene.Builder scene = Scene.of(queens);
        spot.squares().stream()
                .findFirst()
                .filter(square -> square.isOn(queens.size()))
                .ifPresent(square ->
                        scene.attacksOn(square).highlight(square, missed ? Highlight.MISSED : Highlight.WRONG));
        return scene.build();
    }

    /** A move is told with its line's number. A line that moves no queen is quoted. */
    private static String narrate(ProgramRun shown, LineStep step, String move) {
        if (step.line() == 0) {
            return move;
        }
        String code = shown.source().lines().skip(step.line() - 1L).findFirst().orElse("");
        String told = text("run.line", step.line(), move.isEmpty() ? shorten(code.strip()) : move);
        return move.isEmpty()
                ? step.returned()
                        .map(value -> text("run.returned", told, shorten(value)))
                        .orElse(told)
                : told;
    }

    private static String shorten(String text) {
        return Shorten.withEllipsis(text, LONGEST_QUOTE);
    }
}
