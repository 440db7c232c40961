package queenslab.ui.lab;

import static queenslab.ui.kit.Dom.div;
import static queenslab.ui.kit.Words.text;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import queenslab.drawing.Scene;
import queenslab.playback.Frame;
import queenslab.text.Narrator;
import queenslab.ui.kit.BoardView;
import queenslab.ui.kit.Dom;
import queenslab.ui.kit.Figure;
import queenslab.ui.kit.Words;

/** The instructor's board, with the step in words. */
final class Mirror extends Div {
    private final BoardView board = new BoardView();
    private final Paragraph narration = Dom.testId(Dom.styled(new Paragraph(), "narration"), "narration");
    private final Figure step = new Figure(text("seat.mirror.step"), "step");

    Mirror() {
        Dom.with(narration, "aria-atomic", "true");
        addClassName("seat-mirror");
        add(Parts.besideBoard(
                board,
                narration,
                div("card figures", step),
                Dom.styled(new Paragraph(text("seat.mirror.note")), "note")));
    }

    void show(Frame frame) {
        board.setRoomForColumnNumbers(Scene.numbersColumns(frame.search()));
        board.show(Scene.at(frame.search(), frame.step()));
        Dom.with(
                narration,
                "aria-live",
                frame.running() ? "off" : "polite",
                "data-action",
                frame.step().action().id());
        Dom.update(narration, new Narrator(Words.texts()).narrate(frame.timeline(), frame.step()));
        step.show(frame.step().number());
    }
}
